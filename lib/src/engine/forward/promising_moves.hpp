// The cops' most promising moves: those that leave the robber the least territory, which is the vertices that
// he reaches before any cop.
//
// Each step of each cop leaves him a set, kept as bits, and a move leaves him what all its steps do. A team
// with few moves tries them all. A larger one improves one cop's step at a time, from several beginnings.
// Every move that comes out is legal. Their order is only a guess.
#pragma once

#include "engine/forward/terrain.hpp"

#include <cstdint>
#include <vector>

namespace pursuit::detail {

class PromisingMoves {
public:
    struct Move {
        Team to;  ///< Each cop keeps his place.
        std::size_t territory = 0;
        std::uint64_t price = 0;
        std::uint64_t signature = 0;  ///< The same for every order of the cops.
    };

    PromisingMoves(const Terrain& terrain, const Budget& budget) : terrain_(terrain), budget_(budget) {}

    /// Up to `wanted` moves, the best first. They depend on the arguments alone. The work is in proportion to
    /// `tries`, and is added to `steps`.
    std::vector<Move> best(const Standing& position, std::size_t wanted, std::size_t tries, double& steps);

private:
    using Bits = std::uint64_t;
    struct Step {
        Vertex to;
        std::uint64_t price;  ///< Rises with the distance from the robber.
    };

    void list_contested(const Standing& position);
    void list_steps(Vertex cop, Vertex robber);
    void add_what_is_left(Vertex post, Vertex robber);
    double count_moves() const;
    void try_all(std::size_t cop, std::size_t movers, std::uint64_t price);
    void begin_at(std::uint64_t seed);
    bool improve_each_cop();
    std::uint64_t offer(const Bits* others, std::size_t cop, std::size_t step, std::uint64_t price);

    const Bits* left_by(std::size_t step) const { return left_.data() + step * words_; }
    Bits* partial(std::size_t cop) { return partial_.data() + cop * words_; }
    std::size_t moves_by(std::size_t cop, std::size_t step) const {
        return steps_[step].to == cops_[cop] ? 0 : 1;
    }

    const Terrain& terrain_;
    const Budget& budget_;
    Team cops_;
    std::size_t fewest_movers_ = 0;
    std::size_t most_movers_ = 0;
    std::size_t wanted_ = 0;
    std::size_t work_ = 0;

    std::vector<Terrain::Time> nearest_;    ///< By vertex, the least time of a cop.
    std::vector<std::uint32_t> contested_;  ///< The vertices that some move may leave him, the nearest first.
    std::vector<Terrain::Time> arrivals_;   ///< When he gets to each.
    std::size_t exits_ = 0;                 ///< How many of them are one move away.
    std::size_t words_ = 0;

    std::vector<std::uint32_t> at_stake_;  ///< Those of them that the present cop may take, by their places.
    std::vector<Step> steps_;
    std::vector<std::size_t> first_steps_;  ///< By cop, and then their end.
    std::vector<Bits> left_;                ///< For each step, a bit for each contested vertex.
    std::vector<Bits> partial_;             ///< What some of the cops leave, for each number of them.
    std::vector<std::size_t> chosen_;       ///< By cop, his step.
    std::vector<Move> best_;
};

}  // namespace pursuit::detail
