// The parsers, one a format, and how one is chosen. Each takes its bytes from an Input, and its arguments
// must outlive it.
#pragma once

#include "io/input.hpp"

namespace pursuit::io::detail {

/// Gives the next graph, or nothing at the end.
using Parser = std::function<std::optional<NamedBoard>()>;

Parser nauty_parser(Input& input);
Parser matrix_parser(Input& input, const ReadOptions& options);
Parser adjacency_list_parser(Input& input, const ReadOptions& options);
Parser json_parser(Input& input, const ReadOptions& options);
Parser graphml_parser(Input& input, const ReadOptions& options);
Parser binary_code_parser(Input& input, Format format);
Parser sized_edge_list_parser(Input& input, const ReadOptions& options);

// These formats carry nothing over from one graph to the next.
std::optional<NamedBoard> read_edge_list(Input& input, const ReadOptions& options);
std::optional<NamedBoard> read_dimacs(Input& input, const ReadOptions& options);
std::optional<NamedBoard> read_matrix_market(Input& input, const ReadOptions& options);
std::optional<NamedBoard> read_dot(Input& input, const ReadOptions& options);
std::optional<NamedBoard> read_grid_map(Input& input, const ReadOptions& options);
std::optional<NamedBoard> read_metis(Input& input);
std::optional<NamedBoard> read_pajek(Input& input);
std::optional<NamedBoard> read_gml(Input& input, const ReadOptions& options);

/// Whether the format's suffixes settle it. `.graph`, `.net`, `.map` and `.gml` are given to other files too.
bool is_named_by_suffix(Format format);

/// Makes the input give its bytes unpacked. Returns the name of the file, if it came out of an archive.
std::optional<std::string> unpack(Input& input);

/// Makes the input give UTF-8 as it looks. A byte-order mark goes before `encoding`, which may be empty.
void decode(Input& input, std::string encoding);

/// The format that the options or the file's suffix name, or else the one that the first lines fit; never
/// `Format::csv`. Decodes the input if it is text, and takes nothing from it.
Format choose_format(Input& input, const ReadOptions& options, std::optional<Format> suffix);

/// Refuses an expression of Python, Sage or the like, with the way to get a graph file from there.
[[noreturn]] void refuse_literal(std::string_view text, const Place& place);

/// Whether the first lines are `v: neighbours`.
bool starts_with_colon_rows(Input& input);

/// Whether the first line that is no comment is a DIMACS problem line beyond doubt.
bool starts_like_dimacs(Input& input);

bool starts_like_grid_map(Input& input);
bool starts_like_pajek(Input& input);

/// Whether the whole input fits METIS. Lines that could all be edges, and a broken end, need the suffix too.
bool is_metis(Input& input, bool has_its_suffix);

/// Whether `text` opens with `graph [`.
bool starts_like_gml(std::string_view text);

/// Whether `text` opens with `graph ... {`.
bool starts_like_dot(std::string_view text);

/// Whether `word` is well-formed graph6, sparse6 or digraph6. Allocates nothing.
bool is_nauty_word(std::string_view word);

/// Refuses the last line of an input, which lacks its end, if it is sparse6 that no writer would end so.
void refuse_cut_sparse6(std::string_view line, const Place& place);

}  // namespace pursuit::io::detail
