// Gathers what several runs say of one graph into one row. Within a run nothing is joined: a graph that its
// input had twice, or that was drawn twice at random, counts twice.
#pragma once

#include <pursuit/report_plots.hpp>

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace pursuit::cli {

struct StoredRow {
    ComputedRow graph{};  ///< Without values.
    std::vector<std::pair<std::string, Bounds>> cells{};
    std::string fingerprint{};  ///< Empty if it is not known.
    bool of_family = false;     ///< Then its label says which graph it is.
    bool open = false;          ///< Undecided, in columns that it does not name.
    std::optional<Shard> shard{};
    std::size_t run = 0;
};

class JoinedRows {
public:
    /// Throws InvalidInput if a value contradicts an earlier one for the same graph.
    void add(StoredRow row);

    std::size_t size() const { return rows_.size(); }

    /// The columns, the rows, and the values that no run asked for.
    report::Computed take();

private:
    struct Joined {
        StoredRow identity;
        std::vector<std::optional<Bounds>> values{};
    };

    std::size_t place_of(const StoredRow& row) const;
    std::size_t column_named(const std::string& name);

    std::vector<Joined> rows_;
    std::vector<std::string> columns_;
    std::multimap<std::string, std::size_t> by_member_;
    std::multimap<std::string, std::size_t> by_fingerprint_;
};

}  // namespace pursuit::cli
