// Census and pick over lines of nauty's formats: decoding, order, bad lines and limits.
#include "census/specimens.hpp"
#include "graph/graph6.hpp"
#include "instruction_sets.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/census_io.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/families.hpp>

#include <sstream>

namespace pursuit::testing {
namespace {

std::string graph6_lines(const std::vector<Board>& boards) {
    std::string text;
    for (const Board& board : boards) text += io::to_graph6(board) + '\n';
    return text;
}

io::Reader lines_reader(std::string text) {
    return io::Reader::from_text(std::move(text), "text", {.format = io::Format::graph6});
}

std::string picked(const std::string& text, const io::PickOptions& what, const Options& options = {}) {
    std::ostringstream out;
    io::pick(lines_reader(text), out, what, options);
    return out.str();
}

/// Whether the word decodes straight to bit rows, and to those of `board`.
bool decodes_to(std::string_view word, const Board& board) {
    const auto order = detail::small::graph6_order(word);
    return order == board.order() && detail::small::with_bit_graph(*order, [&](auto decoded) {
               auto copied = decoded;
               copy_edges(board, copied);
               return decode_graph6(word, decoded) && decoded.closed == copied.closed;
           });
}

bool is_declined(std::string_view word) {
    const auto order = detail::small::graph6_order(word);
    return !order ||
           !detail::small::with_bit_graph(*order, [&](auto graph) { return decode_graph6(word, graph); });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(census_streams)

BOOST_AUTO_TEST_CASE(graph6_decodes_to_bit_rows_at_every_order_and_damage_is_declined) {
    under_every_instruction_set([] {
        std::mt19937 random(3);
        for (std::size_t order = 2; order <= 64; ++order) {
            const Board board = random_specimen(random, order, 1, order * order / 3);
            const std::string word = io::to_graph6(board);
            const std::string most = word.substr(0, word.size() - 1);
            BOOST_TEST(decodes_to(word, board));
            for (const std::string& damaged : {most, word + '?', most + '>', most + '\x7f', most + '\xc3'})
                BOOST_TEST(is_declined(damaged));
            const bool padded = order * (order - 1) / 2 % 6 != 0;
            BOOST_TEST(is_declined(most + '@') == padded);
        }
    });
    BOOST_TEST(is_declined(io::to_graph6(Board(65, {}))));
}

BOOST_AUTO_TEST_CASE(the_result_is_the_same_for_any_number_of_threads) {
    const std::string text = graph6_lines(labelled_graphs(6));  // several blocks
    const Census one = io::census(lines_reader(text), by_everything, {.threads = 1});
    const io::PickOptions slow{.where = "capture_time >= 2"};
    BOOST_TEST(one.graphs == 32768U);
    for (const std::size_t threads : {2, 7}) {
        BOOST_TEST((io::census(lines_reader(text), by_everything, {.threads = threads}) == one));
        BOOST_TEST((picked(text, slow, {.threads = threads}) == picked(text, slow, {.threads = 1})));
    }
}

BOOST_AUTO_TEST_CASE(headers_names_blank_lines_and_line_ends_change_no_count_and_no_index) {
    const std::vector<Board> boards = mixed_specimens(3000);
    std::string untidy = "\n";
    for (std::size_t place = 0; place < boards.size(); ++place)
        untidy += (place % 700 == 0 ? ">>graph6<<" : "") + io::to_graph6(boards[place]) +
                  (place % 900 == 1   ? " a; name\r\n"
                   : place % 500 == 2 ? "\n\n"
                                      : "\n");
    BOOST_TEST((io::census(lines_reader(untidy), by_everything) ==
                io::census(lines_reader(graph6_lines(boards)), by_everything)));
}

BOOST_AUTO_TEST_CASE(pick_leaves_lines_untouched_but_for_a_header) {
    const std::string sparse = io::to_sparse6(io::parse_board("Cl").board) + '\n';
    BOOST_TEST(picked("C~\nCl\n>>graph6<<Cl\nCl the square\r\n>>sparse6<<" + sparse + "\nC~",
                      {.where = "cop_number >= 2"}) == "Cl\nCl\nCl the square\r\n" + sparse);
}

BOOST_AUTO_TEST_CASE(incremental_lines_are_decoded_across_shards_and_picked_whole) {
    const char* file = PURSUIT_TEST_DATA "/inputs/incremental.s6";
    std::array<std::string, 2> expected;
    io::Reader reader(file);
    for (std::size_t place = 0; const auto graph = reader.next(); ++place)
        expected.at(place % 2) += io::to_sparse6(graph->board) + '\n';
    for (const std::size_t residue : {0, 1}) {
        std::ostringstream out;
        io::pick(io::Reader(file), out, {.stream = {.shard = {residue, 2}}});
        BOOST_TEST(!expected.at(residue).empty());
        BOOST_TEST(out.str() == expected.at(residue));
    }
}

BOOST_AUTO_TEST_CASE(pick_plays_no_larger_team_than_its_question_needs) {
    // Two lazy cops lose here, and the limit forbids a third.
    const std::string text = io::to_graph6(family_member("hypercube:4").board) + '\n';
    const Options limited{.rules = {.movers = 1}, .max_cops = 2};
    BOOST_TEST(picked(text, {.where = "cop_number >= 3"}, limited) == text);
    BOOST_TEST(picked(text, {.where = "cop_number <= 2"}, limited).empty());
    BOOST_CHECK_THROW(picked(text, {.where = "cop_number >= 4"}, limited), LimitExceeded);
}

BOOST_AUTO_TEST_CASE(the_first_bad_line_stops_the_run_after_the_lines_before_it) {
    const std::string good = graph6_lines(labelled_graphs(6));
    std::ostringstream out;
    const std::string message = message_of<InvalidInput>(
        [&] { io::pick(lines_reader(good + "\nE?\n" + good + "!\n"), out, {.where = "cop_number >= 1"}); });
    BOOST_TEST(mentions(message, "line 32770"));
    BOOST_TEST((out.str() == good));
}

BOOST_AUTO_TEST_CASE(skipped_lines_are_reported_in_order_and_counted) {
    std::vector<std::string> told;
    const CensusOptions what{.stream = {.skip_bad = [&](const std::string& why) { told.push_back(why); }}};
    const Census found =
        io::census(lines_reader("Cl\nC\n;?\nC~\n&BP_\n"), what, {.rules = {.zombies = true}});
    BOOST_TEST(found.graphs == 2U);
    BOOST_TEST(found.bad == 3U);
    BOOST_TEST_REQUIRE(told.size() == 3U);
    BOOST_TEST(mentions(told[0], "line 2"));
    BOOST_TEST(mentions(told[1], "line 3"));
    BOOST_TEST(mentions(told[2], "line 5"));  // zombies on a digraph
}

BOOST_AUTO_TEST_CASE(a_graph_over_a_limit_is_undecided_whatever_the_number_of_threads) {
    const std::string large = io::to_sparse6(family_member("grid:30,30").board);
    const std::string text = "Cl\n" + large + "\n:~~~~~~~~\nC~\n";
    const CensusOptions what{.columns = {"capture_time"}};
    const Census found = io::census(lines_reader(text), what, {.threads = 1, .memory = 1 << 20});
    BOOST_TEST(found.graphs == 4U);
    BOOST_TEST(found.counts.at(0).count == 2U);
    BOOST_TEST_REQUIRE(found.undecided.size() == 2U);
    BOOST_TEST((found.undecided[0].graph == ListedGraph{2, large}));
    BOOST_TEST((found.undecided[1].graph == ListedGraph{3, ":~~~~~~~~"}));

    // Doubling passes through limits that fit the game only if one thread has all of the memory.
    const std::string grid = io::to_graph6(family_member("grid:9,9").board) + '\n';
    for (std::uint64_t memory = 1 << 10; memory <= 1 << 24; memory *= 2)
        BOOST_TEST((io::census(lines_reader(grid), what, {.threads = 1, .memory = memory}) ==
                    io::census(lines_reader(grid), what, {.threads = 2, .memory = memory})));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::testing
