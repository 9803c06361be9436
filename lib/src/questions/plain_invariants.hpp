// What the language needs in order to answer for the plain rows that take a pattern. A pattern is a
// specification of a family, which only the language can read.
#pragma once

#include "questions/subject.hpp"

namespace pursuit::detail {

/// Whether a way for small graphs is to be taken. Like the small-graph solver, it is left out if an engine
/// was chosen.
inline bool works_on_bits(const Inquiry& inquiry) {
    return inquiry.subject().is_small() && inquiry.context().plays_small_graphs();
}

/// For an invariant that has several meanings on a digraph.
[[noreturn]] void refuse_directions(const Inquiry& inquiry);

}  // namespace pursuit::detail
