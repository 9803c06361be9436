// Invariants, which are named functions of a graph, and expressions over them such as
// "cop_number(zombies) > cop_number". docs/questions.md describes the language.
//
// <pursuit/invariants_graph.hpp> evaluates expressions on any Boost graph, and <pursuit/census.hpp> on
// streams.
#pragma once

#include <pursuit/board.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/invariants_number.hpp>
#include <pursuit/options.hpp>
#include <pursuit/proof.hpp>

#include <any>
#include <cstddef>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace pursuit {

namespace detail {
class Budget;
class CallState;
class Distances;
class Knowledge;
class RuleContext;
class Subject;
}  // namespace detail

/// The most bytes in a list of expressions, and the deepest nesting of one.
inline constexpr std::size_t max_expression_bytes = 10'000;
inline constexpr std::size_t max_expression_depth = 200;

/// An expression that is refused before any graph is read.
struct BadExpression : InvalidInput {
    BadExpression(const std::string& message, std::string marked_text)
        : InvalidInput(message), marked(std::move(marked_text)) {}

    std::string marked;  ///< Two lines: the text, and a mark under the place of the mistake.
};

/// A piece of an explanation, for programs. In JSON, facts with keys make an object, and others a list.
struct Fact {
    struct At {
        Vertex vertex;
    };

    std::string key{};
    std::variant<Number, std::string, At, std::vector<Fact>> value{};
};

/// One run of a solver.
struct PlayedGame {
    std::string_view engine{};  ///< The text lives for ever.
    std::size_t cops = 0;
};

/// Why an invariant has its value on a graph.
struct Explanation {
    std::string text{};         ///< For people. It may have several lines, and does not end in a newline.
    std::vector<Fact> facts{};  ///< Each has a key, other than "value", "bounds", "engines" and "text".
    std::string strategies{};   ///< How each side plays, if that was asked for and is short to tell.
    // The library fills in the rest.
    std::string name{};  ///< The column that is this invariant, or else the call as typed.
    std::string invariant{};
    std::vector<std::size_t> arguments{};  ///< One for each of its parameters.
    Rules rules{};
    Bounds value{};                      ///< As far as the question needed it.
    std::vector<std::string> engines{};  ///< The solvers that ran, each once.
    std::vector<PlayedGame> games{};
    std::string stopped_by{};  ///< The limit that cut the explanation short, as a message.
};

struct Invariant;

/// What an invariant's function is asked: one graph, with the arguments of one call.
class Inquiry {
public:
    const Board& board() const;
    const Invariant& invariant() const { return *invariant_; }

    /// The name that the graph's source gave to a vertex.
    std::string name(Vertex vertex) const;

    /// The value of one of the invariant's parameters.
    std::size_t argument(std::string_view parameter) const;

    /// For calls of the library: the rules of this call, and the time and memory that are left.
    Options options() const;

    /// Whether this is the first time that the function is asked this.
    bool first() const { return first_; }

    /// What its earlier answers have established.
    const Bounds& known() const { return known_; }

    /// If set, it is enough to learn whether the value is at most this. The function may ignore it.
    std::optional<std::size_t> threshold() const { return threshold_; }

    /// Whatever the function wants to keep for its next answer, and for `explain`. It is empty at first.
    std::any& state() { return state_; }

    // The library's own invariants work with these. Like all of `detail`, they may change.
    detail::Subject& subject() const { return *subject_; }
    detail::RuleContext& context() const { return *context_; }
    detail::Knowledge& knowledge() const;
    const detail::Budget& budget() const;
    std::span<const std::size_t> arguments() const { return arguments_; }

private:
    friend class detail::CallState;
    friend class detail::Distances;

    Inquiry(const Invariant& invariant, detail::Subject& subject);

    const Invariant* invariant_;
    detail::Subject* subject_;
    detail::RuleContext* context_ = nullptr;
    std::vector<std::size_t> arguments_;
    bool first_ = true;
    Bounds known_;
    std::optional<std::size_t> threshold_;
    std::any state_;
};

/// Where a search wants an invariant's value to be.
struct Aim {
    bool above = true;     ///< Above the threshold, or else at most the threshold.
    double threshold = 0;  ///< Finite, not below `Invariant::least`, and whole unless the values are real.
    /// A step to a graph that is farther than this is not taken, so all larger scores are alike.
    double limit = std::numeric_limits<double>::infinity();
    /// Drawn at random for each restart. A score that has several measures chooses by its remainder.
    unsigned style = 0;
};

