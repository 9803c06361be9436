// The formats that describe themselves: nauty's, JSON, GraphML, GML and DOT.
#include "io/reading.hpp"

using pursuit::io::Format;
using pursuit::test::edit;
using pursuit::test::expect;
using pursuit::test::follow;
using pursuit::test::repeated;

BOOST_AUTO_TEST_SUITE(nauty_formats)

BOOST_AUTO_TEST_CASE(the_three_kinds_mix_in_one_stream) {
    expect("Bg\n:CcJ\n&BP?\n@\n", "0-1 1-2 | 0-1 0-2 1-2 3 | 0>1 1>2 | 0");
    expect(">>graph6<<Bg path\r\n\n>>sparse6<<:An\tedge\n# note\n>>digraph6<<\n&AW\n", "0-1 1-2 | 0-1 | 0-1");
    expect("C\\\n", "0-2 0-3 1-2 2-3");
    expect("", "");
    BOOST_TEST(pursuit::io::parse_board("?").board.order() == 0U);
}

BOOST_AUTO_TEST_CASE(a_word_may_start_like_another_format) {
    for (const std::size_t order : {28, 36, 49, 60}) {
        const pursuit::Board board(order, std::vector<pursuit::Edge>{{0, 1}, {0, 2}, {1, 2}, {0, 3}, {1, 3}});
        BOOST_TEST((pursuit::io::parse_board(pursuit::io::to_graph6(board) + " name").board == board));
    }
}

BOOST_AUTO_TEST_CASE(a_repeated_sparse6_edge_is_one_edge) {
    expect(":Ab\n", "0-1");
}

BOOST_AUTO_TEST_CASE(a_last_sparse6_word_without_its_line_end_must_end_as_writers_do) {
    expect(":Fa@x^", "0-1 0-2 1-2 3 4 5-6");
    expect(":Fa@x", "invalid: f: line 1: ...cut off?");
    pursuit::io::detail::LineBlock block;
    BOOST_CHECK_THROW(pursuit::io::Reader::from_text(":Fa@x").next_block(block), pursuit::InvalidInput);
    for (std::size_t order = 2; order < 20; ++order)
        for (std::size_t last = 1; last < order; ++last)
            for (std::size_t first = 0; first < last; ++first) {
                const pursuit::Board board(order, {{0, 1}, {first, last}});
                BOOST_TEST((pursuit::io::parse_board(pursuit::io::to_sparse6(board)).board == board));
            }
}

BOOST_AUTO_TEST_CASE(an_incremental_line_toggles_edges_and_is_labelled_in_full) {
    expect(":B\n;o\n;p\n;f\n", "0 1 2 | 0-2 1 | 0-2 1-2 | 0-1 0-2 1-2");
    expect("&BP?\n;o\n", "... | invalid: f: line 2: an incremental line needs an undirected graph...");
    auto reader = pursuit::io::Reader::from_text("Bw\n;f\n");
    reader.next();
    const auto second = reader.next().value();
    BOOST_TEST((pursuit::io::parse_board(second.label).board == second.board));
}

BOOST_AUTO_TEST_CASE(the_vertex_count_grows_at_63_and_258048) {
    const auto word = [](std::size_t order) { return pursuit::io::to_sparse6(pursuit::Board(order, {})); };
    BOOST_TEST(word(62) == ":}");
    BOOST_TEST(word(63) == ":~??~");
    BOOST_TEST(word(258047) == ":~}~~");
    BOOST_TEST(word(258048) == ":~~???~??");
    for (const std::size_t order : {62, 63, 258047, 258048, 10'000'000})
        BOOST_TEST(pursuit::io::parse_board(word(order)).board.order() == order);
}

