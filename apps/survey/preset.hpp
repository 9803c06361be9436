// The apps that are compute with one fixed invariant, under keys of their own.
#pragma once

#include "survey/rows.hpp"

namespace pursuit::cli {

struct Preset {
    std::string invariant;
    std::string_view key;  ///< Where people are shown the bounds of an undecided value.
    std::vector<Column> columns;
    /// Whether `answer` takes anything from the invariant's explanation, even without --explain.
    bool needs_facts = false;
    /// Adds the app's fields to a row, whether its value is decided or not. Any thread may call it.
    std::function<void(Record&, const ComputedRow&)> answer{};
    std::function<std::vector<std::string>(const ComputedRow&)> remarks{};
    std::optional<std::size_t> last_team{};
};

Status run_preset(const Arguments& arguments, const Settings& settings, const Options& options,
                  const Preset& preset);

/// The explanation of one invariant of a row; an empty one if it was not asked.
const Explanation& explanation_of(const ComputedRow& row, std::string_view invariant);

/// Adds the fact of that key under the same key, if there is one.
void add_fact(Record& record, std::string_view key, const Explanation& why, const ComputedRow& row);

/// Such as "engine: orbits for 4 cops, sweep for 2 and 3 cops". Empty if no game was played.
std::string engines_of(const ComputedRow& row);

}  // namespace pursuit::cli
