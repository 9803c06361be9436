// Reading checks the form alone. The check is that of a proof, with tables for its strategies and safe sets.
#include "store/legacy/certificate.hpp"

#include "proof/checks.hpp"
#include "store/records.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace pursuit::detail::store {
namespace {

struct Certificate {
    Board board{};
    Rules rules{};
    CopNumberBounds bounds{};
    /// For each part, the games on its core to which its proofs by search appeal.
    std::vector<std::vector<Solution>> tables{};
};

/// A proof's code is its place here, so that the format does not depend on the enumeration.
constexpr std::array proof_codes{Proof::trivial, Proof::corners, Proof::girth, Proof::domination,
                                 Proof::search};

Proof read_proof(SealedReader& in) {
    return proof_codes[in.number_below(proof_codes.size(), "proof of kind")];
}

PartBounds read_part(SealedReader& in, std::size_t order) {
    PartBounds part;
    part.corners.resize(in.count(8));
    for (auto& [corner, cover] : part.corners) {
        corner = in.number_below(order, "vertex");
        cover = in.number_below(order, "vertex");
    }
    part.core = read_vertices(in, order);
    part.lower = in.number();
    part.upper = in.number();
    part.lower_proof = read_proof(in);
    part.upper_proof = read_proof(in);
    part.dominating_set = read_vertices(in, order);
    return part;
}

void check_certificate(const Certificate& certificate, const Budget& budget, std::uint64_t& positions) {
    using namespace proof;
    const CopNumberBounds& bounds = certificate.bounds;
    const auto check_game = [&](std::size_t part, const Core& core, std::size_t cops, bool win) {
        const std::vector<Solution>& tables = certificate.tables[part];
        const auto table = std::ranges::find(tables, cops, &Solution::cops);
        demand(table != tables.end(), fmt::format("the table for a team of {} is missing", cops));
        core.check_inside([&] { check_table(table->detail(), budget, positions); });
        demand(table_has_winner(table->detail(), budget) == win,
               fmt::format("a team of {} is said to {}, but by its table it does not", cops,
                           win ? "win" : "lose"));
    };
    demand(check_bounds(certificate.board, certificate.rules, bounds.parts, check_game, budget) ==
               std::pair(bounds.lower, bounds.upper),
           not_the_sums);
}

}  // namespace

io::CheckedFile verify_certificate(const std::filesystem::path& path, const Budget& budget) {
    SealedReader in(path, budget);
    in.unseal(Kind::certificate);
    NamedBoard graph = read_graph(in);
    Certificate certificate{.board = graph.board,
                            .rules = read_rules(in, graph.board),
                            .bounds = {.lower = in.number(), .upper = in.number()}};
    for (std::size_t parts = in.number(); parts > 0; --parts) {
        const auto& part = certificate.bounds.parts.emplace_back(read_part(in, graph.board.order()));
        auto& tables = certificate.tables.emplace_back();
        for (std::size_t left = in.number(); left > 0; --left)
            tables.push_back(read_values(in, graph.board.induced(part.core), certificate.rules));
    }
    in.require_end();
    return {"certificate",
            std::move(graph),
            certificate.rules,
            {.lower = certificate.bounds.lower, .upper = certificate.bounds.upper},
            proof::verdict_of([&](auto& positions) { check_certificate(certificate, budget, positions); },
                              budget)};
}

}  // namespace pursuit::detail::store
