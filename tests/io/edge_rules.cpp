// What an edge list is. Ordinary tables are read, the rest are refused, and each piece of advice is followed.
#include "io/reading.hpp"

#include <random>

using pursuit::io::Format;
using pursuit::test::edit;
using pursuit::test::expect;
using pursuit::test::follow;
using pursuit::test::repeated;

BOOST_AUTO_TEST_SUITE(edge_rules)

BOOST_AUTO_TEST_CASE(ordinary_tables_are_read) {
    for (const char* text :
         {"0 1 5\n1 2 5\n2 3 7\n", "0,1,note\n1,2,\n2,3,\n", "from,to,note\n0,1,new\n1,2\n2,3\n",
          "0 1 red dashed thick\n1 2 red solid thin\n2 3 blue solid thin\n", "0 1 1\n1 2 1\n2 3 1\n",
          "id,source,target\n1,0,1\n2,1,2\n3,2,3\n", ",0,1\n0,0,1\n1,1,2\n2,2,3\n", "0-1\n1-2\n2-3\n",
          "0 -- 1\n1 -- 2\n2 -- 3\n", "0 - 1\n1 - 2\n2 - 3\n", "V1,V2,V3\n0,1,8\n1,2,9\n2,3,8\n",
          "osmid,u,v,key\n71,0,1,0\n52,1,2,0\n93,2,3,0\n", "0, 1, 1.5\n1, 2, 1.5\n2, 3, 1.5\n",
          "A small path\n0,1\n1,2\n2,3\n"})
        expect(text, "0-1 1-2 2-3");
    for (const char* header : {"Station A,Station B", "0,1", "person1,person2", "From Stop,To Stop"})
        expect(std::string(header) + "\nOld Mill,Quay\nQuay,Zoo\n", "Old Mill-Quay Quay-Zoo");
    expect("Gate A,Gate B\nGate B,Gate C\n", "Gate A-Gate B Gate B-Gate C");
    expect("1.1 1.2\n1.2 2.1\n2.1 1.1\n", "1.1-1.2 1.1-2.1 1.2-2.1");
    expect("0 1\n2 3\n4 5\n", "0-1 2-3 4-5");
    expect("0 1 15\n0 2 13\n0 3 17\n", "0-1 0-2 0-3");
    expect("1 hub\n2 hub\n3 hub\n", "1-hub 2-hub 3-hub");
    expect("1\n2\n3\n1 2\n", "1-2 3");
    expect("a b w=(1,2)\nb c w=(2,3)\n", "a-b b-c");
}

BOOST_AUTO_TEST_CASE(brackets_around_rows_and_a_ruler_below_the_header_change_nothing) {
    for (const char* text :
         {"(0, 1)\n(1, 2)\n(2, 3)\n", "[0,1],\n[1,2],\n[2,3]\n", "from to\n---- --\n0 1\n1 2\n2 3\n",
          "| from | to |\n|------|----|\n| 0    | 1  |\n| 1    | 2  |\n| 2    | 3  |\n"})
        expect(text, "0-1 1-2 2-3");
    expect("((0, 0), (0, 1))\n", "(0, 0)-(0, 1)");
    for (const char* text : {"A->B\nB->C\n", "AB\nBC\n", "A B;\nB C;\n"})
        edit(text, "only a space or a comma", "A B\nB C\n", "A-B B-C");
}

BOOST_AUTO_TEST_CASE(an_edge_that_comes_again_after_a_blank_line_may_start_another_graph) {
    follow("0 1\n1 2\n\n0 1\n1 2\n2 0\n", "format=edge-list", "0-1 0-2 1-2");
    expect("0 1\n1 2\n---\n0 2\n2 3\n", "invalid: f: line 3: '---' is unlike...");
    expect("0 1\n\n1 0\n1 2\n", "0-1 1-2");
}

