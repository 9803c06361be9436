// Reads graph6, sparse6 and digraph6, as nauty's formats.txt defines them. A word is a mark (none, ':', ';'
// or '&'), a vertex count, and bits, six to a byte. A word's shape is checked before anything is allocated.
#include "io/parsers.hpp"
#include "io/text.hpp"

#include <algorithm>
#include <bit>
#include <iterator>

namespace pursuit::io::detail {
namespace {

constexpr bool holds_six_bits(char byte) {
    return byte >= 63 && byte <= 126;
}

class BitReader {
public:
    explicit BitReader(std::string_view bytes) : bytes_(bytes) {}

    std::size_t left() const { return 6 * bytes_.size() + held_; }

    /// The next `count` bits, at most 36, with the first as the highest.
    std::uint64_t take(unsigned count) {
        for (; held_ < count; held_ += 6) {
            bits_ = bits_ << 6 | static_cast<unsigned>(bytes_.front() - 63);
            bytes_.remove_prefix(1);
        }
        held_ -= count;
        return bits_ >> held_ & ((std::uint64_t{1} << count) - 1);
    }

private:
    std::string_view bytes_;
    std::uint64_t bits_ = 0;
    unsigned held_ = 0;
};

enum class WordFlaw { none, stray_byte, no_count, too_many_vertices, too_short, too_long };

/// A word taken apart. An incremental word has no count of its own.
struct NautyWord {
    char mark = 0;
    std::uint64_t order = 0;
    std::string_view body;
    std::uint64_t bits = 0;  ///< How many the body of graph6 or digraph6 must hold.

    WordFlaw parse(std::string_view word) {
        if (word.starts_with(':') || word.starts_with(';') || word.starts_with('&')) mark = word.front();
        body = word.substr(mark == 0 ? 0 : 1);
        if (!std::ranges::all_of(body, holds_six_bits)) return WordFlaw::stray_byte;
        if (mark == ';') return WordFlaw::none;

        const std::size_t tildes = body.starts_with("~~") ? 2 : body.starts_with('~') ? 1 : 0;
        const unsigned digits = tildes == 0 ? 1 : 3 * tildes;
        if (body.size() < tildes + digits) return WordFlaw::no_count;
        order = BitReader(body.substr(tildes)).take(6 * digits);
        body.remove_prefix(tildes + digits);
        if (order > most_vertices) return WordFlaw::too_many_vertices;
        if (mark == ':') return WordFlaw::none;

        bits = mark == '&' ? order * order : (order * order - order) / 2;
        if (6 * body.size() < bits) return WordFlaw::too_short;
        return 6 * body.size() >= bits + 6 ? WordFlaw::too_long : WordFlaw::none;
    }

    /// Like nauty, we ignore the bits after the last pair. No program sets them, but plain words often do.
    bool has_clean_padding() const {
        return mark == ':' || mark == ';' || body.empty() ||
               (body.back() - 63) % (1 << (6 * body.size() - bits)) == 0;
    }

    std::string_view format() const { return mark == 0 ? "graph6" : mark == '&' ? "digraph6" : "sparse6"; }