BOOST_AUTO_TEST_CASE(a_bad_word_is_refused_before_its_size_is_believed) {
    expect("Bww\n", "invalid: f: line 1: ...too long for 3 vertices...");
    expect("~~?A????\n", "invalid: f: line 1: ...too short for 33554432 vertices...");
    expect("&~~~~~~~~\n", "limit: f: line 1: more vertices than the limit...");
    expect("~?\n", "invalid: f: line 1: ...no vertex count...");
    expect("+BP?\n", "invalid: f: line 1: '+BP?' starts with '+', an old spelling of the '&' of digraph6...");
    expect(">>edge_code<<\n", "invalid: f: line 1: the format '>>edge_code<<' is not read...");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(json)

BOOST_AUTO_TEST_CASE(a_count_declares_vertices_and_bare_pairs_are_labels) {
    expect(R"({"n": 3, "edges": [[0, 1]]})", "0-1 2");
    expect("[[0,1],[1,5]]", "0-1 1-5");
    expect("[[0,1],[1.0,2.5]]", "0-1 1-2.5");
    expect(R"( {"edges": [["a", "b", 2.5], {"source": "b", "target": "c]"}]})", "a-b b-c]");
    expect(R"({"n": 2, "edges": [[1, 0]], "directed": true})", "1>0");
    expect(R"([{"from": "a", "to": "b", "source": "survey"}])", "a-b");
    expect("[[1,0]]", "1>0", {.directed = true});
    expect("{\"n\": 1, \"edges\": []}\n{\"n\": 2, \"edges\": []}\n", "0 | 0 1");
    expect(R"([{"n": 1, "edges": []}, {"n": 2, "edges": []}])", "0 | 0 1");
}

BOOST_AUTO_TEST_CASE(labels_that_no_nodes_declare_are_held_to_the_rules_of_tables) {
    edit(R"([["from", "to"], ["a", "b"]])", "may be a header", R"([["a", "b"]])", "a-b");
    edit(R"([["Oslo", "oslo"]])", "may be one vertex",
         R"({"nodes": ["Oslo", "oslo"], "edges": [["Oslo", "oslo"]]})", "Oslo-oslo");
    edit(R"({"V": 3, "edges": [[0, 1]]})", "their number as 'n'", R"({"n": 3, "edges": [[0, 1]]})", "0-1 2");
}

BOOST_AUTO_TEST_CASE(node_link_ids_are_numbers_strings_or_arrays) {
    expect(
        R"({"nodes": [{"id": 7}, {"id": "x"}, {"id": [0, [1, "a"]]}], "links": [{"source": [0, [1, "a"]], "target": 7}]})",
        "(0, (1, 'a'))-7 x");
    expect(R"({"nodes": [{"id": 1}, {"id": "1"}], "edges": []})", "invalid: ...two nodes have the id '1'");
    expect(R"({"nodes": [{"id": 1}], "links": [{"source": 1, "target": 2}]})",
           "invalid: ...links[0]: vertex '2' is not among the nodes");
}

BOOST_AUTO_TEST_CASE(an_object_may_list_neighbours) {
    expect(R"({"a": ["b"], "b": ["a", "c"], "c": ["b"], "d": []})", "a-b b-c d");
    expect(R"({"0": [1], "1": [2]})", "0-1 1-2");
    expect(R"({"0": [1], "1": [2]})", "0>1 1>2", {.directed = true});
    expect(R"({"a": {"b": {"weight": 2}}, "b": {"a": {"weight": 2}}})", "a-b");
    follow(R"({"a": ["b"], "b": ["a", "c"]})", "undirected", "a-b b-c");
    expect(R"({"a": {"a": 0, "b": 1}, "b": {"a": 1, "b": 0}})", "invalid: ...by name alone");
    expect(R"({"a": ["b", ["c", 2]], "b": []})", "invalid: ...by name alone");
    for (const char* text :
         {R"({"source": [1, 2], "target": [2, 3]})", R"({"matrix": [[0, 1], [1, 0]]})", "{}"})
        expect(text, "invalid: ...neither 'edges' nor 'links'...");
}

