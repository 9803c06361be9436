// Looks for calls in the text of an expression that has been accepted already.
#include "report/plots/calls.hpp"

#include <pursuit/invariants.hpp>
#include <pursuit/report_plots.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

namespace pursuit::report {
namespace {

struct Call {
    const Invariant* invariant = nullptr;
    std::vector<std::string> arguments{};  ///< Without blanks.
    std::size_t length = 0;                ///< Of its text.
};

constexpr std::string_view blanks = " \t\r\n";

std::size_t word_length(std::string_view text) {
    return std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_0123456789"), text.size());
}

/// The call that `text` begins with; without an invariant if it begins with none.
Call leading_call(std::string_view text) {
    Call call{.length = word_length(text)};
    const auto invariant = std::ranges::find(invariants(), text.substr(0, call.length), &Invariant::name);
    if (invariant == invariants().end()) return call;
    call.invariant = &*invariant;
    std::size_t at = text.find_first_not_of(blanks, call.length);
    if (at == std::string_view::npos || text[at] != '(') return call;
    call.arguments.emplace_back();
    for (int depth = 1; ++at < text.size();) {
        depth += (text[at] == '(' ? 1 : 0) - (text[at] == ')' ? 1 : 0);
        if (depth == 0) break;
        if (depth == 1 && text[at] == ',') call.arguments.emplace_back();
        else if (blanks.find(text[at]) == std::string_view::npos) call.arguments.back() += text[at];
    }
    call.length = at + 1;
    return call;
}

bool is_team(const std::string& argument) {
    return argument.starts_with("cops=");
}

}  // namespace

std::vector<std::string> default_teams(std::string_view expression) {
    std::vector<std::string> teams;
    for (; !expression.empty(); expression.remove_prefix(std::max<std::size_t>(word_length(expression), 1))) {
        const Call call = leading_call(expression);
        if (call.invariant == nullptr || std::ranges::any_of(call.arguments, is_team)) continue;
        for (const auto& [name, fallback] : call.invariant->parameters)
            if (name == "cops" && std::ranges::count(teams, fallback) == 0) teams.push_back(fallback);
    }
    return teams;
}

std::optional<std::string> detail::game_of(std::string_view expression) {
    Call call = leading_call(expression);
    if (call.invariant == nullptr || !call.invariant->takes_rules || call.length != expression.size())
        return {};
    std::erase_if(call.arguments, is_team);
    std::ranges::sort(call.arguments);
    return fmt::to_string(fmt::join(call.arguments, ","));
}

}  // namespace pursuit::report
