// Parses expressions into a Program, by recursive descent with Python's precedence:
//
//     list        = [name "="] item {"," [name "="] item}
//     item        = disjunction | summary "(" disjunction ")"
//     disjunction = conjunction {"or" conjunction}
//     conjunction = negation {"and" negation}
//     negation    = "not" negation | sum {("<" | "<=" | "==" | "!=" | ">=" | ">") sum}
//     sum         = product {("+" | "-") product}
//     product     = factor {("*" | "/" | "//" | "%") factor}
//     factor      = ("+" | "-") factor | atom ["**" factor]
//     atom        = number | constant | "(" disjunction ")" | function "(" disjunction {"," disjunction} ")"
//                 | call | ("min" | "max") "(" call ")" | column
//     call        = invariant ["(" [argument {"," argument}] ")"]
//     argument    = quoted | name ["=" disjunction]
//
// Every function here throws BadExpression.
#pragma once

#include "language/program.hpp"

namespace pursuit::detail::expressions {

enum class Aggregate { none, min, max, mean, stdev };

/// One member of a list.
struct Item {
    std::string name;
    std::string text;  ///< As typed, without its name.
    NodeId node = 0;   ///< Of a summary, the expression inside it.
    Aggregate aggregate = Aggregate::none;
};

/// It may name the `columns`. An invariant of the same name wins.
NodeId parse_expression(Program& program, std::string_view text, const std::vector<Item>& columns = {});

// These append to `items`, whose names stay distinct: an exact repeat is left out. Each may name the
// columns before it.
void parse_columns(Program& program, std::string_view text, std::vector<Item>& items);
void parse_summaries(Program& program, std::string_view text, std::vector<Item>& items);

/// The kind of the summary whose `Item::text` this is.
Aggregate aggregate_of(std::string_view text);

/// Whether a name is part of the language, or a key of every result, so that no invariant may take it.
bool is_reserved_name(std::string_view name);

}  // namespace pursuit::detail::expressions
