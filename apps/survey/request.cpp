#include "survey/request.hpp"

#include "framework/console.hpp"
#include "framework/input.hpp"
#include "framework/record.hpp"

#include <pursuit/errors.hpp>

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <sstream>

namespace pursuit::cli {
namespace {

std::string typed_condition(const Arguments& arguments) {
    const auto text = arguments.text("where");
    if (text == "") throw InvalidInput("--where is empty; give a condition, such as 'cop_number >= 3'");
    return text.value_or("");
}

/// A question that is put to no graph is only checked.
std::optional<io::Input> no_inputs() {
    return {};
}

/// That an invariant is in the range of an option, in which never is not. Empty if the option is not given.
std::string range_condition(const Arguments& arguments, std::string_view option, std::string_view invariant,
                            bool may_be_never) {
    const auto range = arguments.range(option);
    if (!range) return "";
    constexpr std::size_t largest = std::numeric_limits<std::int64_t>::max();
    // The upper end comes first, as it limits the work.
    std::string upper_end = may_be_never ? "never > " : "";
    if (range->high) upper_end = fmt::format("{} >= ", std::min(*range->high, largest));
    return fmt::format("{}{} >= {}", upper_end, invariant, std::min(range->low.value_or(0), largest));
}

}  // namespace

StreamOptions stream_request(const Arguments& arguments, const Settings& settings) {
    StreamOptions stream;
    if (const auto shard = named_shard(arguments); arguments.has("shard")) {
        if (const auto pipe = first_pipe(arguments))
            throw InvalidInput(fmt::format(
                "--shard is for files and families, and {0} is a pipe; if the generator was given {1} "
                "already, name that part with --shard-label {1}, or graphs would be dropped unseen",
                *pipe, to_string(*shard)));
        stream.shard = *shard;
    }
    if (arguments.has("skip-bad"))
        stream.skip_bad = [](const std::string& why) { complain("skipped " + why); };
    if (shows_progress()) {
        stream.progress = [](std::uint64_t done) { show_progress([&] { return counted(done, "graph"); }); };
        stream.solving = [](const Progress& game) {
            show_progress([&] {
                return fmt::format("{}, round {}, {:.1f}% of positions won", counted(game.cops, "cop"),
                                   game.round, 100 * game.decided);
            });
        };
    }
    if (arguments.has("robber-graph"))
        stream.robber_graph = [&settings](const NamedBoard& graph) {
            return *settings.options_for(graph).rules.robber_graph;
        };
    return stream;
}

std::vector<Option> with_stream_options(std::vector<Option> own) {
    own.insert(own.end(),
               {{"where", "CONDITION",
                 "take only the graphs that meet this, such as 'connected and cop_number >= 3'"},
                {"shard", "RES/MOD", "take every MOD-th graph of the files and families, from number RES"},
                {"shard-label", "RES/MOD", "name input that is a part already; every graph of it is taken"},
                {"skip-bad", "", "report and count a bad line, and go on"}});
    return own;
}

std::vector<Group> survey_groups() {
    return {Group::input, Group::team, Group::search, Group::rules, Group::resources, Group::shortcuts};
}

ComputeOptions compute_request(const Arguments& arguments, const Settings& settings) {
    ComputeOptions request{.columns = arguments.texts("of"),
                           .where = typed_condition(arguments),
                           .explain = arguments.has("explain"),
                           .limit = arguments.number("limit"),
                           .stream = stream_request(arguments, settings)};
    if (request.columns.empty() && request.where.empty())
        throw InvalidInput("compute needs --of, as in --of 'cop_number, girth'; --list shows the invariants");
    return request;
}

CensusOptions census_request(const Arguments& arguments, const Settings& settings) {
    CensusOptions request{.stream = stream_request(arguments, settings),
                          .columns = arguments.texts("by"),
                          .where = typed_condition(arguments),
                          .summaries = arguments.texts("summary")};
    request.one_class = !request.summaries.empty();
    if (request.columns.empty() && !request.one_class && arguments.has("cops"))
        request.columns = {"capture_time"};
    if (boost::to_lower_copy(arguments.text("examples").value_or("")) == "all")
        request.examples = all_examples;
    else request.examples = arguments.number("examples").value_or(request.examples);

    const CensusRun run = io::census(no_inputs, request, settings.options()).run;
    if (arguments.has("cops") && !run.cops)
        throw InvalidInput(
            "--cops is the team for the capture time; add capture_time to --by, or leave it out");
    return request;
}

io::PickOptions pick_request(const Arguments& arguments, const Settings& settings) {
    io::PickOptions request{.negate = arguments.has("negate"),
                            .stream = stream_request(arguments, settings),
                            .where = typed_condition(arguments),
                            .limit = arguments.number("limit")};
    if (request.where.empty() && !arguments.has("capture-time")) {
        if (arguments.has("cops"))
            throw InvalidInput("--cops is the team for --capture-time; to pick by the cop number, write "
                               "--cop-number in its place");
        if (!arguments.has("cop-number"))
            throw InvalidInput("pick needs a condition, such as --where 'girth >= 5' or --cop-number 3:");
    }
    // A mistake is marked in the text as it was typed, so that is checked alone.
    if (!request.where.empty()) computed_columns({.where = request.where}, {.cops = settings.options().cops});
    for (const std::string& range : {range_condition(arguments, "capture-time", "capture_time", true),
                                     range_condition(arguments, "cop-number", "cop_number", false)})
        if (!range.empty())
            request.where = request.where.empty() ? range : fmt::format("{} and ({})", range, request.where);
    std::ostringstream nothing;
    io::pick(no_inputs, nothing, request, settings.options());
    return request;
}

std::optional<Shard> named_shard(const Arguments& arguments) {
    arguments.refuse_both("shard", "shard-label");
    const char* option = arguments.has("shard") ? "shard" : "shard-label";
    if (!arguments.has(option)) return {};
    try {
        return parse_shard(*arguments.text(option));
    } catch (const InvalidInput& error) {
        throw InvalidInput(fmt::format("--{}: {}", option, error.what()));
    }
}

std::optional<std::string> first_pipe(const Arguments& arguments) {
    namespace fs = std::filesystem;
    for (const auto& [kind, text] : graph_sources(arguments)) {
        std::error_code ignored;
        if (kind == Source::Kind::standard_input && !fs::is_regular_file("/dev/stdin", ignored))
            return "standard input";
        if (kind == Source::Kind::file && fs::is_other(text, ignored)) return text;
    }
    return {};
}

io::Inputs survey_inputs(const Arguments& arguments) {
    return [&arguments, sources = Graphs(arguments).sources(),
            opened = std::size_t{0}]() mutable -> std::optional<io::Input> {
        if (opened == sources.size()) return {};
        const Source& source = sources[opened++];
        if (source.kind == Source::Kind::family || arguments.has("apply"))
            return open_graphs(source, arguments);
        return open_reader(source, arguments);
    };
}

}  // namespace pursuit::cli
