#include "framework/results.hpp"

#include "framework/console.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

namespace pursuit::cli {
namespace {

/// A family's parameter must not take one of these names, whatever the app.
constexpr std::array<std::string_view, 13> reserved_keys{"index",  "graph", "n",     "m",      "rules",
                                                         "status", "cops",  "first", "rounds", "moves",
                                                         "start",  "mean",  "max"};

std::string parameter_key(const std::string& name, std::span<const std::string> chosen) {
    std::string key = name;
    while (std::ranges::count(reserved_keys, key) > 0 || std::ranges::count(chosen, key) > 0)
        key.insert(0, "family_");
    return key;
}

/// Only the members of a random family are numbered as samples.
constexpr std::string_view sample_parameter = "sample";

Value parameter_value(double number) {
    const bool whole = std::trunc(number) == number && std::abs(number) < 0x1p53;
    return whole ? Value(static_cast<std::int64_t>(number)) : Value(number);
}

std::string line_for_rules(std::string_view rules) {
    return rules == "standard" ? "" : fmt::format("Rules: {}.\n", rules);
}

/// A guess at the widest label to come. A range's specification is about as long as its longest member.
std::size_t label_width(const Graphs& graphs, const Arguments& arguments) {
    std::size_t width = 0;
    for (const auto& [kind, text] : graphs.sources()) {
        if (kind == Source::Kind::standard_input) width = std::max<std::size_t>(width, 12);
        else if (kind != Source::Kind::edges) width = std::max(width, shortened(text).size());
    }
    constexpr std::size_t for_choice = 4;
    for (const std::string& spec : arguments.texts("apply")) width += spec.size() + for_choice;
    return shortened(std::string(width, ' ')).size();
}

}  // namespace

Column value_column(const std::string& name) {
    return {.key = name, .heading = printable(name), .decimals = 4};
}

std::optional<std::uint64_t> seed_in_use(const Arguments& arguments, const Graphs& graphs) {
    if (std::ranges::count(graphs.parameter_names(), sample_parameter) == 0) return {};
    return arguments.number("seed").value_or(Sampling{}.seed);
}

CommonKeys::CommonKeys(Format format, const Arguments& arguments, const Graphs* graphs, std::string rules,
                       std::span<const std::string> chosen)
    : format_(format), rules_(std::move(rules)), says_directed_(std::ranges::count(chosen, "directed") == 0) {
    if (graphs == nullptr) return;
    seed_ = seed_in_use(arguments, *graphs);
    label_width_ = label_width(*graphs, arguments);
    for (const std::string& name : graphs->parameter_names())
        parameter_keys_.emplace_back(name, parameter_key(name, chosen));
}

void CommonKeys::append(Record& record, const Graph& graph, std::string_view status) const {
    const bool text = is_for_people(format_);
    record.push_back({"index", graph.index});
    record.push_back({"graph", text ? Value(shortened(graph.label)) : Value(graph.label)});
    record.push_back({"n", graph.order});
    record.push_back({"m", text && graph.directed ? Value(counted(graph.size, "arc")) : Value(graph.size)});
    if (graph.directed && says_directed_) record.push_back({"directed", Number(true)});
    for (const Parameter& parameter : graph.parameters) {
        for (const auto& [name, key] : parameter_keys_)
            if (name == parameter.name) record.push_back({key, parameter_value(parameter.value)});
        if (parameter.name == sample_parameter && seed_) record.push_back({"seed", *seed_});
    }
    record.push_back({"rules", rules_});
    record.push_back({"status", status});
}

std::vector<Column> CommonKeys::columns(std::string_view first_label, std::span<const Column> answer) const {
    // Shortened labels may look alike, so text numbers them.
    std::vector<Column> all{{"index", shortened(first_label) == first_label ? "" : "index"},
                            {"graph", "graph", label_width_, Align::left},
                            {"n", "n", 4},
                            {"m", "m", 5}};
    for (const auto& [name, key] : parameter_keys_) all.push_back({key});
    all.insert(all.end(), {{"rules"}, {"status"}});
    all.insert(all.end(), answer.begin(), answer.end());
    if (seed_) all.push_back({"seed", format_ == Format::latex ? "seed" : ""});
    return all;
}

std::string CommonKeys::rules_line() const {
    return line_for_rules(rules_);
}

Results::Results(Format format, const Questions& questions, std::vector<Column> answer,
                 std::string_view caption)
    : format_(format), questions_(&questions),
      keys_(format, questions.arguments(), questions.graphs(), questions.rules_name()),
      origin_(questions.arguments(), questions.options()), answer_(std::move(answer)),
      caption_(keys_.rules_line().append(caption)) {
    answer_.insert(answer_.end(), {{"lower_bound"}, {"upper_bound"}});
}

void Results::solved(Record answer) {
    add("solved", std::move(answer));
}

void Results::undecided(Record known, std::string_view key, std::size_t lower,
                        std::optional<std::size_t> upper) {
    if (is_for_people(format_))
        known.push_back({key, upper ? fmt::format("{} to {}", lower, *upper) : "undecided"});
    known.push_back({"lower_bound", lower});
    if (upper) known.push_back({"upper_bound", upper});
    add("undecided", std::move(known));
}

void Results::add(std::string_view status, Record answer) {
    const NamedBoard& graph = questions_->graph();
    Record record;
    record.reserve(8 + graph.parameters.size() + answer.size());
    keys_.append(record,
                 {questions_->index(), graph.label, graph.board.order(), graph.board.size(),
                  graph.board.directed(), graph.parameters},
                 status);
    std::ranges::move(answer, std::back_inserter(record));
    if (format_ == Format::json)
        record.push_back(
            origin_.field(graph.label, !graph.parameters.empty(), pursuit::fingerprint(graph.board)));

    if (!sheet_) sheet_.emplace(format_, keys_.columns(graph.label, answer_), caption_);
    sheet_->add(record);
}

std::string introduce(const Questions& questions) {
    const Board& board = questions.board();
    return fmt::format("{}: {} {}, {}\n{}", shortened(questions.graph().label), board.order(),
                       board.order() == 1 ? "vertex" : "vertices",
                       counted(board.size(), board.directed() ? "arc" : "edge"),
                       line_for_rules(questions.rules_name()));
}

}  // namespace pursuit::cli
