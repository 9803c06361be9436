// One call of an invariant on the present graph: the Inquiry that its function is given, and the limits that
// it has met.
#pragma once

#include "language/estimate.hpp"
#include "language/program.hpp"
#include "language/quoted.hpp"
#include "questions/subject.hpp"

namespace pursuit::detail {

class CallState {
public:
    CallState(const expressions::Call& call, Subject& subject);

    const expressions::Call& call() const { return *call_; }
    bool first() const { return inquiry_.first_; }
    const Bounds& known() const { return inquiry_.known_; }

    // These two are the caller's to set, after `begin`.
    std::vector<std::size_t>& arguments() { return inquiry_.arguments_; }
    RuleContext*& context() { return inquiry_.context_; }

    /// What holds of this invariant on every graph.
    const Bounds& prior() const { return prior_; }

    /// Forgets the graph before.
    void begin() {
        inquiry_.first_ = true;
        inquiry_.known_ = prior_;
        open_asks_ = 0;
        if (untidy_ || inquiry_.state_.has_value()) release();
    }

    /// Frees all that it holds for the present graph.
    void release();

    /// Lets the invariant's function take a step towards answering `cut`, or else towards its value. Returns
    /// false if limits have barred every step. Throws InvalidInput if the function refuses the graph.
    bool ask(std::optional<expressions::Cut> cut);

    /// The same for its first step, with a threshold unless that is negative.
    void ask_first(std::int64_t threshold) {
        if (threshold >= 0 && is_whole_) inquiry_.threshold_ = threshold;
        else inquiry_.threshold_.reset();
        call_function();
    }

    /// Takes over what other calls have found. Returns whether that is news.
    bool recall();

    /// The last limit that it met.
    const std::optional<LimitExceeded>& limit() const { return limit_; }

    /// Whether it met a limit that more memory might lift.
    bool lacked_memory() const { return lacked_memory_; }

    Explanation explanation();
    Evidence proof() { return invariant_->prove(inquiry_); }

private:
    std::optional<std::size_t> threshold_for(expressions::Cut cut) const;
    bool is_barred(Number threshold) const { return std::ranges::count(barred_, threshold) > 0; }
    void call_function();
    void accept(const Finding& answer);
    bool tighten(Bounds answer);
    void bar(const LimitExceeded& limit);

    Inquiry inquiry_;
    const expressions::Call* call_;
    const Invariant* invariant_;
    std::unique_ptr<expressions::Answerer> answerer_;  ///< Of a call with a specification in quotes.
    bool is_whole_;                                    ///< Whether that is the kind of its values.
    Bounds prior_;
    unsigned open_asks_ = 0;  ///< Those with a threshold, while the value might still be never.
    bool untidy_ = false;     ///< Whether any member below is in use.
    /// The thresholds at which it met a limit. A step without one counts as asking about the lower bound.
    std::vector<Number> barred_;
    std::optional<LimitExceeded> limit_;
    bool lacked_memory_ = false;
    std::vector<PlayedGame> games_;
};

}  // namespace pursuit::detail
