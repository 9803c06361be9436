// The classes of a census while they are being counted. Batches add up to a run, and shards to a whole,
// by the same exact sum.
#pragma once

#include "language/parser.hpp"
#include "stream/moments.hpp"

#include <pursuit/census.hpp>

#include <algorithm>
#include <map>

namespace pursuit::detail::streams {

/// One summary of one class, while graphs are being added.
class Accumulator {
public:
    explicit Accumulator(expressions::Aggregate aggregate);

    /// The inverse of `summary`. Throws InvalidInput if `stored` is not of that kind.
    Accumulator(expressions::Aggregate aggregate, const Summary& stored);

    /// For a graph that comes after all those before it.
    void add(Number value, std::uint64_t index, std::string_view label);
    void add(Accumulator other);

    Summary summary(std::uint64_t count) const;

private:
    bool beats_extreme(Number value) const;

    expressions::Aggregate aggregate_;
    Number extreme_;
    std::optional<ListedGraph> reached_by_;
    std::optional<Moments> moments_;
};

/// Gives a class a value for each of the run's columns.
void set_values(CensusClass& graphs, const CensusRun& run, std::vector<Number> values);

class Tally {
public:
    /// `run` says what there is to count, and must outlive the tally.
    explicit Tally(const CensusRun& run);

    /// Counts a graph that comes after all those before it. `values` are those of the columns, and then of
    /// the summaries. Allocates only for a new class or example.
    void count(std::span<const Number> values, std::uint64_t index, std::string_view label) {
        const Key key = values.first(columns_);
        // Generators make similar graphs in a row.
        if (latest_ == nullptr || !std::ranges::equal(key, latest_->first)) latest_ = &class_of(key);
        Counted& counted = latest_->second;
        if (++counted.count <= run_->examples) counted.examples.push_back({index, std::string(label)});
        for (std::size_t place = columns_; place < values.size(); ++place)
            counted.summaries[place - columns_].add(values[place], index, label);
    }

    // Of graphs with equal indices, those that were added first stay first.
    void add(Tally&& other);
    void add(CensusClass graphs);

    /// The classes in ascending order. Leaves the tally empty.
    std::vector<CensusClass> take();

private:
    using Key = std::span<const Number>;

    struct KeyOrder {
        using is_transparent = void;
        bool operator()(Key one, Key other) const { return std::ranges::lexicographical_compare(one, other); }
    };

    struct Counted {
        std::uint64_t count = 0;
        std::vector<ListedGraph> examples{};
        std::vector<Accumulator> summaries{};
    };

    using Classes = std::map<std::vector<Number>, Counted, KeyOrder>;

    Classes::value_type& class_of(Key key);
    void merge(Key key, Counted added);

    const CensusRun* run_;
    std::size_t columns_;
    std::vector<expressions::Aggregate> aggregates_;
    Classes classes_;
    Classes::value_type* latest_ = nullptr;
};

}  // namespace pursuit::detail::streams
