#include "language/parser.hpp"

#include "language/binding.hpp"
#include "language/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pursuit::detail::expressions {
namespace {

template <class Meaning, std::size_t Size>
using Words = std::array<std::pair<std::string_view, Meaning>, Size>;

constexpr Words<Number, 4> constant_words{
    {{"true", true}, {"false", false}, {"never", Number::never()}, {"inf", Number::never()}}};
constexpr Words<Operator, 7> function_words{{{"min", Operator::min},
                                             {"max", Operator::max},
                                             {"abs", Operator::abs},
                                             {"floor", Operator::floor},
                                             {"ceil", Operator::ceil},
                                             {"sqrt", Operator::sqrt},
                                             {"log2", Operator::log2}}};
constexpr Words<Aggregate, 4> summary_words{{{"min", Aggregate::min},
                                             {"max", Aggregate::max},
                                             {"mean", Aggregate::mean},
                                             {"stdev", Aggregate::stdev}}};
constexpr Words<Operator, 1> or_words{{{"or", Operator::either}}};
constexpr Words<Operator, 1> and_words{{{"and", Operator::both}}};
constexpr Words<Operator, 2> sum_words{{{"+", Operator::add}, {"-", Operator::subtract}}};
constexpr Words<Operator, 4> product_words{{{"*", Operator::multiply},
                                            {"/", Operator::divide},
                                            {"//", Operator::floor_divide},
                                            {"%", Operator::modulo}}};
/// A sign that begins with '>' swaps its operands.
constexpr Words<Operator, 6> comparison_words{{{"<", Operator::less},
                                               {">", Operator::less},
                                               {"<=", Operator::less_equal},
                                               {">=", Operator::less_equal},
                                               {"==", Operator::equal},
                                               {"!=", Operator::not_equal}}};
constexpr std::array<std::string_view, 3> logic_words{"and", "or", "not"};
constexpr std::array<std::string_view, 11> result_keys{
    "index", "graph", "rules", "status", "bounds", "seed", "count", "examples", "explanations", "n", "m"};

template <class Meaning, std::size_t Size>
std::optional<Meaning> meaning_of(std::string_view word, const Words<Meaning, Size>& words) {
    for (const auto& [known, meaning] : words)
        if (known == word) return meaning;
    return {};
}

class Parser {
public:
    Parser(Program& program, std::string_view text, const std::vector<Item>& earlier)
        : program_(program), text_(text), tokens_(split_into_tokens(text)), earlier_(earlier) {}

    NodeId whole_expression() {
        const NodeId node = disjunction();
        if (next().kind != Token::Kind::end) refuse_next("an operator or the end");
        return node;
    }

    void list(bool summaries, std::vector<Item>& items) {
        do item(summaries, items);
        while (take(",") && next().kind != Token::Kind::end);
        if (next().kind != Token::Kind::end) refuse_next("an operator, a comma or the end");
    }

private:
    const Token& next() const { return tokens_[place_]; }

    bool take(std::string_view word) {
        if (next().text != word) return false;
        ++place_;
        return true;
    }

    void require(std::string_view sign) {
        if (!take(sign)) refuse_next(fmt::format("'{}'", sign));
    }

    /// The text from the token `first` up to the last one taken.
    std::string_view text_since(std::size_t first) const {
        return {tokens_[first].text.begin(), tokens_[place_ - 1].text.end()};
    }

    [[noreturn]] void refuse_next(std::string_view wanted) const {
        const std::string_view found = next().text;
        if (found == "=") refuse_at(text_, found, "found '='; to compare, write ==, <= or >=");
        refuse_at(text_, found,
                  found.empty() ? fmt::format("the text ends where {} belongs", wanted)
                                : fmt::format("found '{}' where {} belongs", found, wanted));
    }

    void require_depth(std::size_t depth) const {
        if (depth > max_expression_depth)
            refuse_at(
                text_, next().text,
                fmt::format("the expression is deeper than the limit of {} levels", max_expression_depth));
    }

    NodeId checked(NodeId node) const {
        require_depth(program_.nodes()[node].depth);
        return node;
    }

    NodeId nested(NodeId (Parser::*part)()) {
        require_depth(++nesting_);
        const NodeId node = (this->*part)();
        --nesting_;
        return node;
    }

