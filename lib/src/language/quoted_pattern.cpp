// `has_induced` and `has_subgraph`. For small graphs the patterns are prepared once and kept. For the others,
// and for patterns that are made from G, they are built one at a time until one is found.
#include "graph/patterns.hpp"
#include "graph/workspace.hpp"
#include "language/quoted.hpp"
#include "questions/plain_invariants.hpp"
#include "questions/subject.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace pursuit::detail::expressions {
namespace {

class PatternAnswerer final : public Answerer {
public:
    PatternAnswerer(families::Specification patterns, Copy copy)
        : patterns_(std::move(patterns)), copy_(copy), uses_given_(patterns_.term.uses_of_given() > 0),
          keeps_(!uses_given_) {}

    Finding answer(Inquiry& inquiry) override {
        Subject& subject = inquiry.subject();
        if (subject.directed()) refuse_directions(inquiry);
        if (keeps_ && subject.order() >= kept_below_ && works_on_bits(inquiry)) keep_more(subject);
        if (!keeps_ || !works_on_bits(inquiry)) return first_found(inquiry).has_value();
        return subject.with_bit_graph([&](const auto& graph) {
            return std::ranges::any_of(
                kept_, [&](const Pattern& pattern) { return pattern.occurs_in(graph, subject.clock()); });
        });
    }

    Explanation explain(Inquiry& inquiry) override {
        const auto found = inquiry.known() == Bounds(true) ? first_found(inquiry) : std::nullopt;
        if (!found) return {};
        return {.text = fmt::format("it holds {}", *found), .facts = {{"member", *found}}};
    }

private:
    /// Gives `take` each member of `least` vertices or more that is no larger than the graph, until it
    /// returns true.
    template <class Take> bool any_member(Subject& subject, std::size_t least, Take take) {
        const Board* given = uses_given_ ? &subject.board() : nullptr;
        const Budget& budget = subject.budget();
        const auto fits = [&](double order) {
            return order >= families::real(least) && order <= families::real(subject.order());
        };
        patterns_.term.rewind();
        do {
            budget.spend(32);
            if (const auto order = patterns_.foreseen_order(given); order && !fits(*order)) continue;
            const auto shape = patterns_.build(given, budget);
            if (shape && fits(families::real(shape->order())) && take(Pattern(*shape, copy_, budget)))
                return true;
        } while (patterns_.advance());
        return false;
    }

    void keep_more(Subject& subject) {
        constexpr double most_bytes = 4e6;
        std::vector<Pattern> more;
        double bytes = kept_bytes_;
        keeps_ = !any_member(subject, kept_below_, [&](Pattern pattern) {
            return (bytes += more.emplace_back(std::move(pattern)).bytes()) > most_bytes;
        });
        std::ranges::move(more, std::back_inserter(kept_));
        if (!keeps_) kept_.clear();
        kept_bytes_ = bytes;
        kept_below_ = subject.order() + 1;
    }

    /// The label of the first member that occurs.
    std::optional<std::string> first_found(const Inquiry& inquiry) {
        Subject& subject = inquiry.subject();
        const bool found = any_member(subject, 0, [&](const Pattern& pattern) {
            Charge memory;
            recharge_workspace(subject.budget(), memory, pattern.bytes(), "the pattern");
            if (!works_on_bits(inquiry)) return pattern.occurs_in(subject.board(), subject.budget());
            return subject.with_bit_graph(
                [&](const auto& graph) { return pattern.occurs_in(graph, subject.budget()); });
        });
        return found ? std::optional(patterns_.term.label()) : std::nullopt;
    }

    families::Specification patterns_;
    Copy copy_;
    bool uses_given_;
    bool keeps_;
    std::vector<Pattern> kept_;  ///< The members with fewer vertices than `kept_below_`.
    std::size_t kept_below_ = 0;
    double kept_bytes_ = 0;
};

}  // namespace

void seek_pattern(Program& program, Call& call, const families::Specification& pattern,
                  std::string_view text) {
    Invariant row = *call.invariant;
    row.parameters.clear();
    const Copy copy = row.pattern == Invariant::Pattern::induced ? Copy::induced : Copy::subgraph;
    call.make_answerer = [pattern, copy](Subject& /*subject*/) {
        return std::make_unique<PatternAnswerer>(pattern, copy);
    };
    call.invariant = &program.derived_row(fmt::format("{}({})", row.name, text), row);
}

}  // namespace pursuit::detail::expressions
