// Reads METIS graph files: `n m [fmt [ncon]]`, and then a line of neighbours for each vertex, which is empty
// for an isolated one. The format has no signature, but it is redundant enough to prove itself: n lines list
// m edges, each at both ends. So one scan serves both to recognise a file and to read it.
#include "io/boards.hpp"
#include "io/numbered/numbers.hpp"
#include "io/parsers.hpp"

#include <pursuit/errors.hpp>

#include <algorithm>

namespace pursuit::io::detail {
namespace {

struct MetisScan {
    std::uint64_t order = 0;
    std::uint64_t size = 0;
    std::size_t leading = 0;  ///< A vertex's size and weights, before its neighbours.
    bool edge_weights = false;
    std::size_t rows = 0;
    bool only_pairs = true;  ///< Every line could be an edge.
    std::vector<Edge> arcs;

    void read_header(std::string_view line, const Place& place) {
        const auto shown = line;
        const auto take_any = [&] { return line.empty() ? 0 : take_count(line, "a number", place); };
        order = take_count(line, "the numbers of vertices and edges, as in '5 4'", place);
        size = take_count(line, "the number of edges", place);
        const std::uint64_t flags = take_any();
        const std::uint64_t weights = take_any();
        if (flags > 111 || flags / 10 % 10 > 1 || flags % 10 > 1 || weights > max_line_bytes || !line.empty())
            place.fail("the third number says which weights follow, as in 1, 10 or 011, but the line is {}",
                       excerpt(shown));
        leading = flags / 100 + flags / 10 % 10 * std::max<std::uint64_t>(weights, 1);
        edge_weights = flags % 10 == 1;
    }

    void add_row(std::string_view line, const Place& place) {
        line = trim(line);
        if (is_percent_comment(line) || (rows == order && line.empty())) return;
        if (rows++ == order)
            place.fail("there are more lines than the {} vertices; an empty line is a vertex too", order);
        std::size_t words = 0;
        const auto is_weight = [&] {
            return words < leading || (edge_weights && (words - leading) % 2 == 1);
        };
        for (; !line.empty() || is_weight(); ++words)
            if (!is_weight()) arcs.emplace_back(rows - 1, take_vertex(line, order, place));
            else if (!is_number(take_word(line)))
                place.fail("the line lacks a weight that the third number of the first line promises");
        only_pairs = only_pairs && (words == 2 || words == 0);
    }

    /// Editors drop the empty lines of the last vertices, so it is the edges that are counted.
    void finish(const Place& place) {
        if (arcs.size() % 2 == 1 || arcs.size() / 2 != size)
            place.fail("{} edges are promised, each at both ends, but the lines list {} ends{}", size,
                       arcs.size(), rows < order ? "; is the file cut off?" : "");
        std::ranges::sort(arcs);
        for (const auto& [from, to] : arcs)
            if (!std::ranges::binary_search(arcs, Edge(to, from)))
                place.fail("vertex {} lists {}, but not the reverse; an empty line is a vertex too", from + 1,
                           to + 1);
    }
};

/// Whether a step of the scan passes. The step must not read, or a failure to read would pass for a misfit.
bool fits_metis(const auto& step) try {
    step();
    return true;
} catch (const InvalidInput&) {
    return false;
}

}  // namespace

std::optional<NamedBoard> read_metis(Input& input) {
    Lookahead lines(input);
    const auto header = data_line(lines);
    if (!header) return std::nullopt;
    const Place top = lines.place();
    MetisScan scan;
    scan.read_header(*header, top);
    top.checked_order(scan.order);
    for (; const auto line = lines.line(); lines.commit()) scan.add_row(*line, lines.place());
    scan.finish(top);
    return counted_from_one(scan.order, scan.arcs, false);
}

bool is_metis(Input& input, bool has_its_suffix) {
    Lookahead lines(input);
    MetisScan scan;
    const auto header = data_line(lines).value_or("");
    if (!fits_metis([&] { scan.read_header(header, {}); })) return false;
    while (const auto line = lines.line()) {
        if (!fits_metis([&] { scan.add_row(*line, {}); })) return false;
        if (lines.has_proof()) return has_its_suffix && !scan.only_pairs;
    }
    if (scan.arcs.empty()) return has_its_suffix && scan.rows > 1 && scan.rows == scan.order;
    if (has_its_suffix && !scan.only_pairs) return true;  // Even if it is cut off, so that it is refused.
    return (has_its_suffix || !scan.only_pairs) && fits_metis([&] { scan.finish({}); });
}

}  // namespace pursuit::io::detail
