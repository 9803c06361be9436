// A parsed specification is a tree of terms, and also an odometer: each term stands on one of its members,
// and steps to the next. Only the present member is ever held, so a range costs nothing however long it is.
#pragma once

#include "families/table.hpp"

#include <memory>
#include <optional>

namespace pursuit::detail::families {

/// The numbers first, first + step, ... up to last, each over 10^places. So decimals are counted exactly.
struct Range {
    std::int64_t first = 0;
    std::int64_t last = 0;
    int places = 0;
    std::int64_t step = 1;

    /// The first of its numbers that is at least `least`, or else one that is past `last`.
    std::int64_t from(std::int64_t least) const;
};

/// What a member depends on, beside its specification.
struct Setting {
    std::uint64_t seed = 1;
    std::uint64_t sample = 1;
    const Plan* given = nullptr;  ///< Of G.
    std::uint64_t drawn = 0;      ///< Counts the random graphs, so that two of them are independent.
};

class Term {
public:
    /// Stands on the first member. Throws InvalidInput, with the cause alone, if there is none.
    Term(const Definition& definition, std::vector<Term> operands, std::vector<Range> ranges);

    /// A graph that is written out as `word`.
    Term(const Definition& definition, std::string_view word, Board board);

    /// Goes back to the first member, and the first choice.
    void rewind();

    /// Steps to the next member, or returns false and goes back to the first.
    bool advance();

    /// After the present member has been built, or found not to exist: steps to the next choice of edges and
    /// vertices, or returns false and goes back to the first. Choices are apart from `advance`,
    /// since how many there are depends on the sample.
    bool advance_choices();

    /// Whether some family in it is random.
    bool random() const;

    /// How often it names G.
    std::size_t uses_of_given() const;

    /// Whether it has a range, or leaves a choice open.
    bool is_plural() const;

    /// A specification of the present member alone, with `given` in the place of G.
    std::string label(std::string_view given = "G") const;

    /// Appends the present member's numbers, from left to right.
    void list_parameters(std::vector<Parameter>& parameters) const;

    /// The present member. The term must stay as it is until that is built. Throws LimitExceeded if it or one
    /// of its operands is too large, and InvalidInput for an operation that has no one meaning on a digraph.
    Plan plan(Setting& setting, const Budget& budget) { return plan_within(setting, &budget); }

    /// The order of the present member, however large, if that is certain before it is built.
    std::optional<double> foreseen_order(Setting setting);

    /// After a member of a graph of this order has been built: which vertices of that graph it begins with.
    std::vector<Vertex> inherited_vertices(std::size_t order) const;

    /// If it is G under operations that can all work on bit rows: how many.
    std::optional<std::size_t> edits_on_bits() const;

    /// Turns G into the present member, or returns false if that does not exist. Requires `edits_on_bits`,
    /// and that G has room to gain or lose a vertex in each.
    bool edit_bits(SmallGraph& graph);

private:
    Plan plan_within(Setting& setting, const Budget* budget);
    bool counts_edges() const;
    double number(std::size_t slot) const;
    std::vector<double> numbers() const;
    std::optional<double> exceeded_bound(std::size_t slot) const;
    std::string why_absent() const;
    void rewind_from(std::size_t slot);
    bool skip_absent();

    const Definition* definition_;
    std::vector<Term> operands_;
    std::vector<Range> ranges_;
    std::vector<std::int64_t> counters_;  // one a range
    std::optional<Range> choices_;
    Choice choice_;

    struct Written {
        std::string word;
        Board board;
    };
    std::shared_ptr<const Written> written_;
};

struct Specification {
    Term term;
    std::optional<std::size_t> sample;  ///< From a closing "#3".

    // For an expression, which takes one sample with the usual seed. `given` is G, if the term names it.
    bool advance() { return term.advance_choices() || term.advance(); }
    std::optional<double> foreseen_order(const Board* given);

    /// The present member, if it exists. Throws as `Term::plan` does, with the member's label.
    std::optional<Board> build(const Board* given, const Budget& budget);
};

/// Throws InvalidInput or LimitExceeded, with the place in `text` and the cause.
Specification parse_specification(std::string_view text);

}  // namespace pursuit::detail::families