BOOST_AUTO_TEST_CASE(loops_under_a_header_that_names_no_ends_may_be_two_kinds_of_ids) {
    edit("user,film\n1,1\n1,2\n2,1\n", "put a letter before", "user,film\n1,f1\n1,f2\n2,f1\n",
         "1-f1 1-f2 2-f1", {.header = true});
    follow("(0, 0)\n(0, 1)\n(1, 2)\n", "columns=1,2", "0-1 1-2");
    expect("sender,receiver\n1,1\n1,2\n", "1-2");
    follow("x,y\n1,1\n1,2\n2,3\n", "columns=1,2", "1-2 2-3");
    expect("from,to\n1,1\n1,2\n2,3\n", "1-2 2-3");
}

BOOST_AUTO_TEST_CASE(a_random_list_is_never_misread_and_seldom_refused) {
    std::mt19937 random(3);
    std::size_t refused = 0;
    constexpr std::size_t rounds = 600;
    for (std::size_t round = 0; round < rounds; ++round) {
        const std::size_t order = 6 + random() % 12;
        std::vector<pursuit::Edge> edges;
        for (std::size_t edge = 1; edge < 2 * order; ++edge)
            edges.emplace_back(edge % order, (edge + 1 + random() % (order - 1)) % order);
        const pursuit::NamedBoard graph{.board = pursuit::Board(order, edges)};
        edges = graph.board.edges();
        if (round % 2 == 0) std::ranges::shuffle(edges, random);
        std::string text;
        for (const auto& [from, to] : edges)
            text += std::to_string(from) + ' ' + std::to_string(to) +
                    (round % 3 == 0 ? "" : ' ' + std::to_string(1 + random() % 9)) + '\n';
        const std::string found = pursuit::test::outcome(text);
        if (found.starts_with("invalid")) ++refused;
        else BOOST_TEST(found == pursuit::test::by_names(graph), text);
    }
    BOOST_TEST(refused <= rounds / 100);
}

BOOST_AUTO_TEST_CASE(a_first_row_that_may_count_is_refused) {
    follow("4 3\n0 1\n1 2\n2 3\n", "format=sized-edge-list", "0-1 1-2 2-3");
    follow("4 3\n0 1\n1 2\n2 3\n", "header=false", "0-1 1-2 2-3 3-4");
    follow("4\n0 1\n1 2\n", "format=sized-edge-list", "0-1 1-2 3");
    follow("4\n3\n1 2\n2 3\n3 4\n", "format=sized-edge-list", "1-2 2-3 3-4");
    follow("3 2\n1 2\n2 3\n4 3\n1 2\n2 3\n3 4\n", "format=sized-edge-list", "1-2 2-3 | 1-2 2-3 3-4");
    follow("4\n0 1\n1 2\n", "header=false", "0-1 1-2 4");
    follow("My graph\n3 2\n1 2\n2 3\n", "format=sized-edge-list", "1-2 2-3");
    follow("My graph\n3 2\n1 2\n1 3\n", "format=edge-list", "1-2 1-3 2-3");
    for (const char* text : {"4 3\n1 2\n2 3\n3 4\n1 4\n", "4 1 4\n1 2\n2 3\n3 4\n", "4 2\n1 2\n2 3\n3 4\n",
                             "4 3\n1\n2\n3\n4\n1 2\n2 3\n3 4\n", "4 9\n1 2\n2 3\n3 4\n"})
        edit(text, "keep only the number of vertices and the edges", "4\n1 2\n2 3\n3 4\n", "1-2 2-3 3-4",
             {.format = Format::sized_edge_list});
    edit("n=4 m=2\n0 1\n1 2\n", "give each of those a row", "n=4 m=2\n0 1\n1 2\n3\n", "0-1 1-2 3");
    follow("n=4 m=2\n0 1\n1 2\n", "header=true", "0-1 1-2");
}

