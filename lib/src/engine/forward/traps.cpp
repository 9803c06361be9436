#include "engine/forward/traps.hpp"

#include "engine/forward/bit_count.hpp"
#include "graph/workspace.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <queue>
#include <utility>

namespace pursuit::detail {
namespace {

/// Whether some cops can close all the robber's exits from one vertex. It is a small set cover.
class TrapTest {
public:
    TrapTest(const Board& board, std::size_t cops, double& steps, const Budget& budget)
        : board_(board), cops_(cops), steps_(steps), budget_(budget), row_of_(board.order(), no_row) {}

    /// Once the steps have run out, it says yes.
    bool is_trap(Vertex robber, std::span<const Vertex> exits) {
        if (exits.size() <= cops_) return true;
        words_ = (exits.size() + 63) / 64;
        list_posts(robber, exits);
        Posts posts(posts_.size());
        for (std::uint32_t row = 0; row < posts.size(); ++row) posts[row].row = row;
        return covers(std::vector(words_, ~Bits{0}), exits.size(), posts, cops_);
    }

private:
    using Bits = std::uint64_t;
    struct Post {
        std::uint32_t gain = 0;
        std::uint32_t row = 0;
    };
    using Posts = std::vector<Post>;
    static constexpr std::uint32_t no_row = UINT32_MAX;

    /// Gives each vertex from which a cop closes an exit a row of the exits that he closes.
    void list_posts(Vertex robber, std::span<const Vertex> exits) {
        std::size_t reach = 0;
        for (const Vertex exit : exits) reach += 1 + board_.neighbours(exit).size();
        const std::size_t most_words = std::min(reach, board_.order()) * words_;
        recharge_workspace(budget_, memory_, static_cast<double>(2 * most_words * sizeof(Bits)),
                           "the search for traps");
        spend(200 + 6 * reach + most_words);
        posts_.clear();
        closes_.clear();
        const auto add = [&](Vertex post, std::size_t exit) {
            if (post == robber) return;
            if (row_of_[post] == no_row) {
                row_of_[post] = static_cast<std::uint32_t>(posts_.size());
                posts_.push_back(post);
                closes_.resize(closes_.size() + words_);
            }
            closes_[row_of_[post] * words_ + exit / 64] |= Bits{1} << exit % 64;
        };
        for (std::size_t exit = 0; exit < exits.size(); ++exit) {
            add(exits[exit], exit);
            for (const Vertex post : board_.neighbours(exits[exit])) add(post, exit);
        }
        for (const Vertex post : posts_) row_of_[post] = no_row;
    }

    const Bits* closed_by(const Post& post) const { return closes_.data() + post.row * words_; }

    /// The posts are ranked by how many open exits they close. The first cop takes the best post of the
    /// cover, so the others take later ones, and close no more than those that follow it do.
    bool covers(const std::vector<Bits>& open, std::size_t count, std::span<const Post> allowed,
                std::size_t cops) {
        constexpr std::size_t deepest = 1000;
        if (count == 0 || steps_ < 0 || cops_ - cops > deepest) return true;
        spend(20 + allowed.size() * (1 + 2 * words_));
        if (cops == 1)
            return std::ranges::any_of(allowed, [&](const Post& post) {
                return count_shared(closed_by(post), open.data(), words_) == count;
            });
        Posts posts;
        posts.reserve(allowed.size());
        for (const Post& post : allowed)
            if (const std::size_t gain = count_shared(closed_by(post), open.data(), words_); gain > 0)
                posts.push_back({static_cast<std::uint32_t>(gain), post.row});
        std::ranges::stable_sort(posts, std::greater(), &Post::gain);
        spend(100 + 20 * posts.size());
        std::vector<Bits> rest(words_);
        for (std::span<const Post> later = posts; !later.empty(); later = later.subspan(1)) {
            std::size_t most = 0;
            for (const Post& post : later.first(std::min(cops, later.size()))) most += post.gain;
            if (most < count) break;
            for (std::size_t word = 0; word < words_; ++word)
                rest[word] = open[word] & ~closed_by(later.front())[word];
            const std::size_t left = count - later.front().gain;
            std::span<const Post> others = later.subspan(1);
            if (cops == 2)  // the last cop has to close all that is left
                others = {others.begin(), std::ranges::partition_point(
                                              others, [&](const Post& post) { return post.gain >= left; })};
            if (covers(rest, left, others, cops - 1)) return true;
        }
        return false;
    }