    void item(bool summary, std::vector<Item>& items) {
        std::string_view name;
        if (next().kind == Token::Kind::name && tokens_[place_ + 1].text == "=") {
            name = next().text;
            place_ += 2;
        }
        const std::size_t first = place_;
        Item added;
        if (summary) {
            added.aggregate = meaning_of(next().text, summary_words).value_or(Aggregate::none);
            if (added.aggregate == Aggregate::none)
                refuse_next("min(...), max(...), mean(...) or stdev(...)");
            ++place_;
            require("(");
        }
        added.node = disjunction();
        if (summary) require(")");
        if (name.empty()) name = text_since(first);
        added.name = name;
        added.text = text_since(first);

        if (std::ranges::count(result_keys, name) > 0 && added.text != name)
            refuse_at(text_, name, fmt::format("'{}' is a key of every result; choose another name", name));
        const auto same = std::ranges::find(items, name, &Item::name);
        if (same == items.end()) items.push_back(std::move(added));
        else if (same->node != added.node || same->aggregate != added.aggregate)
            refuse_at(text_, name, fmt::format("two columns are named '{}'; rename one", name));
    }

    template <std::size_t Size>
    NodeId chain(const Words<Operator, Size>& words, NodeId (Parser::*operand)()) {
        NodeId node = (this->*operand)();
        while (const auto operation = meaning_of(next().text, words)) {
            ++place_;
            node = checked(program_.apply(*operation, node, (this->*operand)()));
        }
        return node;
    }

    NodeId disjunction() { return chain(or_words, &Parser::conjunction); }
    NodeId conjunction() { return chain(and_words, &Parser::negation); }
    NodeId sum() { return chain(sum_words, &Parser::product); }
    NodeId product() { return chain(product_words, &Parser::factor); }

    NodeId negation() {
        if (take("not")) return checked(program_.negation_of(nested(&Parser::negation)));
        NodeId left = sum();
        std::optional<NodeId> all;
        while (const auto operation = meaning_of(next().text, comparison_words)) {
            const bool swapped = tokens_[place_++].text.starts_with('>');
            const NodeId right = sum();
            const NodeId link = program_.apply(*operation, swapped ? right : left, swapped ? left : right);
            all = checked(all ? program_.apply(Operator::both, *all, link) : link);
            left = right;
        }
        return all.value_or(left);
    }

    NodeId factor() {
        if (take("-")) return checked(program_.apply(Operator::negate, nested(&Parser::factor)));
        if (take("+")) {
            const NodeId operand = nested(&Parser::factor);
            return checked(program_.apply(Operator::add, operand, program_.constant(0)));
        }
        const NodeId base = atom();
        return take("**") ? checked(program_.apply(Operator::power, base, nested(&Parser::factor))) : base;
    }

    NodeId atom() {
        const Token& token = next();
        if (take("(")) {
            const NodeId inner = nested(&Parser::disjunction);
            require(")");
            return inner;
        }
        if (token.kind == Token::Kind::quoted)
            refuse_at(text_, token.text, R"x(a specification goes first in a call, as in m("line(G)"))x");
        const bool name = token.kind == Token::Kind::name && std::ranges::count(logic_words, token.text) == 0;
        if (!name && token.kind != Token::Kind::number) refuse_next("a number, a name or '('");
        ++place_;
        if (!name) return program_.constant(token.value);
        if (const auto value = meaning_of(token.text, constant_words)) return program_.constant(*value);
        if (const auto operation = meaning_of(token.text, function_words))
            return function(*operation, token.text);
        if (const Invariant* invariant = program_.find(token.text))
            return call(*invariant, place_ - 1, Extreme::none);
        const auto column = std::ranges::find(earlier_, token.text, &Item::name);
        if (column != earlier_.end() && column->aggregate == Aggregate::none) return column->node;
        refuse_name(token.text);
    }

    /// Whether a call with a specification comes next, and then a closing parenthesis.
    bool is_lone_quoted_call() const {
        if (program_.find(next().text) == nullptr || tokens_[place_ + 1].text != "(" ||
            tokens_[place_ + 2].kind != Token::Kind::quoted)
            return false;
        std::size_t after = place_ + 2;
        for (int open = 1; open > 0 && tokens_[after].kind != Token::Kind::end; ++after)
            open += tokens_[after].text == "(" ? 1 : tokens_[after].text == ")" ? -1 : 0;
        return tokens_[after].text == ")" || tokens_[after].kind == Token::Kind::end;
    }

