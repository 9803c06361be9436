#include "language/binding.hpp"

#include "engine/engine.hpp"
#include "language/tokens.hpp"
#include "questions/plain_invariants.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace pursuit::detail::expressions {
namespace {

constexpr RuleOption lazy_rule{"lazy", "", ""};
constexpr RuleOption standard_rule{"standard", "", ""};

std::string with_underscores(std::string_view option) {
    std::string word(option);
    std::ranges::replace(word, '-', '_');
    return word;
}

std::optional<RuleOption> rule_named(std::string_view word) {
    for (const RuleOption& rule : {lazy_rule, standard_rule})
        if (rule.name == word) return rule;
    for (const RuleOption& rule : rule_options())
        if (with_underscores(rule.name) == word) return rule;
    return {};
}

/// A rule between parentheses is no option, so a message must not turn it into one.
std::string without_backticks(std::string message) {
    std::erase(message, '`');
    return message;
}

class Binder {
public:
    Binder(Program& program, const Invariant& invariant, std::string_view text, std::string_view place)
        : program_(program), invariant_(invariant), text_(text), place_(place),
          given_(invariant.parameters.size()) {}

    CallTree bind(std::span<const TypedArgument> arguments, Call call) {
        call_ = std::move(call);
        for (const TypedArgument& argument : arguments) {
            if (std::ranges::find(arguments, argument.name, &TypedArgument::name)->name.data() !=
                argument.name.data())
                refuse_at(text_, argument.name, fmt::format("{} is given twice", argument.name));
            try {
                take(argument);
            } catch (const BadExpression&) {
                throw;
            } catch (const InvalidInput& error) {
                refuse_at(text_, argument.whole, without_backticks(error.what()));
            }
        }
        if (invariant_.takes_rules) finish_rules();
        for (std::size_t place = 0; place < given_.size(); ++place)
            call_.arguments.push_back(given_[place] ? *given_[place] : fill_in(place, arguments));
        return {std::move(call_), std::move(fallbacks_)};
    }

private:
    void take(const TypedArgument& argument) {
        const auto& parameters = invariant_.parameters;
        const auto parameter = std::ranges::find(parameters, argument.name, &Invariant::Parameter::name);
        const auto rule = invariant_.takes_rules ? rule_named(argument.name) : std::nullopt;
        if (parameter == parameters.end() && !rule) refuse_unknown(argument.name);
        if (!argument.value && (!rule || !rule->argument.empty()))
            throw InvalidInput(fmt::format("{0} needs a value, as in {0}=2", argument.name));

        const NodeId node = argument.value ? *argument.value : program_.constant(true);
        const Node& value = program_.nodes()[node];
        const bool fixed = value.operation == Operator::constant;
        if (!rule) {
            if (fixed) argument_value(argument.name, value.value);
            given_[static_cast<std::size_t>(parameter - parameters.begin())] = node;
        } else if (fixed) {
            apply_rule(call_.rules, *rule, value.value);
        } else {
            call_.varying_rules.push_back({*rule, node});
        }
        names_rules_ |= rule.has_value();
    }

    [[noreturn]] void refuse_unknown(std::string_view name) const {
        std::vector<std::string_view> known;
        known.reserve(invariant_.parameters.size());
        for (const Invariant::Parameter& parameter : invariant_.parameters)
            known.emplace_back(parameter.name);
        if (invariant_.takes_rules) known.insert(known.end(), rule_words().begin(), rule_words().end());
        std::string advice =
            known.empty() ? "it takes none" : fmt::format("it takes {}", fmt::join(known, ", "));
        if (name == "drunk") advice = "the drunk robber is the invariant drunk_capture_time";
        else if (name == "first") advice = "after the placing, the cops always move first";
        else if (name == "robber_graph") advice = "give the robber's graph as `robber_graph`";
        else if (rule_named(name)) advice = "it takes no rules";
        else advice = suggestion(name, known, advice);
        refuse_at(text_, name, fmt::format("{} has no parameter '{}'; {}", invariant_.name, name, advice));
    }

    /// Whatever is wrong for every graph is refused now, and never skipped later as a bad line.
    void finish_rules() {
        if (!names_rules_) call_.rules = program_.options().rules;
        Rules rules = call_.rules;
        try {
            for (const auto& [rule, value] : call_.varying_rules)
                if (!rule.argument.empty()) apply_rule(rules, rule, 2);
            validate(rules);
        } catch (const InvalidInput& error) {
            refuse_at(text_, place_, without_backticks(error.what()));
        }
        check_rules(rules.robber_graph.value_or(Board()), rules, program_.options().engine);
    }

