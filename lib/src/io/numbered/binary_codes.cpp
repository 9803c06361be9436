// Reads planar_code and multi_code, the binary formats of plantri and its relatives. A graph is its vertex
// count, and then each vertex's neighbours, counted from 1 and ended by 0. multi_code lists only the larger
// ones, and leaves out the last vertex. Entries take one byte; after a leading 0, two; after three, four.
#include "io/boards.hpp"
#include "io/parsers.hpp"

namespace pursuit::io::detail {
namespace {

class BinaryCodeReader {
public:
    BinaryCodeReader(Input& input, Format format)
        : input_(&input), place_{input.name(), 0, "graph", input.place().memory},
          planar_(format == Format::planar_code), header_(planar_ ? ">>planar_code" : ">>multi_code"),
          little_endian_(!planar_) {}

    std::optional<NamedBoard> operator()() {
        skip_header();
        if (input_->peek(1).empty()) return std::nullopt;
        ++place_.number;

        std::size_t width = 1;
        std::size_t order = take_entry(width);
        while (order == 0 && width < 4) order = take_entry(width *= 2);
        place_.checked_order(order);

        std::vector<Edge> arcs;
        for (Vertex from = 0; from + (planar_ ? 0 : 1) < order; ++from)
            while (const std::size_t to = take_entry(width)) {
                if (to > order) place_.fail("vertex {} is outside 1..{}", to, order);
                arcs.emplace_back(from, to - 1);
            }
        NamedBoard graph = counted_from_one(order, arcs, planar_);
        if (graph.board.directed())
            place_.fail("an edge is listed at only one of its ends; was this binary file copied as text?");
        return graph;
    }

private:
    Input* input_;
    Place place_;
    bool planar_;
    std::string_view header_;
    bool little_endian_;

    /// Files that were joined have a header at each seam. No graph of '>' vertices has a neighbour 'p' or
    /// 'm'.
    void skip_header() {
        while (input_->peek(1).starts_with('>') && input_->peek(3).starts_with(header_.substr(0, 3))) {
            const std::size_t length =
                input_->peek(header_.size() + 5).substr(0, header_.size() + 5).find("<<");
            const auto header = input_->take(length == std::string_view::npos ? 0 : length + 2);
            if (!header.starts_with(header_)) place_.fail("the header is not {}<<", header_);
            little_endian_ = planar_ ? header.ends_with(" le<<") : !header.ends_with(" be<<");
        }
    }

    std::size_t take_entry(std::size_t width) {
        if (input_->peek(width).size() < width)
            place_.fail("the code ends inside this graph; is the file cut off?");
        const auto bytes = input_->take(width);
        std::size_t entry = 0;
        for (std::size_t byte = 0; byte < width; ++byte)
            entry = entry << 8 | static_cast<unsigned char>(bytes[little_endian_ ? width - 1 - byte : byte]);
        return entry;
    }
};

}  // namespace

Parser binary_code_parser(Input& input, Format format) {
    return BinaryCodeReader(input, format);
}

}  // namespace pursuit::io::detail
