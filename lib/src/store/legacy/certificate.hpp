// Certificates, which releases 1.0.0 and 1.1.0 wrote: bounds on a cop number, with a whole table wherever a
// game was solved. docs/proof-files.md gives the format.
#pragma once

#include <pursuit/detail/budget.hpp>
#include <pursuit/proof_file.hpp>

namespace pursuit::detail::store {

io::CheckedFile verify_certificate(const std::filesystem::path& path, const Budget& budget);

}  // namespace pursuit::detail::store
