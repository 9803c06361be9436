// Reads DIMACS, with the dialect of the PACE challenges: a `p` line that states the size, and a line for each
// edge. The stated number of edges is what shows that a file was cut off.
#include "io/boards.hpp"
#include "io/numbered/numbers.hpp"
#include "io/parsers.hpp"

namespace pursuit::io::detail {
namespace {

/// The letter that starts a DIMACS line, in lower case: 'c' also for a blank line or another kind of comment.
char dimacs_tag(std::string_view line) {
    return line.empty() || is_comment(line) ? 'c' : lower_case(line.substr(0, 1)).front();
}

struct Problem {
    Place place;
    std::size_t order = 0;
    std::optional<std::uint64_t> size{};

    Problem(std::string_view line, const Place& where) : place(where) {
        take_word(line);
        const std::string kind = lower_case(take_word(line));
        if (kind == "hs")
            place.fail(
                "'p hs' opens a hypergraph, whose rows are sets and not edges; give a graph, such as 'p ds'");
        order = place.checked_order(take_count(line, "the number of vertices, as in 'p edge 5 4'", place));
        if (!trim(line).empty()) size = take_count(line, "the number of edges", place);
    }

    /// Writers count lines, or edges. Some count both ends of each, but so it seems when half a file is lost.
    void check_size(std::size_t lines, const Board& board) const {
        if (size && size != lines && size != board.size())
            place.fail("the 'p' line promises {} edges, but {} follow; if the file is whole, write {} there, "
                       "or is it cut off?",
                       *size, lines, lines);
    }
};

bool is_problem_line(std::string_view line) {
    if (lower_case(take_word(line)) != "p") return false;
    const auto kind = take_word(line);
    // `p q 3` is a weighted edge.
    return !is_number(kind) && parse_count(take_word(line)) &&
           (parse_count(take_word(line)) || kind == "edge" || kind == "col");
}

}  // namespace

std::optional<NamedBoard> read_dimacs(Input& input, const ReadOptions& options) {
    std::optional<Problem> problem;
    std::vector<Edge> arcs;
    std::size_t listed = 0;
    for (Lookahead lines(input); const auto raw = lines.line(); lines.commit()) {
        auto line = trim(*raw);
        const char tag = dimacs_tag(line);
        if (tag == 'c') continue;
        if (tag == 'p') {
            if (problem) break;
            problem.emplace(line, lines.place());
            continue;
        }
        if (!problem) lines.place().fail("expected a line such as 'p edge 5 4' before {}", excerpt(line));
        if (!is_digit(tag) &&
            (take_word(line).size() != 1 || std::string_view("eanvdx").find(tag) == std::string_view::npos))
            lines.place().fail("expected an edge such as 'e 1 2', found {}", excerpt(*raw));
        if (!is_digit(tag) && tag != 'e' && tag != 'a') continue;  // Weights, colours and coordinates.
        const auto [from, to] = take_edge(line, problem->order, lines.place());
        arcs.emplace_back(from, to);
        if (tag != 'a' && !options.directed) arcs.emplace_back(to, from);
        ++listed;
    }
    if (!problem) return std::nullopt;
    NamedBoard graph = counted_from_one(problem->order, arcs, true);
    problem->check_size(listed, graph.board);
    return graph;
}

bool starts_like_dimacs(Input& input) {
    Lookahead lines(input);
    // A comment may be glued to its 'c', but so many such lines are more likely labels.
    for (std::size_t glued = 0; !lines.has_sample(glued);) {
        const auto line = lines.content_line();
        if (!line) break;
        if (dimacs_tag(*line) != 'c') return is_problem_line(*line);
        glued += line->size() > 1 && !is_blank((*line)[1]) ? 1 : 0;
    }
    return false;
}

}  // namespace pursuit::io::detail
