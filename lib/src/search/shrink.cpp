// Shrinks a graph while it meets a condition.
//
// A pass lists the vertices or the edges in the order of a breadth-first search, and tries to cut away runs
// of that list: halves first, and single ones last. Vertices are deleted and edges contracted before any edge
// is deleted, since fewer vertices count first. When a whole round of passes changes nothing, every single
// step has failed on the graph that remains. Where that ends depends on the order, so several are tried. If
// the best result is small, pairs of steps are tried on it too.
#include "graph/graph_invariants.hpp"
#include "language/evaluator.hpp"
#include "search/dice.hpp"

#include <pursuit/search.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>

namespace pursuit {
namespace detail::searching {
namespace {

enum class Cut { vertices, contractions, edges };

expressions::NodeId parse_kept_condition(expressions::Program& program, const ShrinkOptions& what) {
    if (what.where.empty()) throw InvalidInput("give `where`, the condition that the graph must keep");
    if (program.options().rules.robber_graph)
        throw InvalidInput("`robber_graph` would not fit a smaller graph; leave it out");
    const auto condition = program.truth_of(parse_expression(program, what.where));
    program.require_rules_to_apply();
    return condition;
}

ShrunkGraph induced_part(const ShrunkGraph& whole, std::span<const Vertex> kept, const Budget& budget) {
    ShrunkGraph part{whole.graph.induced(kept, budget)};
    for (const Vertex vertex : kept) part.vertices.push_back(whole.vertices[vertex]);
    return part;
}

/// The graph without a run of its edges, or of its vertices, each of which is listed as a loop.
ShrunkGraph after_cut(const ShrunkGraph& whole, Cut cut, std::span<const Edge> run, const Budget& budget) {
    const Board& board = whole.graph;
    const Vertex gone = board.order();
    std::vector<Vertex> image(board.order());  // at first an earlier vertex that it joins, or itself
    std::iota(image.begin(), image.end(), Vertex{0});
    const auto root = [&](Vertex vertex) {
        while (image[vertex] != vertex) vertex = image[vertex] = image[image[vertex]];
        return vertex;
    };
    for (const auto& [one, other] : run)
        if (cut == Cut::vertices) {
            image[one] = gone;
        } else if (cut == Cut::contractions) {
            const auto [earlier, later] = std::minmax({root(one), root(other)});
            image[later] = earlier;
        }
    ShrunkGraph rest;
    for (Vertex vertex = 0; vertex < board.order(); ++vertex)
        if (image[vertex] == vertex) {
            image[vertex] = rest.vertices.size();
            rest.vertices.push_back(whole.vertices[vertex]);
        } else if (image[vertex] != gone) {
            image[vertex] = image[image[vertex]];
        }
    std::vector<Edge> deleted(run.begin(), cut == Cut::edges ? run.end() : run.begin());
    std::ranges::sort(deleted);
    std::vector<Edge> edges;
    for (const Edge& edge : board.edges()) {
        budget.spend();
        if (image[edge.first] != gone && image[edge.second] != gone &&
            !std::ranges::binary_search(deleted, edge))
            edges.emplace_back(image[edge.first], image[edge.second]);
    }
    rest.graph = board.directed() ? Board::from_arcs(rest.vertices.size(), edges)
                                  : Board(rest.vertices.size(), edges, budget);
    return rest;
}

class Shrinker {
public:
    Shrinker(const ShrinkOptions& what, const Options& options)
        : what_(what), program_(options, what.invariants), condition_(parse_kept_condition(program_, what)),
          budget_(options), evaluator_(program_, options), dice_(what.seed) {}

    std::optional<ShrunkGraph> run(const Board& board) {
        if (!settle(board)) throw evaluator_.obstacle(condition_);
        if (evaluator_.value(condition_) == 0) return {};
        ShrunkGraph whole{board, std::vector<Vertex>(board.order())};
        std::iota(whole.vertices.begin(), whole.vertices.end(), Vertex{0});
        best_ = whole;
        const auto limit = attempt([&] {
            stays_connected_ = count_components(board, budget_) == 1;
            constexpr int orders = 8;
            for (int order = 0; order < orders; ++order) descend(whole, order % 2 == 1);
            for (ShrunkGraph present = best_; take_two_steps(present); present = best_)
                descend(present, false);
        });
        if (limit) stopped_by_ = limit->what();
        best_.stopped_by = stopped_by_;
        return best_;
    }

private:
    void descend(ShrunkGraph present, bool contracts_first) {
        std::array cuts{Cut::vertices, Cut::contractions, Cut::edges};
        if (contracts_first && !what_.induced) std::swap(cuts[0], cuts[1]);
        const std::size_t kinds = what_.induced ? 1 : cuts.size();
        for (std::size_t kind = 0; kind < kinds;) kind = pass(present, cuts.at(kind)) ? 0 : kind + 1;
    }

    /// Returns whether it cut anything.
    bool pass(ShrunkGraph& present, Cut cut) {
        bool shrunk = false;
        const std::uint64_t order = dice_.word();
        std::vector<Edge> items = list(present, cut, order);
        for (std::size_t length = items.size(); length > 0; length = length == 1 ? 0 : length) {
            length = (length + 1) / 2;
            for (std::size_t first = 0; first < items.size();) {
                const auto run = std::span(items).subspan(first, std::min(length, items.size() - first));
                if (take(present, after_cut(present, cut, run, budget_))) {
                    shrunk = true;
                    items = list(present, cut, order);
                } else {
                    first += length;
                }
            }
        }
        return shrunk;
    }

