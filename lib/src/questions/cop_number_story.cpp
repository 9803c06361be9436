// A cop number's reasons in words. They are the proof's own evidence, on graphs small enough to follow by
// hand.
//
// The cops' strategy is for the whole part, since that is what a reader has drawn. The robber's is for the
// core, where it is simplest: he keeps out of the cops' reach, and only the exceptions need to be listed.
#include "proof/checks.hpp"
#include "prover/extract.hpp"
#include "questions/cop_number_reasons.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

namespace pursuit::detail {
namespace {

constexpr std::size_t most_described_vertices = 32;
constexpr double most_described_positions = 2e6;
constexpr std::size_t most_listed_lines = 30;

std::string number_of(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

/// What holds in the positions that a strategy does not list.
std::string_view unlisted_positions(const Rules& rules) {
    return rules.surround ? "; unless a line applies, he is surrounded, or a cop takes his only neighbour:"
                          : "; unless a line applies, a cop captures at once:";
}

/// Where the robber may stop, but for the traps that are listed: `captures_at_once` in the game's own words.
std::string safe_stop(const Game& game) {
    if (game.rules().attacking)
        return "stop out of reach of the cops that are left, removing one by stepping onto him if need be";
    if (!game.rules().surround) return "stop where no single cop could capture him with a move";
    std::size_t least_degree = game.board().order();
    for (Vertex vertex = 0; vertex < game.board().order(); ++vertex)
        least_degree = std::min(least_degree, game.board().neighbours(vertex).size());
    if (least_degree > game.cops())
        return "find a free neighbour, since each vertex has more than there are cops";
    return fmt::format("stop on a free vertex that has a free neighbour{}",
                       least_degree == 1 ? ", but not on a leaf whose neighbour a cop can take" : "");
}

class Description {
public:
    Description(const Knowledge& known, const NameOf& name)
        : known_(known), name_(name), budget_(known.budget) {}

    std::vector<std::string> take_lines() { return std::move(lines_); }

    void add_part(const PartBounds& part, bool among_several) {
        if (part.core.size() + part.corners.size() > most_described_vertices) return;
        if (part.core.size() == 1 && part.corners.empty()) return;
        where_ = among_several ? fmt::format("component of {}: ", name_(part.core.at(0))) : "";
        if (!part.corners.empty()) add_dismantling(part);
        std::vector<Vertex> all = part.core;
        for (const auto& [corner, cover] : part.corners) all.push_back(corner);
        std::ranges::sort(all);
        // Where a game is over a limit, the bounds' own reasons have to do.
        attempt([&] {
            if (part.core.size() > 1 && is_small(all.size(), part.upper))
                add_strategy(proof::Core(known_.board, all, budget_), part.upper);
            if (part.lower > 1 && is_small(part.core.size(), part.lower - 1))
                add_evasion(proof::Core(known_.board, part.core, budget_), part.lower - 1,
                            !part.corners.empty());
        });
    }

private:
    using Move = proof::CopStrategy::Move;

    bool is_small(std::size_t order, std::size_t cops) const {
        return cops <= budget_.max_cops().value_or(cops) &&
               count_teams(order, cops) * static_cast<double>(order) <= most_described_positions;
    }

    template <class List> std::string names(const proof::Core& core, const List& vertices) const {
        std::vector<std::string> all;
        all.reserve(vertices.size());
        for (const Vertex vertex : vertices) all.push_back(name_(core.outer(vertex)));
        return fmt::format("{{{}}}", fmt::join(all, " "));
    }

    void add_dismantling(const PartBounds& part) {
        lines_.push_back(where_ + "the order of dismantling, with the neighbour that covers each corner:");
        std::vector<std::string> steps;
        steps.reserve(part.corners.size());
        for (const auto& [corner, cover] : part.corners)
            steps.push_back(fmt::format("{} by {}", name_(corner), name_(cover)));
        constexpr std::size_t in_a_line = 8;
        for (std::span<const std::string> rest = steps; !rest.empty();) {
            const auto line = rest.first(std::min(in_a_line, rest.size()));
            rest = rest.subspan(line.size());
            lines_.push_back(fmt::format("  {}{}", fmt::join(line, ", "), rest.empty() ? "" : ","));
        }
    }

    void add_list(std::vector<std::string> lines) {
        const std::size_t shown = std::min(lines.size(), most_listed_lines);
        for (std::string& line : std::span(lines).first(shown)) lines_.push_back(std::move(line));
        if (shown < lines.size())
            lines_.push_back(fmt::format("  ... and {}", number_of(lines.size() - shown, "more line")));
    }

    void add_strategy(const proof::Core& core, std::size_t cops) {
        const Outcome outcome =
            run(core.board(), {.cops = cops, .until_won = true, .rules = known_.rules}, budget_);
        if (!outcome.cops_win) return;  // an upper bound of a variant need not be a team that wins
        const proof::CopStrategy strategy = prover::extract_strategy(outcome, budget_);
        const std::size_t rounds = *outcome.capture_time.rounds;
        lines_.push_back(
            fmt::format("{}{} {} from {} in {}{}", where_, number_of(cops, "cop"), cops == 1 ? "wins" : "win",
                        names(core, strategy.placement), number_of(rounds, "round"),
                        strategy.moves.empty() ? "" : unlisted_positions(outcome.solved->game.rules())));
        Tree tree{core, outcome.solved->game};
        for (const Move& move : strategy.moves) tree.moves[{move.robber, move.cops}] = &move;
        for (Vertex robber = 0; robber < core.order(); ++robber)
            if (tree.game.may_place(strategy.placement, robber))
                add_branch(tree, {strategy.placement, robber}, 1);
        add_list(std::move(tree.lines));
    }

    struct Tree {
        const proof::Core& core;
        const Game& game;
        std::map<std::pair<Vertex, Team>, const Move*> moves{};
        std::set<std::pair<Vertex, Team>> told{};  ///< The positions after a move, whose answers are listed.
        std::vector<std::string> lines{};
    };

    void add_branch(Tree& tree, const Standing& position, std::size_t round) const {
        const auto listed = tree.moves.find({position.robber, position.cops});
        if (listed == tree.moves.end()) return;
        budget_.spend(position.cops.size());
        const Team moved = sorted_team(listed->second->to);
        const bool fresh = tree.told.emplace(position.robber, moved).second;
        tree.lines.push_back(fmt::format("{:{}}robber on {}: cops to {}{}", "", 2 * round,
                                         name_(tree.core.outer(position.robber)), names(tree.core, moved),
                                         fresh || listed->second->rounds <= 2 ? "" : ", and on as above"));
        if (!fresh || tree.game.captured(moved, position.robber)) return;
        for (const Standing& answer : tree.game.robber_moves(moved, position.robber))
            add_branch(tree, answer, round + 1);
    }

    void add_evasion(const proof::Core& core, std::size_t cops, bool has_corners) {
        const Outcome outcome =
            run(core.board(), {.cops = cops, .goal = Goal::escapes, .rules = known_.rules}, budget_);
        if (outcome.cops_win) return;
        const Game& game = outcome.solved->game;
        std::vector<std::string> traps;
        std::vector<Plies> values(core.order());
        const auto list_traps = [&](const Team& team) {
            outcome.solved->values->read_row(team, values);
            std::vector<Vertex> lost;
            for (Vertex robber = 0; robber < core.order(); ++robber)
                if (values[robber] != never && game.may_place(team, robber) && !game.captured(team, robber) &&
                    !proof::captures_at_once(game, team, robber, budget_))
                    lost.push_back(robber);
            if (!lost.empty())
                traps.push_back(fmt::format("  against {}: not on {}", names(core, team), names(core, lost)));
        };
        const auto generators = prover::visit_least_teams(*outcome.solved, list_traps, budget_);

        lines_.push_back(fmt::format("{}the robber evades {}: he can always {}", where_,
                                     number_of(cops, "cop"), safe_stop(game)));
        if (has_corners)
            lines_.emplace_back("  he keeps off the corners, and takes a cop on one to be on its cover");
        if (traps.empty()) return;
        lines_.push_back(fmt::format("  and he avoids these traps{}:",
                                     generators.empty() ? "" : ", and their images under symmetry"));
        add_list(std::move(traps));
    }

    const Knowledge& known_;
    const NameOf& name_;
    const Budget& budget_;
    std::string where_;
    std::vector<std::string> lines_;
};

}  // namespace

std::vector<std::string> tell_strategies(const Knowledge& known, const CopNumberBounds& bounds,
                                         const NameOf& name) {
    Description description(known, name);
    for (const PartBounds& part : bounds.parts) description.add_part(part, bounds.parts.size() > 1);
    return description.take_lines();
}

}  // namespace pursuit::detail
