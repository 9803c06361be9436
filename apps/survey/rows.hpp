// A row for each graph: the one way from the command line to the library's `compute`, and back to the output.
// compute itself and its presets differ only in what they ask, and in how a row is laid out.
#pragma once

#include "framework/results.hpp"

#include <pursuit/census_compute.hpp>

#include <functional>

namespace pursuit::cli {

/// An app's own part of its rows. Any thread may call the functions.
struct RowLayout {
    std::vector<Column> columns{};
    std::string caption{};
    std::vector<NamedExpression> chosen{};  ///< The columns that a user typed.
    std::function<void(Record&, const ComputedRow&)> answer{};
    /// Optional: what people are told under the row.
    std::function<std::vector<std::string>(const ComputedRow&)> remarks{};
};

/// Asks `request` of the graphs of the command line, and prints the rows. `layout` is called once the
/// question has been checked. With --proof there must be one graph, and its proof is saved after its row is
/// printed; if a limit leaves none, that throws LimitExceeded.
ComputeCounts print_rows(const Arguments& arguments, const Options& options, ComputeOptions request,
                         const std::function<RowLayout(std::span<const NamedExpression>)>& layout);

/// A fact of an explanation, with vertices by their names.
Value fact_value(const Fact& fact, const VertexNames& names);

/// The facts as further fields. `keys` holds the text that those point to.
void append_facts(Record& fields, std::vector<std::string>& keys, std::span<const Fact> facts,
                  const VertexNames& names);

Json json_object(const Record& fields);

}  // namespace pursuit::cli
