// The robber's territory: the vertices that he reaches before any cop. It is his move, so a tie is his. A
// team that cannot win has no values to go by, and plays to leave him the least of it.
//
// Each vertex that a cop may step to leaves him a set, as bits, and a team leaves him what all its cops do.
#pragma once

#include "game/variant.hpp"

#include <pursuit/position.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <tuple>
#include <utility>
#include <vector>

namespace pursuit::detail {

class Territories {
public:
    /// The place in `moves` of the team that leaves him least; of several, the one that holds the most
    /// vertices, and then the nearest to him. Any thread may call this.
    std::size_t least(const Variant& variant, const std::vector<Team>& moves, Vertex robber,
                      const Budget& budget) {
        const Row his = distances_from(variant, Side::robber, robber, budget);
        const std::size_t words = (his->size() + 63) / 64;
        std::map<Vertex, Post> posts;
        std::vector<std::uint64_t> left;
        std::tuple<std::size_t, std::size_t, std::uint64_t, std::size_t> best{SIZE_MAX, 0, 0, 0};
        for (std::size_t place = 0; place < moves.size(); ++place) {
            const Team& team = moves[place];
            budget.spend(team.size() * words);
            left.assign(words, ~std::uint64_t{0});
            std::size_t stacked = 0;
            std::uint64_t distance = 0;
            for (auto cop = team.begin(); cop != team.end(); ++cop) {
                const auto [post, fresh] = posts.try_emplace(*cop);
                if (fresh)
                    post->second =
                        post_of(*distances_from(variant, Side::cops, *cop, budget), *his, robber, budget);
                for (std::size_t word = 0; word < words; ++word) left[word] &= post->second.leaves[word];
                stacked += std::find(team.begin(), cop, *cop) != cop ? 1 : 0;
                distance += post->second.distance;
            }
            std::size_t size = 0;
            for (const std::uint64_t word : left) size += static_cast<std::size_t>(std::popcount(word));
            best = std::min(best, {size, stacked, distance, place});
        }
        return std::get<3>(best);
    }

private:
    using Distances = std::vector<std::uint32_t>;  ///< In moves.
    using Row = std::shared_ptr<const Distances>;

    /// What one cop on a vertex does.
    struct Post {
        std::vector<std::uint64_t> leaves;
        std::uint32_t distance = 0;  ///< To the robber.
    };

    static Post post_of(const Distances& cop, const Distances& his, Vertex robber, const Budget& budget) {
        budget.spend(his.size());
        Post post{std::vector<std::uint64_t>((his.size() + 63) / 64), cop[robber]};
        for (Vertex vertex = 0; vertex < his.size(); ++vertex)
            post.leaves[vertex / 64] |=
                std::uint64_t{his[vertex] <= cop[vertex] && his[vertex] != unreachable} << vertex % 64;
        return post;
    }

    /// A page asks about every position, so rows are kept while they are few.
    Row distances_from(const Variant& variant, Side side, Vertex start, const Budget& budget) {
        constexpr std::size_t most_kept_distances = 2'000'000;
        const std::scoped_lock lock(mutex_);
        if (const auto kept = rows_.find({side, start}); kept != rows_.end()) return kept->second;
        const Relation& steps = side == Side::cops ? variant.cop_steps : variant.robber_steps;
        budget.spend(steps.size());
        Distances row = distances(steps, {&start, 1});
        if (side == Side::robber)
            for (std::uint32_t& edges : row)
                if (edges != 0 && edges != unreachable)
                    edges = static_cast<std::uint32_t>((edges - 1) / variant.rules.robber_speed + 1);
        if (rows_.size() * row.size() > most_kept_distances) rows_.clear();
        return rows_[{side, start}] = std::make_shared<const Distances>(std::move(row));
    }

    std::mutex mutex_;
    std::map<std::pair<Side, Vertex>, Row> rows_;
};

}  // namespace pursuit::detail
