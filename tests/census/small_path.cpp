// The census of boards, against the generic solver.
#include "census/specimens.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/families.hpp>

namespace pursuit::testing {
namespace {

const Options generic_engine{.engine = Engine::generic, .threads = 1};

}  // namespace

BOOST_AUTO_TEST_SUITE(small_path)

BOOST_AUTO_TEST_CASE(a_census_puts_each_graph_in_the_class_that_the_generic_solver_finds) {
    std::vector<Board> boards = mixed_specimens(90);
    const std::vector<Edge> arcs{{0, 1}, {1, 2}, {2, 3}, {3, 0}, {0, 2}};
    boards.insert(boards.end(), {Board::from_arcs(4, arcs), family_member("path:65").board});

    for (const Rules& rules : {Rules{}, Rules{.movers = 1}, Rules{.robber_must_move = true}}) {
        Options reference = generic_engine;
        reference.rules = rules;
        std::size_t listed = 0;
        for (const CensusClass& found : census(source_of(boards), by_everything, {.rules = rules}).counts)
            for (const ListedGraph& example : found.examples) {
                const Board& board = boards.at(example.index - 1);
                const CaptureTime truth = capture_time(board, reference);
                BOOST_TEST(example.label == std::to_string(example.index - 1));
                BOOST_TEST((found.values ==
                            std::vector<Number>{board.order(), board.size(), truth.cops, truth.rounds}));
                BOOST_TEST(found.cop_number == truth.cops);
                ++listed;
            }
        BOOST_TEST(listed == boards.size());
    }
}

BOOST_AUTO_TEST_CASE(the_graph_without_vertices_needs_no_cop) {
    const Census found = census(source_of({Board()}), by_everything);
    BOOST_TEST((found.counts ==
                std::vector<CensusClass>{{.count = 1, .examples = {{1, "0"}}, .values = {0, 0, 0, 0}}}));
}

BOOST_AUTO_TEST_CASE(a_stop_request_cancels_an_endless_census) {
    std::stop_source stop;
    const GraphSource endless = [] { return NamedBoard{.board = Board(1, {})}; };
    const CensusOptions what{.stream = {.progress = [&](std::uint64_t done) {
                                 if (done > 100) stop.request_stop();
                             }}};
    BOOST_CHECK_THROW(census(endless, what, {.stop = stop.get_token()}), Cancelled);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::testing
