#include "framework/input.hpp"

#include "framework/console.hpp"
#include "framework/output.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/options.hpp>

#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <memory>

namespace pursuit::cli {
namespace {

void require_file(const std::string& path) {
    std::error_code error;
    if (std::filesystem::exists(std::filesystem::status(path, error))) return;
    const std::vector<std::string> families = family_names();
    const bool is_family = std::ranges::count(families, path.substr(0, path.find_first_of(":("))) > 0;
    const auto all_within = [&](char low, char high) {
        return std::ranges::all_of(path, [&](char byte) { return byte >= low && byte <= high; });
    };
    std::string advice;
    if (is_family) advice = fmt::format("; for the family, write --family '{}'", path);
    else if (all_within('0', '9'))
        advice = "; if it is a vertex, --cop takes several, and --cops only counts them";
    else if (all_within('?', '~') && path.find_first_of("?@`") != std::string::npos)
        advice = "; if it is graph6, pipe it in";
    throw InvalidInput(fmt::format("{}: cannot open: {}{}", path, error.message(), advice));
}

io::ReadOptions reading_options(const Arguments& arguments) {
    arguments.refuse_both("header", "no-header");
    arguments.refuse_both("directed", "undirected");
    io::ReadOptions options{.directed = arguments.has("directed"),
                            .warn = warn,
                            .undirected = arguments.has("undirected"),
                            .encoding = arguments.text("encoding").value_or(""),
                            .walls = arguments.text("walls").value_or(""),
                            .diagonals = arguments.has("diagonals")};
    if (const auto columns = arguments.text("columns"))
        boost::split(options.columns, *columns, [](char letter) { return letter == ','; });
    if (arguments.has("header") || arguments.has("no-header")) options.header = arguments.has("header");
    if (arguments.has("memory")) options.memory = arguments.bytes("memory");
    try {
        if (const auto name = arguments.text("input-format")) options.format = io::parse_format(*name);
    } catch (const InvalidInput& error) {
        throw InvalidInput(fmt::format("--input-format: {}", error.what()));
    }
    return options;
}

Sampling sampling_of(const Arguments& arguments) {
    const Sampling usual;
    return {arguments.number("seed").value_or(usual.seed),
            arguments.number("samples", 1).value_or(usual.samples)};
}

Options limits_on_building(const Arguments& arguments) {
    Options limits;
    if (arguments.has("memory")) limits.memory = arguments.bytes("memory");
    if (const auto seconds = arguments.seconds("time-limit")) limits.time_limit.emplace(*seconds);
    return limits;
}

Family open_family(const Source& source, const Arguments& arguments) {
    return {source.text, sampling_of(arguments), limits_on_building(arguments)};
}

std::vector<Operation> typed_operations(const Arguments& arguments) {
    std::vector<Operation> operations;
    for (const std::string& spec : arguments.texts("apply"))
        operations.emplace_back(spec, sampling_of(arguments), limits_on_building(arguments));
    return operations;
}

Operation::Source open_unchanged(const Source& source, const Arguments& arguments) {
    if (source.kind == Source::Kind::family)
        return [family = std::make_shared<Family>(open_family(source, arguments))] { return family->next(); };
    return [reader = std::make_shared<io::Reader>(open_reader(source, arguments))] {
        if (!reader->nauty_lines()) return reader->next();  // no other format can go on after a mistake
        try {
            return reader->next();
        } catch (const InvalidInput& mistake) {
            throw BadGraph(mistake.what());
        }
    };
}

std::string describe_vertices(const NamedBoard& graph) {
    const std::size_t order = graph.board.order();
    if (order == 0) return "it has no vertices";
    if (graph.names.empty()) return fmt::format("its vertices are 0..{}", order - 1);
    constexpr std::size_t shown = 5;
    std::string text = "its vertices are named";
    for (Vertex vertex = 0; vertex < std::min(order, shown); ++vertex)
        text += fmt::format("{} '{}'", vertex == 0 ? "" : ",", shortened(graph.names[vertex]));
    return order > shown ? text + ", ..." : text;
}

}  // namespace

std::vector<Source> graph_sources(const Arguments& arguments) {
    // A mistake in these is reported even where no source would use them.
    reading_options(arguments);
    sampling_of(arguments);
    typed_operations(arguments);

    std::vector<Source> sources;
    for (const auto& [option, value] : arguments.given()) {
        if (option == "family") sources.push_back({Source::Kind::family, *value});
        else if (option == "edges") sources.push_back({Source::Kind::edges, *value});
        else if (option.empty())
            sources.push_back({value == "-" ? Source::Kind::standard_input : Source::Kind::file, *value});
    }
    for (const Source& source : sources)
        if (source.kind == Source::Kind::file) require_file(source.text);
    if (!sources.empty()) return sources;
    if (isatty(STDIN_FILENO) != 0)
        throw InvalidInput(fmt::format("no graph was given; name a file, pipe graphs in, or use --family, "
                                       "as in --family petersen ('pursuit {} --help' has examples)",
                                       arguments.app().name));
    return {{Source::Kind::standard_input, "-"}};
}

io::Reader open_reader(const Source& source, const Arguments& arguments) {
    io::ReadOptions options = reading_options(arguments);
    if (source.kind != Source::Kind::edges) return io::Reader(source.text, std::move(options));
    options.format = io::Format::json;
    return io::Reader::from_text(source.text, "edges", std::move(options));
}

io::Reader open_second_graph(const std::string& file, const Arguments& arguments) {
    const io::ReadOptions typed = reading_options(arguments);
    io::ReadOptions own = typed;
    own.format.reset();
    own.header.reset();
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored) || (!typed.format && !typed.header))
        return io::Reader(file, own);
    try {
        io::read_board(file, own);
        return io::Reader(file, own);
    } catch (const InvalidInput&) {
        return io::Reader(file, typed);
    }
}

