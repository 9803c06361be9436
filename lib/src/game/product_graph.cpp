// Positions are numbered (team * n + robber) * 2 + side. Full teams come first, in colex order, and then
// any smaller ones that an attacking robber leaves.
#include "game/game.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/product_graph.hpp>

#include <fmt/format.h>

#include <utility>

namespace pursuit {

struct ProductGraph::Numbering {
    detail::Game game;
    const detail::Budget& budget;
    detail::Teams teams;
    std::vector<detail::Rank> firsts{0};  ///< By the number of cops lost; the last is the total.

    Numbering(detail::Game played, const detail::Budget& limits)
        : game(std::move(played)), budget(limits), teams(game.board().order(), game.cops()) {
        // A removed cop counts as one on a further vertex.
        if (game.fewest_cops() < game.cops()) detail::require_countable(teams.order() + 1, game.cops());
        for (std::size_t lost = 0; lost <= game.cops() - game.fewest_cops(); ++lost)
            firsts.push_back(firsts.back() + teams.count(game.cops() - lost, teams.order()));
    }

    vertex_descriptor number(const detail::Team& cops, Vertex robber, Side to_move) const {
        const detail::Rank team = firsts[game.cops() - cops.size()] + teams.rank(cops);
        return (team * teams.order() + robber) * 2 + (to_move == Side::cops ? 1 : 0);
    }

    detail::Standing standing(vertex_descriptor vertex) const {
        const detail::Rank team = vertex / 2 / teams.order();
        std::size_t lost = 0;
        while (team >= firsts[lost + 1]) ++lost;
        return {teams.unrank(team - firsts[lost], game.cops() - lost), vertex / 2 % teams.order()};
    }

    std::vector<vertex_descriptor> numbers(const std::vector<detail::Team>& moved, Vertex robber,
                                           Side to_move) const {
        std::vector<vertex_descriptor> all;
        all.reserve(moved.size());
        for (const detail::Team& cops : moved) all.push_back(number(cops, robber, to_move));
        return all;
    }

    std::vector<vertex_descriptor> numbers(const std::vector<detail::Standing>& moved, Side to_move) const {
        budget.spend(game.rules().robber_speed > 1 ? teams.order() + game.board().size() : 1 + moved.size());
        std::vector<vertex_descriptor> all;
        all.reserve(moved.size());
        for (const auto& [cops, robber] : moved) all.push_back(number(cops, robber, to_move));
        return all;
    }
};

ProductGraph::ProductGraph(Board board, std::size_t cops, Rules rules)
    : ProductGraph(detail::Game(std::move(board), std::move(rules), cops), detail::Budget::unlimited()) {}

ProductGraph::ProductGraph(const detail::Game& game, const detail::Budget& budget)
    : numbering_(std::make_shared<const Numbering>(game, budget)) {
    if (game.cops() == 0 && game.board().order() > 0) throw InvalidInput("a team has at least 1 cop");
}

std::size_t ProductGraph::order() const {
    return numbering_->firsts.back() * numbering_->teams.order() * 2;
}

ProductGraph::vertex_descriptor ProductGraph::vertex_of(const Position& position) const {
    numbering_->game.check(position);
    return numbering_->number(detail::sorted_team(position.cops), position.robber, position.to_move);
}

Position ProductGraph::position_of(vertex_descriptor vertex) const {
    if (vertex >= order())
        throw InvalidInput(
            fmt::format("vertex {}: the product graph has {} vertices, numbered from 0", vertex, order()));
    const auto [cops, robber] = numbering_->standing(vertex);
    return {{cops.begin(), cops.end()}, robber, cops_move(vertex) ? Side::cops : Side::robber};
}

bool ProductGraph::captured(vertex_descriptor vertex) const {
    const auto [cops, robber] = numbering_->standing(vertex);
    numbering_->budget.spend(1 + cops.size());
    return numbering_->game.captured(cops, robber);
}

std::vector<ProductGraph::vertex_descriptor> ProductGraph::successors(vertex_descriptor vertex) const {
    const auto [cops, robber] = numbering_->standing(vertex);
    const detail::Game& game = numbering_->game;
    if (game.captured(cops, robber)) return {};
    return cops_move(vertex)
               ? numbering_->numbers(game.cop_moves(cops, robber, numbering_->budget), robber, Side::robber)
               : numbering_->numbers(game.robber_moves(cops, robber), Side::cops);
}

std::vector<ProductGraph::vertex_descriptor> ProductGraph::predecessors(vertex_descriptor vertex) const {
    const auto [cops, robber] = numbering_->standing(vertex);
    const detail::Game& game = numbering_->game;
    return cops_move(vertex)
               ? numbering_->numbers(game.robber_origins(cops, robber), Side::robber)
               : numbering_->numbers(game.cop_origins(cops, robber, numbering_->budget), robber, Side::cops);
}

}  // namespace pursuit
