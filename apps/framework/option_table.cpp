// The options that apps share, by group. The variants come from the library's own table of rules.
#include "framework/app.hpp"
#include "framework/input.hpp"
#include "framework/settings.hpp"

#include <pursuit/rules.hpp>

#include <boost/algorithm/string/split.hpp>

#include <algorithm>

namespace pursuit::cli {
namespace {

Section input_section() {
    return {"Graphs",
            {family_option,
             apply_option,
             seed_option,
             samples_option,
             {"edges", "JSON", "a graph written out, such as '[[0,1],[1,2]]'", Arity::repeated},
             {"input-format", "NAME", "the format of the files, where their suffix or text does not tell",
              Arity::one, 0, input_format_names},
             {"directed", "", "read edge lists and matrices as arcs"},
             {"undirected", "", "drop the direction of every arc that is read"},
             {"header", "", "the first row of an edge list is a header"},
             {"no-header", "", "the first row of an edge list is an edge"},
             {"columns", "A,B", "the columns that hold the ends of edges, by header name or by place from 1"},
             {"encoding", "NAME", "the encoding of text that is not UTF-8, such as windows-1252"},
             {"walls", "MARKS", "the marks of a grid map that are walls (default #@)"},
             {"diagonals", "", "join the cells of a grid map that share a corner, too"}}};
}

Section rules_section() {
    Section section{"Rules",
                    {{"first", "robber|cops",
                      "who moves first from a position (default robber); after placing, the cops always do"},
                     {"lazy", "", "one cop moves in a round: the same as --movers 1"}}};
    for (const RuleOption& rule : rule_options())
        section.options.push_back({rule.name, rule.argument, rule.help});
    section.options.push_back(
        {"robber-graph", "FILE", "the robber moves on this graph, whose vertices are matched by name"});
    return section;
}

Section resources_section() {
    return {
        "Resources",
        {{"threads", "N", "how many threads to use (default: one a core)"},
         {"memory", "SIZE", "the most memory for a game, such as 512M or 2G (default: most of it)"},
         {"time-limit", "SECONDS", "the most time for one graph"},
         {"engine", "auto|sweep|generic", "the solver (default auto: the fastest that knows the rules)"}}};
}

Section shortcuts_section() {
    Section section{"Shortcuts (they change the time taken, never an answer)",
                    {{"symmetry", "auto|off", "solve one team per orbit, where that pays (default auto)"}},
                    true};
    for (const ShortcutSwitch& shortcut : shortcut_switches)
        section.options.push_back({shortcut.name, "", shortcut.help});
    return section;
}

/// A section without a title joins the app's own options.
Section section_of(Group group) {
    switch (group) {
    case Group::input: return input_section();
    case Group::format:
        return {"", {{"format", "text|csv|json|latex", "how to print results (default text)"}}};
    case Group::team: return {"", {{"cops", "K", "the number of cops (default: the cop number)"}}};
    case Group::search: return {"", {{"max-cops", "K", "search no further than teams of K cops"}}};
    case Group::table:
        return {"", {{"table", "FILE", "answer from a table that 'pursuit solve' saved, without solving"}}};
    case Group::rules: return rules_section();
    case Group::resources: return resources_section();
    case Group::shortcuts: return shortcuts_section();
    }
    return {};
}

}  // namespace

std::vector<Section> sections(const App& app) {
    std::vector<Section> all{{"Options", app.options}};
    for (const Group group : app.groups) {
        Section section = section_of(group);
        if (section.title.empty()) all[0].options.push_back(section.options[0]);
        else all.push_back(std::move(section));
    }
    all[0].options.push_back({"quiet", "", "show no progress and no warnings"});
    all[0].options.push_back({"help", "", "show the help of this app", Arity::one, 'h'});
    all[0].options.push_back({"help-all", "", "the same with every option"});
    return all;
}

std::vector<Option> all_options(const App& app) {
    std::vector<Option> options;
    for (const Section& section : sections(app))
        options.insert(options.end(), section.options.begin(), section.options.end());
    return options;
}

std::vector<std::string> choices(const Option& option) {
    const auto stands_for_a_value = [](char letter) { return 'A' <= letter && letter <= 'Z'; };
    std::vector<std::string> words;
    if (option.argument.find('|') != std::string_view::npos &&
        std::ranges::none_of(option.argument, stands_for_a_value))
        boost::split(words, option.argument, [](char letter) { return letter == '|'; });
    return words;
}

}  // namespace pursuit::cli
