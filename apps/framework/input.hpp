// Where the graphs come from: files, --family and --edges in the order typed, or else standard input.
#pragma once

#include "framework/arguments.hpp"

#include <pursuit/families.hpp>
#include <pursuit/io.hpp>
#include <pursuit/named_board.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace pursuit::cli {

struct Source {
    enum class Kind { file, standard_input, family, edges };

    Kind kind = Kind::file;
    std::string text{};  ///< The path, "-", the specification or the edges.
};

/// The sources of a command line: one at least. Throws InvalidInput for a missing file, so that it is not
/// found out hours later, and instead of waiting for graphs from a terminal that "-" did not ask for.
std::vector<Source> graph_sources(const Arguments& arguments);

/// Opens a source that is not a family, with the options of reading.
io::Reader open_reader(const Source& source, const Arguments& arguments);

/// Opens the file of an option such as --robber-graph. --input-format, --header and --no-header may be meant
/// for the other files alone, so they hold here only if this one cannot be read without them.
io::Reader open_second_graph(const std::string& file, const Arguments& arguments);

/// The graphs of any source, after --apply. What can be skipped with --skip-bad is thrown as BadGraph.
Operation::Source open_graphs(const Source& source, const Arguments& arguments);

/// The graphs of all sources, one at a time.
class Graphs {
public:
    /// Checks every source, and reads nothing yet. `arguments` must outlive this.
    explicit Graphs(const Arguments& arguments);

    /// Throws as io::Reader and Family do.
    std::optional<NamedBoard> next();

    const std::vector<Source>& sources() const { return sources_; }

    /// The parameters of all the families and operations, each once.
    const std::vector<std::string>& parameter_names() const { return parameter_names_; }

private:
    const Arguments* arguments_;
    std::vector<Source> sources_;
    std::vector<std::string> parameter_names_;
    std::size_t opened_ = 0;
    Operation::Source present_;
};

/// The vertex of `graph` that the user called `name` after `option`. O(n). Throws InvalidInput, showing
/// some names that exist.
Vertex find_vertex(const NamedBoard& graph, std::string_view name, std::string_view option);

/// Words for help and for completion.
std::vector<std::string> family_names();
std::vector<std::string> input_format_names();

// The part of Group::input that is about families.
inline constexpr Option family_option{
    .name = "family",
    .argument = "SPEC",
    .help = "a family's members, such as petersen, grid:4,7 or queen:7..12; may be repeated; "
            "'pursuit generate --list' describes them",
    .arity = Arity::repeated,
    .suggestions = family_names};
inline constexpr Option apply_option{
    .name = "apply",
    .argument = "SPEC",
    .help =
        "replace each graph G by the members of this, such as 'line(G)' or 'add-leaf(G)'; may be repeated",
    .arity = Arity::repeated};
inline constexpr Option seed_option{"seed", "N", "the seed of random families (default 1)"};
inline constexpr Option samples_option{"samples", "N",
                                       "how many graphs to draw from a random family (default 1)"};

}  // namespace pursuit::cli
