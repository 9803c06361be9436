// The table of formats: their names, and the file suffixes and other spellings that stand for them.
#include "io/parsers.hpp"
#include "io/text.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/io.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace pursuit::io {
namespace {

struct FormatRow {
    Format format;
    std::string_view name;
    std::string_view suffixes;
    std::string_view aliases{};
};

// In the order of the enumeration.
constexpr std::array format_table{
    FormatRow{Format::graph6, "graph6", "g6 graph6"},
    FormatRow{Format::sparse6, "sparse6", "s6 sparse6"},
    FormatRow{Format::digraph6, "digraph6", "d6 digraph6"},
    FormatRow{Format::edge_list, "edge-list", "edgelist edges el"},
    FormatRow{Format::json, "json", "json jsonl ndjson"},
    FormatRow{Format::graphml, "graphml", "graphml", "xml"},
    FormatRow{Format::dot, "dot", "dot gv", "graphviz"},
    FormatRow{Format::csv, "csv", "csv tsv"},
    FormatRow{Format::matrix, "matrix", "mat", "adjacencymatrix"},
    FormatRow{Format::adjacency_list, "adjacency-list", "adjlist lst", "adjacency"},
    FormatRow{Format::dimacs, "dimacs", "dimacs col clq gr", "pace"},
    FormatRow{Format::matrix_market, "matrix-market", "mtx", "mm"},
    FormatRow{Format::planar_code, "planar-code", "pc plc planar_code"},
    FormatRow{Format::node_link, "node-link", ""},
    FormatRow{Format::sized_edge_list, "sized-edge-list", ""},
    FormatRow{Format::grid_map, "grid-map", "map", "maze movingai"},
    FormatRow{Format::metis, "metis", "graph metis"},
    FormatRow{Format::pajek, "pajek", "net paj"},
    FormatRow{Format::gml, "gml", "gml"},
    FormatRow{Format::multi_code, "multi-code", "mc multi_code"},
};

constexpr std::array written_formats{Format::graph6, Format::sparse6, Format::digraph6, Format::edge_list,
                                     Format::json,   Format::graphml, Format::dot,      Format::node_link};

constexpr auto all_formats = [] {
    std::array<Format, format_table.size()> formats{};
    std::ranges::transform(format_table, formats.begin(), &FormatRow::format);
    return formats;
}();

/// `edge-list`, `Edge_List` and `edgelist` are one name.
std::string plain_spelling(std::string_view name) {
    std::string plain = detail::lower_case(name);
    std::erase_if(plain, [](char byte) { return byte == '-' || byte == '_' || byte == ' ' || byte == '.'; });
    return plain;
}

std::string suffix_of(const std::filesystem::path& file) {
    return detail::lower_case(file.extension().string()).erase(0, 1);
}

}  // namespace

bool detail::is_named_by_suffix(Format format) {
    return format != Format::grid_map && format != Format::metis && format != Format::pajek &&
           format != Format::gml;
}

std::span<const Format> readable_formats() {
    return all_formats;
}

std::span<const Format> writable_formats() {
    return written_formats;
}

std::string_view format_name(Format format) {
    return format_table.at(static_cast<std::size_t>(format)).name;
}

Format parse_format(std::string_view name) {
    const std::string plain = plain_spelling(name);
    std::string known;
    for (const FormatRow& row : format_table) {
        if (plain == plain_spelling(row.name) || detail::is_among(plain, row.suffixes) ||
            detail::is_among(plain, row.aliases))
            return row.format;
        known += fmt::format("{}{}", known.empty() ? "" : ", ", row.name);
    }
    throw InvalidInput(fmt::format("unknown graph format {}; use one of {}", detail::excerpt(name), known));
}

std::optional<Format> format_of(const std::filesystem::path& file) {
    const bool packed = detail::is_among(suffix_of(file), "gz xz bz2 zst zstd zip");
    const std::string suffix = suffix_of(packed ? file.stem() : file);
    for (const FormatRow& row : format_table)
        if (detail::is_among(suffix, row.suffixes)) return row.format;
    return std::nullopt;
}

}  // namespace pursuit::io
