// Gathers what a certificate needs. The witnesses come with the bounds; each proof by search is solved
// again here, this time keeping its values, because a cop number alone is found without any.
#include "game/game.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/detail/budget.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/proof.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace pursuit {
namespace {

/// Only in the standard game is it known that a smaller team loses where a larger one does.
std::vector<std::size_t> teams_to_certify(const PartBounds& part, bool standard) {
    std::vector<std::size_t> teams;
    if (part.lower_proof == Proof::search && part.lower > 1)
        for (std::size_t cops = standard ? part.lower - 1 : 1; cops < part.lower; ++cops)
            teams.push_back(cops);
    if (part.upper_proof == Proof::search && part.upper < part.core.size()) teams.push_back(part.upper);
    return teams;
}

bool fits_a_certificate(const PartBounds& part) {
    return part.lower_proof <= Proof::search && part.upper_proof <= Proof::search;
}

/// Bounds that a limit left apart may come without that limit, so no team is played that they did not reach.
CopNumberBounds bounds_for_a_certificate(const Board& board, const CopNumberBounds& given, Options options) {
    if (!given.decided())
        options.max_cops = options.max_cops.value_or(std::max<std::size_t>(given.lower, 2) - 1);
    options.shortcuts.planarity = options.shortcuts.treewidth = false;
    options.shortcuts.guarded_paths = options.shortcuts.high_girth = false;
    return cop_number_bounds(board, options);
}

}  // namespace

Certificate certify(const Board& board, const CopNumberBounds& given, const Options& options) {
    const detail::Budget budget(options);
    validate(options.rules, board);
    const CopNumberBounds bounds = std::ranges::all_of(given.parts, fits_a_certificate)
                                       ? given
                                       : bounds_for_a_certificate(board, given, options);
    const bool standard = options.rules == Rules{} && !board.directed();

    double positions = 0;
    for (const PartBounds& part : bounds.parts)
        for (const std::size_t cops : teams_to_certify(part, standard))
            positions += detail::count_teams(part.core.size(), cops) * static_cast<double>(part.core.size());
    const std::uint64_t limit = options.memory ? *options.memory : default_memory_limit();
    if (positions > static_cast<double>(limit))
        throw LimitExceeded(
            Limit::memory,
            fmt::format("the certificate needs tables of {:.0f} bytes, over the memory limit of {}",
                        positions, limit));

    Certificate certificate{.board = board, .rules = options.rules, .bounds = bounds};
    for (const PartBounds& part : bounds.parts) {
        auto& tables = certificate.tables.emplace_back();
        for (const std::size_t cops : teams_to_certify(part, standard)) {
            Options of_table = budget.remaining();
            of_table.cops = cops;
            tables.push_back(solve(board.induced(part.core), of_table));
        }
    }
    return certificate;
}

}  // namespace pursuit
