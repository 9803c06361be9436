// The table of rule options, which parsing, printing, validation and the choice of a variant all read.
#include "game/variant.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/rules.hpp>

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <sstream>
#include <utility>

namespace pursuit {
namespace {

/// Every rule is read and written as a number: a switch is 1, and one that is left alone is empty.
using Setting = std::optional<std::size_t>;

struct RuleEntry {
    RuleOption option;
    Setting (*get)(const Rules&);
    void (*set)(Rules&, std::size_t);
    std::size_t least = 0;
    /// Of a rule that stands alone.
    std::unique_ptr<detail::Variant> (*make)(Board, Rules, const detail::Budget&) = nullptr;
};

template <auto member>
constexpr RuleEntry rule(RuleOption option, std::size_t least = 0, decltype(RuleEntry::make) make = nullptr) {
    return {option,
            [](const Rules& rules) {
                return rules.*member == Rules{}.*member ? Setting{} : Setting{rules.*member};
            },
            [](Rules& rules, std::size_t value) { rules.*member = value; }, least, make};
}

constexpr std::array rule_table{
    rule<&Rules::movers>({"movers", "M", "at most M cops move in a round"}, 1),
    rule<&Rules::cop_speed>({"cop-speed", "S", "a cop moves along up to S edges"}, 1),
    rule<&Rules::robber_speed>(
        {"robber-speed", "S", "the robber moves along up to S edges, or inf; cops block him"}, 1),
    rule<&Rules::capture_radius>({"capture-radius", "D", "a cop captures from a distance of up to D"}),
    rule<&Rules::robber_must_move>({"robber-must-move", "", "the robber may not stay"}),
    rule<&Rules::cops_must_move>({"cops-must-move", "", "no cop may stay"}),
    rule<&Rules::active>({"active", "", "the robber must move, and so must at least one cop"}, 0,
                         detail::make_active),
    rule<&Rules::zombies>({"zombies", "", "every cop steps along a shortest path to the robber"}, 0,
                          detail::make_zombies),
    rule<&Rules::lazy_zombies>({"lazy-zombies", "", "as zombies, but each may also stay"}, 0,
                               detail::make_zombies),
    rule<&Rules::attacking>({"attacking", "", "a robber who steps onto cops removes one"}, 0,
                            detail::make_attacking),
    rule<&Rules::surround>({"surround", "", "capture is holding all of the robber's neighbours"}, 0,
                           detail::make_surround),
};

constexpr std::string_view robber_graph_word = "robber-graph";

/// How a message names a rule: by its field in Rules.
std::string field(std::string_view option) {
    std::string name(option);
    std::ranges::replace(name, '-', '_');
    return fmt::format("`{}`", name);
}

std::string field(const RuleEntry& entry, const Rules& rules) {
    const bool lazy = entry.option.name == "movers" && rules.movers == 1U;
    return lazy ? "`lazy` (`movers=1`)" : field(entry.option.name);
}

const RuleEntry* rule_that_stands_alone(const Rules& rules) {
    for (const RuleEntry& entry : rule_table)
        if (entry.make != nullptr && entry.get(rules)) return &entry;
    return nullptr;
}

[[noreturn]] void refuse_value(const RuleEntry& entry, std::string_view value) {
    throw InvalidInput(fmt::format("{}: '{}' is not a whole number from {} up", field(entry.option.name),
                                   value, entry.least));
}

[[noreturn]] void refuse_pair(const std::string& one, const std::string& other) {
    throw InvalidInput(fmt::format("{} cannot be combined with {}; drop one of them", one, other));
}

}  // namespace

void validate(const Rules& rules) {
    const RuleEntry* alone = rule_that_stands_alone(rules);
    for (const RuleEntry& entry : rule_table) {
        const Setting value = entry.get(rules);
        if (!value) continue;
        if (*value < entry.least) refuse_value(entry, std::to_string(*value));
        if (alone != nullptr && alone != &entry) refuse_pair(field(*alone, rules), field(entry, rules));
    }
    if (alone != nullptr && rules.robber_graph) refuse_pair(field(*alone, rules), "`robber_graph`");
    if (rules.movers && rules.cops_must_move)
        refuse_pair(field(rule_table.front(), rules), "`cops_must_move`");
}

void validate(const Rules& rules, const Board& board) {
    validate(rules);
    if (const RuleEntry* alone = rule_that_stands_alone(rules); alone != nullptr && board.directed())
        throw InvalidInput(field(*alone, rules) + " cannot be played on a directed graph");
    if (rules.robber_graph && rules.robber_graph->order() != board.order())
        throw InvalidInput(
            fmt::format("`robber_graph` has {} vertices and the cops' graph has {}; they must be the same",
                        rules.robber_graph->order(), board.order()));
}

std::string to_string(const Rules& rules) {
    std::string text;
    for (const RuleEntry& entry : rule_table) {
        const Setting value = entry.get(rules);
        if (!value) continue;
        text += fmt::format(" {}", entry.option.name);
        if (!entry.option.argument.empty())
            text += *value == unlimited_speed ? "=inf" : fmt::format("={}", *value);
    }
    if (rules.robber_graph) text += fmt::format(" {}", robber_graph_word);
    return text.empty() ? "standard" : text.substr(1);
}

Rules parse_rules(std::string_view text, std::optional<Board> robber_graph) {
    Rules rules;
    rules.robber_graph = std::move(robber_graph);
    std::istringstream words{std::string(text)};
    for (std::string word; words >> word;) {
        if (word == "standard" || word == robber_graph_word) continue;
        const std::size_t equals = word.find('=');
        set_rule(rules, word.substr(0, equals), equals == std::string::npos ? "" : word.substr(equals + 1));
    }
    if (text.find(robber_graph_word) == std::string_view::npos) rules.robber_graph.reset();
    else if (!rules.robber_graph)
        throw InvalidInput(fmt::format("the rules '{}' need the robber's graph", text));
    validate(rules);
    return rules;
}

std::span<const RuleOption> rule_options() {
    static constexpr auto options = [] {
        std::array<RuleOption, rule_table.size()> all{};
        std::ranges::transform(rule_table, all.begin(), &RuleEntry::option);
        return all;
    }();
    return options;
}

void set_rule(Rules& rules, std::string_view name, std::string_view value) {
    const auto* entry =
        std::ranges::find(rule_table, name, [](const RuleEntry& row) { return row.option.name; });
    if (entry == rule_table.end()) throw InvalidInput(fmt::format("there is no rule '{}'", name));
    std::size_t number = 1;
    if (entry->option.argument.empty()) {
        if (!value.empty())
            throw InvalidInput(fmt::format("{} takes no value, and was given '{}'", field(name), value));
    } else if (value == "inf") {
        number = unlimited_speed;
    } else {
        const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
        if (error != std::errc{} || end != value.data() + value.size() || number < entry->least)
            refuse_value(*entry, value);
    }
    entry->set(rules, number);
}

std::unique_ptr<detail::Variant> detail::make_variant(Board board, Rules rules, const Budget& budget) {
    if (const RuleEntry* alone = rule_that_stands_alone(rules))
        return alone->make(std::move(board), std::move(rules), budget);
    return std::make_unique<Variant>(std::move(board), std::move(rules), budget);
}

}  // namespace pursuit
