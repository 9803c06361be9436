// Reads maps of square cells: the MovingAI benchmarks, and text mazes. The open cells are the vertices, each
// joined to those above, below and beside it, and named and drawn by row and column.
#include "io/parsers.hpp"
#include "io/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pursuit::io::detail {
namespace {

constexpr std::size_t most_maze_titles = 4;

struct MapSize {
    std::uint64_t height = 0;
    std::uint64_t width = 0;
    std::size_t line = 0;
};

/// `3 6`, or `4` for a square.
std::optional<MapSize> parse_map_size(std::string_view line) {
    const auto height = parse_count(take_word(line));
    const auto width = trim(line).empty() ? height : parse_count(trim(line));
    if (!height || !width) return std::nullopt;
    return MapSize{*height, *width};
}

std::vector<std::string_view> marks_of(std::string_view line) {
    std::vector<std::string_view> marks;
    while (!line.empty()) marks.push_back(take_character(line));
    return marks;
}

/// Whether the cells are written as in `# . #` or `0,1,0`.
bool is_spaced(std::string_view line) {
    const auto marks = marks_of(line);
    for (std::size_t at = 0; at < marks.size(); ++at)
        if ((marks[at].find_first_of(" ,;\t") == 0) != (at % 2 == 1)) return false;
    return marks.size() > 1;
}

/// What the rows of a maze are made of. It is recognised by more marks than it is read with.
struct MazeMarks {
    std::size_t walls = 0;
    std::size_t floors = 0;
    std::size_t blanks = 0;
    std::size_t others = 0;

    void add(std::string_view line) {
        for (const auto mark : marks_of(line)) {
            const bool wall = std::string_view("#@%*X+-|=~█▓■").find(mark) != std::string_view::npos;
            ++(wall ? walls : mark == "." ? floors : mark == " " ? blanks : others);
        }
    }
};

/// Some mazes have blanks for their floor, inside an outer wall.
bool is_maze_row(std::string_view line) {
    MazeMarks marks;
    marks.add(line);
    const std::size_t cells = marks.walls + marks.floors;
    return cells > 0 && marks.others <= std::max<std::size_t>(cells, 2) &&
           (marks.blanks == 0 || is_spaced(line) || cells > 2 * marks.others || line.front() == line.back());
}

/// Reads a MovingAI header, if one comes next.
std::optional<MapSize> read_moving_ai_header(Lookahead& lines) {
    MapSize size;
    for (int field = 0; field < 3; ++field) {
        auto line = lines.content_line().value_or("");
        const std::string key = lower_case(take_word(line));
        const auto count = parse_count(trim(line));
        if (key == "type") continue;
        if (!count || (key != "height" && key != "width")) return std::nullopt;
        (key == "height" ? size.height : size.width) = *count;
        size.line = lines.place().number;
    }
    if (lower_case(lines.content_line().value_or("").substr(0, 4)) != "map") return std::nullopt;
    return size;
}

class GridMapReader {
public:
    GridMapReader(Input& input, const ReadOptions& options) : input_(input), options_(options) {}

    std::optional<NamedBoard> read() && {
        Lookahead header(input_);
        size_ = read_moving_ai_header(header);
        moving_ai_ = size_.has_value();
        if (moving_ai_) header.commit();
        while (const auto line = input_.line())
            if (!trim(*line).empty())
                rows_.emplace_back(input_.place().number, line->substr(0, line->find_last_not_of(" \t") + 1));
        if (rows_.empty() && !size_) return std::nullopt;
        if (!moving_ai_) drop_headings();

        std::size_t indent = std::string::npos;
        for (const auto& [line, text] : rows_) indent = std::min(indent, text.find_first_not_of(" \t"));
        const bool spaced =
            std::ranges::all_of(rows_, [](const auto& row) { return is_spaced(trim(row.second)); });
        for (const auto& [line, text] : rows_) {
            if (!size_ && line != rows_.front().first + height_)
                input_.place(line).fail(
                    "more rows follow a blank line, but a file holds one map; remove the line");
            add_row(marks_of(std::string_view(text).substr(indent)), spaced ? 2 : 1, input_.place(line));
        }
        check_size();
        graph_.board = Board(graph_.names.size(), edges_);
        return std::move(graph_);
    }

private:
    static constexpr Vertex wall = SIZE_MAX;
    Input& input_;
    const ReadOptions& options_;
    std::vector<std::pair<std::size_t, std::string>> rows_;
    bool moving_ai_ = false;
    std::optional<MapSize> size_;
    std::size_t height_ = 0;
    std::vector<Vertex> above_;
    NamedBoard graph_;
    std::vector<Edge> edges_;