BOOST_AUTO_TEST_CASE(a_first_row_that_shares_no_label_is_refused) {
    const std::string rows = "Lima,Quito\nQuito,Cali\n";
    for (const char* top : {"Von,Nach\n", "Roads of the south\n", "Roads,\n,\nVon,Nach\n", "5,6\n"})
        follow(top + rows, "header=true", "Cali-Quito Lima-Quito");
    follow("Oslo,Bern\n" + rows, "header=false", "Bern-Oslo Cali-Quito Lima-Quito");
    follow("Oslo\n" + rows, "header=false", "Cali-Quito Lima-Quito Oslo");
    const std::string joined = "Von,Nach\n" + rows + "Von,Nach\nCali,Bern\n";
    expect(joined, "invalid: f: line 1: ...`header=true`...");
    expect(joined, "invalid: f: line 4: 'Von' is unlike...", {.header = true});
    follow("x y\na b\nb c\n", "header=true", "a-b b-c");
    follow("source,target\nsource,a\na,target\n", "header=true", "a-source a-target");
    follow("source,target\nsource,a\n", "header=false", "a-source source-target");
}

BOOST_AUTO_TEST_CASE(the_ends_must_be_certain) {
    follow("bus 1 2\ntaxi 2 3\nbus 3 1\n", "columns=2,3", "1-2 1-3 2-3");
    follow("Ann knows Bob\nBob knows Cy\nAnn likes Cy\n", "columns=1,3", "Ann-Bob Ann-Cy Bob-Cy");
    follow("0,a,b\n1,b,c\n2,c,a\n", "columns=2,3", "a-b a-c b-c");
    follow("1 1 2\n1 2 3\n2 3 4\n2 4 1\n1 1 3\n", "columns=2,3", "1-2 1-3 1-4 2-3 3-4");
    follow("1 1 2\n2 1 3\n3 1 4\n4 2 3\n", "columns=2,3", "1-2 1-3 1-4 2-3");
    follow("from to\n1 a b\n2 b c\n", "columns=2,3", "a-b b-c");
    follow("from to\na b 1.5\nb c 2.5\n", "columns=1,2", "a-b b-c");
    for (const char* header : {"", "x1,y1,x2,y2\n"})
        follow(header + std::string("0,0,0,1\n0,1,2,1\n0,1,0,2\n"), "columns=1,2,3,4",
               "0,0-0,1 0,1-0,2 0,1-2,1");
    follow("u,v,valid_from,valid_to\na,b,3,4\nb,c,5,6\n", "columns=1,2", "a-b b-c");
    follow("who,whom,start,end\nAnn,Bob,3,4\nBob,Cy,5,6\n", "columns=1,2", "Ann-Bob Bob-Cy");
    follow("0.1 2.5\n0.7 3.5\n0.9 1.5\n", "columns=1,2", "0.1-2.5 0.7-3.5 0.9-1.5");
    for (const char* text : {"name,age,height\nAnn,31,170\nBob,45,182\nCy,27,165\n", "This is not a graph\n",
                             "Id,Label\n1,Ann\n2,Bob\n3,Cy\n", "year,count\n2001,5\n2002,7\n2003,5\n",
                             "0 1 1 2 2 3\n", "1-2 5\n2-3 5\n3-4 7\n"})
        expect(text, "invalid: ...which columns...");
}

BOOST_AUTO_TEST_CASE(columns_are_chosen_by_name_or_place) {
    const std::string table = "Lines of 2024\nLinie,Ab,An\nS1,Zoo,Mitte\nS2,Mitte,Ost\n";
    expect(table, "Mitte>Ost Zoo>Mitte", {.directed = true, .columns = {"ab", "An"}});
    expect(table, "Mitte-Ost Mitte-Zoo", {.header = true, .columns = {"3", "2"}});
    expect(table, "invalid: f: no header has the `columns` 'Von,An'...", {.columns = {"Von", "An"}});
    expect(table, "invalid: ...column 9 is empty...", {.columns = {"9", "2"}});
    expect(table, "invalid: `columns` names the two ends...", {.columns = {"Ab"}});
}

