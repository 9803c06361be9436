#include "io/boards.hpp"

#include "io/text.hpp"

#include <algorithm>

namespace pursuit::io::detail {

NamedBoard counted_from_one(std::size_t order, std::span<const Edge> edges, bool directed) {
    NamedBoard graph{.board = make_board(order, edges, directed)};
    graph.names.reserve(order);
    for (Vertex vertex = 1; vertex <= order; ++vertex) graph.names.push_back(std::to_string(vertex));
    return graph;
}

void require_symmetric(const NamedBoard& graph, const Place& place, std::string_view hint) {
    if (!graph.board.directed()) return;
    for (const auto& [from, to] : graph.board.edges())
        if (!graph.board.adjacent(to, from))
            place.fail("the matrix is not symmetric: vertex {} is joined to {}, but not the reverse; use "
                       "`directed` if the arcs are one-way, or else `undirected`{}",
                       excerpt(graph.name(from)), excerpt(graph.name(to)), hint);
}

void MatrixEntries::add(Vertex from, Vertex to, double value) {
    if (from == to) return;
    has_zero_ = has_zero_ || value == 0;
    has_mark_ = has_mark_ || value == no_entry;
    if (value == 0 || value == no_entry) return;
    arcs_.emplace_back(from, to);
    least_ = std::min(least_, value);
    most_ = std::max(most_, value);
}

const std::vector<Edge>& MatrixEntries::checked_arcs(std::size_t order, const Place& place,
                                                     bool named) const {
    const bool complete = !has_zero_ && !has_mark_ && least_ < most_;
    const bool marked = least_ < 0 || most_ >= 99;
    const bool nines = most_ >= 999 && fmt::format("{}", most_).find_first_not_of('9') == std::string::npos;
    if ((complete && (marked || (!named && order > 3))) ||
        (!named && (least_ < 0 || nines || (has_zero_ && has_mark_))))
        place.fail("the entries run from {} to {}, and it is not certain which of them mean no edge; write 0 "
                   "for those, and 1 for the others",
                   has_zero_ ? std::min(least_, 0.0) : least_, has_mark_ ? no_entry : most_);
    return arcs_;
}

NamedBoard from_listed_arcs(NamedBoard arcs, const Place& place, const ReadOptions& options) {
    if (options.directed || !arcs.board.directed()) return arcs;
    const std::vector<Edge> edges = arcs.board.edges();
    const auto is_one_way = [&](const Edge& arc) { return !arcs.board.adjacent(arc.second, arc.first); };
    if (const auto [from, to] = *std::ranges::find_if(edges, is_one_way);
        !std::ranges::all_of(edges, is_one_way))
        place.fail("{} lists {} but not the reverse, while other edges are listed at both ends; use "
                   "`directed` if it is one-way, or else `undirected`",
                   excerpt(arcs.name(from)), excerpt(arcs.name(to)));
    arcs.board = Board(arcs.board.order(), edges);
    return arcs;
}

std::optional<NamedBoard> from_neighbour_lists(std::span<const std::vector<std::uint64_t>> lists) {
    for (const std::uint64_t first : {0U, 1U}) {
        std::vector<Edge> arcs;
        for (Vertex from = 0; from < lists.size(); ++from)
            for (const std::uint64_t to : lists[from]) arcs.emplace_back(from, to - first);
        if (std::ranges::any_of(arcs, [&](const Edge& arc) { return arc.second >= lists.size(); })) continue;
        Board board = Board::from_arcs(lists.size(), arcs);
        if (board.directed() || 2 * board.size() != arcs.size()) continue;
        return first == 0 ? NamedBoard{.board = std::move(board)}
                          : counted_from_one(lists.size(), arcs, false);
    }
    return std::nullopt;
}

std::optional<Point> parse_point(std::string_view text) {
    std::string spaced(text.substr(0, 200));
    std::ranges::replace_if(
        spaced, [](char byte) { return std::string_view("()[],!").find(byte) != std::string_view::npos; },
        ' ');
    std::string_view rest = spaced;
    const auto x = parse_number(take_word(rest));
    const auto y = parse_number(take_word(rest));
    if (!x || !y) return std::nullopt;
    return Point{*x, *y};
}

}  // namespace pursuit::io::detail
