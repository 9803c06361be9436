// Reads Pajek's networks: `*Vertices n`, with a line of label and position for any of them, and then sections
// of edges, arcs, lists or a matrix. A project file holds several networks, among other things that are
// skipped.
#include "io/boards.hpp"
#include "io/numbered/numbers.hpp"
#include "io/parsers.hpp"
#include "io/vertex_names.hpp"

#include <algorithm>
#include <array>

namespace pursuit::io::detail {
namespace {

enum class PajekSection { none, vertices, pairs, lists, matrix, skipped };

struct LinkSection {
    std::string_view keyword;
    PajekSection section;
    bool directed;
};

constexpr auto link_sections = std::to_array<LinkSection>({
    {"*edges", PajekSection::pairs, false},
    {"*arcs", PajekSection::pairs, true},
    {"*edgeslist", PajekSection::lists, false},
    {"*arcslist", PajekSection::lists, true},
    {"*matrix", PajekSection::matrix, true},
});

constexpr auto other_objects =
    std::to_array<std::string_view>({"*partition", "*vector", "*permutation", "*cluster", "*hierarchy"});

bool is_pajek_filler(std::string_view line) {
    return line.empty() || line.starts_with('%') || is_comment(line);
}

/// A word, or anything in double quotes. igraph writes a quote inside it as \", but not all escape a
/// backslash.
std::string take_label(std::string_view& line, const Place& place) {
    line = trim_front(line);
    if (!line.starts_with('"')) return std::string(take_word(line));
    std::string label;
    for (std::size_t at = 1; at < line.size(); ++at) {
        if (line[at] == '"') {
            line.remove_prefix(at + 1);
            return label;
        }
        if (line.substr(at).starts_with("\\\"") && line.find('"', at + 2) != std::string_view::npos) ++at;
        label += line[at];
    }
    place.fail("a quote opens here and is never closed");
}

class PajekReader {
public:
    explicit PajekReader(Input& input) : input_(input) {}

    std::optional<NamedBoard> read() && {
        for (Lookahead lines(input_); const auto raw = lines.line(); lines.commit()) {
            const auto line = trim(*raw);
            if (is_pajek_filler(line)) continue;
            if (!line.starts_with('*')) add_line(line, lines.place());
            else if (!open_section(line, lines.place())) break;
        }
        if (!order_) return std::nullopt;
        close_section();
        if (!has_links_)
            top_.fail("no *Edges or *Arcs line follows the vertices; add one, or is the file cut off?");
        return build();
    }

private:
    struct VertexLine {
        Vertex vertex;
        std::string label;
        std::optional<Point> point;
    };

    Input& input_;
    Place top_;  ///< Of the section.
    std::optional<std::size_t> order_;
    std::size_t first_mode_ =
        0;  ///< In a two-mode network, the matrix has these rows, and the rest as columns.
    PajekSection section_ = PajekSection::none;
    Arrowheads arrowheads_;
    bool has_links_ = false;
    std::size_t entries_ = 0;
    std::vector<VertexLine> described_;
    std::vector<Edge> arcs_;

    std::size_t matrix_rows() const { return first_mode_ > 0 ? first_mode_ : *order_; }
    std::size_t matrix_columns() const { return *order_ - first_mode_; }

    /// Returns false if the line opens the next network.
    bool open_section(std::string_view line, const Place& place) {
        const auto written = take_word(line);
        const std::string keyword = lower_case(written);
        if (keyword == "*network") {
            if (!order_) section_ = PajekSection::none;
            return !order_;
        }
        if (section_ == PajekSection::skipped) return true;
        if (keyword == "*vertices" && order_) return false;
        close_section();
        top_ = place;
        const auto* links = std::ranges::find(link_sections, keyword, &LinkSection::keyword);
        if (keyword == "*vertices") {
            section_ = PajekSection::vertices;
            order_ = place.checked_order(take_count(line, "the number of vertices", place));
            first_mode_ = parse_count(take_word(line)).value_or(0);
            if (first_mode_ > *order_)
                place.fail("the second number, of one mode's vertices, exceeds the first");
        } else if (std::ranges::count(other_objects, keyword) > 0) {
            section_ = PajekSection::skipped;
        } else if (links != link_sections.end() && order_) {
            section_ = links->section;
            arrowheads_.target = links->directed && (section_ != PajekSection::matrix || first_mode_ == 0);
            has_links_ = true;
        } else {
            place.fail("expected {}, found {}", order_ ? "*Edges, *Arcs or *Matrix" : "*Vertices",
                       excerpt(written));
        }
        return true;
    }

    void close_section() {
        if (section_ == PajekSection::matrix && entries_ < matrix_rows() * matrix_columns())
            top_.fail("the matrix needs {} entries, but {} follow; is the file cut off?",
                      matrix_rows() * matrix_columns(), entries_);
        entries_ = 0;
    }

    void add_line(std::string_view line, const Place& place) {
        if (section_ == PajekSection::skipped) return;
        if (section_ == PajekSection::none)
            place.fail("expected a line such as '*Vertices 5' before {}", excerpt(line));
        if (section_ == PajekSection::matrix) return add_entries(line, place);
        const Vertex vertex = take_vertex(line, *order_, place);
        if (section_ == PajekSection::vertices) {
            std::string label = take_label(line, place);
            described_.push_back({vertex, std::move(label), parse_point(line)});
        } else if (section_ == PajekSection::pairs) {
            arrowheads_.add_arcs(vertex, take_vertex(line, *order_, place), arcs_);
        } else {
            while (!line.empty()) arrowheads_.add_arcs(vertex, take_vertex(line, *order_, place), arcs_);
        }
    }

    void add_entries(std::string_view line, const Place& place) {
        for (auto word = take_word(line); !word.empty(); word = take_word(line), ++entries_) {
            if (entries_ == matrix_rows() * matrix_columns())
                place.fail("the matrix has more than its {} entries", entries_);
            const auto value = parse_number(word);
            if (!value) place.fail("expected an entry of the matrix, found {}", excerpt(word));
            if (*value != 0)
                arrowheads_.add_arcs(entries_ / matrix_columns(), first_mode_ + entries_ % matrix_columns(),
                                     arcs_);
        }
    }

    NamedBoard build() {
        if (described_.empty()) return counted_from_one(*order_, arcs_, true);
        top_.checked_order(*order_, 4 * *order_);  // Its labels and points take as much as four edges each.
        std::vector<std::string> labels = counted_from_one(*order_, {}, false).names;
        std::vector<std::optional<Point>> points(*order_);
        for (VertexLine& line : described_) {
            if (!line.label.empty()) labels[line.vertex] = std::move(line.label);
            points[line.vertex] = line.point;
        }
        if (auto names = VertexNames::from_labels(labels, input_.place(0))) {
            for (Vertex vertex = 0; vertex < *order_; ++vertex) names->locate(vertex, points[vertex]);
            return std::move(*names).build(std::move(arcs_), true);
        }
        NamedBoard graph = counted_from_one(*order_, arcs_, true);
        graph.coordinates = usable_drawing(points, *order_);
        return graph;
    }
};

}  // namespace

bool starts_like_pajek(Input& input) {
    Lookahead lines(input);
    auto line = lines.content_line();
    while (line && is_pajek_filler(*line)) line = lines.content_line();
    auto rest = line.value_or("");
    const std::string keyword = lower_case(take_word(rest).substr(0, 20));
    return keyword == "*vertices" || keyword == "*network";
}

Parser pajek_parser(Input& input) {
    return [&] { return PajekReader(input).read(); };
}

}  // namespace pursuit::io::detail