    /// Where it falls back on an invariant, the node is still to be made.
    NodeId fill_in(std::size_t place, std::span<const TypedArgument> arguments) {
        const Invariant::Parameter& parameter = invariant_.parameters[place];
        if (program_.options().cops && parameter.name == "cops") return program_.team();
        if (parameter.fallback.empty())
            refuse_at(text_, place_,
                      fmt::format("{0} needs {1}, as in {0}({1}=1)", invariant_.name, parameter.name));
        const Invariant* other = program_.find(parameter.fallback, &invariant_);
        if (other == nullptr) return program_.constant(split_into_tokens(parameter.fallback).front().value);

        std::vector<TypedArgument> passed;
        std::string typed;
        for (const TypedArgument& argument : arguments)
            if (std::ranges::count(other->parameters, argument.name, &Invariant::Parameter::name) > 0 ||
                (other->takes_rules && rule_named(argument.name))) {
                passed.push_back(argument);
                typed.append(typed.empty() ? "(" : ", ").append(argument.whole);
            }
        if (!typed.empty()) typed += ')';
        if (other->takes_rules && !invariant_.takes_rules) {
            passed.push_back({standard_rule.name, {}, place_});
            if (program_.options().rules != Rules{} && typed.empty()) typed = "(standard)";
        }
        if (other->pattern)
            refuse_at(text_, place_, fmt::format("{} needs a pattern, and so is no fallback", other->name));
        CallTree fallback = Binder(program_, *other, text_, place_)
                                .bind(passed, {.invariant = other, .text = other->name + typed});
        fallback.has_outer_rules = invariant_.takes_rules && other->takes_rules;
        fallbacks_.emplace_back(place, std::move(fallback));
        return 0;
    }

    Program& program_;
    const Invariant& invariant_;
    std::string_view text_;
    std::string_view place_;
    std::vector<std::optional<NodeId>> given_;  ///< By parameter.
    bool names_rules_ = false;
    Call call_;
    std::vector<std::pair<std::size_t, CallTree>> fallbacks_;
};

NodeId add_calls(Program& program, CallTree tree) {
    for (auto& [place, fallback] : tree.fallbacks)
        tree.call.arguments[place] = add_calls(program, std::move(fallback));
    return program.call(std::move(tree.call));
}

families::Specification quoted_specification(std::string_view text, std::string_view quoted) {
    try {
        return families::parse_specification(quoted.substr(1, quoted.size() - 2));
    } catch (const InvalidInput& error) {
        refuse_at(text, quoted, error.what());
    } catch (const LimitExceeded& error) {
        refuse_at(text, quoted, error.what());
    }
}

}  // namespace

NodeId bind_call(Program& program, const Invariant& invariant, const TypedCall& typed,
                 std::string_view text) {
    Call call{.invariant = &invariant, .text = std::string(typed.place)};
    std::span quoted(typed.quoted);
    if (invariant.pattern) {
        if (quoted.empty())
            refuse_at(text, typed.place,
                      fmt::format(R"x({0} needs a pattern in quotes, as in {0}("path:5"))x", invariant.name));
        seek_pattern(program, call, quoted_specification(text, quoted.back()), quoted.back());
        quoted = quoted.first(quoted.size() - 1);
    }
    if (quoted.size() > 1)
        refuse_at(text, typed.quoted.back(),
                  fmt::format("this is one specification too many for {}", invariant.name));
    const Invariant& row = *call.invariant;
    CallTree tree = Binder(program, row, text, typed.place).bind(typed.arguments, std::move(call));
    if (quoted.empty() && typed.extreme != Extreme::none)
        refuse_at(text, typed.place, "a pattern needs no min or max; it is found if any of its members is");
    if (quoted.empty()) return add_calls(program, std::move(tree));

    const Operand operand{quoted_specification(text, quoted.front()), quoted.front(), typed.extreme};
    if (typed.extreme == Extreme::none && operand.members.term.is_plural())
        refuse_at(text, typed.place,
                  "this can have several members, so write min(...) or max(...) round the call; a `summary` "
                  "then goes round that");
    return program.call(call_on_members(program, tree, operand));
}

std::size_t argument_value(std::string_view parameter, Number value) {
    if (value.is_whole() && value.whole() >= 0) return static_cast<std::size_t>(value.whole());
    const double real = value.real();
    if (real >= 0 && real < 0x1p63 && std::floor(real) == real) return static_cast<std::size_t>(real);
    throw InvalidInput(
        fmt::format("{} is {}, and must be a whole number from 0 up", parameter, to_string(value)));
}

void apply_rule(Rules& rules, const RuleOption& rule, Number value) {
    const std::string word = with_underscores(rule.name);
    const auto earlier_movers = rules.movers;
    try {
        if (!rule.argument.empty())
            set_rule(rules, rule.name,
                     value.is_never() ? "inf" : std::to_string(argument_value(word, value)));
        else if (value != 0 && value != 1)
            throw InvalidInput(fmt::format("{} is {}, and must be true or false", word, to_string(value)));
        else if (value == 0 || rule.name == standard_rule.name) return;
        else if (rule.name == lazy_rule.name) rules.movers = 1;
        else set_rule(rules, rule.name);
    } catch (const InvalidInput& error) {
        throw InvalidInput(without_backticks(error.what()));
    }
    if (earlier_movers && rules.movers != earlier_movers)
        throw InvalidInput("lazy is movers=1, and cannot be combined with other movers; drop one of them");
}

std::span<const std::string> rule_words() {
    static const std::vector<std::string> words = [] {
        std::vector<std::string> all{std::string(standard_rule.name), std::string(lazy_rule.name)};
        for (const RuleOption& rule : rule_options()) all.push_back(with_underscores(rule.name));
        return all;
    }();
    return words;
}

}  // namespace pursuit::detail::expressions
