// The user's own invariants as rows of the library's table. To give them to any job of the library, set its
// `invariants` to `own_invariants(settings, &call)`.
#pragma once

#include "call.hpp"

#include <pursuit/invariants.hpp>

#include <vector>

namespace pursuit::python {

/// Their functions run on Python's thread while it waits for `call`. Without a call they serve only to check
/// expressions. The work may call this too.
std::vector<Invariant> own_invariants(const Settings& settings, Call* call);

}  // namespace pursuit::python