    [[noreturn]] void refuse(WordFlaw flaw, std::string_view word, const Place& place) const {
        if (word.starts_with('+'))
            place.fail("{} starts with '+', an old spelling of the '&' of digraph6; change it, as with sed "
                       "'s/^+/\\&/'",
                       excerpt(word));
        if (flaw == WordFlaw::stray_byte) {
            const auto stray =
                static_cast<std::size_t>(std::ranges::find_if_not(body, holds_six_bits) - body.begin());
            place.fail("{} cannot occur in {}, found at column {} of {}; if this is another format, name it "
                       "with `format`",
                       excerpt(body.substr(stray, 1)), format(), stray + (mark == 0 ? 1 : 2), excerpt(word));
        }
        if (flaw == WordFlaw::no_count)
            place.fail("the {} word {} has no vertex count; is it cut off?", format(), excerpt(word));
        place.checked_order(order);
        place.fail("the {} word {} is too {} for {} vertices: it has {} characters, and needs {}", format(),
                   excerpt(word), flaw == WordFlaw::too_short ? "short" : "long", order, word.size(),
                   word.size() - body.size() + (bits + 5) / 6);
    }
};

/// Calls `visit` with the index of each set bit among the first `count`, in ascending order.
void for_each_set_bit(std::string_view body, std::uint64_t count, auto visit) {
    for (std::size_t byte = 0; byte < body.size(); ++byte)
        for (auto bits = static_cast<unsigned>(body[byte] - 63); bits != 0; bits ^= std::bit_floor(bits))
            if (const std::size_t bit = 6 * byte + 6 - std::bit_width(bits); bit < count) visit(bit);
}

/// Room for the edges of a graph6 or digraph6 word, if the memory has it.
std::vector<Edge> room_for_edges(const NautyWord& word, const Place& place) {
    std::size_t size = 0;
    for (const char byte : word.body)
        size += static_cast<std::size_t>(std::popcount(static_cast<unsigned>(byte - 63)));
    place.checked_order(word.order, size);
    std::vector<Edge> edges;
    edges.reserve(size);
    return edges;
}

Board decode_graph6(const NautyWord& word, const Place& place) {
    std::vector<Edge> edges = room_for_edges(word, place);
    Vertex column = 1;
    std::size_t column_start = 0;
    for_each_set_bit(word.body, word.bits, [&](std::size_t bit) {
        while (bit >= column_start + column) column_start += column++;
        edges.emplace_back(bit - column_start, column);
    });
    return {word.order, edges};
}

Board decode_digraph6(const NautyWord& word, const Place& place) {
    std::vector<Edge> arcs = room_for_edges(word, place);
    for_each_set_bit(word.body, word.bits,
                     [&](std::size_t bit) { arcs.emplace_back(bit / word.order, bit % word.order); });
    return Board::from_arcs(word.order, arcs);
}

/// Calls `visit` with each edge of a sparse6 body, smaller end first. Returns how many bits follow the last.
std::size_t for_each_sparse6_edge(std::size_t order, std::string_view body, auto visit) {
    const auto width = static_cast<unsigned>(std::bit_width(std::max<std::size_t>(order, 1) - 1));
    BitReader bits(body);
    std::size_t unused = bits.left();
    for (Vertex current = 0; bits.left() > width;) {
        current += bits.take(1);
        const Vertex other = bits.take(width);
        if (current >= order) break;
        if (other > current) {
            current = other;
        } else {
            visit(Edge(other, current));
            unused = bits.left();
        }
    }
    return unused;
}

std::vector<Edge> sparse6_edges(std::size_t order, std::string_view body, const Place& place) {
    place.checked_order(order, 6 * body.size() / static_cast<std::size_t>(std::bit_width(order | 1)));
    std::vector<Edge> edges;
    for_each_sparse6_edge(order, body, [&](Edge edge) { edges.push_back(edge); });
    return edges;
}

Board decode_increment(const NautyWord& word, const Board* previous, const Place& place) {
    if (previous == nullptr)
        place.fail("an incremental line needs a graph before it; keep it with the lines that it follows");
    if (previous->directed()) place.fail("an incremental line needs an undirected graph before it");
    auto toggled = sparse6_edges(previous->order(), word.body, place);
    std::ranges::sort(toggled);
    toggled.erase(std::unique(toggled.begin(), toggled.end()), toggled.end());
    std::vector<Edge> edges;
    std::ranges::set_symmetric_difference(previous->edges(), toggled, std::back_inserter(edges));
    return {previous->order(), edges};
}

}  // namespace

bool is_nauty_word(std::string_view word) {
    NautyWord parts;
    const WordFlaw flaw = parts.parse(word);
    return (flaw == WordFlaw::none && parts.has_clean_padding()) ||
           (flaw == WordFlaw::too_many_vertices && parts.mark == ':');
}

std::string_view nauty_word(std::string_view line) {
    line = trim_front(line);
    if (is_comment(line)) return {};
    for (const std::string_view header : {">>graph6<<", ">>sparse6<<", ">>digraph6<<"})
        if (line.starts_with(header)) line.remove_prefix(header.size());
    return take_word(line);
}

std::optional<NamedBoard> decode_nauty_line(std::string_view line, const Board* previous,
                                            std::string_view source, std::size_t number,
                                            std::optional<std::uint64_t> memory) {
    const std::string_view text = nauty_word(line);
    if (text.empty()) return std::nullopt;
    const Place place{.source = source, .number = number, .memory = memory};
    NautyWord word;
    if (const WordFlaw flaw = word.parse(text); flaw != WordFlaw::none) word.refuse(flaw, text, place);

    NamedBoard graph{.label = std::string(text)};
    switch (word.mark) {
    case ':': graph.board = Board(word.order, sparse6_edges(word.order, word.body, place)); break;
    case '&': graph.board = decode_digraph6(word, place); break;
    case ';':
        graph.board = decode_increment(word, previous, place);
        graph.label = to_sparse6(graph.board);  // The line alone would name no graph.
        break;
    default: graph.board = decode_graph6(word, place);
    }
    return graph;
}

void refuse_cut_sparse6(std::string_view line, const Place& place) {
    const std::string_view text = nauty_word(line);
    NautyWord word;
    if (!text.starts_with(':') || text.end() != trim(line).end() || word.parse(text) != WordFlaw::none)
        return;
    // A writer fills the last byte with ones, or for a few orders with a zero and then ones.
    const std::size_t padding = for_each_sparse6_edge(word.order, word.body, [](Edge) {});
    if (padding == 0) return;
    const auto ones = static_cast<std::size_t>(std::countr_one(static_cast<unsigned>(text.back() - 63)));
    const bool may_have_zero =
        std::has_single_bit(word.order) && padding >= static_cast<std::size_t>(std::bit_width(word.order));
    if (padding >= 6 || ones + (may_have_zero ? 1 : 0) < padding)
        place.fail("the sparse6 word {} ends inside an edge, and has no line end; is the file cut off?",
                   excerpt(text));
}

Parser nauty_parser(Input& input) {
    // Few streams are incremental, so the graph before is kept as its word, and decoded again on demand.
    return [&input, last_word = std::string()]() mutable -> std::optional<NamedBoard> {
        const std::string before = std::move(last_word);
        last_word.clear();
        while (const auto line = input.line()) {
            const Place place = input.place();
            if (input.ended_within_line()) refuse_cut_sparse6(*line, place);
            std::optional<NamedBoard> previous;
            if (nauty_word(*line).starts_with(';'))
                previous = decode_nauty_line(before, nullptr, {}, 0, place.memory);
            auto graph = decode_nauty_line(*line, previous ? &previous->board : nullptr, input.name(),
                                           place.number, place.memory);
            if (!graph) continue;
            last_word = graph->label;
            return graph;
        }
        return std::nullopt;
    };
}

}  // namespace pursuit::io::detail
