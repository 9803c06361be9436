#include "stream/tally.hpp"

#include <cmath>
#include <iterator>

namespace pursuit::detail::streams {

using expressions::Aggregate;

Accumulator::Accumulator(Aggregate aggregate) : aggregate_(aggregate) {
    if (aggregate == Aggregate::mean || aggregate == Aggregate::stdev) moments_.emplace();
}

Accumulator::Accumulator(Aggregate aggregate, const Summary& stored) : Accumulator(aggregate) {
    if (moments_) moments_ = Moments(stored.sums);
    else if (aggregate != Aggregate::none && stored.value && stored.graph)
        add(*stored.value, stored.graph->index, stored.graph->label);
    else throw InvalidInput("a summary is damaged");
}

bool Accumulator::beats_extreme(Number value) const {
    return !reached_by_ || (aggregate_ == Aggregate::min ? value < extreme_ : value > extreme_);
}

void Accumulator::add(Number value, std::uint64_t index, std::string_view label) {
    if (moments_) {
        moments_->add(value);
    } else if (beats_extreme(value)) {
        extreme_ = value;
        reached_by_ = {index, std::string(label)};
    }
}

void Accumulator::add(Accumulator other) {
    if (moments_) moments_->add(std::move(other.moments_.value()));
    else if (beats_extreme(other.extreme_) ||
             (other.extreme_ == extreme_ && other.reached_by_.value().index < reached_by_.value().index))
        *this = std::move(other);
}

Summary Accumulator::summary(std::uint64_t count) const {
    if (!moments_) return {.value = extreme_, .graph = reached_by_};
    Summary found{.sums = moments_->text()};
    if (aggregate_ == Aggregate::mean) found.value = moments_->mean(count);
    else found.value = moments_->sample_deviation(count);
    return found;
}

void set_values(CensusClass& graphs, const CensusRun& run, std::vector<Number> values) {
    graphs.values = std::move(values);
    for (std::size_t place = 0; place < run.columns.size(); ++place)
        if (run.columns[place].name == "cop_number" && graphs.values[place].is_whole())
            graphs.cop_number = static_cast<std::size_t>(graphs.values[place].whole());
}

Tally::Tally(const CensusRun& run) : run_(&run), columns_(run.columns.size()) {
    for (const NamedExpression& summary : run.summaries)
        aggregates_.push_back(expressions::aggregate_of(summary.expression));
}

Tally::Classes::value_type& Tally::class_of(Key key) {
    if (const auto found = classes_.find(key); found != classes_.end()) return *found;
    // 2 and 2.0 are one class, whose key must not depend on which came first.
    std::vector<Number> values(key.begin(), key.end());
    for (Number& value : values)
        if (const double real = value.real();
            !value.is_whole() && std::abs(real) < 0x1p63 && std::floor(real) == real)
            value = static_cast<std::int64_t>(real);
    Counted counted;
    for (const Aggregate aggregate : aggregates_) counted.summaries.emplace_back(aggregate);
    return *classes_.emplace(std::move(values), std::move(counted)).first;
}

void Tally::merge(Key key, Counted added) {
    Counted& counted = class_of(key).second;
    counted.count += added.count;
    for (std::size_t place = 0; place < aggregates_.size(); ++place)
        counted.summaries[place].add(std::move(added.summaries[place]));
    if (added.examples.empty()) return;

    auto& examples = counted.examples;
    const auto middle = examples.insert(examples.end(), std::move_iterator(added.examples.begin()),
                                        std::move_iterator(added.examples.end()));
    // Batches come in order, and so pay nothing for the examples before them.
    const auto overlap =
        std::ranges::upper_bound(examples.begin(), middle, middle->index, {}, &ListedGraph::index);
    std::ranges::inplace_merge(overlap, middle, examples.end(), {}, &ListedGraph::index);
    examples.resize(std::min(examples.size(), run_->examples));
}

void Tally::add(Tally&& other) {
    for (auto& [key, counted] : other.classes_) merge(key, std::move(counted));
}

void Tally::add(CensusClass graphs) {
    Counted added{.count = graphs.count, .examples = std::move(graphs.examples)};
    for (std::size_t place = 0; place < aggregates_.size(); ++place)
        added.summaries.emplace_back(aggregates_[place], graphs.summaries.at(place));
    merge(graphs.values, std::move(added));
}

std::vector<CensusClass> Tally::take() {
    std::vector<CensusClass> classes;
    classes.reserve(classes_.size());
    for (auto& [key, counted] : classes_) {
        CensusClass& graphs = classes.emplace_back(
            CensusClass{.count = counted.count, .examples = std::move(counted.examples)});
        set_values(graphs, *run_, key);
        for (const Accumulator& summary : counted.summaries)
            graphs.summaries.push_back(summary.summary(counted.count));
    }
    classes_.clear();
    latest_ = nullptr;
    return classes;
}

}  // namespace pursuit::detail::streams
