// What a series has at each value of x, and the one mark that stands for it.
#pragma once

#include "report/plots/charts.hpp"
#include "report/plots/series.hpp"

#include <map>

#include <set>

namespace pursuit::report::detail {

/// The graphs of a series that have one value of x.
struct Sample {
    Distribution values;
    std::uint64_t size = 0;             ///< A class counts once in a column that sums it up.
    std::optional<double> deviation{};  ///< What the dataset gives for a mean.
};

using Samples = std::map<Bounds, Sample, ValueOrder>;

/// Leaves out the rows that lack x or y.
Samples samples_of(const Dataset& data, const Series& series, std::size_t x, std::size_t y,
                   const Budget& budget);

/// The value of one graph, or the mean and spread of several. The mean is never if one value is, and has
/// bounds if one is undecided. No graph is ever left out of a mean.
Mark mean_mark(Number x, const Sample& sample);

using Values = std::set<Bounds, ValueOrder>;

/// Adds the whole numbers between those that occur, if they are few, so that distances on an axis are true.
void fill_gaps(Values& values, std::size_t most);

}  // namespace pursuit::report::detail