Operation::Source open_graphs(const Source& source, const Arguments& arguments) {
    Operation::Source graphs = open_unchanged(source, arguments);
    for (const Operation& operation : typed_operations(arguments))
        graphs = operation.of_each(std::move(graphs));
    return graphs;
}

Graphs::Graphs(const Arguments& arguments) : arguments_(&arguments), sources_(graph_sources(arguments)) {
    const std::vector<Operation> operations = typed_operations(arguments);
    for (const Source& source : sources_) {
        std::vector<std::string> names;
        if (source.kind == Source::Kind::family) names = open_family(source, arguments).parameter_names();
        for (const Operation& operation : operations) names = operation.parameter_names(names);
        for (std::string& name : names)
            if (std::ranges::count(parameter_names_, name) == 0) parameter_names_.push_back(std::move(name));
    }
}

std::optional<NamedBoard> Graphs::next() {
    while (true) {
        if (auto graph = present_ ? present_() : std::nullopt) return graph;
        present_ = nullptr;
        if (opened_ == sources_.size()) return {};
        present_ = open_graphs(sources_[opened_++], *arguments_);
    }
}

Vertex find_vertex(const NamedBoard& graph, std::string_view name, std::string_view option) {
    auto vertex = static_cast<Vertex>(std::ranges::find(graph.names, name) - graph.names.begin());
    if (graph.names.empty()) std::from_chars(name.data(), name.data() + name.size(), vertex);
    if (vertex < graph.board.order() && graph.name(vertex) == name) return vertex;
    const bool listed = option == "cop" && name.find(',') != std::string_view::npos;
    throw InvalidInput(fmt::format("--{}: there is no vertex '{}'; {}{}", option, name,
                                   describe_vertices(graph),
                                   listed ? "; separate the cops with spaces" : ""));
}

std::vector<std::string> family_names() {
    std::vector<std::string> names;
    for (FamilyDescription& family : list_families()) names.push_back(std::move(family.name));
    return names;
}

std::vector<std::string> input_format_names() {
    std::vector<std::string> names;
    for (const io::Format format : io::readable_formats()) names.emplace_back(io::format_name(format));
    return names;
}

}  // namespace pursuit::cli
