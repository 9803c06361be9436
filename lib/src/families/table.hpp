// The one table of families and operations, which feeds the parser, the ranges, the messages and the list.
#pragma once

#include "families/generators.hpp"

#include <algorithm>
#include <string>
#include <string_view>

namespace pursuit::detail::families {

/// One number that a family takes. Its name heads a column of results.
struct Slot {
    std::string_view name{};
    std::int64_t least = 1;
    double (*most)(double first_argument) = nullptr;
    bool whole = true;
};

/// What a generator is given.
struct Call {
    std::vector<double> numbers{};
    std::vector<Plan> operands{};
    Entropy entropy{};
    Choice* choice = nullptr;
    const Board* written = nullptr;  ///< The graph of a word.

    std::size_t operator[](std::size_t slot) const { return static_cast<std::size_t>(numbers[slot]); }
};

/// What a member must meet beyond the bounds of its slots.
struct Condition {
    std::string_view text{};
    bool (*holds)(std::span<const double> numbers) = nullptr;
};

/// How the numbers that are written fill the slots.
enum class Arity {
    exact,
    square,         ///< One number fills both slots.
    last_repeats,   ///< Any further numbers are of the last slot's kind.
    last_optional,  ///< The last slot is 1 unless it is written.
    choice,         ///< The one slot is a Choice. Unless it is written, each is a member.
    word,           ///< There is no slot, but a word of graph6.
};

/// What becomes of an operand that is directed.
enum class Arcs { refused, kept, dropped };

/// Where the vertices of an operation come from.
enum class Vertices {
    fresh,
    of_first,    ///< Those of the first operand come first, in their order, but for one that a Choice takes.
    from_edges,  ///< They are fresh, and there is one for each edge.
    also_edges,  ///< As `of_first`, and each edge adds some.
};

struct Definition {
    std::string_view name{};
    std::string_view summary{};
    Plan (*plan)(const Call&) = nullptr;
    std::vector<Slot> slots{};
    std::string_view example{};  ///< What follows the name.
    Arity arity = Arity::exact;
    Condition condition{};
    std::size_t operands = 0;
    bool random = false;
    Vertices vertices = Vertices::fresh;
    Arcs arcs = Arcs::refused;
    /// Optional, for one operand: the same on bit rows. It adds or takes one vertex at most.
    bool (*edit_bits)(SmallGraph&, Choice&) = nullptr;

    const Slot& slot(std::size_t index) const { return slots[std::min(index, slots.size() - 1)]; }

    bool last_is_optional() const { return arity != Arity::exact && arity != Arity::last_repeats; }

    /// A slot's name as usage and messages write it, such as "ROWS".
    std::string placeholder(std::size_t index) const;

    /// Such as "grid:ROWS[,COLUMNS]".
    std::string usage() const;
};

const std::vector<Definition>& definitions();

/// `G`, the graph at hand. It is no family, and so is not among the definitions.
const Definition& graph_at_hand();

}  // namespace pursuit::detail::families