/// One row of the table of invariants.
struct Invariant {
    /// A whole number from 0 up that the function takes, such as `cops`.
    struct Parameter {
        std::string name{};
        /// What holds if it is left out: a number, or the name of an invariant, which is called with the
        /// same rules and with those of the other arguments that it takes. Empty if it must be given.
        std::string fallback{};
    };

    /// How long the function takes, roughly. Of two that would do, the cheaper is asked first.
    /// `by_order` is for a function of the number of vertices alone.
    enum class Cost { by_order, trivial, linear, polynomial, search, game, long_game };

    std::string name{};
    std::string help{};  ///< One line, in lower case and without a full stop.
    std::vector<Parameter> parameters{};
    bool takes_rules = false;                 ///< If not, its Inquiry has the standard rules.
    Number::Kind kind = Number::Kind::whole;  ///< Of its values other than never.
    Cost cost = Cost::search;

    /// Returns the value. Or it returns bounds that are tighter than `known()`, and is asked again if they
    /// are not enough; a costly function should begin with bounds that cost little. At a limit it returns
    /// that in its Finding, or throws it, and the bounds so far stand. It throws InvalidInput, the first time
    /// that it is asked, for a graph on which it has no value. Several threads may call it at once.
    std::function<Finding(Inquiry&)> function{};

    /// Optional: says why `known()` holds, after `function` has had its last turn.
    std::function<Explanation(Inquiry&)> explain{};

    /// Optional: proves `known()`, or as much of it as has a proof.
    std::function<Evidence(Inquiry&)> prove{};

    /// Optional: the bounds that follow at no cost from what other calls have found on this graph.
    std::function<Bounds(Inquiry&)> recall{};

    Number least = Bounds().lower;  ///< No value is smaller.

    /// Optional: how far a connected graph is from the aim, for `search`. About 1 for each flaw is a good
    /// scale. It should be 0 if the value is where it is wanted, and `function` then has the last word. With
    /// no score, or an empty answer, the distance is the difference between the value and the threshold.
    std::function<std::optional<double>(Inquiry&, const Aim&)> score{};

    /// Set if the invariant is whether the graph holds such a copy of a pattern, its one parameter.
    enum class Pattern { subgraph, induced };
    std::optional<Pattern> pattern{};
};

/// The library's own invariants, in the order in which the manual lists them.
std::span<const Invariant> invariants();

/// Such as "capture_time(cops=cop_number, RULES)".
std::string signature(const Invariant& invariant);

/// The value of one expression, which may also name the invariants of `own`. `options.rules` and
/// `options.cops` apply to each call that names none itself. Throws BadExpression; InvalidInput if the
/// expression has no value on this graph; LimitExceeded if a limit leaves it undecided; and Cancelled.
Number evaluate(const Board& board, std::string_view expression, const Options& options = {},
                std::span<const Invariant> own = {});

/// All that was learnt of an expression.
struct Evaluation {
    Bounds value{};
    std::string stopped_by{};  ///< The limit that left the bounds apart, as a message.
    /// Only from `explain`: one for each invariant that was asked, after those in its arguments.
    std::vector<Explanation> explanations{};
    std::optional<Evidence> proof{};  ///< Only from `prove`.
};

/// As `evaluate`, but a limit leaves the bounds that were proved so far.
Evaluation evaluate_bounds(const Board& board, std::string_view expression, const Options& options = {},
                           std::span<const Invariant> own = {});

/// The same with explanations, which may take further games.
Evaluation explain(const Board& board, std::string_view expression, const Options& options = {},
                   std::span<const Invariant> own = {});

/// The same with a proof, for one invariant or a comparison of it with a number: of the bounds on a
/// `cop_number`, of one side of a `capture_time`, or of the win behind the upper bound in a game of
/// docs/games.md. A tenth of the time limit is kept for the proof. Throws InvalidInput for any other
/// expression, and if such a game was not won; and LimitExceeded if there is no proof within the limits.
Evaluation prove(const Board& board, std::string_view expression, const Options& options = {},
                 std::span<const Invariant> own = {});

}  // namespace pursuit
