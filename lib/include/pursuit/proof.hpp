// Checking an answer without solving for it. docs/proofs.md shows why each check is a proof.
//
// Of its Options, `verify` takes the threads, the limits, the progress and the stop; it throws
// LimitExceeded and Cancelled as the solvers do. A wrong answer is no error: it gives a Verdict that says so.
#pragma once

#include <pursuit/board.hpp>
#include <pursuit/options.hpp>
#include <pursuit/results.hpp>
#include <pursuit/rules.hpp>
#include <pursuit/solution.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace pursuit {

namespace detail::proof {
struct Contents;
}

/// The outcome of a check, the same for any number of threads.
struct Verdict {
    std::string flaw{};                  ///< What is wrong; empty if nothing is. It names no vertex.
    std::optional<Position> position{};  ///< Where, if the flaw is at a position.
    std::vector<Vertex> vertices{};      ///< Where, if the flaw is in a witness.
    std::uint64_t positions = 0;         ///< How many were checked.

    bool right() const { return flaw.empty(); }
    bool operator==(const Verdict&) const = default;
};

/// What a proof sets out to show, of one graph under one set of rules.
struct Claim {
    enum class Kind {
        cop_number,  ///< The cop number is from `lower` to `upper`.
        win,         ///< `cops` cops win within `rounds` rounds. Fewer rounds may do.
        loss,        ///< `cops` cops lose.
    };

    Kind kind = Kind::cop_number;
    /// Or, for a win, one of "localization", "hunter", "inspection", "visibility", "seeing" and
    /// "cheating_robot".
    std::string game = "cops_and_robber";
    std::optional<std::size_t> sight{};  ///< For "visibility" and "seeing".
    std::size_t cops = 0;
    std::size_t rounds = 0;
    std::size_t lower = 0;
    std::size_t upper = 0;

    bool operator==(const Claim&) const = default;
};

/// A claim with the strategies, safe sets and witnesses that are to prove it. It comes from
/// <pursuit/prover.hpp> or from a proof file. Copies share their contents.
class Evidence {
public:
    explicit Evidence(std::shared_ptr<const detail::proof::Contents> contents);

    const Board& board() const;
    const Rules& rules() const;
    const Claim& claim() const;

    /// The library's own view. Not part of the interface.
    const detail::proof::Contents& detail() const { return *contents_; }

private:
    std::shared_ptr<const detail::proof::Contents> contents_;
};

/// Proves the claim, or names the first flaw. A strategy takes time in proportion to its size. A safe set is
/// unpacked into two bits for each position of its game, on which the cops then move one at a time.
Verdict verify(const Evidence& evidence, const Options& options = {});

/// Proves every value of a solution, or names the first wrong position: the one nearest to the capture,
/// and among those the first in the table. Moves the cops one at a time, and keeps a byte a position
/// (2 if a game takes over 126 rounds, 8 if over 32,766).
Verdict verify(const Solution& solution, const Options& options = {});

}  // namespace pursuit
