// Reads Pajek's networks: `*Vertices n`, with a line of label and position for any of them, and then sections
// of edges, arcs, lists or a matrix. A project file holds several networks, among other things that are
// skipped.
#include "io/boards.hpp"
#include "io/numbered/numbers.hpp"
#include "io/parsers.hpp"
#include "io/vertex_names.hpp"

namespace pursuit::io::detail {
namespace {

enum class PajekSection { none, vertices, pairs, lists, matrix, skipped };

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
            if (line.empty() || is_percent_comment(line)) continue;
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
    std::size_t first_mode_ = 0;  ///< Of a two-mode network: the rows of its matrix. The rest are columns.
    PajekSection section_ = PajekSection::none;
    Arrowheads arrowheads_;
    bool has_links_ = false;
    std::size_t entries_ = 0;
    std::vector<VertexLine> described_;
    std::vector<Edge> arcs_;

    std::size_t matrix_columns() const { return *order_ - first_mode_; }
    std::size_t matrix_size() const { return (first_mode_ > 0 ? first_mode_ : *order_) * matrix_columns(); }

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
        if (keyword == "*vertices") {
            section_ = PajekSection::vertices;
            order_ = place.checked_order(take_count(line, "the number of vertices", place));
            first_mode_ = parse_count(take_word(line)).value_or(0);
            if (first_mode_ > *order_)
                place.fail("the second number, of one mode's vertices, exceeds the first");
        } else if (is_among(keyword, "*partition *vector *permutation *cluster *hierarchy")) {
            section_ = PajekSection::skipped;
        } else if (order_ && is_among(keyword, "*edges *arcs *edgeslist *arcslist *matrix")) {
            section_ = keyword.ends_with("list") ? PajekSection::lists : PajekSection::pairs;
            if (keyword == "*matrix") section_ = PajekSection::matrix;
            arrowheads_.target = keyword.starts_with("*arcs") || (keyword == "*matrix" && first_mode_ == 0);
            has_links_ = true;
        } else {
            place.fail("expected {}, found {}", order_ ? "*Edges, *Arcs or *Matrix" : "*Vertices",
                       excerpt(written));
        }
        return true;
    }

    void close_section() {
        if (section_ == PajekSection::matrix && entries_ < matrix_size())
            top_.fail("the matrix needs {} entries, but {} follow; is the file cut off?", matrix_size(),
                      entries_);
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
            if (entries_ == matrix_size()) place.fail("the matrix has more than its {} entries", entries_);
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
        const std::vector<std::string> ids = counted_from_one(*order_, {}, false).names;
        std::vector<std::string> labels = ids;
        for (VertexLine& line : described_)
            if (!line.label.empty()) labels[line.vertex] = std::move(line.label);
        auto names = VertexNames::from_labels(labels, input_.place(0));
        if (!names) names = VertexNames::from_labels(ids, input_.place(0));
        for (const VertexLine& line : described_) names->locate(line.vertex, line.point);
        return std::move(*names).build(std::move(arcs_), true);
    }
};

}  // namespace

bool starts_like_pajek(Input& input) {
    Lookahead lines(input);
    auto line = data_line(lines).value_or("");
    return is_among(lower_case(take_word(line).substr(0, 20)), "*vertices *network");
}

std::optional<NamedBoard> read_pajek(Input& input) {
    return PajekReader(input).read();
}

}  // namespace pursuit::io::detail