BOOST_AUTO_TEST_CASE(a_square_is_a_matrix_unless_it_is_two_pairs) {
    expect("[[0,1,0],[1.0,0,0],[0,0,0]]", "0-1 2");
    expect("[[false,true],[true,false]]", "0-1");
    expect("[[0,1],[1,0]]", "0-1");
    expect("[[1,2],[2,1]]", "1-2");
    edit("[[0,0],[0,0]]", "give the edges as", R"({"n": 2, "edges": []})", "0 1");
    expect("[[0,1,0],[0,0,1],[0,0,0]]", "invalid: ...not symmetric...`directed`...");
    expect("[[0,1,0],[0,0,1],[0,0,0]]", "0>1 1>2", {.directed = true});
    expect("[[0,2,0],[2,0,0],[0,0,0]]", "0-1 2");
    expect("[[0,2,Infinity],[2,0,3],[Infinity,3,0]]", "0-1 1-2");
}

BOOST_AUTO_TEST_CASE(arrays_are_weighted_edges_or_neighbours_if_only_one_fits) {
    expect("[[0,1,5],[1,2,3],[2,0,1]]", "0-1 0-2 1-2");
    expect("[[1],[0,2],[1],[]]", "0-1 1-2 3");
    expect("[[2],[1,3],[2]]", "1-2 2-3");
    edit("[[1,3],[0,2],[1,3],[0,2]]", "write edges as", R"({"edges": [[1,3],[0,2],[1,3],[0,2]]})", "0-2 1-3");
    edit("[[1,3],[0,2],[1,3],[0,2]]", "neighbours as", R"({"0": [1,3], "1": [0,2], "2": [1,3], "3": [0,2]})",
         "0-1 0-3 1-2 2-3");
    expect("[[0,1,1],[0,2,0],[1,2,1],[2,3,1]]", "invalid: ...expected a pair...");
}

BOOST_AUTO_TEST_CASE(the_numbers_of_python_are_read) {
    expect(R"({"edges": [["NaN", "b\"Infinity", NaN], ["NaN", 1, -Infinity]]})", "1-NaN NaN-b\"Infinity");
    expect("[[18446744073709551616,18446744073709551617],[-9223372036854775809,0.12345678901234567890]]",
           "-9223372036854775809-0.12345678901234568 18446744073709551616-18446744073709551617");
    expect("[[0,1],\n[NaN,1]]", "invalid: ...expected a vertex...");
    expect("{\"w\": NaN,\n\"edges\": [[0,1],]}", "invalid: f: line 2: bad JSON...");
}

BOOST_AUTO_TEST_CASE(tom_and_jerry_are_the_start) {
    const auto graph = pursuit::io::parse_board(R"({"edges": [[9, 5], [5, 7]], "tom": 9, "jerry": 7})");
    BOOST_TEST(graph.name(graph.start.value().cops.at(0)) == "9");
    BOOST_TEST(graph.name(graph.start.value().robber) == "7");
    expect(R"({"n": 2, "edges": [], "tom": 0, "jerry": 2})", "invalid: ...'jerry': vertex 2 is outside 0..1");
}

