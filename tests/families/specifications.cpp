// The language of specifications: ranges, labels, parameters, messages and limits.
#include "members.hpp"

#include "families/term.hpp"

#include <pursuit/family_graph.hpp>
#include <pursuit/options.hpp>

#include <fstream>
#include <iterator>
#include <set>

namespace pursuit::test {
namespace {

std::string labels(std::string_view spec) {
    std::string all;
    for (const NamedBoard& member : members(spec)) all += (all.empty() ? "" : " | ") + member.label;
    return all;
}

template <class Error> void check_refusal(std::string_view spec, std::string_view cause) {
    try {
        Family(spec).next();
        BOOST_ERROR(spec << " was accepted");
    } catch (const Error& error) {
        const std::string_view message = error.what();
        BOOST_CHECK_MESSAGE(message.starts_with("family '") && message.find(cause) != std::string_view::npos,
                            message);
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(specifications)

BOOST_AUTO_TEST_CASE(one_line_gives_an_adjacency_list) {
    const Graph graph = family("petersen");
    BOOST_TEST(num_vertices(graph) == 10U);
    BOOST_TEST(num_edges(graph) == 15U);
    BOOST_CHECK_THROW(family("path:2..3"), InvalidInput);
}

BOOST_AUTO_TEST_CASE(the_last_parameter_varies_fastest) {
    BOOST_TEST(labels("grid:2..3,4:5") == "grid:2,4 | grid:2,5 | grid:3,4 | grid:3,5");
    BOOST_TEST(labels("tensor(path:1..2; cycle:3..4)") ==
               "tensor(path:1; cycle:3) | tensor(path:1; cycle:4) | tensor(path:2; cycle:3) | tensor(path:2; "
               "cycle:4)");
    BOOST_TEST(labels("power(path:4..5; 2..3)") ==
               "power(path:4; 2) | power(path:4; 3) | power(path:5; 2) | power(path:5; 3)");
}

BOOST_AUTO_TEST_CASE(one_number_makes_a_board_square) {
    BOOST_TEST(members("queen:7..12").size() == 6U);
    BOOST_TEST(labels("cylinder:1..4") == "cylinder:3 | cylinder:4");
    BOOST_CHECK(board_of("knight:5") == board_of("knight:5,5"));
    BOOST_TEST(Family("king:4").parameter_names() == (std::vector<std::string>{"rows", "columns"}));
}

BOOST_AUTO_TEST_CASE(a_range_of_decimals_steps_by_its_last_place) {
    BOOST_TEST(labels("gnp:5,0.1..0.3") == "gnp:5,0.1 | gnp:5,0.2 | gnp:5,0.3");
    BOOST_TEST(labels("gnp:5,.98..1.2") == "gnp:5,0.98 | gnp:5,0.99 | gnp:5,1");
    BOOST_TEST(labels("gnp:1e1,25e-3") == "gnp:10,0.025");
    BOOST_TEST(labels("gnp:5,0.30000000000000004") == "gnp:5,0.30000000000000004");
}

BOOST_AUTO_TEST_CASE(a_range_may_have_a_step) {
    BOOST_TEST(labels("path:20..45..10") == "path:20 | path:30 | path:40");
    BOOST_TEST(labels("gnp:5,0.1..0.9..0.2") == "gnp:5,0.1 | gnp:5,0.3 | gnp:5,0.5 | gnp:5,0.7 | gnp:5,0.9");
    BOOST_TEST(labels("gnp:5,0..2..0.5") == "gnp:5,0 | gnp:5,0.5 | gnp:5,1");
    BOOST_TEST(labels("grid:1:3:2,2..4..2") == "grid:1,2 | grid:1,4 | grid:3,2 | grid:3,4");
    BOOST_TEST(labels("cycle:-4..9..3") == "cycle:5 | cycle:8");
    BOOST_TEST(labels("paley:5..29..8") == "paley:5 | paley:13 | paley:29");
    BOOST_TEST(labels("path:2..9e18..9e18") == "path:2");
    BOOST_CHECK(members("gnp:30,0.1..0.3..0.2").back().board == board_of("gnp:30,0.3"));
    check_refusal<InvalidInput>("path:1..5..0", "step of a range must be above 0");
    check_refusal<InvalidInput>("path:1..5..0.5", "expected a whole number");
    check_refusal<InvalidInput>("cycle:1..4..5", "the range has no member");
}

BOOST_AUTO_TEST_CASE(a_deletion_gives_a_member_for_each_choice) {
    BOOST_TEST(labels("delete-edge(path:1..3)") ==
               "delete-edge(path:2; 0) | delete-edge(path:3; 0) | delete-edge(path:3; 1)");
    BOOST_TEST(labels("delete-vertex(path:5; 1..9..2)") ==
               "delete-vertex(path:5; 1) | delete-vertex(path:5; 3)");
    BOOST_TEST(members("delete-edge(delete-vertex(star:4))").size() == 3U * 2);
    BOOST_TEST(members("union(delete-edge(cycle:3); delete-vertex(path:2))").size() == 3U * 2);
    BOOST_TEST(Family("delete-vertex(cycle:4)").parameter_names() ==
               (std::vector<std::string>{"order", "vertex"}));
    BOOST_CHECK_THROW(family_member("delete-edge(petersen)"), InvalidInput);
    check_refusal<InvalidInput>("delete-edge(petersen; 15)", "no such edge or vertex");
    check_refusal<InvalidInput>("delete-edge(path:1)", "no such edge or vertex");
    check_refusal<InvalidInput>("delete-vertex(petersen; -1)", "VERTEX must be at least 0");
}

BOOST_AUTO_TEST_CASE(each_sample_has_its_own_choices_and_each_label_names_its_member) {
    std::size_t edges = 0;
    for (const NamedBoard& sample : members("gnp:6,0.4", {.samples = 5})) edges += sample.board.size();
    const std::vector<NamedBoard> all = members("delete-edge(gnp:6,0.4)", {.samples = 5});
    BOOST_TEST(all.size() == edges);
    for (const NamedBoard& member : all) BOOST_CHECK(board_of(member.label) == member.board);
}

BOOST_AUTO_TEST_CASE(building_obeys_the_limits_of_the_caller) {
    const auto out_of_memory = [](const LimitExceeded& error) { return error.limit == Limit::memory; };
    for (const char* spec :
         {"complete:5000", "complement(complete:2000)", "power(star:3000; 2)", "line(star:3000)"})
        BOOST_CHECK_EXCEPTION(Family(spec, {}, {.memory = 20'000'000}).next(), LimitExceeded, out_of_memory);
    BOOST_CHECK(Family("grid:50", {}, {.memory = 1, .time_limit = std::chrono::seconds(0)}).next());

    std::stop_source source;
    source.request_stop();
    const Options stopped{.stop = source.get_token()};
    BOOST_CHECK_THROW(Family("petersen", {}, stopped).next(), Cancelled);
    for (const char* spec :
         {"complete:300", "kneser:14,4", "paley:401", "gnp:400,0.5", "random-regular:20000,3",
          "random-tree:30000", "random-geometric:20000,0", "join(path:200; path:200)"}) {
        detail::families::Setting setting;
        const detail::Budget budget(stopped);
        auto term = detail::families::parse_specification(spec).term;
        const auto plan = term.plan(setting, budget);
        BOOST_CHECK_THROW(plan.build(budget), Cancelled);
    }
}

BOOST_AUTO_TEST_CASE(graphs_are_put_together_and_taken_apart_as_defined) {
    const Board g = board_of("path:4");
    const Board h = board_of("wheel:5");
    const auto within_one = [&](Vertex u, Vertex v) {
        return v < 4 ? g.adjacent(u, v) : u >= 4 && h.adjacent(u - 4, v - 4);
    };
    BOOST_CHECK(board_of("union(path:4; wheel:5)") == by_definition(9, within_one));
    BOOST_CHECK(board_of("join(path:4; wheel:5)") ==
                by_definition(9, [&](Vertex u, Vertex v) { return within_one(u, v) || (u < 4 && v >= 4); }));
    BOOST_CHECK(board_of("lexicographic(path:4; wheel:5)") == by_definition(20, [&](Vertex u, Vertex v) {
                    return u / 5 == v / 5 ? h.adjacent(u % 5, v % 5) : g.adjacent(u / 5, v / 5);
                }));
    BOOST_CHECK(board_of("pendant(wheel:5)") ==
                by_definition(10, [&](Vertex u, Vertex v) { return v < 5 ? h.adjacent(u, v) : v == u + 5; }));
    BOOST_CHECK(board_of("delete-vertex(wheel:5; 0)") == board_of("cycle:4"));
    BOOST_CHECK(board_of("delete-edge(cycle:4; 1)") == g);
    BOOST_TEST(family_member("delete-vertex(grid:3; 4)").coordinates.size() == 8U);
    BOOST_TEST(board_of("complement(line(pendant(delete-vertex(path:1))))").order() == 0U);
}

BOOST_AUTO_TEST_CASE(a_range_skips_members_that_do_not_exist) {
    std::size_t expected = 0;
    for (std::size_t spokes = 5; spokes <= 40; ++spokes) expected += (spokes - 1) / 2;
    BOOST_TEST(members("generalized-petersen:5..40,1..19").size() == expected);
    BOOST_TEST(labels("lcf:3..9,3,-3") == "lcf:4,3,-3 | lcf:6,3,-3 | lcf:8,3,-3");
    BOOST_TEST(labels("random-regular:3..7,3") == "random-regular:4,3 | random-regular:6,3");
    BOOST_TEST(labels("line(cycle:-5..3)") == "line(cycle:3)");
}

BOOST_AUTO_TEST_CASE(a_huge_range_costs_only_the_members_taken) {
    Family grids("grid:1..1000000000000,1..1000000000000");
    grids.next();
    BOOST_TEST(grids.next()->label == "grid:1,2");
    BOOST_TEST(members("generalized-petersen:5..6,1..1000000000000").size() == 4U);
    check_refusal<LimitExceeded>("lcf:7,1..6,-1000000000..-7", "narrow the range");
}

BOOST_AUTO_TEST_CASE(spaces_case_and_underscores_do_not_matter) {
    BOOST_TEST(labels(" Cartesian ( Complete_Bipartite : 2 , 3 ;PATH:2 .. 2 ) ") ==
               "cartesian(complete-bipartite:2,3; path:2)");
}

BOOST_AUTO_TEST_CASE(parameters_have_distinct_names_that_no_result_uses) {
    BOOST_TEST(Family("power(strong(path:2; gnp:3,0.5); 2)").parameter_names() ==
               (std::vector<std::string>{"order", "order_2", "p", "exponent", "sample"}));
    const std::set<std::string> keys{"graph", "index",  "n",      "m",     "cops",
                                     "rules", "status", "rounds", "first", "max"};
    for (const FamilyDescription& listed : list_families())
        for (const std::string& name : Family(listed.example).parameter_names())
            BOOST_TEST(!keys.contains(name));
}

BOOST_AUTO_TEST_CASE(every_family_is_in_the_manual_and_its_example_is_its_own_label) {
    std::ifstream file(PURSUIT_TEST_DATA "/../../docs/families.md");
    const std::string manual(std::istreambuf_iterator<char>(file), {});
    for (const FamilyDescription& listed : list_families()) {
        BOOST_TEST(family_member(listed.example).label == listed.example);
        BOOST_CHECK_MESSAGE(manual.find('`' + listed.usage + '`') != std::string::npos, listed.usage);
    }
}

BOOST_AUTO_TEST_CASE(a_member_that_does_not_exist_is_refused_with_the_reason) {
    check_refusal<InvalidInput>("cycle:2", "ORDER must be at least 3");
    check_refusal<InvalidInput>("path:-4", "ORDER must be at least 1");
    check_refusal<InvalidInput>("cylinder:2", "COLUMNS must be at least 3");
    check_refusal<InvalidInput>("generalized-petersen:10,5", "STEP must be at most 4");
    check_refusal<InvalidInput>("paley:21", "prime power");
    check_refusal<InvalidInput>("paley:7", "1 modulo 4");
    check_refusal<InvalidInput>("gnp:9,1.5", "P must be at most 1");
    check_refusal<InvalidInput>("random-regular:7,3", "must be even");
    check_refusal<InvalidInput>("strong(path:1..9; wheel:3)", "wheel:3 does not exist");
    check_refusal<InvalidInput>("polarity:20..22", "the range has no member");
}

BOOST_AUTO_TEST_CASE(a_malformed_specification_is_refused_with_the_place_and_the_usage) {
    check_refusal<InvalidInput>("", "expected the name of a family");
    check_refusal<InvalidInput>("grid", "expected ':' at column 5, found the end; write grid:ROWS[,COLUMNS]");
    check_refusal<InvalidInput>("grid:4x7", "column 7, found 'x7'");
    check_refusal<InvalidInput>("grid:4,", "expected a whole number");
    check_refusal<InvalidInput>("grid:2..", "expected a whole number");
    check_refusal<InvalidInput>("path:2.5", "expected a whole number at column 6");
    check_refusal<InvalidInput>("path:5..3", "runs backwards");
    check_refusal<InvalidInput>("petersen:5,2", "found ':5,2'");
    check_refusal<InvalidInput>("petersen#2", "found '#2'");
    check_refusal<InvalidInput>("power(mcgee, 2)", "write power(G; EXPONENT)");
    check_refusal<InvalidInput>("line(petersen", "expected ')'");
}

BOOST_AUTO_TEST_CASE(a_misspelt_name_gets_a_suggestion) {
    check_refusal<InvalidInput>("peterson", "did you mean petersen?");
    check_refusal<InvalidInput>("generalised-petersen:7,2", "did you mean generalized-petersen:SPOKES,STEP?");
    check_refusal<InvalidInput>("cube:3", "did you mean hypercube:DIMENSION?");
    check_refusal<InvalidInput>("line-graph(petersen)", "did you mean line(G)?");
    check_refusal<InvalidInput>("xyzzy", "--list");
}

BOOST_AUTO_TEST_CASE(a_member_past_the_limits_is_refused) {
    for (const std::string_view spec :
         {"complete:1000000", "path:50000001", "grid:4294967296,4294967296", "hypercube:64", "hypercube:1e18",
          "kneser:1e15,5e14", "johnson:100,50", "tree:2,100000", "queen:1,1e18", "paley:1e17",
          "polarity:9973", "gnp:1000000,0.5", "random-regular:1000000,1000", "random-geometric:1000000,1",
          "complement(path:1000000)", "cartesian(complete:14000; complete:14000)", "line(star:100000)",
          "subdivision(petersen; 1e12)", "path:99999999999999999999"})
        check_refusal<LimitExceeded>(spec, "the limit of");

    std::string nested;
    for (int depth = 0; depth < 100000; ++depth) nested += "line(";
    check_refusal<LimitExceeded>(nested, "the limit of");
}

BOOST_AUTO_TEST_CASE(a_range_goes_on_after_a_member_that_is_too_large) {
    Family subsets("johnson:1000,998..999");
    BOOST_CHECK_THROW(subsets.next(), LimitExceeded);
    BOOST_TEST(subsets.next()->board.order() == 1000U);
    BOOST_CHECK(!subsets.next());
}

BOOST_AUTO_TEST_CASE(the_size_that_the_limits_see_is_the_true_size) {
    for (const std::string_view spec : {"path:1..4",
                                        "complete:1..4",
                                        "complete-bipartite:1..3,2",
                                        "star:1..4",
                                        "wheel:4..6",
                                        "tree:1..3,0..3",
                                        "king:1..4,1..4",
                                        "queen:1..5,1..5",
                                        "knight:1..4,1..4",
                                        "torus:3,4",
                                        "hamming:0..3,2..4",
                                        "kneser:7,1..3",
                                        "johnson:7,1..6",
                                        "circulant:8,1..7,1..7",
                                        "generalized-petersen:9,2",
                                        "paley:9",
                                        "polarity:4",
                                        "projective-plane:4",
                                        "coxeter",
                                        "tutte",
                                        "hoffman-singleton",
                                        "random-regular:8,0..7",
                                        "tensor(cycle:5; star:4)",
                                        "complement(grid:3)",
                                        "line(petersen)",
                                        "union(path:3; cycle:4)",
                                        "join(path:3; cycle:4)",
                                        "lexicographic(path:3; cycle:4)",
                                        "pendant(wheel:5)",
                                        "delete-edge(wheel:5)",
                                        "subdivision(wheel:5; 0..2)"}) {
        auto term = detail::families::parse_specification(spec).term;
        do {
            detail::families::Setting setting;
            const auto plan = term.plan(setting, detail::Budget::unlimited());
            const Board board = plan.build(detail::Budget::unlimited()).board;
            BOOST_CHECK_MESSAGE(plan.order == static_cast<double>(board.order()) &&
                                    plan.size == static_cast<double>(board.size()),
                                term.label());
        } while (term.advance());
    }
}

BOOST_AUTO_TEST_CASE(a_million_vertices_are_within_the_limits) {
    BOOST_TEST(board_of("path:1000000").size() == 999'999U);
    BOOST_TEST(board_of("grid:1000,1000").size() == 1'998'000U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::test
