// Edge lists, matrices and adjacency lists as people and spreadsheets save them, and how they are told apart.
#include "io/reading.hpp"

using pursuit::io::Format;
using pursuit::test::edit;
using pursuit::test::expect;
using pursuit::test::follow;
using pursuit::test::repeated;

BOOST_AUTO_TEST_SUITE(edge_lists)

BOOST_AUTO_TEST_CASE(labels_are_not_indices) {
    expect("1 2\n2 30\n", "1-2 2-30");
    expect("1 2\n2 1\n2 2\n7 7\n9\n", "1-2 7 9");
    expect("000 001\n001 011\n", "000-001 001-011");
    expect("a b\nb c\n", "a>b b>c", {.directed = true});
    const auto graph = pursuit::io::parse_board("10 2\n2 -1\n");
    BOOST_TEST(graph.names == (std::vector<std::string>{"-1", "2", "10"}));
    BOOST_TEST(pursuit::io::parse_board("2 0\n0 1\n").names.empty());
}

BOOST_AUTO_TEST_CASE(separators_quotes_and_line_ends_change_nothing) {
    for (const char* text :
         {"a b\nb c", "a,b\nb,c\n", "a;b\r\nb;c\r\n", "a\tb\rb\tc\r", "a|b\nb|c\n", "a, b\nb ,c \n",
          "a,\tb\nb,\tc\n", "\xEF\xBB\xBF\"a\",\"b\"\n\n,\n\"b\",\"c\"\n", "sep=;\na;b\nb;c\n",
          "  a   b\n\n\tb c\n", ",a,b,\n,b,c,\n", "a,,b\nb,,c\n", "a\t\tb\nb\t\tc\n", "a\tb\nb c\n",
          "a;b;1,5\nb;c;2,5\n", "a b 1,5\nb c 2,5\n", "a,b,\"two\nlines\"\nb,c,x\n", "a b\n\uFEFFb c\n"})
        expect(text, "a-b b-c");
    expect("0 1 1,5\n1 2 2,5\n", "0-1 1-2");
    expect("0,0 0,1\n0,1 1,1\n", "0,0-0,1 0,1-1,1");
}

BOOST_AUTO_TEST_CASE(names_keep_their_spaces_quotes_and_accents) {
    expect("New York,São Paulo\nSão Paulo,Lima\nLa Paz\n", "La Paz Lima-São Paulo New York-São Paulo");
    expect("\"a, b\",\"say \"\"x\"\"\"\n", "a, b-say \"x\"");
    expect("\"New York\" Lima\n", "Lima-New York");
    expect("Paris, TX\tRome, GA\n", "Paris, TX-Rome, GA");
    expect("Room #1,Room #2\n", "Room #1-Room #2");
    expect("12:30 13:45\n13:45 14:00\n", "12:30-13:45 13:45-14:00");
    expect("a,b\nZ\xFCrich,a\n", "invalid: f: line 2: the name 'Z\\xfcrich' is not UTF-8...");
    expect("a,b\n\"b,c\n", "invalid: f: line 2: a quote opens...");
}

BOOST_AUTO_TEST_CASE(comments_start_only_at_a_token) {
    expect("# top\n% konect\nC# F# # sharp\nF# G #flat\n", "C#-F# F#-G");
    expect("a,b # note\nb,c\n", "a-b b-c");
}

BOOST_AUTO_TEST_CASE(a_hash_in_a_csv_cell_is_text_where_the_file_shows_it) {
    expect("a,#3\n#3,b\n# note\n", "#3-a #3-b");
    expect("#source;target\n#ai;#ml\n#ml;#cs\n", "#ai-#ml #cs-#ml");
    expect("Gate #A,Gate #B\n", "Gate #A-Gate #B");
    expect("Room # 1,Room # 2\n", "Room # 1-Room # 2");
    expect("Hall,Gate #A\nHall,Gate #B\n", "Gate #A-Hall Gate #B-Hall");
    expect("Hall,Room # 1\nHall,Room # 2\n", "Hall-Room # 1 Hall-Room # 2");
    expect("sep=;\na;#3\n#3;b\n", "#3-a #3-b");
    expect("a,b #first\nb,c #last\n#a,c\n", "a-b b-c");
    edit("a,b\n#3,b\n", "double quotes", "a,b\n\"#3\",b\n", "#3-b a-b");
    edit("a,b\n#3,b\n", "a space after the #", "a,b\n# 3,b\n", "a-b");
}

