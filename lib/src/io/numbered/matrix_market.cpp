// Reads Matrix Market's coordinate format: a banner, the sizes, and a line for each stored entry.
#include "io/boards.hpp"
#include "io/numbered/numbers.hpp"
#include "io/parsers.hpp"

namespace pursuit::io::detail {
namespace {

/// Reads the banner, and returns whether one triangle stands for both.
bool read_banner(std::string_view line, const Place& place) {
    const std::string lower = lower_case(line.substr(0, 200));
    std::string_view banner = lower;
    if (!take_word(banner).ends_with("%matrixmarket") || take_word(banner) != "matrix")
        place.fail("expected '%%MatrixMarket matrix coordinate ...', found {}", excerpt(line));
    if (const auto storage = take_word(banner); storage != "coordinate")
        place.fail("the matrix is stored as {}, and only 'coordinate' is read; save it as a sparse matrix",
                   excerpt(storage));
    take_word(banner);
    const auto symmetry = take_word(banner);
    if (!is_among(symmetry, "general symmetric skew-symmetric hermitian"))
        place.fail("expected 'general' or 'symmetric' as the fifth word, found {}", excerpt(symmetry));
    return symmetry != "general";
}

/// Whether an entry's value, of one or two numbers, is zero. A pattern has no value.
bool is_stored_zero(std::string_view values, const Place& place) {
    bool zero = !trim(values).empty();
    for (auto word = take_word(values); !word.empty(); word = take_word(values)) {
        if (!is_number(word) && !is_among(lower_case(word), "inf +inf -inf infinity -infinity nan -nan"))
            place.fail("expected the entry's value, found {}", excerpt(word));
        zero = zero && parse_number(word) == 0.0;
    }
    return zero;
}

}  // namespace

std::optional<NamedBoard> read_matrix_market(Input& input, const ReadOptions& options) {
    auto banner = input.line();
    while (banner && trim(*banner).empty()) banner = input.line();
    if (!banner) return std::nullopt;
    const bool symmetric = read_banner(*banner, input.place());

    Lookahead lines(input);
    auto sizes = data_line(lines).value_or("");
    const Place top = lines.place();
    const std::size_t order = top.checked_order(take_count(sizes, "the number of rows", top));
    const std::uint64_t columns = take_count(sizes, "the number of columns", top);
    const std::uint64_t promised = take_count(sizes, "the number of entries", top);
    if (columns != order)
        top.fail("the matrix has {} rows and {} columns, but a graph's is square", order, columns);

    std::vector<Edge> arcs;
    for (; auto line = data_line(lines); lines.commit()) {
        const Place place = lines.place();
        if (arcs.size() == promised)
            place.fail("more entries than the {} that line {} promises", promised, top.number);
        const auto [from, to] = arcs.emplace_back(take_edge(*line, order, place));
        if (is_stored_zero(*line, place) && from != to)
            place.fail("a stored 0 may be no edge, or one of weight 0; save the matrix without its zeros, or "
                       "write 1 for an edge");
    }
    lines.commit();
    if (arcs.size() < promised)
        top.fail("{} entries are promised, but {} follow; is the file cut off?", promised, arcs.size());
    NamedBoard graph = counted_from_one(order, arcs, !symmetric);
    if (!options.directed) require_symmetric(graph, top);
    return graph;
}

}  // namespace pursuit::io::detail
