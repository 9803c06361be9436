#include "engine/forward/listing.hpp"

#include "engine/forward/position_table.hpp"
#include "game/variant.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace pursuit::detail {
namespace {

class Lister {
public:
    Lister(const Game& game, const Team& placement, const MoveBook& book, Symmetry* symmetry,
           const Budget& budget)
        : game_(game), book_(book), symmetry_(symmetry), budget_(budget), strategy_{placement},
          listed_(placement.size(), 0) {}

    CopStrategy run() {
        for (Vertex robber = 0; robber < game_.board().order(); ++robber)
            if (game_.may_place(strategy_.placement, robber))
                reach({strategy_.placement, robber}, strategy_.turns);
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile
        for (std::size_t next = 0; next < strategy_.moves.size(); ++next) {
            const Team moved = sorted_team(strategy_.moves[next].to);
            const Vertex robber = strategy_.moves[next].robber;
            if (game_.captured(moved, robber)) continue;
            budget_.spend(game_.rules().robber_speed > 1 ? game_.variant().robber_steps.size() : 1);
            std::vector<CopStrategy::Turn> turns;
            for (Standing& answer : game_.robber_moves(moved, robber)) reach(std::move(answer), turns);
            strategy_.moves[next].turns = std::move(turns);
        }
        return std::move(strategy_);
    }

private:
    void reach(Standing position, std::vector<CopStrategy::Turn>& turns) {
        budget_.spend(4 + position.cops.size());
        const Vertex robber = position.robber;
        if (game_.captured(position.cops, robber) || std::ranges::any_of(position.cops, [&](Vertex cop) {
                return captures_alone(game_.variant(), cop, robber);
            }))
            return;
        if (symmetry_ != nullptr) {
            const ComposedMap map = to_representative(position, *symmetry_, budget_);
            if (map.size > 0) turns.push_back({robber, numbers_of(map)});
        }
        const auto key = listed_.key_of(position.cops, position.robber);
        if (listed_.find(key.data()) != nullptr) return;
        std::optional<ChosenMove> move = book_(position);
        if (!move) return;
        listed_.at(key.data());
        grow_by(2 * sizeof(CopStrategy::Move) + 5 * position.cops.size() * sizeof(Vertex));
        strategy_.moves.push_back(
            {std::move(position.cops), position.robber, std::move(move->to), move->rounds});
    }

    std::vector<std::size_t> numbers_of(const ComposedMap& map) {
        std::vector<std::size_t> numbers;
        grow_by(2 * sizeof(CopStrategy::Turn) + map.size * sizeof(std::size_t));
        for (const ShortVertex* factor : std::span(map.factors).first(map.size)) {
            const auto [known, fresh] = numbers_.try_emplace(factor);
            if (fresh) known->second = number_of({factor, factor + game_.board().order()});
            numbers.push_back(known->second);
        }
        return numbers;
    }

    /// A Symmetry has a map for each vertex, and in a small group most of those are equal.
    std::size_t number_of(const Permutation& images) {
        budget_.spend(images.size());
        const auto [known, fresh] = distinct_.try_emplace(images, strategy_.symmetries.size());
        if (fresh) {
            grow_by(images.size() * (sizeof(Vertex) + sizeof(ShortVertex)));
            strategy_.symmetries.emplace_back(images.begin(), images.end());
        }
        return known->second;
    }

    void grow_by(std::size_t bytes) {
        constexpr std::size_t between_charges = 1 << 18;
        if ((bytes_ + bytes) / between_charges > bytes_ / between_charges)
            budget_.recharge(memory_, static_cast<double>(bytes_ + bytes), "the strategy");
        bytes_ += bytes;
    }

    const Game& game_;
    const MoveBook& book_;
    Symmetry* symmetry_;
    const Budget& budget_;
    CopStrategy strategy_;
    PositionTable<std::uint32_t> listed_;
    std::map<const ShortVertex*, std::size_t> numbers_;
    std::map<Permutation, std::size_t> distinct_;
    std::size_t bytes_ = 0;
    Charge memory_;
};

}  // namespace

bool captures_alone(const Variant& variant, Vertex cop, Vertex robber) {
    if (variant.rules.surround) return false;
    const auto allowed = [&](Vertex to) {
        return !variant.cops_follow_robber() || variant.cop_may_step(cop, to, robber);
    };
    if (variant.rules.capture_radius == 0) return variant.cop_steps.contains(cop, robber) && allowed(robber);
    return std::ranges::any_of(variant.cop_steps[cop], [&](Vertex to) {
        return variant.threats.contains(to, robber) && allowed(to);
    });
}

// The robber comes first, so that he is always on the same few vertices, and few automorphisms are needed.
ComposedMap to_representative(Standing& position, Symmetry& symmetry, const Budget& budget) {
    ShortTeam pieces{static_cast<ShortVertex>(position.robber)};
    const std::size_t cops = position.cops.size();
    for (std::size_t cop = 0; cop < cops; ++cop)
        pieces[cop + 1] = static_cast<ShortVertex>(position.cops[cop]);
    const Image image = symmetry.least_image(pieces, 1, cops + 1, budget);
    position.robber = image.cops[0];
    std::copy_n(image.cops.begin() + 1, cops, position.cops.begin());
    return image.map;
}

CopStrategy list_strategy(const Game& game, const Team& placement, const MoveBook& book, Symmetry* symmetry,
                          const Budget& budget) {
    return Lister(game, placement, book, symmetry, budget).run();
}

}  // namespace pursuit::detail