BOOST_AUTO_TEST_CASE(rows_have_one_shape) {
    follow("a b 2\nb c\n", "columns=1,2", "a-b b-c");
    edit(repeated("a b\n", 2000) + "San José a\n", "double quotes", "a b\n\"San José\" a\n",
         "San José-a a-b");
    edit("4 3\n0 1  1 2  2 3\n", "give each edge a row", "0 1\n1 2\n2 3\n", "0-1 1-2 2-3");
    edit("a b\nb c\nall for now\n", "# before a note", "a b\nb c\n#all for now\n", "a-b b-c");
    edit("from,to,km\na,b,2\nc,,2\n", "keep only column 1", "from,to,km\na,b,2\nc\n", "a-b c");
    edit("from,to,km\na,b,2\nSum,,2\n", "put # before it", "from,to,km\na,b,2\n#Sum,,2\n", "a-b");
    edit("a -> b\n", "remove it", "a b\n", "a>b", {.directed = true});
}

BOOST_AUTO_TEST_CASE(lists_of_neighbours_are_no_edges) {
    follow("a b c\nb a c\nc a b\n", "format=adjacency-list", "a-b a-c b-c");
    follow("a b c\nb a c\nc a b\n", "columns=1,2", "a-b a-c");
    follow("1 2 3\n2 4 5\n3 6 7\n", "format=adjacency-list", "1-2 1-3 2-4 2-5 3-6 3-7");
    edit("1 2 2 4\n2 2 1 3\n3 2 2 4\n4 2 1 3\n", "remove any heading or count",
         "1 2 4\n2 1 3\n3 2 4\n4 1 3\n", "1-2 1-4 2-3 3-4", {.format = Format::adjacency_list});
    follow("0 1 2\n1 2\n2\n", "format=adjacency-list", "0-1 0-2 1-2");
    edit("1 3\n0 2\n1 3\n0 2\n", "its vertex and a colon", "0: 1 3\n1: 0 2\n2: 1 3\n3: 0 2\n",
         "0-1 0-3 1-2 2-3");
    follow("1 3\n0 2\n1 3\n0 2\n", "format=edge-list", "0-2 1-3");
    edit("a,\"b;c\"\nb,a\nc,a\n", "give each its own row", "a,b\na,c\nb,a\nc,a\n", "a-b a-c");
    expect("from,to\na,b;c\nb,d\n", "invalid: f: line 2: 'b;c' may be a list of neighbours...");
    follow("a,\"b;c\"\nb,a\nc,a\n", "format=edge-list", "a-b a-b;c a-c");
}

BOOST_AUTO_TEST_CASE(no_column_says_whether_a_pair_is_joined) {
    for (const char* text : {"a,b,1\na,c,0\nb,c,1\n", "from,to,open\na,b,TRUE\na,c,FALSE\nb,c,TRUE\n",
                             "from;to;offen\na;b;WAHR\na;c;FALSCH\nb;c;WAHR\n"}) {
        follow(text, "columns=1,2", "a-b a-c b-c");
        edit(text, "remove such rows", "a,b,1\nb,c,1\n", "a-b b-c");
    }
    expect("a b 2\na c 0\na d 0\nb c 3\nb d 0\nc d 7\n", "invalid: f: line 2: column 3 may say...");
    follow("Source,Target,Type\na,b,Directed\n", "directed", "a>b");
    follow("Source,Target,Type\na,b,Directed\n", "undirected", "a-b");
}

