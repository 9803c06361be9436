// What stored rows were asked, and whether two of them answer the same question.
#pragma once

#include <pursuit/report_plots.hpp>

#include <nlohmann/json.hpp>

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pursuit::cli {

/// The key that `lower_bound` and `upper_bound` stand for, in an undecided row of an app other than compute.
std::string chief_answer(std::string_view app);

/// The one question of all the rows so far. A setting counts only for the rows whose columns depend on it, so
/// that girths join the capture times of any team.
class StoredQuestion {
public:
    /// `origin` is empty for a row of 1.1.0. Throws InvalidInput if the row answers another question than
    /// those before it.
    void add(const nlohmann::json& origin, const std::string& rules, const std::vector<std::string>& columns);

    /// Fills in what was asked.
    void describe(report::Computed& computed) const;

private:
    std::map<std::string, std::string> meanings_;  ///< By the column's name.
    std::optional<std::string> rules_;
    std::optional<std::string> robber_graph_;
    std::optional<std::string> team_;
    std::optional<std::string> where_;
};

}  // namespace pursuit::cli
