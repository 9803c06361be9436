// What plots and tables are made from: named columns, and a row for each graph or each class of a census.
// Nothing that reads a dataset knows which question a column answers.
#pragma once

#include "report/scene.hpp"

#include <pursuit/invariants_number.hpp>
#include <pursuit/report_plots.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace pursuit::report::detail {

struct Column {
    enum class Role {
        parameter,  ///< Of a family.
        size,       ///< The vertices or the edges.
        answer,
        summary,  ///< Of a whole class, and not of each of its graphs.
    };

    std::string name;     ///< By which a Plot asks for it.
    std::string heading;  ///< What a reader sees.
    Role role = Role::answer;
    bool plotted = true;                     ///< Whether it gets a plot that nobody has asked for.
    std::optional<std::size_t> deviation{};  ///< Of a mean: the column of its standard deviation.
    std::string invariant{};                 ///< Such as "cop number", if the column is one call of it.
    std::optional<std::size_t> game{};       ///< Numbers the sets of rules that the columns' calls name.
    std::vector<std::string> teams{};        ///< Such as "cop number", if the team is that of each graph.
};

struct DataRow {
    std::vector<std::optional<Bounds>> cells;  ///< One a column; empty where the row has no such value.
    std::vector<ListedGraph> graphs{};         ///< The graph, or examples of the class.
    std::string family{};                      ///< Such as "grid"; empty for a graph without parameters.
    bool sampled = false;                      ///< Whether it was drawn at random.
    std::uint64_t count = 1;
    std::map<std::size_t, ListedGraph>
        reached_by{};  ///< By column: the first graph with a least or largest value.
};

struct Dataset {
    std::string title;
    std::vector<std::string> facts{};  ///< What every figure must say: which graphs, and by which rules.
    std::optional<std::uint64_t> seed{};
    bool classes = false;  ///< Whether the rows are the classes of a census.
    std::vector<Column> columns{};
    std::vector<DataRow> rows{};
    std::span<const UndecidedGraph> undecided{};  ///< Those of a census, which are in no row.
    Charge memory{};

    /// Throws LimitExceeded past `max_rows`, or if this many rows of the columns do not fit the budget.
    void reserve(std::size_t count, const Budget& budget);
};

/// A column for an expression's name. A call of one invariant is spelled as in a sentence, with the `cops`
/// that it was given.
Column named_column(const std::string& name, std::optional<std::size_t> cops);

Dataset dataset_of(const std::string& title, const Computed& computed, const Budget& budget);
Dataset dataset_of(const std::string& title, const Census& census, const Budget& budget);

/// The figures that `plot` asks for, each with its title and caption. Throws InvalidInput for an unknown
/// column.
std::vector<Scene> figures(const Dataset& data, const Plot& plot, const Budget& budget);

/// A page with the figures and the table.
std::string table_page(const Dataset& data, const std::vector<Scene>& figures, const Budget& budget);

}  // namespace pursuit::report::detail