    void spend(std::size_t steps) {
        steps_ -= static_cast<double>(steps);
        budget_.spend(1 + steps / 16);
    }

    const Board& board_;
    std::size_t cops_;
    double& steps_;
    const Budget& budget_;
    Charge memory_;
    std::size_t words_ = 0;
    std::vector<std::uint32_t> row_of_;  ///< By vertex; all `no_row` between calls.
    std::vector<Vertex> posts_;
    std::vector<Bits> closes_;
};

/// The orbits, each as a ring that begins at its least vertex.
struct OrbitRings {
    OrbitRings(std::size_t order, std::span<const Permutation> generators)
        : least(order, order), next(order) {
        for (Vertex first = 0; first < order; ++first) {
            if (least[first] != order) continue;
            least[first] = next[first] = first;
            Vertex last = first;
            Vertex member = first;
            do {
                for (const Permutation& generator : generators) {
                    const Vertex image = generator[member];
                    if (std::exchange(least[image], first) == first) continue;
                    next[image] = first;
                    last = next[last] = image;
                }
            } while ((member = next[member]) != first);
        }
    }

    std::vector<Vertex> least;
    std::vector<Vertex> next;
};

}  // namespace

std::vector<Vertex> find_free_set(const Board& board, std::size_t cops,
                                  std::span<const Permutation> generators, double& steps,
                                  const Budget& budget) {
    const std::size_t order = board.order();
    const Charge memory =
        charge_workspace(budget, board, {.a_vertex = 64, .an_edge = 32}, "the search for traps");
    steps -= static_cast<double>(order * (50 + generators.size()));
    if (steps < 0) return {};
    const OrbitRings orbits(order, generators);
    std::vector<bool> kept(order, true);
    std::vector<bool> doubted(order, true);
    std::vector<std::size_t> exit_count(order);
    // The vertices with the fewest exits come first. They are the quickest to test, and the likeliest to go.
    using Doubt = std::pair<std::size_t, Vertex>;
    std::priority_queue<Doubt, std::vector<Doubt>, std::greater<>> doubts;
    for (Vertex vertex = 0; vertex < order; ++vertex) {
        budget.spend();
        exit_count[vertex] = 1 + board.neighbours(vertex).size();
        if (orbits.least[vertex] == vertex) doubts.emplace(exit_count[vertex], vertex);
    }
    const auto drop = [&](Vertex vertex) {
        kept[vertex] = false;
        budget.spend(1 + board.neighbours(vertex).size());
        for (const Vertex next : board.neighbours(vertex)) {
            if (!kept[next] || orbits.least[next] != next) continue;
            doubted[next] = true;
            doubts.emplace(--exit_count[next], next);
            steps -= 100;
        }
    };

    TrapTest test(board, cops, steps, budget);
    std::vector<Vertex> exits;
    while (!doubts.empty() && steps >= 0) {
        const Vertex robber = doubts.top().second;
        doubts.pop();
        if (!kept[robber] || !doubted[robber]) continue;
        doubted[robber] = false;
        exits.assign(1, robber);
        for (const Vertex next : board.neighbours(robber))
            if (kept[next]) exits.push_back(next);
        if (!test.is_trap(robber, exits)) continue;
        Vertex member = robber;
        do drop(member);
        while ((member = orbits.next[member]) != robber);
    }
    std::vector<Vertex> free_set;
    for (Vertex vertex = 0; vertex < order && steps >= 0; ++vertex)
        if (kept[vertex]) free_set.push_back(vertex);
    return free_set;
}

}  // namespace pursuit::detail
