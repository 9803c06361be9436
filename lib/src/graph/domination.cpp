// Domination: quickly, for a bound on the cop number, and exactly, as a hitting set of each component.
#include "graph/domination.hpp"

#include "graph/graph_invariants.hpp"
#include "graph/hitting_set.hpp"
#include "graph/workspace.hpp"

#include <algorithm>
#include <array>
#include <queue>
#include <utility>

namespace pursuit::detail {
namespace {

template <class Visit> void for_closed_neighbourhood(const Board& board, Vertex centre, Visit visit) {
    visit(centre);
    for (const Vertex neighbour : board.neighbours(centre)) visit(neighbour);
}

/// Branches on who dominates the first vertex that nobody does yet.
class DominationSearch {
public:
    DominationSearch(const Board& board, double effort, const Budget& budget)
        : board_(board), budget_(budget), effort_(effort), dominators_(board.order()),
          exposed_(board.order()), widest_(max_degree(board) + 1) {}

    bool extend(std::size_t spare, Vertex first_exposed = 0) {
        if (exposed_ == 0) return true;
        if (exposed_ > spare * widest_) return false;
        while (dominators_[first_exposed] > 0) ++first_exposed;
        const auto works = [&](Vertex cop) {
            effort_ -= static_cast<double>(widest_);
            if (effort_ < 0) return false;
            budget_.spend(widest_);
            chosen.push_back(cop);
            for_closed_neighbourhood(board_, cop,
                                     [&](Vertex vertex) { exposed_ -= dominators_[vertex]++ == 0 ? 1 : 0; });
            if (extend(spare - 1, first_exposed)) return true;
            for_closed_neighbourhood(board_, cop,
                                     [&](Vertex vertex) { exposed_ += --dominators_[vertex] == 0 ? 1 : 0; });
            chosen.pop_back();
            return false;
        };
        return std::ranges::any_of(board_.neighbours(first_exposed), works) || works(first_exposed);
    }

    std::vector<Vertex> chosen;

private:
    const Board& board_;
    const Budget& budget_;
    double effort_;
    std::vector<std::size_t> dominators_;
    std::size_t exposed_;
    std::size_t widest_;
};

std::size_t tiny_domination_number(const Board& board, const Budget& budget) {
    std::array<TinySet, tiny_order> neighbourhoods{};
    for (Vertex centre = 0; centre < board.order(); ++centre)
        for_closed_neighbourhood(board, centre,
                                 [&](Vertex vertex) { neighbourhoods[vertex] |= 1U << centre; });
    return smallest_hitting_set(std::span(neighbourhoods).first(board.order()), budget);
}

/// Replaces the component's share of `total`, which is 1 to its order, by ever closer bounds.
void dominate_component(const Board& board, WholeBounds& total, const Budget& budget) {
    WholeBounds own{1, board.order()};
    const auto learn = [&](std::size_t lower, std::size_t upper) {
        total = {total.lower - own.lower + lower, total.upper - own.upper + upper};
        own = {lower, upper};
    };
    learn(1, greedy_dominating_set(board, budget).size());
    if (own.upper == 1) return;

    const Charge memory = charge_workspace(budget, board, {24, 16}, "the list of neighbourhoods");
    const Relation dominators = within(board, 1, false, budget).reversed(budget);
    HittingSetSearch search(dominators, board.order(), budget);
    learn(search.lower_bound(), own.upper);
    while (own.lower < own.upper) {
        if (search.find(own.lower)) learn(own.lower, own.lower);
        else learn(own.lower + 1, own.upper);
    }
}

}  // namespace

std::vector<Vertex> greedy_dominating_set(const Board& board, const Budget& budget) {
    const Charge memory = charge_workspace(budget, board, {48}, "finding a dominating set");
    std::vector<bool> dominated(board.order());
    const auto gain = [&](Vertex cop) {
        std::size_t fresh = 0;
        budget.spend(1 + board.neighbours(cop).size());
        for_closed_neighbourhood(board, cop, [&](Vertex vertex) { fresh += dominated[vertex] ? 0 : 1; });
        return fresh;
    };
    std::priority_queue<std::pair<std::size_t, Vertex>> offers;  // an offer may overstate the gain
    for (Vertex vertex = 0; vertex < board.order(); ++vertex) offers.emplace(gain(vertex), vertex);
    std::vector<Vertex> chosen;
    while (!offers.empty()) {
        const auto [offered, cop] = offers.top();
        offers.pop();
        budget.spend(4);
        if (const std::size_t now = gain(cop); now < offered) {
            if (now > 0) offers.emplace(now, cop);
            continue;
        }
        chosen.push_back(cop);
        for_closed_neighbourhood(board, cop, [&](Vertex vertex) { dominated[vertex] = true; });
    }
    return chosen;
}

std::optional<std::vector<Vertex>> find_dominating_set(const Board& board, std::size_t size, double effort,
                                                       const Budget& budget) {
    const Charge memory = charge_workspace(budget, board, {8}, "finding a dominating set");
    DominationSearch search(board, effort, budget);
    if (!search.extend(size)) return std::nullopt;
    return std::move(search.chosen);
}

WholeBounds bracket_domination_number(const Board& board, const Budget& budget) {
    const std::size_t widest = max_degree(board) + 1;
    return {(board.order() + widest - 1) / widest, greedy_dominating_set(board, budget).size()};
}

Finding domination_number(const Board& board, const Budget& budget) {
    if (board.order() <= tiny_order) return tiny_domination_number(board, budget);
    WholeBounds total{1, board.order()};
    auto limit = attempt([&] {
        auto parts = components(board, budget);
        total.lower = parts.size();
        std::ranges::sort(parts, {}, std::ranges::size);
        for (const std::vector<Vertex>& part : parts)
            dominate_component(Subgraph(board, part, budget).board(), total, budget);
    });
    return {total.bounds(), limit};
}

}  // namespace pursuit::detail
