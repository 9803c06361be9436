#include "questions/game_explanation.hpp"

#include "arena/distance_table.hpp"
#include "arena/vertex_set.hpp"

#include <pursuit/detail/arena_numbering.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace pursuit::detail {
namespace {

/// Writes a strategy as a tree, in which a line's consequences are indented below it.
class StrategyText {
public:
    StrategyText(const Inquiry& inquiry, const Strategy& strategy)
        : inquiry_(inquiry), board_(inquiry.board()), strategy_(strategy) {}

    std::string of(const GameQuestion& question) {
        const std::string_view member = has_shots(question.kind) ? "hunter" : "cop";
        say(0, fmt::format("{} {}{} within {} round{}", question.cops, member,
                           question.cops == 1 ? " wins" : "s win", strategy_.rounds,
                           strategy_.rounds == 1 ? "" : "s"));
        if (has_shots(question.kind)) tell_shots();
        else if (has_pieces(question.kind)) tell_placement();
        else if (!strategy_.first.empty()) tell_probes();
        if (full()) lines_.back() = "... and so on; JSON has the whole strategy";
        return fmt::format("{}", fmt::join(lines_, "\n"));
    }

private:
    static constexpr std::size_t most_lines = 200;
    using Vertices = std::vector<Vertex>;

    bool full() const { return lines_.size() > most_lines; }

    void say(std::size_t depth, std::string_view line) {
        if (!full()) lines_.push_back(std::string(2 * depth, ' ').append(line));
    }

    std::string names(const Vertices& vertices) const {
        std::string list;
        for (const Vertex vertex : vertices) list += (list.empty() ? "" : " ") + inquiry_.name(vertex);
        return list;
    }

    std::string whereabouts(const Vertices& suspects) const {
        return (suspects.size() == 1 ? "he is on " : "he is on one of ") + names(suspects);
    }

    void tell_shots() {
        for (std::size_t round = 0; round < strategy_.positions.size() && !full(); ++round) {
            const Strategy::Position& position = strategy_.positions[round];
            say(0, fmt::format("round {}: {}; {}", round + 1,
                               position.move.empty() ? "wait" : "shoot at " + names(position.move),
                               position.branches.empty()
                                   ? "he is hit"
                                   : "after his step " + whereabouts(position.branches[0].suspects)));
        }
    }

    void tell_placement() {
        say(0, "place on " + names(strategy_.placement));
        told_.resize(strategy_.positions.size());
        tell_moves(strategy_.first, 1);
    }

    /// Where there is only one branch, the lines go on at the same depth.
    void tell_moves(const std::vector<Strategy::Branch>& branches, std::size_t depth) {
        for (const Strategy::Branch& branch : branches) {
            if (full()) return;
            const Strategy::Position& position = strategy_.positions[branch.position];
            const std::string_view ending = position.branches.empty() ? ", and win"
                                            : told_[branch.position]  ? ", and go on as above"
                                                                      : "";
            say(depth, fmt::format("if {}, move to {}{}", whereabouts(branch.suspects), names(position.move),
                                   ending));
            told_[branch.position] = true;
            const bool straight = branches.size() == 1 && position.branches.size() == 1;
            if (ending.empty()) tell_moves(position.branches, depth + (straight ? 0 : 1));
        }
    }

    void tell_probes() {
        distances_.emplace(board_, inquiry_.budget());
        steps_ = arena::robber_steps<arena::VertexSet>(board_, true);
        Vertices identity(board_.order());
        std::iota(identity.begin(), identity.end(), Vertex{0});
        tell_probes("", arena::VertexSet::all(board_.order()), strategy_.first, identity, 0);
    }

