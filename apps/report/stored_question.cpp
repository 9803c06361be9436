#include "report/stored_question.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/invariants.hpp>
#include <pursuit/report_plots.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>

namespace pursuit::cli {
namespace {

constexpr std::string_view team_option = "--cops ";
constexpr std::string_view own_team = "each graph's cop number";

std::string without_spaces(std::string text) {
    std::erase_if(text, [](unsigned char letter) { return std::isspace(letter) != 0; });
    return text;
}

/// Which options of the command line the values depend on.
struct Reliance {
    bool on_rules = false;
    bool on_team = false;

    void add_expression(std::string_view text) {
        on_team |= !report::default_teams(text).empty();
        on_rules |= std::ranges::any_of(invariants(), [&](const Invariant& invariant) {
            return invariant.takes_rules && text.find(invariant.name) != std::string_view::npos;
        });
    }
};

/// The expression of a column or, if it has none, the app and the start that gave it.
std::string meaning_of(const std::string& column, const nlohmann::json& origin) {
    if (origin.empty()) return column;
    const std::string app = origin.at("app");
    if (origin.contains("columns") && origin["columns"].contains(column)) return origin["columns"][column];
    if (app == "compute" || (app != "chase" && column == chief_answer(app))) return column;
    if (column == "cops" && app != "throttle") return column;
    std::string meaning = fmt::format("{} of {}", column, app);
    for (const char* option : {"first", "cop", "robber", "tom", "jerry"})
        if (origin.contains(option)) meaning += fmt::format(" --{} {}", option, origin.value(option, ""));
    return meaning;
}

/// Keeps the first value, and returns whether this one is the same.
bool agrees(std::optional<std::string>& kept, const std::string& value) {
    if (!kept) kept = value;
    return without_spaces(*kept) == without_spaces(value);
}

std::string condition_phrase(const std::string& where) {
    return where.empty() ? "no --where" : fmt::format("--where '{}'", where);
}

}  // namespace

std::string chief_answer(std::string_view app) {
    if (app == "cop-number") return "cop_number";
    if (app == "throttle") return "throttling";
    return app == "chase" ? "rounds" : "capture_time";
}

void StoredQuestion::add(const nlohmann::json& origin, const std::string& rules,
                         const std::vector<std::string>& columns) {
    const std::string where = origin.value("where", "");
    Reliance relies{.on_rules = rules != "standard" || origin.value("app", "compute") != "compute",
                    .on_team = origin.value("app", "") == "chase"};
    relies.add_expression(where);
    for (const std::string& column : columns) {
        const std::string meaning = meaning_of(column, origin);
        const std::string& earlier = meanings_.try_emplace(column, meaning).first->second;
        if (without_spaces(earlier) != without_spaces(meaning))
            throw InvalidInput(
                fmt::format("the column {} is '{}', and in the rows before it is '{}'; compute "
                            "one of them under another name",
                            column, meaning, earlier));
        if (origin.value("app", "") != "throttle") relies.add_expression(meaning);
    }

    if (relies.on_rules && !agrees(rules_, rules))
        throw InvalidInput(
            fmt::format("the rules are {}, and those of the rows before are {}; to compare two games, "
                        "compute a column for each, as in --of 'cop_number, cop_number(lazy)'",
                        rules, *rules_));
    if (relies.on_rules && !agrees(robber_graph_, origin.value("robber-graph", "")))
        throw InvalidInput("the robber's graph is not that of the rows before; report on each by itself");
    const std::string team = origin.empty()            ? "a team that version 1.1.0 did not record"
                             : origin.contains("cops") ? std::string(team_option) + origin.value("cops", "")
                                                       : std::string(own_team);
    if (relies.on_team && !agrees(team_, team))
        throw InvalidInput(
            fmt::format("this row is for {}, and those before are for {}; to compare two teams, compute a "
                        "column for each, as in --of 'capture_time(cops=2), capture_time(cops=3)'",
                        team, *team_));
    if (!agrees(where_, where))
        throw InvalidInput(fmt::format("this row was chosen with {}, and those before with {}; compute them "
                                       "with one condition, or report on each by itself",
                                       condition_phrase(where), condition_phrase(*where_)));
}

void StoredQuestion::describe(report::Computed& computed) const {
    computed.rules = rules_.value_or(computed.rules);
    computed.where = where_.value_or("");
    for (const auto& [name, meaning] : meanings_) computed.expressions.push_back({name, meaning});
    computed.default_teams = team_ == own_team;
    if (!team_ || !team_->starts_with(team_option)) return;
    std::size_t cops = 0;
    const char* const end = team_->data() + team_->size();
    if (std::from_chars(team_->data() + team_option.size(), end, cops).ptr == end) computed.cops = cops;
}

}  // namespace pursuit::cli
