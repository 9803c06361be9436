#include "framework/settings.hpp"

#include "framework/input.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/io.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <unordered_map>

namespace pursuit::cli {
namespace {

Rules typed_rules(const Arguments& arguments) {
    Rules rules;
    for (const RuleOption& rule : rule_options()) {
        if (!arguments.has(rule.name)) continue;
        arguments.refuse_both("drunk", rule.name);
        set_rule(rules, rule.name, arguments.text(rule.name).value_or(""));
    }
    arguments.refuse_both("drunk", "lazy");
    arguments.refuse_both("drunk", "robber-graph");
    if (arguments.has("lazy")) {
        if (arguments.number("movers") != 1) arguments.refuse_both("lazy", "movers");
        rules.movers = 1;
    }
    return rules;
}

Engine typed_engine(const Arguments& arguments) {
    const auto name = arguments.text("engine");
    if (name == "sweep") return Engine::sweep;
    return name == "generic" ? Engine::generic : Engine::automatic;
}

}  // namespace

Settings::Settings(const Arguments& arguments) {
    options_.rules = typed_rules(arguments);
    if (const auto file = arguments.text("robber-graph")) {
        io::Reader reader = open_second_graph(*file, arguments);
        robber_graph_ = reader.next();
        if (!robber_graph_ || reader.next())
            throw InvalidInput(fmt::format("--robber-graph: {} must hold exactly one graph", *file));
        robber_graph_->label = reader.name();
        robber_graph_lists_all_vertices_ =
            reader.format() != io::Format::edge_list && reader.format() != io::Format::csv;
        options_.rules.robber_graph = robber_graph_->board;
    }
    validate(options_.rules);

    if (std::ranges::count(arguments.app().groups, Group::team) > 0)
        options_.cops = arguments.number("cops", 1);
    options_.max_cops = arguments.number("max-cops", 1);
    options_.first = arguments.text("first") == "cops" ? Side::cops : Side::robber;
    options_.engine = typed_engine(arguments);
    options_.shortcuts.symmetry = arguments.text("symmetry") != "off";
    for (const ShortcutSwitch& off : shortcut_switches)
        options_.shortcuts.*off.shortcut = !arguments.has(off.name);
    options_.threads = arguments.number("threads").value_or(0);
    // Found once here, since the library would ask the system again for every graph.
    options_.memory = arguments.has("memory") ? arguments.bytes("memory") : default_memory_limit();
    if (const auto seconds = arguments.seconds("time-limit")) options_.time_limit.emplace(*seconds);
}

Options Settings::options_for(const NamedBoard& graph) const {
    Options matched = options_;
    if (robber_graph_) matched.rules.robber_graph = robber_board_for(graph);
    return matched;
}

Board Settings::robber_board_for(const NamedBoard& graph) const {
    const NamedBoard& own = *robber_graph_;
    const std::size_t order = graph.board.order();
    // An edge list has no need to mention a vertex on which the robber cannot move.
    if (robber_graph_lists_all_vertices_ && own.board.order() != order)
        throw InvalidInput(fmt::format("--robber-graph: {} has {} vertices, and the cops' graph has {}; "
                                       "give both the same vertices",
                                       own.label, own.board.order(), order));

    std::unordered_map<std::string, Vertex> by_name;
    for (Vertex vertex = 0; vertex < order; ++vertex) by_name.emplace(graph.name(vertex), vertex);
    std::vector<Vertex> matches;
    for (Vertex vertex = 0; vertex < own.board.order(); ++vertex) {
        const auto match = by_name.find(own.name(vertex));
        if (match == by_name.end())
            throw InvalidInput(
                fmt::format("--robber-graph: {} has a vertex '{}', and the cops' graph has none; "
                            "name the vertices alike",
                            own.label, own.name(vertex)));
        matches.push_back(match->second);
    }
    std::vector<Edge> edges = own.board.edges();
    for (Edge& edge : edges) edge = {matches[edge.first], matches[edge.second]};
    return own.board.directed() ? Board::from_arcs(order, edges) : Board(order, edges);
}

}  // namespace pursuit::cli
