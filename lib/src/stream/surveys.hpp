// The surveys that serve both a source of boards and files.
#pragma once

#include "stream/pipeline.hpp"

namespace pursuit::detail::streams {

Census run_census(const BatchSource& source, const CensusOptions& what, const Options& options);

/// Where rows go. If there is a `spell`, all threads call it, and `write` gets the texts in order. Otherwise
/// `take` gets the rows in order.
struct RowSink {
    std::function<void(const ComputedRow&)> take{};
    std::function<void(const ComputedRow&, std::string&)> spell{};
    std::function<void(const std::string&)> write{};
};

ComputeCounts run_compute(const BatchSource& source, const RowSink& sink, const ComputeOptions& what,
                          const Options& options);

/// Tells `listener` of a batch's undecided graphs. If it is unset, one that has no record throws
/// LimitExceeded.
void report_undecided(const BatchResult& result, const std::function<void(const UndecidedGraph&)>& listener);

}  // namespace pursuit::detail::streams
