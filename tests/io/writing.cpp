// What is written comes back whole, with no option and no warning, or is refused before a byte is written.
#include "io/reading.hpp"

#include <array>
#include <random>
#include <sstream>

using namespace pursuit;
using io::Format;

namespace {

constexpr std::array naming_formats{Format::edge_list, Format::json, Format::node_link, Format::graphml,
                                    Format::dot};

Board random_board(std::mt19937& random, std::size_t order, bool directed) {
    std::vector<Edge> edges(random() % (2 * order));
    for (Edge& edge : edges) edge = {random() % order, random() % order};
    return directed ? Board::from_arcs(order, edges) : Board(order, edges);
}

void expect_round_trip(const NamedBoard& graph, Format format) {
    test::expect(io::to_text(graph, format), test::by_names(graph),
                 {.directed = format == Format::edge_list && graph.board.directed()});
}

}  // namespace

BOOST_AUTO_TEST_SUITE(writing)

BOOST_AUTO_TEST_CASE(random_graphs_come_back_from_every_format) {
    std::mt19937 random(1);
    for (std::size_t round = 0; round < 600; ++round) {
        const NamedBoard graph{
            .board = random_board(random, 1 + random() % (round % 10 == 0 ? 70 : 9), round % 3 == 0)};
        for (const Format format : io::writable_formats())
            if (!graph.board.directed() || (format != Format::graph6 && format != Format::sparse6))
                expect_round_trip(graph, format);
    }
}

BOOST_AUTO_TEST_CASE(awkward_names_stay_text) {
    std::vector<std::string> names{
        "=1+1", "C\\", "a\\\"b", "\\\\",   "\\n",   "say \"x\"", "two\nlines", "tab\there", " padded ",
        "#1",   "%a",  "%",      "//",     "{}",    "(0, 1)",    "(",          "a,b",       "a;b",
        "a|b",  "--",  "source", "target", "graph", "node",      "p",          "Bw",        "C~",
        "1:",   "007", "7",      "7.0",    "-1",    "<b>&amp;",  "東京",       "sep=;",     "null"};
    std::mt19937 random(2);
    for (std::size_t round = 0; round < 400; ++round) {
        std::ranges::shuffle(names, random);
        const auto order = static_cast<std::ptrdiff_t>(1 + random() % 6);
        const NamedBoard graph{.board = random_board(random, order, round % 4 == 0),
                               .names = {names.begin(), names.begin() + order}};
        for (const Format format : naming_formats) expect_round_trip(graph, format);
    }
}

BOOST_AUTO_TEST_CASE(several_graphs_share_a_document_and_the_empty_graph_is_one) {
    for (const Format format : io::writable_formats()) {
        if (format == Format::edge_list) continue;
        std::ostringstream text;
        io::Writer writer(text, format);
        for (const char* word : {"A_", "?", "@"}) writer.write(io::parse_board(word));
        writer.finish();
        test::expect(text.str(), "0-1 |  | 0");
    }
}

BOOST_AUTO_TEST_CASE(json_keeps_the_start) {
    const std::string text = "{\"n\": 3, \"edges\": [[0, 1]], \"tom\": 2, \"jerry\": 0}\n";
    BOOST_TEST(io::to_text(io::parse_board(text), Format::json) == text);
}

BOOST_AUTO_TEST_CASE(arcs_in_an_edge_list_are_not_silently_made_edges) {
    test::expect(io::to_text(io::parse_board("&BP?"), Format::edge_list), "0>1 1>2");
}

BOOST_AUTO_TEST_CASE(what_a_format_cannot_hold_is_refused_and_nothing_is_written) {
    const auto refused = [](const NamedBoard& graph, Format format) {
        std::ostringstream text;
        BOOST_CHECK_THROW(io::Writer(text, format).write(graph), InvalidInput);
        BOOST_TEST(text.str().empty());
    };
    refused(io::parse_board("&BP?"), Format::graph6);
    refused(io::parse_board("&BP?"), Format::sparse6);
    refused({}, Format::edge_list);
    refused({}, Format::matrix);
    refused({.board = Board(1, {}), .names = {""}}, Format::edge_list);
    refused({.board = Board(1, {}), .names = {"\1"}}, Format::graphml);
    refused({.board = Board(1, {}), .names = {">\\"}}, Format::dot);
    for (const Format format : naming_formats) refused({.board = Board(2, {}), .names = {"a", "a"}}, format);
    BOOST_CHECK_THROW(io::to_graph6(Board(100'000, {})), LimitExceeded);

    std::ostringstream text;
    io::Writer writer(text, Format::edge_list);
    writer.write(io::parse_board("A_"));
    BOOST_CHECK_THROW(writer.write(io::parse_board("A_")), InvalidInput);
    BOOST_TEST(text.str() == "0 1\n");
}

BOOST_AUTO_TEST_CASE(a_failed_stream_is_reported) {
    std::ostream closed(nullptr);
    BOOST_CHECK_THROW(io::Writer(closed, Format::graph6).write({}), WriteFailed);
}

BOOST_AUTO_TEST_CASE(dot_keeps_a_line_break_between_quotes) {
    const NamedBoard graph{.board = Board(3, {{0, 1}}), .names = {"\"\n\"a", "\n", "a\\\\\n\""}};
    BOOST_TEST(io::parse_board(io::to_text(graph, Format::dot), "f").names == graph.names);
}

BOOST_AUTO_TEST_SUITE_END()
