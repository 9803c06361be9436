// One result a graph: what every result says of its graph, followed by an app's answer.
#pragma once

#include "framework/origin.hpp"
#include "framework/output.hpp"
#include "framework/questions.hpp"

#include <optional>
#include <string>
#include <vector>

namespace pursuit::cli {

/// Who moves first in the values of a whole graph, as a caption.
inline constexpr std::string_view placing_order =
    "The cops place, the robber places, and the cops move first.";

/// The column of an expression that a user typed or named.
Column value_column(const std::string& name);

/// The seed, if any of the graphs come from a random family.
std::optional<std::uint64_t> seed_in_use(const Arguments& arguments, const Graphs& graphs);

/// The keys of every result.
class CommonKeys {
public:
    struct Graph {
        std::uint64_t index;
        std::string_view label;
        std::size_t order;
        std::size_t size;
        bool directed;
        std::span<const Parameter> parameters;
    };

    /// `graphs` may be null. The `chosen` names of a user's columns win over every key that is not reserved.
    CommonKeys(Format format, const Arguments& arguments, const Graphs* graphs, std::string rules,
               std::span<const std::string> chosen = {});

    /// Any thread may call this.
    void append(Record& record, const Graph& graph, std::string_view status) const;

    /// These keys' columns around those of the answer, for a table whose first graph has this label.
    std::vector<Column> columns(std::string_view first_label, std::span<const Column> answer) const;

    /// A line for rules other than the standard ones.
    std::string rules_line() const;

private:
    Format format_;
    std::string rules_;
    std::optional<std::uint64_t> seed_;
    std::size_t label_width_ = 0;
    bool says_directed_;
    std::vector<std::pair<std::string, std::string>> parameter_keys_;  ///< By the parameter's name.
};

class Results {
public:
    /// `answer` describes the app's own fields. In text, `caption` and the rules go above the table.
    Results(Format format, const Questions& questions, std::vector<Column> answer, std::string_view caption);

    /// Prints the answer for the present graph.
    void solved(Record answer);

    /// Prints a result that a limit left undecided: the fields that are `known`, and bounds in place of
    /// the field `key`. An empty `upper` is never.
    void undecided(Record known, std::string_view key, std::size_t lower, std::optional<std::size_t> upper);

    Format format() const { return format_; }

private:
    void add(std::string_view status, Record answer);

    Format format_;
    const Questions* questions_;
    CommonKeys keys_;
    Origin origin_;
    std::vector<Column> answer_;
    std::string caption_;
    std::optional<Sheet> sheet_;
};

/// For text that is not a table: "petersen: 10 vertices, 15 edges", and a line for rules other than the
/// standard ones.
std::string introduce(const Questions& questions);

}  // namespace pursuit::cli