BOOST_AUTO_TEST_CASE(labels_are_of_a_kind) {
    for (const char* last : {"Total,3", "Total", "3 edges", "3,NA", "0,0", "-1,-1", "-1", "```", "end"})
        edit("1,2\n2,3\n" + std::string(last) + "\n", "remove it", "1,2\n2,3\n", "1-2 2-3");
    for (const char* last : {"Total,2", "Grand Total,all", "Ende", "END,END", "All,All", "Lima,#REF!",
                             "Source: the survey", "2", "Exported on 3 May"})
        expect("From,To\nLima,Quito\nQuito,Cali\n" + std::string(last), "invalid: f: line 4: ...unlike...");
    edit("from,to\nstring,string\nLima,Quito\n", "remove it", "from,to\nLima,Quito\n", "Lima-Quito");
    expect("from,to\nstart,mid\nmid,end\n", "end-mid mid-start");
    edit("id,parent\n1,-1\n2,1\n3,1\n", "remove it", "id,parent\n2,1\n3,1\n", "1-2 1-3");
    follow("1 2\n2 3\n3 t\n", "format=edge-list", "1-2 2-3 3-t");
    edit("1 2\n2 3\n3 4\n4", "remove the row", "1 2\n2 3\n3 4\n", "1-2 2-3 3-4");
    expect("Old Mill\nHarbour\nMarket\nQuarry\n", "invalid: ...unlike the other labels...");
    expect("a,b\nb,c\nfrom,to\nc,d\n", "invalid: f: line 3: 'from' is unlike...");
    expect("1-2 2-3\n3-4 4-1\n", "invalid: ...which columns...");
    expect("1 a\n2 b\n3 c\n#\n1 2\n", "invalid: ...");
}

BOOST_AUTO_TEST_CASE(a_vertex_has_one_spelling) {
    for (const char* name : {"le mans", "Le  Mans", "Le Mans.", "Le-Mans", "Lé Mans", "Le’Mans"})
        edit("Le Mans,Bern\n" + std::string(name) + ",Bern\n", "spell them alike",
             "Le Mans,Bern\nLe Mans,Bern\n", "Bern-Le Mans");
    for (const char* text : {"1,2\n2.00E+00,3\n", "1,2\n02,3\n", "Oslo,Bern\nＯｓｌｏ,Bern\n"})
        expect(text, "invalid: ...may be one vertex...");
    follow("1,2\n2.0,3\n1,3\n", "format=edge-list", "1-2 1-3 2.0-3");
    expect("Évry,Bern\névry,Bern\n", "invalid: ...may be one vertex...");
    expect("v1,w1\nV1,w1\na,A\n", "A-a V1-w1 v1-w1");
    expect("Le Mans,Bern\nLe\u00a0Mans\u200b,Bern\n", "Bern-Le Mans");
    expect("Z\u00fcrich,Bern\nZu\u0308rich,Bern\n", "Bern-Zürich");
    expect(R"([["Z\u00fcrich", "a"], ["Zu\u0308rich", "b"]])", "Zürich-a Zürich-b");
}

BOOST_AUTO_TEST_CASE(a_named_format_is_settled) {
    const pursuit::io::ReadOptions named{.format = Format::edge_list};
    expect("a b 2\nb c\n", "a-b b-c", named);
    expect("a b c\nb a c\nc a b\n", "a-b a-c", named);
    BOOST_TEST(pursuit::test::outcome_of_file("path.edgelist", "3 2\n0 1\n1 2\n") == "0-1 1-2 2-3");
    expect("a b\nb c\nSan José a\n", "invalid: f: line 3: ...double quotes...", named);
}

BOOST_AUTO_TEST_CASE(the_code_of_other_programs_is_refused) {
    for (const char* text : {"[(0, 1), (1, 2)]", "{'a': ['b']}", "{\n  0: [1],\n  1: [0]\n}", "[['a', 'b']]",
                             "edges = [(0, 1),\n(1, 2)]", "G = Graph({0: [1, 2]})", "{{1, 2}, {2, 3}}",
                             "Graph[{1 <-> 2, 2 <-> 3}]", "{1 -> 2, 2 -> 3}", "G := Graph< 2 | {{1,2}} >;"})
        expect(text, "invalid: f: line ...the code of a program...");
    expect("4 bcd,adc,abd,acb\n", "invalid: f: line 1: ...'plantri -g'");
}

BOOST_AUTO_TEST_SUITE_END()
