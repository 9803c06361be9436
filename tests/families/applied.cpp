// Operations on a graph of the caller's own: G, graph6 words, the edits, names, labels and digraphs.
#include "families/members.hpp"
#include "families/term.hpp"

namespace pursuit::test {
namespace {

std::vector<NamedBoard> applied(std::string_view spec, NamedBoard graph) {
    std::vector<NamedBoard> all;
    for (Family family = Operation(spec).of(std::move(graph)); auto member = family.next();)
        all.push_back(std::move(*member));
    return all;
}

std::vector<Board> boards(std::string_view spec, const Board& graph) {
    std::vector<Board> all;
    for (NamedBoard& member : applied(spec, {graph})) all.push_back(std::move(member.board));
    return all;
}

Board digraph(std::size_t order, const std::vector<Edge>& arcs) {
    return Board::from_arcs(order, arcs);
}

Board contracted(const Board& graph, Vertex kept, Vertex lost) {
    const auto old = [&](Vertex vertex) { return vertex < lost ? vertex : vertex + 1; };
    return by_definition(graph.order() - 1, [&](Vertex one, Vertex other) {
        return graph.adjacent(old(one), old(other)) || (one == kept && graph.adjacent(lost, old(other))) ||
               (other == kept && graph.adjacent(lost, old(one)));
    });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(operations_on_a_graph)

BOOST_AUTO_TEST_CASE(a_word_of_graph6_is_that_graph_and_its_case_matters) {
    BOOST_TEST((board_of("graph6:IheA@GUAo") == board_of("petersen")));
    BOOST_TEST((board_of("Union( GRAPH6 : Bw ; graph6:Cl)") == board_of("union(cycle:3; cycle:4)")));
    BOOST_TEST(board_of("graph6:BW").size() == 2U);
    BOOST_TEST(board_of("graph6:?").order() == 0U);
    BOOST_TEST((board_of("graph6:~??~" + std::string(326, '?')) == Board(63, {})));
    for (const char* bad : {"graph6:", "graph6:B", "graph6:Bww", "graph6:Bx", "graph6:~", "graph6::Fa@x^"})
        BOOST_CHECK_THROW(Family{bad}, InvalidInput);
}

BOOST_AUTO_TEST_CASE(a_family_has_no_graph_at_hand) {
    BOOST_CHECK_THROW(Family("line(G)"), InvalidInput);
}

BOOST_AUTO_TEST_CASE(each_edit_has_a_member_for_every_choice_in_order) {
    for (const NamedBoard& sample : members("gnp:1..7,0..1..0.5", {.samples = 2})) {
        const Board& graph = sample.board;
        const std::size_t order = graph.order();
        std::vector<Board> more;
        std::vector<Board> leafy;
        std::vector<Board> smaller;
        for (Vertex low = 0; low < order; ++low) {
            leafy.push_back(by_definition(order + 1, [&](Vertex one, Vertex other) {
                return other == order ? one == low : graph.adjacent(one, other);
            }));
            for (Vertex high = low + 1; high < order; ++high)
                if (graph.adjacent(low, high)) smaller.push_back(contracted(graph, low, high));
                else
                    more.push_back(by_definition(order, [&](Vertex one, Vertex other) {
                        return Edge(one, other) == Edge(low, high) || graph.adjacent(one, other);
                    }));
        }
        BOOST_TEST((boards("add-edge(G)", graph) == more));
        BOOST_TEST((boards("add-leaf(g)", graph) == leafy));
        BOOST_TEST((boards("contract-edge(G)", graph) == smaller));
    }
}

BOOST_AUTO_TEST_CASE(the_edits_on_bit_rows_give_the_same_members) {
    using namespace detail::families;
    const std::string_view last = "add-leaf(add-leaf(contract-edge(G; 0..900..97); 60); 61)";
    for (const std::string_view spec : std::vector<std::string_view>{
             "G", "add-edge(G)", "delete-edge(G)", "add-leaf(G)", "delete-vertex(G)", "contract-edge(G)",
             "complement(undirected(G))", "contract-edge(add-leaf(G; 1..2); 3..9..2)",
             "add-edge(delete-vertex(G); 1)", last})
        for (const NamedBoard& sample : members(spec == last ? "gnp:62,0.5" : "gnp:3..9..6,0..1..0.5")) {
            Specification parsed = parse_specification(spec);
            BOOST_REQUIRE(parsed.term.edits_on_bits().has_value());
            Specification plain = parsed;
            for (bool more = true; more;) {
                SmallGraph edited{.order = sample.board.order()};
                copy_edges(sample.board, edited);
                const auto member = plain.build(&sample.board, detail::Budget::unlimited());
                BOOST_REQUIRE(parsed.term.edit_bits(edited) == member.has_value());
                if (member) {
                    SmallGraph expected{.order = member->order()};
                    copy_edges(*member, expected);
                    BOOST_REQUIRE((edited.order == expected.order && edited.closed == expected.closed));
                }
                more = plain.advance();
                BOOST_REQUIRE(parsed.advance() == more);
            }
        }
}

BOOST_AUTO_TEST_CASE(a_label_is_a_specification_of_the_member) {
    std::vector<NamedBoard> graphs = members("gnp:5,0.6", {.samples = 2});
    graphs.insert(graphs.end(), {family_member("wheel:5"), {board_of("petersen"), "IheA@GUAo"}});
    for (const NamedBoard& graph : graphs)
        for (const NamedBoard& member : applied("cartesian(add-leaf(G); path:1..2)", graph))
            BOOST_TEST((board_of(member.label) == member.board), member.label);
    // The two operands of a family would be independent.
    BOOST_CHECK_THROW(Family(applied("join(G; G)", family_member("gnp:5,0.6")).at(0).label), InvalidInput);
}

BOOST_AUTO_TEST_CASE(parameters_follow_those_of_the_graph) {
    const std::vector<std::string> names{"order", "order_2", "vertex"};
    const Operation operation("add-leaf(union(G; path:2); 4)");
    BOOST_TEST(operation.parameter_names({"order"}) == names);
    const NamedBoard member = operation.of(family_member("cycle:3")).next().value();
    BOOST_TEST((argument(member, 0) == 3 && argument(member, 1) == 2 && argument(member, 2) == 4));
}

BOOST_AUTO_TEST_CASE(vertices_that_stay_keep_their_names) {
    const NamedBoard graph{.board = board_of("path:3"), .names = {"a", "3", "c"}};
    const auto names = [&](std::string_view spec) { return applied(spec, graph).at(0).names; };
    using Names = std::vector<std::string>;
    BOOST_TEST(names("complement(G)") == graph.names);
    BOOST_TEST(names("delete-vertex(G; 0)") == (Names{"3", "c"}));
    BOOST_TEST(names("contract-edge(G; 0)") == (Names{"a", "c"}));
    BOOST_TEST(names("delete-vertex(subdivision(G); 2)") == (Names{"a", "3", "4", "5"}));
    BOOST_TEST(names("line(G)").empty());
}

BOOST_AUTO_TEST_CASE(edits_keep_arcs_and_other_operations_refuse_them) {
    const Board path = digraph(3, {{1, 0}, {1, 2}});
    BOOST_TEST((boards("delete-edge(G)", path) == std::vector{digraph(3, {{1, 2}}), digraph(3, {{1, 0}})}));
    BOOST_TEST((boards("delete-vertex(G; 0)", path).at(0) == digraph(2, {{0, 1}})));
    BOOST_TEST((boards("contract-edge(G; 1)", path).at(0) == digraph(2, {{1, 0}})));
    BOOST_TEST((boards("add-leaf(G; 2)", path).at(0) == digraph(4, {{1, 0}, {1, 2}, {2, 3}, {3, 2}})));
    BOOST_TEST(boards("add-edge(G)", path).size() == 4U);
    BOOST_TEST((boards("add-edge(G; 3)", path).at(0) == digraph(3, {{1, 0}, {1, 2}, {2, 1}})));
    BOOST_TEST((boards("line(undirected(G))", path).at(0) == board_of("path:2")));
    for (const char* spec : {"line(G)", "complement(add-leaf(G))", "union(path:2; G)", "power(G; 2)"})
        BOOST_CHECK_THROW(boards(spec, path), BadGraph);
}

BOOST_AUTO_TEST_CASE(a_stream_goes_on_after_a_graph_with_no_member_or_a_refused_one) {
    std::vector<Board> left{board_of("path:3"), digraph(2, {{0, 1}}), board_of("complete:3")};
    const auto source = Operation("add-edge(power(G; 1..2))").of_each([&]() -> std::optional<NamedBoard> {
        if (left.empty()) return {};
        NamedBoard last{left.back()};
        left.pop_back();
        return last;
    });
    BOOST_CHECK_THROW(source(), BadGraph);
    BOOST_TEST(source().value().label == "add-edge(power(G; 1); 0)");
    BOOST_TEST(!source().has_value());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::test