BOOST_AUTO_TEST_CASE(brackets_and_quoted_separators_in_a_csv_cell_are_text) {
    expect("a (x,b y)\nb y),c\n", "a (x-b y) b y)-c");
    expect("{1, 2};{3, 4}\n{3, 4};{}\n", "{1, 2}-{3, 4} {3, 4}-{}");
    expect("{1, 2} {3, 4} {}\n", "{1, 2}-{3, 4}");
    expect("Room {A},{B}\n", "Room {A}-{B}");
    expect("\"a;b\",\"c;d\"\n", "a;b-c;d");
    expect("a,b,\"x\n1;2\n3;4\n5;6\"\nb,c,y\n", "a-b b-c");
}

BOOST_AUTO_TEST_CASE(networkx_tuples_and_attributes_are_understood) {
    expect("(0, 0) (0, 1) {}\n", "(0, 0)-(0, 1)");
    expect("((0, 1), 2) (3,) {'w': 1, 'c': 'x y'}\n", "((0, 1), 2)-(3,)");
    expect("(0, 0),(0, 1),{'w': 1, 'c': 2}\n", "(0, 0)-(0, 1)");
    expect("a b {'w': 1, 'c': 2}\nb c {'w': 1, 'c': 2}\n", "a-b b-c");
    expect("a b {}\nSan José b {}\n", "invalid: f: line 2: three labels before the braces...");
}

BOOST_AUTO_TEST_CASE(headers_and_titles_are_not_edges) {
    for (const char* text :
         {"SOURCE,Target\na,b\nb,c\n", "My net\nfrom to\na b\nb c\n", "Roads, 2024;\n;\nFrom;To\na;b\nb;c\n",
          "id,source,target\n1,a,b\n2,b,c\n", ",source,target\n0,a,b\n1,b,c\n", "Node 1,Node 2\na,b\nb,c\n",
          "who,whom,weight\na,b,1\nb,c,2.5\n", "from,to\na,b\nfrom,to\nb,c\n",
          "Roads from here to there\nfrom to\na b\nb c\n", "source_id\ttarget_id\na\tb\nb\tc\n"})
        expect(text, "a-b b-c");
    for (const char* text : {"x y\n1 2\n2 3\n", "Table 1\nleft right\n1 2\n2 3\n", "Graphs\nu,v\n1,2\n2,3\n",
                             "Graph 7 of the survey\n1 2\n2 3\n"})
        expect(text, "1-2 2-3");
    expect("source,target,weight\n0,1,1\n1,0,1\n", "0-1");
    expect("target,source\na,b\n", "b>a", {.directed = true});
}

BOOST_AUTO_TEST_CASE(rows_that_only_resemble_a_header_are_edges) {
    expect("u v\nv w\n", "u-v v-w");
    expect("v1 v2\nv2 v4\n", "v1-v2 v2-v4");
    expect("start end\nstart mid\n", "end-start mid-start");
    expect("hub 1\nhub 2\n1 2\n", "1-2 1-hub 2-hub");
    expect("p q 3\nq r 4\n", "p-q q-r");
    expect("x y\n" + repeated("1 2\n", 2000) + "x 1\n",
           "invalid: f: line 1: 'x' is in the header...`header=false`");
}

BOOST_AUTO_TEST_CASE(the_header_options_overrule) {
    expect("from to\n1 2\n", "1-2 from-to", {.header = false});
    expect("Title\nwho,whom\na,b\n", "a-b", {.header = true});
    expect("3 2\n1 2\n2 3\n", "1-2 2-3", {.header = true});
    expect("Petersen\n1 2\n", "1-2", {.header = true});
    expect("A,B\nA,B\nB,C\n", "A-B B-C", {.header = true});
}

