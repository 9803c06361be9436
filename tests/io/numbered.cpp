// The formats that state their size first: DIMACS, Matrix Market, planar_code, `n m` lists, METIS and Pajek.
#include "io/reading.hpp"

using namespace std::string_literals;
using pursuit::io::Format;
using pursuit::test::edit;
using pursuit::test::expect;
using pursuit::test::follow;
using pursuit::test::outcome_of_file;

BOOST_AUTO_TEST_SUITE(numbered_formats)

BOOST_AUTO_TEST_CASE(dimacs_takes_its_vertices_from_the_p_line) {
    for (const char* text :
         {"c x\np edge 3 1\ne 1 2\n", "p tw 3 1\n1 2\n", "p col 3 2\ne 1 2 7\nc\ne 2 1\n",
          "p edge 3 1\nn 1 5\ne 1 2\ne 2 1\n", "P EDGE 3 1\r\nE 1 2\r\n", "p sp 3 2\na 1 2 9\na 2 1 9\n"})
        expect(text, "1-2 3");
    expect("p edge 2 1\ne 1 2\nc next\np edge 1 0\n", "1-2 | 1");
    expect("p edge 2 1\ne 2 1\n", "2>1", {.directed = true});
}

BOOST_AUTO_TEST_CASE(bad_dimacs_is_refused_at_its_line) {
    expect("p edge 3 1\ne 0 1\n", "invalid: f: line 2: vertex 0 is outside 1..3...");
    expect("p edge 3 1\ne 1\n", "invalid: f: line 2: expected a vertex number...");
    expect("p edge 4 3\ne 1 2\n", "invalid: f: line 1: ...cut off?");
    edit("p edge 4 1\ne 1 2\ne 2 3\n", "write 2 there", "p edge 4 2\ne 1 2\ne 2 3\n", "1-2 2-3 4");
    expect("e 1 2\n", "invalid: f: line 1: expected a line such as 'p edge...", {.format = Format::dimacs});
    expect("p edge 99999999999999999999999 0\n", "limit: f: line 1: more vertices than the limit...");
    expect("p edge 2 99999999999999\ne 1 2\n", "invalid: ...");
}

BOOST_AUTO_TEST_CASE(matrix_market_is_square_and_coordinate) {
    const std::string banner = "%%MatrixMarket matrix coordinate ";
    expect(banner + "pattern symmetric\n% c\n3 3 1\n2 1\n", "1-2 3");
    expect(banner + "Real General\n3 3 2\n2 1 0.5\n1 2 -1e3\n", "1-2 3");
    edit(banner + "real symmetric\n3 3 2\n2 1 1\n3 1 0\n", "without its zeros",
         banner + "real symmetric\n3 3 1\n2 1 1\n", "1-2 3");
    expect(banner + "pattern general\n2 2 1\n2 1\n", "invalid: f: line 2: ...`directed`...");
    expect(banner + "pattern general\n2 2 1\n2 1\n", "2>1", {.directed = true});
    expect(banner + "pattern general\n2 3 0\n", "invalid: f: line 2: ...square");
    expect(banner + "pattern symmetric\n3 3 2\n2 1\n", "invalid: f: line 2: ...cut off?");
    expect(banner + "pattern symmetric\n3 3 1\n2 1\n3 1\n", "invalid: f: line 4: more entries...");
    expect(banner + "pattern symmetric\n4000000000 4000000000 0\n", "limit: f: line 2: ...");
    expect("%%MatrixMarket matrix array real general\n1 1\n0\n", "invalid: f: line 1: ...'array'...");
}

BOOST_AUTO_TEST_CASE(planar_code_is_binary) {
    const std::string edge = "\2\2\0\1\0"s;
    expect(">>planar_code<<" + edge + "\1\0>>planar_code<<"s + edge, "1-2 | 1 | 1-2");
    expect(edge, "1-2", {.format = Format::planar_code});
    expect(">>planar_code<<\0\0\2\0\2\0\0\0\1\0\0"s, "1-2");
    expect(">>planar_code le<<\0\2\0\2\0\0\0\1\0\0\0"s, "1-2");
    expect(">>planar_code<<" + edge + "\2\2\0"s, "1-2 | invalid: f: graph 2: ...cut off?");
    expect(">>planar_code<<\2\3\0\0"s, "invalid: f: graph 1: vertex 3 is outside 1..2");
    expect(">>planar_code<<\2\2\0\0"s, "invalid: f: graph 1: ...only one of its ends...");
    expect(">>planar_code<<\0\0\0\xFF\xFF\xFF\xFF"s, "limit: f: graph 1: ...");
}