    /// A condition that one step loses, the next may win back. The second step removes a vertex.
    bool take_two_steps(ShrunkGraph& present) {
        constexpr std::size_t most_items = 80;
        if (present.graph.order() + present.graph.size() > most_items) return false;
        for (const ShrunkGraph& between : single_steps(present, Cut::edges))
            for (ShrunkGraph& smaller : single_steps(between, Cut::contractions))
                if (take(present, std::move(smaller))) return true;
        return false;
    }

    /// The graphs after each step of the kinds up to `last`.
    std::vector<ShrunkGraph> single_steps(const ShrunkGraph& present, Cut last) const {
        std::vector<ShrunkGraph> smaller;
        for (const Cut cut : {Cut::vertices, Cut::contractions, Cut::edges})
            if (cut <= (what_.induced ? Cut::vertices : last))
                for (const Edge& item : list(present, cut, 0))
                    smaller.push_back(after_cut(present, cut, std::span(&item, 1), budget_));
        return smaller;
    }

    /// Neighbours in the list are near in the graph. For one `order`, a cut changes the list little.
    std::vector<Edge> list(const ShrunkGraph& present, Cut cut, std::uint64_t order) const {
        const Board& board = present.graph;
        const auto rank = [&](Vertex vertex) { return Dice(order + present.vertices[vertex]).word(); };
        std::vector<Vertex> roots(board.order());
        std::iota(roots.begin(), roots.end(), Vertex{0});
        std::ranges::sort(roots, {}, rank);
        std::vector<Edge> items;
        std::vector<Vertex> queue;
        std::vector<bool> seen(board.order());
        const auto reach = [&](Vertex vertex) {
            if (!seen[vertex]) queue.push_back(vertex);
            seen[vertex] = true;
        };
        std::size_t done = 0;
        for (const Vertex root : roots)
            for (reach(root); done < queue.size(); ++done) {
                const Vertex from = queue[done];
                budget_.spend(1 + board.neighbours(from).size());
                if (cut == Cut::vertices) items.emplace_back(from, from);
                for (const Vertex to : board.neighbours(from)) {
                    reach(to);
                    if (cut != Cut::vertices && (board.directed() || from < to)) items.emplace_back(from, to);
                }
            }
        return items;
    }

    /// Of a graph that had to stay connected, the largest component is tried instead.
    bool take(ShrunkGraph& present, ShrunkGraph smaller) {
        if (smaller.graph.order() == 0) return false;
        if (stays_connected_)
            if (const auto parts = components(smaller.graph, budget_); parts.size() > 1)
                smaller =
                    induced_part(smaller, *std::ranges::max_element(parts, {}, std::ranges::size), budget_);
        if (!meets(smaller.graph)) return false;
        present = std::move(smaller);
        const auto measure = [](const Board& board) {
            return std::pair(board.order(), board.size() * (board.directed() ? 1 : 2));
        };
        if (measure(present.graph) < measure(best_.graph)) {
            best_ = present;
            if (what_.progress) what_.progress(best_);
        }
        return true;
    }

    /// The orders meet many of the same small graphs, so the answers for those are kept.
    bool meets(const Board& board) {
        budget_.check();
        constexpr std::size_t most_edges = 256;
        constexpr std::size_t most_answers = 4096;
        if (board.size() > most_edges) return decide(board);
        if (answers_.size() == most_answers) answers_.clear();
        const auto [place, is_new] = answers_.try_emplace({board.order(), board.directed(), board.edges()});
        if (is_new) place->second = decide(board);
        return place->second;
    }

    bool decide(const Board& board) {
        try {
            if (settle(board)) return evaluator_.value(condition_) != 0;
            if (stopped_by_.empty()) stopped_by_ = evaluator_.obstacle(condition_).what();
            return false;
        } catch (const InvalidInput&) {
            return false;  // the condition has no value on this graph
        }
    }

    bool settle(const Board& board) {
        evaluator_.release();
        evaluator_.start(asked_ = board);
        evaluator_.subject().clock().restart(budget_.elapsed());
        return evaluator_.settle(condition_) || (evaluator_.recall() && evaluator_.settle(condition_));
    }

    const ShrinkOptions& what_;
    expressions::Program program_;
    expressions::NodeId condition_;
    const Budget budget_;
    Board asked_;  ///< The evaluator's graph.
    expressions::Evaluator evaluator_;
    Dice dice_;
    bool stays_connected_ = false;
    ShrunkGraph best_;
    std::string stopped_by_;
    std::map<std::tuple<std::size_t, bool, std::vector<Edge>>, bool> answers_;
};

}  // namespace
}  // namespace detail::searching

void validate(const ShrinkOptions& what, const Options& options) {
    detail::expressions::Program program(options, what.invariants);
    detail::searching::parse_kept_condition(program, what);
}

std::optional<ShrunkGraph> shrink(const Board& board, const ShrinkOptions& what, const Options& options) {
    return detail::searching::Shrinker(what, options).run(board);
}

}  // namespace pursuit