    /// The strategy has one position for many images, and the text has the board's own vertices. `map` takes
    /// those to the vertices of `branches`.
    void tell_probes(const std::string& heading, const arena::VertexSet& suspects,
                     const std::vector<Strategy::Branch>& branches, Vertices map, std::size_t depth) {
        const Vertices image = suspects.image(map).list();
        const Strategy::Branch& branch = *std::ranges::find_if(branches, [&](const Strategy::Branch& other) {
            return std::ranges::includes(other.suspects, image);
        });
        if (!branch.automorphism.empty())
            for (Vertex& vertex : map) vertex = branch.automorphism[vertex];
        const Strategy::Position& position = strategy_.positions[branch.position];
        Vertices probes;
        for (Vertex vertex = 0; vertex < map.size(); ++vertex)
            if (std::ranges::count(position.move, map[vertex]) > 0) probes.push_back(vertex);

        std::map<Vertices, Vertices> by_answers;
        suspects.for_each([&](Vertex suspect) {
            Vertices answers;
            for (const Vertex probe : probes) answers.push_back(distances_->from(probe)[suspect]);
            by_answers[answers].push_back(suspect);
        });
        const bool last = by_answers.size() == suspects.size();
        say(depth, fmt::format("{}probe {}{}", heading, names(probes),
                               last && depth > 0 ? ", which finds him" : ""));
        if (last && depth > 0) return;
        for (const auto& [answers, fitting] : by_answers) {
            if (full()) return;
            std::string line = answers.size() == 1 ? "at distance" : "at distances";
            for (const Vertex answer : answers)
                line += answer == board_.order() ? " inf" : fmt::format(" {}", answer);
            line += ", " + whereabouts(fitting);
            if (fitting.size() == 1) say(depth + 1, line);
            else
                tell_probes(line + "; ", spread(arena::VertexSet(board_.order(), fitting), steps_),
                            position.branches, map, depth + 1);
        }
    }

    const Inquiry& inquiry_;
    const Board& board_;
    const Strategy& strategy_;
    std::vector<std::string> lines_;
    std::vector<bool> told_;
    std::optional<arena::DistanceTable> distances_;
    std::vector<arena::VertexSet> steps_;
};

/// Puts a strategy as facts, within the Budget.
class StrategyFacts {
public:
    explicit StrategyFacts(const Budget& budget) : budget_(budget) {}

    std::vector<Fact> of(const Strategy& strategy, GameKind kind) {
        std::vector<Fact> positions;
        for (const Strategy::Position& position : strategy.positions) {
            std::vector<Fact> facts;
            if (has_pieces(kind)) facts.push_back({"cops", list(position.cops)});
            facts.push_back({"suspects", list(position.suspects)});
            facts.push_back({"move", list(position.move)});
            facts.push_back({"rounds", Number(position.rounds)});
            facts.push_back({"branches", list(position.branches)});
            positions.push_back({.value = std::move(facts)});
        }
        std::vector<Fact> facts{{"rounds", Number(strategy.rounds)}};
        if (has_pieces(kind)) facts.push_back({"placement", list(strategy.placement)});
        facts.push_back({"first", list(strategy.first)});
        facts.push_back({"positions", std::move(positions)});
        return facts;
    }

private:
    void pay(std::size_t facts) {
        budget_.spend(facts);
        charge_.add((facts + 2) * sizeof(Fact), budget_);
    }

    std::vector<Fact> list(const std::vector<Vertex>& vertices) {
        pay(vertices.size());
        std::vector<Fact> facts;
        facts.reserve(vertices.size());
        for (const Vertex vertex : vertices) facts.push_back({.value = Fact::At{vertex}});
        return facts;
    }

    std::vector<Fact> list(const std::vector<Strategy::Branch>& branches) {
        std::vector<Fact> all;
        for (const Strategy::Branch& branch : branches) {
            std::vector<Fact> facts{{"suspects", list(branch.suspects)},
                                    {"position", Number(branch.position)}};
            std::vector<Fact> pairs;
            for (Vertex vertex = 0; vertex < branch.automorphism.size(); ++vertex)
                if (branch.automorphism[vertex] != vertex)
                    pairs.push_back({.value = list(std::vector{vertex, branch.automorphism[vertex]})});
            if (!pairs.empty()) facts.push_back({"automorphism", std::move(pairs)});
            all.push_back({.value = std::move(facts)});
        }
        return all;
    }

    const Budget& budget_;
    arena::GrowingCharge charge_;
};

}  // namespace

Explanation explain_strategy(const Inquiry& inquiry, const GameQuestion& question, const Strategy& strategy) {
    Explanation explanation{.text = StrategyText(inquiry, strategy).of(question)};
    explanation.facts.push_back({"cops", Number(question.cops)});
    explanation.facts.push_back({"strategy", StrategyFacts(inquiry.budget()).of(strategy, question.kind)});
    return explanation;
}

}  // namespace pursuit::detail