BOOST_AUTO_TEST_CASE(multi_code_lists_each_edge_once) {
    const std::string path = "\3\2\0\3\0"s;
    expect(">>multi_code<<" + path + "\1" + path, "1-2 2-3 | 1 | 1-2 2-3");
    follow(path, "format=multi-code", "1-2 2-3");
    follow("\2\2\0\1\0"s, "format=planar-code", "1-2");
    BOOST_TEST(outcome_of_file("path.mc", path) == "1-2 2-3");
    expect(">>multi_code<<\3\2\0"s, "invalid: f: graph 1: ...cut off?");
}

BOOST_AUTO_TEST_CASE(half_the_edges_may_be_half_a_file) {
    expect("p ds 3 2\n1 2\n", "invalid: f: line 1: ...cut off?");
    expect("p edge 3 2\ne 1 2\n", "invalid: f: line 1: ...cut off?");
    expect("p hs 3 1\n1 2\n", "invalid: f: line 1: 'p hs' opens a hypergraph...");
    expect("created today\nc---\np edge 3 1\ne 1 2\n", "1-2 3");
}

BOOST_AUTO_TEST_CASE(a_size_line_is_believed_if_more_edges_than_vertices_follow) {
    const std::string edges = "1 2\n1 3\n1 4\n2 3\n2 4\n3 4\n";
    const std::string clique = "1-2 1-3 1-4 2-3 2-4 3-4";
    expect("5 6\n" + edges, clique + " 5");
    expect("# K4\r\n5\r\n6\r\n" + edges, clique + " 5");
    expect("5,6\n0,1,9\n0,2,9\n0,3,9\n1,2,9\n1,3,9\n2,3,9\n", "0-1 0-2 0-3 1-2 1-3 2-3 4",
           {.format = Format::csv});
    BOOST_TEST(outcome_of_file("k4.edges", "5 6\n" + edges) == clique + " 5");
    expect("5 6\n" + edges, clique, {.header = true});
    expect("5 6\n" + edges, clique + " 5-6", {.header = false});
    expect("5 6\n" + edges, clique + " 5-6", {.format = Format::edge_list});
}

BOOST_AUTO_TEST_CASE(a_size_line_that_is_not_proved_is_refused) {
    for (const char* text :
         {"4 3\n1 2\n2 3\n3 4\n", "4 1\n1 2\n", "4\n1 2\n2 4\n", "4 6\n1 2\n2 3\n", "4 2\n1 2\n2 3\n1 4\n"})
        expect(text, "invalid: f: line ...`format=sized-edge-list`...");
    expect("3\n1 2\n2 3\n", "1-2 2-3");
    expect("3 4\n1 2\n2 3\n4 1\n", "1-2 1-4 2-3 3-4");
}

BOOST_AUTO_TEST_CASE(a_named_sized_list_is_held_to_its_counts) {
    const pursuit::io::ReadOptions sized{.format = Format::sized_edge_list};
    expect("4 1\n1 2\n3 1\n0 2\n2 0\n0 0\n", "1-2 3 4 | 0-2 1 | 1 2", sized);
    expect("3\n1 3\n", "1-3 2", sized);
    expect("Paths\n2 1\n1 2\n", "1-2", sized);
    expect("2 1\n2 1\n", "2>1", {.format = Format::sized_edge_list, .directed = true});
    expect("3 2\n1 2\n", "invalid: f: line 1: 2 edges are promised, but 1 follow...", sized);
    expect("3 2\n0 1\n1 3\n",
           "invalid: f: line 3: line 1 gives 3 vertices, but the ends so far run from 0 to 3", sized);
    expect("3 1\n1 b\n", "invalid: f: line 2: expected two vertex numbers, found 'b'", sized);
    expect("99999999999 0\n", "limit: f: line 1: more vertices than the limit...", sized);
}