BOOST_AUTO_TEST_CASE(text_that_was_meant_otherwise_is_refused) {
    expect("a b\nb c\nc,d\n", "invalid: f: line 3: ...one separator...");
    expect("a,b\nb,c\nc d\n", "invalid: f: line 3: ...unlike the other labels...");
    expect("a,b\n,c\n", "invalid: f: line 2: column 1 is empty...");
    expect("0 1 2\n1 2\n2\n", "invalid: f: line 2: ...adjacency-list...");
    expect("0 1 2\n1 2\n2\n", "0-1 1-2", {.format = Format::edge_list});
    expect("n,count,rules,status\n10,19,standard,solved\n", "invalid: f: line 1: these are results...");
    expect("2 graphs. The cops place, the robber places, and the cops move first.\n\nn graphs\n4 2\n",
           "invalid: f: line 1: these are results...");
    expect("Graph6,girth\nC~,3\nBw,3\n", "invalid: f: line 1: a column is headed 'graph6'...");
    expect("PURSUITT\x01", "invalid: f: ...`table`");
    expect("{\"format\":\"pursuit-census\"}", "invalid: f: ...the result of a census...");
    expect("\nGraph 1, order 3.\n3 2\n0 1  1 2\n", "invalid: f: line 2: ...listg...");
}

BOOST_AUTO_TEST_CASE(text_is_utf_8_unless_a_mark_or_the_user_says_otherwise) {
    using namespace std::string_literals;
    expect("\xFF\xFE\xFC\0 \0b\0\n\0"s, "b-ü");
    expect("\xFE\xFF\0\xFC\0 \0b"s, "b-ü", {.encoding = "latin1"});
    follow("\xFC\0 \0b\0\n\0"s, "encoding=utf-16le", "b-ü");
    follow("a,\x80\xFC\n", "encoding=windows-1252", "a-€ü");
    expect("# \xFC\n1\u00a02\n", "1-2");
    expect("\xFF\xFEz", "invalid: f: the text is cut off...");
    expect("a b\n", "invalid: f: the `encoding` 'runes' is not known...", {.encoding = "runes"});
}

