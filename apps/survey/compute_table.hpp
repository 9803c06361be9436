// Spells the rows of compute: the keys of every result, a key for each column, and bounds and explanations.
#pragma once

#include "framework/results.hpp"

#include <pursuit/census_compute.hpp>

namespace pursuit::cli {

class ComputeTable {
public:
    ComputeTable(const Arguments& arguments, const Options& options,
                 std::span<const NamedExpression> columns);

    /// JSON records each graph's fingerprint, and takes it from the last of a row's values. This adds the
    /// column for that.
    void ask_for_fingerprints(ComputeOptions& request) const;

    /// For text, whose columns widen as the rows come.
    void print_text(const ComputedRow& row);

    // For the other formats: the headings first, and then any thread may spell a row.
    void print_headings();
    void spell(const ComputedRow& row, std::string& out) const;

private:
    void fill(Record& record, const ComputedRow& row) const;
    void make_sheet(std::string_view first_label);

    Format format_;
    bool explain_;
    std::vector<std::string> names_;
    std::vector<std::string> json_keys_;
    CommonKeys keys_;
    Origin origin_;
    std::optional<Sheet> sheet_;
};

}  // namespace pursuit::cli