BOOST_AUTO_TEST_CASE(metis_has_a_line_for_each_vertex_and_a_number_for_its_weights) {
    for (const char* text :
         {"%path\n4 2\n3\n\n1 4\n3\n", "4 2 1\n3 7\n\n1 7 4 8\n% late\n3 8\n\n",
          "4 2 10\n5 3\n5\n5 1 4\n5 3\n", "4 2 111 2\n1 5 5 3 7\n1 5 5\n1 5 5 1 7 4 8\n1 5 5 3 8"})
        expect(text, "1-3 2 3-4");
    expect("4 1\n2\n1", "1-2 3 4");
}

BOOST_AUTO_TEST_CASE(bad_metis_is_refused_at_its_line) {
    const pursuit::io::ReadOptions metis{.format = Format::metis};
    expect("3 2\n2\n1 3\n", "invalid: f: line 1: ...cut off?", metis);
    expect("3 1\n2\n\n1\n", "invalid: f: line 1: vertex 1 lists 2, but not the reverse...", metis);
    expect("2 1\n1\n0\n", "invalid: f: line 3: vertex 0 is outside 1..2...", metis);
    expect("2 1\n2\n1\n1\n", "invalid: f: line 4: there are more lines...", metis);
    expect("2 1 1\n2\n1\n", "invalid: f: line 2: the line lacks a weight...", metis);
    expect("2 1 7\n", "invalid: f: line 1: the third number...", metis);
    expect("99999999999 0\n", "limit: f: line 1: ...", metis);
}

BOOST_AUTO_TEST_CASE(a_shared_suffix_decides_only_where_the_text_does_not) {
    BOOST_TEST(outcome_of_file("cycle.graph", "4 4\n2 4\n1 3\n2 4\n1 3\n") == "1-2 1-4 2-3 3-4");
    BOOST_TEST(outcome_of_file("cut.graph", "4 6\n2 3 4\n1 3 4\n").ends_with("cut off?"));
    for (const char* name : {"old.graph", "old.net", "old.map", "old.gml"})
        BOOST_TEST(outcome_of_file(name, "1 2\n2 3\n") == "1-2 2-3");
}

BOOST_AUTO_TEST_CASE(pajek_lists_its_links_in_five_ways) {
    for (const char* links :
         {"*Edges\n1 2 0.5 c Red\n*arcs :2 \"likes\"\n2 3\n", "*Edgeslist\n2 1\n*Arcslist\n2 3\n1\n",
          "*Matrix\n0 1 0 0\n1 0 2.5 0\n0 0 0 0 0 0\n0 0\n"})
        expect("%made by hand\n*Network n\n*Vertices 4\n2 \"b b\" 0.1 0.2\n1 a\n"s + links, "4 a-b b b b>3");
    expect("*Vertices 3 1\n*Matrix\n0 1\n", "1-3 2");
    expect("*vertices 2\n1 x\n2 x\n*edges\n1 2\n", "1-2");
    expect("*Vertices 1\n*Edges\n*Partition p\n*Vertices 1\n7\n*Network b\n*Vertices 2\n*Arcs\n", "1 | 1 2");
}

BOOST_AUTO_TEST_CASE(bad_pajek_is_refused_at_its_line) {
    expect("*Vertices 2\n*Edges\n1 3\n", "invalid: f: line 3: vertex 3 is outside 1..2");
    expect("*Vertices 2\n1 \"a\n", "invalid: f: line 2: a quote opens...");
    expect("*Vertices 2\n*Matrix\n0 1\n", "invalid: f: line 2: ...cut off?");
    expect("*Vertices 2\n*Links\n", "invalid: f: line 2: expected *Edges...");
    edit("*Vertices 2\n1 a\n", "add one", "*Vertices 2\n1 a\n*Edges\n", "2 a");
    follow("*Vertices 1\n1 \xFC\n*Edges\n", "encoding=windows-1252", "ü");
    expect("*Vertices 2\n1 \"a \\\"b\\\"\" 0 0\n2 \"c\\\"\n*Edges\n1 2\n", "a \"b\"-c\\");
    expect("*Vertices 99999999999\n", "limit: f: line 1: ...");
}

BOOST_AUTO_TEST_SUITE_END()