BOOST_AUTO_TEST_CASE(lone_words_are_broken_graph6_unless_an_edge_list_is_promised) {
    expect("alpha\nbeta\n", "invalid: f: line 1: the graph6 word 'alpha' is too short...");
    expect("alpha\nbeta\n", "alpha beta", {.format = Format::edge_list});
    expect("alpha\nbeta\n", "invalid: f: line 2: no row holds an edge...", {.format = Format::csv});
    expect("CA NV\nNV OR\n", "CA-NV NV-OR");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(matrices)

BOOST_AUTO_TEST_CASE(entries_may_be_parted_by_anything_or_nothing) {
    for (const char* text : {"0 1 0\n1 0 0\n0 0 0\n", "010\n100\n000", "0,1,0\r\n\r\n1,0,0\r\n0,0,0\r\n",
                             "0;1;0;\n1;0;0;\n0;0;0;\n", "0.0e+00 1.0e+00 0.0e+00\n1.0 0.0 0.0\n0 0 0\n",
                             "My graph\n0 1 0\n1 0 0\n0 0 0\n", "3\n010\n100\n000\n",
                             "0,1,2\n0,1,0\n1,0,0\n0,0,0\n", ",0,1,2\n0,0,1,0\n1,1,0,0\n2,0,0,0\n",
                             ",0,1,0\n,1,0,0\n,0,0,0\n", "0,0;1,0;0,0\n1,0;0,0;0,0\n0,0;0,0;0,0\n"})
        expect(text, "0-1 2");
    expect("4 4\n0 1 0 0\n1 0 0 0\n0 0 0 0\n0 0 0 0\n", "0-1 2 3");
    expect("0\n", "0");
    expect("01\n10\n", "0-1");
}

BOOST_AUTO_TEST_CASE(names_along_the_sides_are_kept) {
    for (const char* text : {",a,b,c\na,0,1,0\nb,1,0,0\nc,0,0,0\n", "  a b c\na 0 1 0\nb 1 0 0\nc 0 0 0\n",
                             "a,b,c\n0,1,0\n1,0,0\n0,0,0\n", "a,0,1,0\nb,1,0,0\nc,0,0,0\n",
                             "Title,,,\nid,a,b,c\na,0,1,0\nb,1,0,0\nc,0,0,0\n"})
        expect(text, "a-b c", {.format = Format::csv});
    expect(",a,b,c\na,0,1,0\nc,0,0,0\nb,1,0,0\n", "invalid: f: line 3: ...same order");
    edit(",a,b,Total\na,0,1,1\nb,1,0,1\nTotal,1,1,2\n", "remove its row and column", ",a,b\na,0,1\nb,1,0\n",
         "a-b");
    expect(",a,b,c\nb,1,,\na,,1,\nc,,,\n", "invalid: f: line 2: ...same order");
}

BOOST_AUTO_TEST_CASE(a_blank_line_ends_a_complete_matrix) {
    expect("010\n100\n000\n\n01\n10\n", "0-1 2 | 0-1");
    expect("\nGraph 1, order 3.\n0 1 0\n1 0 0\n0 0 0\n\nGraph 2, order 3.\n0 0 0\n0 0 1\n0 1 0\n",
           "0-1 2 | 0 1-2");
    expect("010\n100\n000\n010\n", "invalid: f: line 4: ...more rows...");
}

BOOST_AUTO_TEST_CASE(an_asymmetric_matrix_needs_the_directed_option) {
    expect("010\n001\n000\n", "invalid: f: line 1: the matrix is not symmetric...`directed`...");
    expect("010\n001\n000\n", "0>1 1>2", {.directed = true});
}

BOOST_AUTO_TEST_CASE(two_by_two_is_ambiguous) {
    expect("0 1\n1 0\n", "invalid: f: line 1: ...`format=matrix`...");
    expect("0,1\n1,0\n", "invalid: f: line 1: ...`format=matrix`...", {.format = Format::csv});
    expect("0 0\n0 0\n", "0 1", {.format = Format::matrix});
    expect("0 0\n0 0\n", "0", {.format = Format::edge_list});
    expect("0 1\n1 0\n1 2\n", "0-1 1-2");
    expect("0 1 1\n1 0 1\n1 2 1\n", "0-1 1-2");
}

BOOST_AUTO_TEST_CASE(a_damaged_matrix_is_not_read_as_an_edge_list) {
    expect("0 1 0 0\n1 0 0 0\n0 0 0 0\n", "invalid: f: line 1: ...ends after 3 rows...");
    expect("0 1 0 0\n1 0 0\n0 0 0 0\n0 0 0 0\n", "invalid: f: line 2: the row has 3 entries...");
    expect("0 1 0 0\n1 0 x 0\n0 0 0 0\n0 0 0 0\n", "invalid: f: line 2: entry 3 is 'x'...");
    expect("0 x 0 0\n1 0 0 0\n0 0 0 0\n0 0 0 0\n", "invalid: ...");
}

BOOST_AUTO_TEST_CASE(weights_are_edges_where_it_is_certain_what_is_none) {
    for (const char* text :
         {"0 2 0\n2 0 3\n0 3 0\n", "0 2 inf\n2 0 3\ninf 3 0\n", "- 2 -\n2 - 3\n- 3 -\n",
          "FALSE,TRUE,FALSE\nTRUE,FALSE,TRUE\nFALSE,TRUE,FALSE\n", ",0,1,2\n0,,1,\n1,1,,1\n2,,1,\n"})
        expect(text, "0-1 1-2");
    for (const char* text : {"0 2 -1\n2 0 3\n-1 3 0\n", "0 2 999\n2 0 3\n999 3 0\n",
                             "0 0 inf\n0 0 3\ninf 3 0\n", "0 0 999\n0 0 3\n999 3 0\n"})
        edit(text, "write 0 for those", "0 1 0\n1 0 1\n0 1 0\n", "0-1 1-2");
    expect("0 2 0\n0 0 3\n0 0 0\n", "invalid: ...`format=matrix`...");
    expect("0 2 0\n0 0 3\n0 0 0\n", "0>1 1>2", {.format = Format::matrix, .directed = true});
    follow("1 2 3\n2 3 1\n3 1 2\n", "format=matrix", "0-1 0-2 1-2");
    follow("1 2 3\n2 3 1\n3 1 2\n", "format=edge-list", "1-2 1-3 2-3");
}

BOOST_AUTO_TEST_CASE(a_size_line_of_ones_and_zeros_is_no_row) {
    expect("10\n" + repeated("0000000000\n", 10), "0 1 2 3 4 5 6 7 8 9");
}

BOOST_AUTO_TEST_CASE(the_triangles_of_gentourng_are_sent_back_for_digraph6) {
    for (const std::string& text :
         {std::string("111\n101\n"), std::string("111111\n111101\n101111\n100111\n"),
          repeated("1111111101\n", 12)})
        edit(text, "give gentourng its option -z", "&BP_\n", "0>1 1>2 2>0");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(adjacency_lists)

BOOST_AUTO_TEST_CASE(rows_may_be_typed_in_several_ways) {
    for (const char* text :
         {"1: 2 3\n2: 1\n3: 1\n4:\n", "1:2,3\n2:1\n3:1\n4:\n", "1: [2, 3]\n\n4: []\n",
          "1 : 2\n  3;\n2 : 1;\n3 : 1;\n4 : ;\n", "# x.py\n# GMT Thu\n# \n1 2 3\n2\n3\n4\n"})
        expect(text, "1-2 1-3 4");
    expect("(0, 0) (0, 1) (1, 0)\n(0, 1)\n", "(0, 0)-(0, 1) (0, 0)-(1, 0)",
           {.format = Format::adjacency_list});
    expect("La Paz: Lima, San José\nLima: La Paz\nSan José: La Paz\n", "La Paz-Lima La Paz-San José");
    expect("1: 2\n2:\n", "1>2", {.directed = true});
}

BOOST_AUTO_TEST_CASE(a_list_that_may_mean_another_graph_is_refused) {
    follow("1: 2\n2: 1 3\n", "directed", "1-2 2>3");
    follow("1: 2\n2: 1 3\n", "undirected", "1-2 2-3");
    edit("Graph 1:\n\n1: 2\n2: 1\nGirth: 3\n", "remove all but the list", "1: 2\n2: 1\n", "1-2");
    follow("1: 2\n2:\nx: 1\n", "format=adjacency-list", "1-2 1-x");
    follow("Ann: Bob\nbob: Cy\n", "format=adjacency-list", "Ann-Bob Cy-bob");
    for (const char* text : {"A: B(3) C(2)\nB: A(3)\nC: A(2)\n", "A: B, C\nB: none\nC: none\n"})
        edit(text, "by name alone", "A: B C\nB:\nC:\n", "A-B A-C");
    follow("A: f(x)\nB: f(x)\n", "format=adjacency-list", "A-f(x) B-f(x)");
    edit("c a\na: b\nb: c\n", "a colon after a vertex", "c: a\na: b\nb: c\n", "a-b a-c b-c");
}

BOOST_AUTO_TEST_CASE(a_blank_line_ends_only_a_complete_list) {
    expect("1: 2\n\n2: 1\n\n1: 3\n3: 1\n", "1-2 | 1-3");
    expect("1: 2\n\n1: 3\n", "1-2 | 1-3");
    expect("\nGraph 1, order 2.\n  0 : 1;\n  1 : 0;\n\nGraph 2, order 1.\n  0 : ;\n", "0-1 | 0");
    expect("1: 2\n2: 1\n1: 3\n", "invalid: f: line 3: vertex '1' has a second row...");
    expect("1: 2\n2: 1\n3 1\n", "invalid: f: line 3: expected 'vertex: neighbours'...");
}

BOOST_AUTO_TEST_SUITE_END()