    /// A line that is as long as the rows is one of them, unless it gives their number.
    void drop_headings() {
        const std::size_t length = marks_of(trim(rows_.back().second)).size();
        for (std::size_t titles = 0; titles <= most_maze_titles && rows_.size() > 1 && !size_; ++titles) {
            const auto line = trim(rows_.front().second);
            const auto size = parse_map_size(line);
            const bool counts =
                size && (size->height == rows_.size() - 1 || is_maze_row(rows_.back().second));
            const bool of_bits = line.find_first_not_of("01 ") == std::string_view::npos;
            if (marks_of(line).size() == length ? !counts || of_bits : !size && is_maze_row(line)) return;
            if (size) size_ = {size->height, size->width, rows_.front().first};
            rows_.erase(rows_.begin());
        }
    }

    bool is_open(std::string_view mark, const Place& place) const {
        if (!options_.walls.empty()) return options_.walls.find(mark) == std::string::npos;
        const std::string_view floors = moving_ai_ ? ".GS" : ". SEG";
        const std::string_view walls = moving_ai_ ? "@OTW" : "#@";
        if (floors.find(mark) != std::string_view::npos) return true;
        if (walls.find(mark) == std::string_view::npos)
            place.fail(
                "the mark {} may be a wall or an open cell; name all the marks that are walls with `walls`",
                excerpt(mark));
        return false;
    }

    void add_row(std::span<const std::string_view> marks, std::size_t step, const Place& place) {
        std::vector<Vertex> cells((marks.size() + step - 1) / step, wall);
        if (height_ == 0) above_ = cells;
        if (cells.size() != above_.size())
            place.fail("the row has {} cells, where the one above has {}; a map is a rectangle, so fill it "
                       "out with walls, and remove what is no part of it",
                       cells.size(), above_.size());
        place.checked_order(graph_.names.size() + cells.size(), edges_.size() + 2 * cells.size());
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (!is_open(marks[column * step], place)) continue;
            cells[column] = graph_.names.size();
            graph_.names.push_back(fmt::format("{},{}", height_, column));
            graph_.coordinates.push_back({static_cast<double>(column), static_cast<double>(height_)});
            const auto join = [&](const std::vector<Vertex>& row, std::size_t at) {
                if (at < row.size() && row[at] != wall) edges_.emplace_back(row[at], cells[column]);
            };
            join(cells, column - 1);
            join(above_, column);
            if (!options_.diagonals) continue;
            join(above_, column - 1);
            join(above_, column + 1);
        }
        above_ = std::move(cells);
        ++height_;
    }

    /// A maze's size line may give the width first.
    void check_size() const {
        const std::size_t width = above_.size();
        if (!size_ || (size_->height == height_ && size_->width == width) ||
            (!moving_ai_ && size_->width == height_ && size_->height == width))
            return;
        input_.place(size_->line)
            .fail("the map is said to be {} by {}, but has {} rows of {} cells{}", size_->height,
                  size_->width, height_, width, height_ < size_->height ? "; is the file cut off?" : "");
    }
};

}  // namespace

bool starts_like_grid_map(Input& input) {
    if (Lookahead header(input); read_moving_ai_header(header)) return true;
    Lookahead lines(input);
    std::size_t headings = 0;
    bool titled = false;
    bool sized = false;
    bool spaced = true;
    std::vector<std::size_t> widths;
    MazeMarks marks;
    const auto is_block = [&] { return widths.size() > 1 && widths[0] == widths[1]; };
    while (!lines.has_sample(widths.size())) {
        const auto raw = lines.line();
        if (!raw) break;
        const auto line = trim(*raw).substr(0, 4096);
        if (is_ruler(line) && line.front() == '|' && line.find('+') == std::string_view::npos) return false;
        if (is_maze_row(line)) {
            widths.push_back(marks_of(line).size());
            marks.add(line);
            spaced = spaced && is_spaced(line);
        } else if (!line.empty()) {
            // A maze above other lines must be refused, or its rows would pass for comments.
            if (!widths.empty() || ++headings > most_maze_titles)
                return is_block() && marks.floors > 0 && (marks.blanks == 0 || marks.others == 0);
            sized = sized || parse_map_size(line);
            titled = titled || (!is_comment(line) && !parse_map_size(line));
        }
    }
    // A few edges may have a comment below them, and a banner of '#' is no maze.
    const bool shaped = widths.size() > 1 ? is_block() : !titled && marks.blanks == 0;
    const bool has_floor = marks.floors > 0 || (widths.size() > 2 && (marks.blanks > 0 ? !spaced : sized));
    return has_floor && (shaped || headings + marks.blanks == 0) && marks.walls + marks.floors > marks.others;
}

std::optional<NamedBoard> read_grid_map(Input& input, const ReadOptions& options) {
    return GridMapReader(input, options).read();
}

}  // namespace pursuit::io::detail
