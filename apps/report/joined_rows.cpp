#include "report/joined_rows.hpp"

#include "framework/output.hpp"

#include <pursuit/errors.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace pursuit::cli {
namespace {

constexpr std::size_t most_result_columns = 1000;

bool may_be_the_same(const StoredRow& one, const StoredRow& other) {
    if (one.run == other.run) return false;
    // The shards of one stream have no graph in common, though they may have equal ones.
    if (one.shard && other.shard && one.shard->modulus == other.shard->modulus && one.shard != other.shard)
        return false;
    // Equal members, such as path:2 and complete:2, are each a point of their own line.
    if (one.of_family && other.of_family && one.graph.graph.label != other.graph.graph.label) return false;
    return one.fingerprint.empty() || other.fingerprint.empty() || one.fingerprint == other.fingerprint;
}

}  // namespace

std::size_t JoinedRows::place_of(const StoredRow& row) const {
    for (auto [entry, end] : {by_member_.equal_range(row.of_family ? row.graph.graph.label : ""),
                              by_fingerprint_.equal_range(row.fingerprint)})
        for (; entry != end; ++entry)
            if (may_be_the_same(rows_[entry->second].identity, row)) return entry->second;
    return rows_.size();
}

std::size_t JoinedRows::column_named(const std::string& name) {
    const auto place = static_cast<std::size_t>(std::ranges::find(columns_, name) - columns_.begin());
    if (place == most_result_columns) throw InvalidInput(fmt::format("there are over {} columns", place));
    if (place == columns_.size()) columns_.push_back(name);
    return place;
}

void JoinedRows::add(StoredRow row) {
    const auto cells = std::exchange(row.cells, {});
    const std::size_t place = place_of(row);
    if (place == rows_.size()) rows_.push_back({{.graph = row.graph, .shard = row.shard}});
    auto& [identity, values] = rows_[place];
    identity.run = row.run;
    identity.open |= row.open;
    if (row.of_family && !std::exchange(identity.of_family, true)) {
        identity.graph = row.graph;
        by_member_.emplace(row.graph.graph.label, place);
    }
    if (identity.fingerprint.empty() && !row.fingerprint.empty()) {
        identity.fingerprint = row.fingerprint;
        by_fingerprint_.emplace(row.fingerprint, place);
    }

    for (const auto& [name, value] : cells) {
        const std::size_t column = column_named(name);
        values.resize(columns_.size());
        const Bounds earlier = values[column].value_or(value);
        const Bounds both(std::max(earlier.lower, value.lower), std::min(earlier.upper, value.upper));
        if (both.lower > both.upper)
            throw InvalidInput(
                fmt::format("{} of {} is {}, and in a row before it is {}; the rows answer "
                            "different questions, so compute them again, each under its own name",
                            name, shortened(row.graph.graph.label), to_string(value), to_string(earlier)));
        values[column] = both;
    }
}

report::Computed JoinedRows::take() {
    report::Computed computed{.columns = columns_};
    for (auto& [identity, values] : rows_) {
        values.resize(columns_.size());
        ComputedRow& row = computed.rows.emplace_back(std::move(identity.graph));
        std::vector<bool>& unasked = computed.unasked.emplace_back();
        for (const std::optional<Bounds>& value : values) {
            row.values.push_back(value.value_or(Bounds()));
            unasked.push_back(!value && !identity.open);
        }
    }
    return computed;
}

}  // namespace pursuit::cli