BOOST_AUTO_TEST_CASE(bad_json_is_refused_with_its_place) {
    expect("{\"n\": 2,\n\"edges\": [[0, 1],]}", "invalid: f: line 2: bad JSON...");
    expect("{n: 2}", "invalid: f: line 1: bad JSON...");
    expect(R"({"n": 2, "edges": [[0, 1])", "invalid: f: line 1: the JSON ends early...");
    expect(R"({"n": -1, "edges": []})", "invalid: ...'n' must be a number of vertices...");
    expect(R"({"n": 2, "edges": [[0, 0.5]]})", "invalid: ...edges[0]: vertex 0.5 is outside 0..1");
    expect("[[0,1,0],[1,0,0]]", "invalid: ...expected a pair...");
    expect("[[0,1e999]]", "invalid: ...too large");
    expect("[[0,1]] x", "0-1 | invalid: f: line 1: expected a JSON object...");
    expect(R"({"n": 1e30, "edges": []})", "limit: ...more vertices than the limit...");
    expect(repeated("[", 100'000), "limit: f: line 1: ...nested deeper...", {.format = Format::json});
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(graphml)

namespace {
std::string in_graphml(const std::string& body, const std::string& direction = "undirected") {
    return "<graphml>\n<graph edgedefault='" + direction + "'>\n" + body + "</graph></graphml>";
}
}  // namespace

BOOST_AUTO_TEST_CASE(ids_ends_and_direction_are_read) {
    const std::string body = "<edge source='b' target='a'/><node id='a'/><node id='b'/><node id='&lt;c'/>";
    expect(in_graphml(body), "<c a-b");
    expect(in_graphml(body, "directed"), "<c b>a");
    expect(in_graphml(body + "<edge source='a' target='&lt;c' directed='true'/>"), "a-b a><c");
    expect(in_graphml("<node id='a'><graph><node id='b'/></graph></node></graph><graph><node id='c'/>"),
           "a b | c");
    expect("<?xml version='1.0'?><g:graphml xmlns:g='x'><g:graph><g:node id='a'/></g:graph></g:graphml>",
           "a");
}

BOOST_AUTO_TEST_CASE(yed_says_direction_by_arrowheads_and_its_groups_are_no_vertices) {
    const auto with_edge = [](const std::string& ends, const std::string& arrows) {
        return in_graphml(
            "<node id='g' yfiles.foldertype='group'><graph><node id='a'/></graph></node><node id='b'/>"
            "<edge " +
                ends + "><data><y:Line><y:Arrows " + arrows + "/></y:Line></data></edge>",
            "directed");
    };
    expect(with_edge("source='a' target='b'", "source='none' target='none'"), "a-b");
    expect(with_edge("source='a' target='b'", "source='none' target='standard'"), "a>b");
    expect(with_edge("source='a' target='b'", "source='delta' target='none'"), "b>a");
    expect(with_edge("source='a' target='b'", "source='delta' target='delta'"), "a-b");
    expect(with_edge("source='g' target='b'", ""),
           "invalid: ...'g', which is a group; join the edge to a node inside it");
}

BOOST_AUTO_TEST_CASE(bad_graphml_is_refused_with_its_line) {
    expect(in_graphml("<node id='a'/>\n<edge source='a' target='b'/>"),
           "invalid: f: line 4: ...no node has that id");
    expect(in_graphml("<node id='a'/><node id='a'/>"), "invalid: f: line 3: two nodes...");
    expect(in_graphml("<node/>"), "invalid: f: line 3: the node has no 'id'");
    expect(in_graphml("<hyperedge/>"), "invalid: f: line 3: a hyperedge is not read...");
    expect(in_graphml("<node id=a/>"), "invalid: f: line 3: bad XML...");
    expect("<graphml><graph><node id='a'/>\n", "invalid: ...the XML ends early...");
    expect("<gexf><graph/></gexf>", "invalid: f: line 1: the XML is 'gexf'...");
    expect(in_graphml(repeated("<a>", 100'000) + repeated("</a>", 100'000)), "limit: ...nested deeper...");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(gml)

BOOST_AUTO_TEST_CASE(distinct_labels_are_the_names_and_else_the_ids_are) {
    const std::string edge = " edge [ source 7 target 3 label \"] #\" ] ]";
    expect("Creator \"me\"\n# note\ngraph\n[node[id 3 label \"Z&#252;rich &amp; <co>\"] node [ id 7 label "
           "\"b\" ]" +
               edge,
           "Zürich & <co>-b");
    expect("graph [ node [ id 3 label \"a\" ] node [ id 7 label \"a\" ] node [ id 9 ]" + edge, "3-7 9");
    expect("graph [ node [ id 3 data [ id 4 ] ] node [ id 7 ] directed 1" + edge, "7>3");
    expect("graph [ node [ id 1 ] ]\ngraph [ node [ id 2 ] ]\n", "1 | 2");
}

BOOST_AUTO_TEST_CASE(labels_keep_their_accents) {
    expect(R"(graph [ node [ id 0 label "M&uuml;hle &yuml;" ] node [ id 1 name "b" ] ])", "Mühle ÿ b");
    follow("graph [ node [ id 0 label \"M\xFChle\" ] ]", "encoding=windows-1252", "Mühle");
}

BOOST_AUTO_TEST_CASE(yed_says_direction_by_arrowheads_here_too) {
    expect(
        R"(Creator "yFiles" graph [ directed 1 node [ id 0 ] node [ id 1 ] node [ id 2 ] node [ id 3 isGroup 1 ]
              edge [ source 0 target 1 graphics [ fill "#000000" ] ]
              edge [ source 1 target 2 graphics [ targetArrow "standard" ] ] ])",
        "0-1 1>2");
}

BOOST_AUTO_TEST_CASE(bad_gml_is_refused_with_its_line) {
    expect("graph [\nnode [ id 1 ]\n", "invalid: ...cut off?");
    expect("graph [\nnode [ id 1 ]\nedge [ source 1 target 2 ] ]",
           "invalid: f: line 3: ...no vertex has that id");
    expect("graph [ node [ id 1 ]\nnode [ id 1 ] ]", "invalid: f: line 2: two nodes...");
    expect("graph [ node [ label \"a\" ] ]", "invalid: f: line 1: the node has no 'id'");
    expect("graph [ node [ id ] ]", "invalid: f: line 1: the key 'id' has no value");
    expect("graph [\nname \"a ]", "invalid: f: line 2: a quote opens...");
    expect("graph [" + repeated(" a [", 100'000), "limit: ...nested deeper...");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(dot)

BOOST_AUTO_TEST_CASE(graphviz_decides_what_is_a_vertex) {
    expect("/* { */ strict Graph \"g\"\n{ node [shape=box]; a:n -- {b c} -- d; {rank=same; e} x=y // }\n}",
           "a-b a-c b-d c-d e");
    expect("digraph { a -> b -> a -> \"c\" + \"d\" }", "a-b a>cd");
    expect("graph { \"%x\" -- <<b>y</b>> -- -1.5 }", "%x-<b>y</b> -1.5-<b>y</b>");
    expect("graph { a }\ngraph { b } // end", "a | b");
}

BOOST_AUTO_TEST_CASE(no_arrowhead_or_two_make_an_edge) {
    expect("digraph { a -> b [dir=none]; b -> c [dir=both]; c -> d }", "a-b b-c c>d");
    follow("digraph { a -> b [dir=back] }", "undirected", "a-b");
    edit("digraph { a -> b [dir=back] }", "'tail -> head'", "digraph { b -> a }", "b>a");
    edit("graph { a -- b [style=invis] }", "remove the edge", "graph { a b }", "a b");
}

BOOST_AUTO_TEST_CASE(bad_dot_is_refused_with_its_line_and_leaves_no_trace) {
    expect("graph { a }\ngraph {\n a -> b }", "a | invalid: f: line 3: a DOT syntax error near...");
    expect("graph {\n\n a -- ; }", "invalid: f: line 3: a DOT syntax error near ';'");
    expect("graph { a -- \"b }", "invalid: f: line 1: a string or comment opens here...");
    expect("graph { a -- b", "invalid: f: line 1: ...cut off?");
    expect("graph { 1a -- b }", "invalid: f: line 1: '1a' is neither a number nor a name...");
    expect("graph " + repeated("{", 100'000), "limit: ...nested deeper...");
    expect("graph { a" + repeated(" -- a", 100'000) + "}", "limit: ...a chain of edges...");
    expect("graph { a" + repeated(" -- a", 2000) + "}", "a");
    expect("graph {" + repeated(" a -- b", 5000) + "}", "a-b");
}

BOOST_AUTO_TEST_SUITE_END()
