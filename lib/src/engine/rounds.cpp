#include "engine/rounds.hpp"

namespace pursuit::detail {
namespace {

class RoundDriver {
public:
    RoundDriver(RoundSolver& solver, const Board& board, const Request& request, const Budget& budget)
        : solver_(solver), request_(request), budget_(budget),
          positions_(count_teams(board.order(), request.cops) * static_cast<double>(board.order())),
          forced_(robber_can_be_forced(request.rules)), outcome_{.capture_time = {request.cops}} {
        if (request.goal == Goal::table || request.goal == Goal::escapes)
            outcome_.solved = std::make_shared<const Solved>(
                Solved{Game(board, request.rules, request.cops, budget), solver.table()});
    }

    Outcome run() {
        const bool count = request_.goal == Goal::histogram;
        const bool count_apart = count && forced_ && request_.first == Side::robber;
        // Rounds that the cops open find the captures after an even number of plies, and the others the odd.
        const Rounds stopped_after = pass(Side::cops, count && !count_apart, [&](std::size_t round) {
            if (!outcome_.cops_win && solver_.has_winner()) note_winner(round);
            return count_apart ? outcome_.cops_win : answered(round);
        });
        if (count_apart || (forced_ && request_.goal == Goal::table))
            pass(Side::robber, count, [&](std::size_t round) { return !count && round == stopped_after; });
        return std::move(outcome_);
    }

private:
    /// Plays rounds until nothing changes, or until `enough(round)`; then it returns that round.
    template <class Enough> Rounds pass(Side first, bool count, Enough enough) {
        Captures captures = solver_.start(first);
        double won = 0;
        for (std::size_t round = 0;; ++round) {
            if (count)
                outcome_.histogram.push_back(request_.first == Side::cops ? captures.cops_first
                                                                          : captures.robber_first);
            won += static_cast<double>(captures.robber_first);
            budget_.report({request_.cops, round, won / positions_});
            if (enough(round)) return round;
            const bool all_won = !forced_ && won == positions_;
            if (round > 0 && (captures.robber_first == 0 || all_won) && !captures.smaller_teams)
                return std::nullopt;
            captures =
                solver_.play_round(static_cast<Plies>(2 * round + (forced_ && first == Side::cops ? 2 : 1)));
        }
    }

    void note_winner(std::size_t round) {
        outcome_.cops_win = true;
        if (request_.goal != Goal::capture_time && request_.goal != Goal::histogram && !request_.until_won)
            return;
        const Team placement = solver_.first_winner();
        outcome_.capture_time = {request_.cops, round, {placement.begin(), placement.end()}};
    }

    bool answered(std::size_t round) const {
        if (!budget_.allows(&Shortcuts::early_stop) || request_.goal == Goal::histogram) return false;
        if (request_.goal != Goal::table) return outcome_.cops_win || round == request_.last_round;
        if (request_.until_won) return outcome_.cops_win;
        return request_.until && outcome_.solved->plies(*request_.until) != never;
    }

    RoundSolver& solver_;
    const Request& request_;
    const Budget& budget_;
    double positions_;
    bool forced_;
    Outcome outcome_;
};

}  // namespace

Outcome play_rounds(RoundSolver& solver, const Board& board, const Request& request, const Budget& budget) {
    return RoundDriver(solver, board, request, budget).run();
}

}  // namespace pursuit::detail