    NodeId function(Operator operation, std::string_view name) {
        require("(");
        if (operation >= Operator::min && is_lone_quoted_call()) {
            const std::size_t first = place_ - 2;
            const Invariant& invariant = *program_.find(tokens_[place_++].text);
            return call(invariant, first, operation == Operator::min ? Extreme::min : Extreme::max);
        }
        NodeId node = nested(&Parser::disjunction);
        if (operation < Operator::add) node = checked(program_.apply(operation, node));
        else if (next().text == ")")
            refuse_at(text_, name,
                      fmt::format("{} takes two numbers or more; of one, it is a `summary`", name));
        else
            while (take(",")) node = checked(program_.apply(operation, node, nested(&Parser::disjunction)));
        require(")");
        return node;
    }

    /// Its text begins at the token `first`, and takes in the `min` or `max` round it.
    NodeId call(const Invariant& invariant, std::size_t first, Extreme extreme) {
        TypedCall typed{.extreme = extreme};
        for (bool more = take("("); more && !take(")");) {
            if (next().kind == Token::Kind::quoted && typed.arguments.empty())
                typed.quoted.push_back(tokens_[place_++].text);
            else typed.arguments.push_back(argument(invariant));
            more = take(",");
            if (!more) require(")");
        }
        if (extreme != Extreme::none) require(")");
        typed.place = text_since(first);
        return checked(bind_call(program_, invariant, typed, text_));
    }

    TypedArgument argument(const Invariant& invariant) {
        if (next().kind == Token::Kind::quoted)
            refuse_at(text_, next().text, "the specification must come first");
        if (next().kind != Token::Kind::name)
            refuse_next(fmt::format("a parameter of {}", signature(invariant)));
        const std::size_t name = place_++;
        const auto value = take("=") ? std::optional(nested(&Parser::disjunction)) : std::nullopt;
        if (!value &&
            (next().text == "(" || (next().text == "-" && tokens_[place_ + 1].kind == Token::Kind::name &&
                                    tokens_[place_ + 2].text == "(")))
            refuse_at(text_, tokens_[name].text, R"x(a specification goes in quotes, as in m("line(G)"))x");
        if (!value && next().text == "-") refuse_at(text_, next().text, "write '_' for '-' in a rule's name");
        return {tokens_[name].text, value, text_since(name)};
    }

    [[noreturn]] void refuse_name(std::string_view name) const {
        std::vector<std::string_view> known;
        for (const Invariant* invariant : program_.table()) known.emplace_back(invariant->name);
        for (const Item& column : earlier_) known.emplace_back(column.name);
        for (const auto& word : constant_words) known.push_back(word.first);
        for (const auto& word : function_words) known.push_back(word.first);
        std::string advice = suggestion(name, known, "'pursuit compute --list' shows them");
        if (meaning_of(name, summary_words)) advice = "it is a `summary`, which stands alone";
        else if (std::ranges::count(earlier_, name, &Item::name) > 0)
            advice = "it names a `summary`, which cannot be used in an expression";
        else if (std::ranges::count(rule_words(), name) > 0)
            advice = fmt::format("it is a rule, as in cop_number({})", name);
        refuse_at(text_, name, fmt::format("there is no invariant '{}'; {}", name, advice));
    }

    Program& program_;
    std::string_view text_;
    std::vector<Token> tokens_;
    std::size_t place_ = 0;
    std::size_t nesting_ = 0;
    const std::vector<Item>& earlier_;
};

}  // namespace

NodeId parse_expression(Program& program, std::string_view text, const std::vector<Item>& columns) {
    return Parser(program, text, columns).whole_expression();
}

void parse_columns(Program& program, std::string_view text, std::vector<Item>& items) {
    Parser(program, text, items).list(false, items);
}

void parse_summaries(Program& program, std::string_view text, std::vector<Item>& items) {
    Parser(program, text, items).list(true, items);
}

Aggregate aggregate_of(std::string_view text) {
    return meaning_of(text.substr(0, text.find_first_of("( \t\r\n")), summary_words)
        .value_or(Aggregate::none);
}

bool is_reserved_name(std::string_view name) {
    return meaning_of(name, constant_words) || meaning_of(name, function_words) ||
           meaning_of(name, summary_words) || std::ranges::count(logic_words, name) > 0 ||
           std::ranges::count(result_keys, name) > 0;
}

}  // namespace pursuit::detail::expressions
