// Plays on the pages in a real browser, by clicks and keys, and compares what they show with the library.
#include "browser.hpp"
#include "samples.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/report.hpp>

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>
#include <sstream>

using namespace pursuit;
using namespace report_test;

namespace {

std::string page_of(const NamedBoard& graph, const Solution& solution, const report::View& view = {}) {
    return report::render(report::Format::html, graph, solution, view);
}

std::string pieces(Position position) {
    std::ranges::sort(position.cops);
    return fmt::format("{} / {}", fmt::join(position.cops, " "), position.robber);
}

Lines line_of_play(const Solution& solution, const Position& start) {
    Lines lines;
    for (const Position& position : solution.best_play(start).moves) lines.push_back(pieces(position));
    return lines;
}

Position best_opening(const Solution& solution) {
    const auto placement = solution.capture_time().placement;
    return {placement, *solution.best_start(placement), Side::cops};
}

/// The position in one of the lines of `wander`.
Position position_in(const std::string& line) {
    std::istringstream numbers(line.substr(line.find('|') + 1));
    Position position{
        .cops = {}, .robber = 0, .to_move = line.starts_with("cops") ? Side::cops : Side::robber};
    for (Vertex cop = 0; numbers >> cop;) position.cops.push_back(cop);
    numbers.clear();
    numbers.ignore(1) >> position.robber;
    return position;
}

/// The line that `wander` should say about a position, which comes after `played` half-moves.
std::string all_about(const Solution& solution, const Position& position, std::size_t played) {
    const auto round_of_capture = [&](const Position& from, std::size_t before) {
        const auto left = solution.half_moves(from);
        return left ? std::to_string((before + *left + 1) / 2) : "never";
    };
    const std::string round = round_of_capture(position, played);
    Lines colours;
    for (Vertex vertex = 0; vertex < solution.board().order(); ++vertex) {
        Position there{position.cops, vertex, Side::cops};
        const auto cop = std::ranges::find(there.cops, vertex);
        const bool held = cop != there.cops.end();
        if (held && solution.rules().attacking && position.to_move == Side::robber) there.cops.erase(cop);
        colours.push_back(held && solution.rules().surround ? ""
                                                            : round_of_capture(there, played + played % 2));
    }
    std::set<std::string> moves;
    for (const Position& after : solution.moves(position)) moves.insert(pieces(after));
    if (position.to_move == Side::cops && solution.half_moves(position) == 1U) moves = {"capture"};
    return fmt::format("{0}|{1}|Round {2}, {0} to move. With best play, {3}.|{4}|{5}|{6}|{7}",
                       position.to_move == Side::cops ? "cops" : "robber", pieces(position), played / 2 + 1,
                       round == "never" ? "the robber escapes" : "capture in round " + round, round,
                       fmt::join(colours, " "), fmt::join(moves, ", "),
                       pieces(*solution.best_move(position)));
}

/// Returns the number of positions whose moves were compared.
std::size_t check_wandering(const Solution& solution, const Lines& lines) {
    std::size_t compared = 0;
    std::size_t played = 0;
    for (const std::string& line : lines) {
        const Position position = position_in(line);
        if (line.starts_with("captured")) {
            BOOST_TEST((solution.value(position) == 0U), line);
        } else if (line.starts_with("starts")) {
            played = 0;
            std::vector<Vertex> starts;
            for (Vertex vertex = 0; vertex < solution.board().order(); ++vertex)
                if (!solution.rules().surround || std::ranges::count(position.cops, vertex) == 0)
                    starts.push_back(vertex);
            BOOST_TEST(line.substr(line.rfind('|') + 1) == fmt::format("{}", fmt::join(starts, " ")));
        } else {
            BOOST_TEST(line == all_about(solution, position, played++));
            ++compared;
        }
    }
    return compared;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(report_pages)

BOOST_AUTO_TEST_CASE(an_error_in_a_page_reaches_the_tests) {
    BOOST_TEST(occurrences(browse({{"<script>undefinedName;</script>", ""}}).console, "undefinedName") == 1U);
}

BOOST_AUTO_TEST_CASE(either_side_plays_a_game_to_its_capture_by_clicks_and_keys) {
    const NamedBoard grid = family("grid:4,5");
    const Solution two = solve(grid.board, {.cops = 2});
    const NamedBoard path = family("path:4");
    const std::string chase = page_of(path, solve(path.board, {.cops = 1}), {.cops = {0}, .robber = 3});
    const auto said = quietly({
        {page_of(grid, two), "say(text('#capture-time')); followTheStar();"},
        {page_of(grid, two), "playAs('robber'); followTheStar();"},
        {chase, "playAs('cops'); clickVertex(0); while (!isOver()) { press('ArrowRight'); press('Enter'); "
                "say(pieces()); }"
                "say(text('#headline')); press('u'); say(pieces()); press('r'); say(pieces());"},
        {chase, "playAs('cops'); clickVertex(3); say(pieces(), targets());"},
    });

    const Lines line = line_of_play(two, best_opening(two));
    const std::size_t time = *two.capture_time().rounds;
    BOOST_TEST(said[0].at(0) == std::to_string(time));
    BOOST_TEST(said[0].size() == 1 + 2 * time);  // The first cop captures, so the second needs no click.
    for (const Lines& game : {said[0], said[1]}) {
        BOOST_TEST(game.at(game.size() - 2) == line.back());
        BOOST_TEST(game.back() == fmt::format("Captured in round {}.", time));
    }
    BOOST_TEST(said[2] == (Lines{"1 / 3", "2 / 3", "3 / 3", "Captured in round 4.", "2 / 3", "0 / 3"}),
               boost::test_tools::per_element());
    BOOST_TEST(said[3].at(0) == "0 / 3|0,1");
}

BOOST_AUTO_TEST_CASE(values_legal_moves_and_best_moves_are_the_librarys_under_every_rule) {
    const NamedBoard grid = family("grid:3,4");
    const std::vector<Edge> arcs{{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 0}, {2, 0}, {0, 2}, {4, 5}, {6, 3}};
    const NamedBoard digraph{.board = Board::from_arcs(8, arcs)};
    std::vector<Solution> games{solve(digraph.board, {.cops = 2}),
                                solve(grid.board, {.cops = 3, .rules = {.movers = 2}})};
    for (const Rules& rules : std::vector<Rules>{{},
                                                 {.movers = 1},
                                                 {.cop_speed = 2, .robber_speed = unlimited_speed},
                                                 {.robber_speed = 2, .capture_radius = 1},
                                                 {.robber_must_move = true, .cops_must_move = true},
                                                 {.robber_graph = family("cycle:12").board},
                                                 {.active = true},
                                                 {.zombies = true},
                                                 {.lazy_zombies = true},
                                                 {.attacking = true},
                                                 {.surround = true}})
        games.push_back(solve(grid.board, {.cops = 2, .rules = rules}));
    games.push_back(solve(grid.board, {.cops = 1, .rules = {.attacking = true}}));

    std::vector<Visit> visits;
    visits.reserve(games.size());
    for (const Solution& game : games)
        visits.push_back({page_of(game.board().directed() ? digraph : grid, game), "wander(4, 6);"});
    const auto said = quietly(visits);
    for (std::size_t game = 0; game < games.size(); ++game) BOOST_TEST_CONTEXT(to_string(games[game].rules()))
    BOOST_TEST(check_wandering(games[game], said[game]) >= 5U);
}

BOOST_AUTO_TEST_CASE(an_escape_by_attack_is_painted_as_an_escape) {
    const NamedBoard cycle = family("cycle:7");
    const Solution game = solve(cycle.board, {.cops = 3, .rules = {.attacking = true}});
    const auto said = quietly({{page_of(cycle, game, {.cops = {1, 3, 3}, .robber = 2}),
                                "say(...colours().split(' ').slice(1, 4));"}});
    BOOST_TEST(said[0].at(0) == "never|1|1");
}

BOOST_AUTO_TEST_CASE(the_best_line_is_the_librarys_and_a_large_game_that_is_lost_holds_only_that) {
    const NamedBoard cycle = family("cycle:5");
    const Solution escape = solve(cycle.board, {.cops = 1});
    const NamedBoard large = family("grid:2,501");
    const Solution lost = solve(large.board, {.cops = 1});
    const auto said = quietly({
        {page_of(cycle, escape, {.cops = {0}, .robber = 2}), "playAs('watch'); stepThrough();"},
        {page_of(cycle, escape), "say(text('#capture-time'), all('#notice').length, one('#sides').hidden);"},
        {page_of(large, lost, {.cops = {5}, .robber = 7}),
         "say(text('#notice').split('.')[0], one('#sides').hidden, targets().length); stepThrough();"},
    });
    BOOST_TEST(said[0] == line_of_play(escape, {{0}, 2}), boost::test_tools::per_element());
    BOOST_TEST(said[1].at(0) == "never|0|false");
    Lines line = line_of_play(lost, {{5}, 7});
    line.resize(std::min<std::size_t>(line.size(), 200));
    line.insert(line.begin(), "This page holds the best line only|true|0");
    BOOST_TEST(said[2] == line, boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(each_cop_is_offered_exactly_its_own_legal_steps) {
    const NamedBoard rooks = family("rook:3,3");
    const std::vector<Vertex> team{8, 6, 8};
    const std::vector<Rules> games{{.movers = 1}, {.movers = 2}, {.active = true}, {.cops_must_move = true}};
    std::vector<Visit> visits;
    visits.reserve(games.size());
    for (const Rules& rules : games)
        visits.push_back({page_of(rooks, solve(rooks.board, {.cops = 3, .rules = rules}),
                                  {.cops = team, .robber = 1, .first = Side::cops}),
                          "playAs('both'); everyMove(eachPiece).sort().forEach((move) => say(move));"});
    const auto said = quietly(visits);

    constexpr std::array<std::pair<int, int>, 4> movers_allowed{{{0, 1}, {0, 2}, {1, 3}, {3, 3}}};
    for (std::size_t game = 0; game < games.size(); ++game) {
        Lines legal;
        for (Vertex code = 0; code < Vertex{9} * 9 * 9; ++code) {
            const std::vector<Vertex> ends{code / 81, code / 9 % 9, code % 9};
            int stayed = 0;
            int moved = 0;
            for (std::size_t cop = 0; cop < 3; ++cop) {
                stayed += ends[cop] == team[cop];
                moved += rooks.board.adjacent(team[cop], ends[cop]);
            }
            if (stayed + moved == 3 && moved >= movers_allowed[game].first &&
                moved <= movers_allowed[game].second)
                legal.push_back(fmt::format("{}", fmt::join(ends, " ")));
        }
        BOOST_TEST(said[game] == legal, boost::test_tools::per_element());
    }
}

BOOST_AUTO_TEST_CASE(the_reader_controls_the_game_as_the_page_says) {
    const NamedBoard path = family("path:6");
    const std::string chase = page_of(path, solve(path.board, {.cops = 1}), {.cops = {0}, .robber = 2});
    const NamedBoard cycle = family("cycle:5");
    const std::string escape = page_of(cycle, solve(cycle.board, {.cops = 1}));
    const auto attacked = [&](const std::vector<Vertex>& cops) {
        return page_of(cycle, solve(cycle.board, {.cops = cops.size(), .rules = {.attacking = true}}),
                       {.cops = cops, .robber = 2});
    };
    const auto said = quietly({
        {chase, "say(pieces(), text('#headline'), targets());"},
        {chase,
         "playAs('both'); press('p'); press('u'); clickVertex(4); clickVertex(1); press('e'); press('r'); "
         "say(pieces());"},
        {chase,
         "playAs('watch'); press('p'); press('u'); clickVertex(5); clickVertex(2); say(pieces()); press('e');"
         "say(text('#headline'));"},
        {chase, "one('#modes [value=both]').focus(); playAs('both'); press('ArrowRight'); press('Enter');"
                "say(pieces(), text('#modes [aria-pressed=true]'));"},
        {escape, "press('e'); say(text('#headline').split(':')[0]);"},
        {attacked({3, 0, 4}),
         "playAs('both'); clickVertex(3); say(eachPiece(), text('#prompt').split('.')[0]);"},
        {attacked({3}), "clickVertex(3); say(text('#headline'));"},
    });
    const Lines expected{"0 / 2|Round 1, robber to move. With best play, capture in round 5.|1,2,3",
                         "4 / 1",
                         "5 / 2",
                         "Captured in round 5.",
                         "0 / 3|Both",
                         "The robber has escaped",
                         "- 0 4|The robber removed a cop on 3",
                         "The robber has escaped: no cop is left."};
    Lines all;
    for (const Lines& lines : said) all.insert(all.end(), lines.begin(), lines.end());
    BOOST_TEST(all == expected, boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(what_is_marked_can_be_seen) {
    const NamedBoard grid = family("grid:2,40");
    const std::string far = page_of(grid, solve(grid.board, {.cops = 2}), {.cops = {0, 40}, .robber = 39});
    const NamedBoard rooks = family("rook:6,6");
    const std::string wide = page_of(rooks, solve(rooks.board, {.cops = 1}));
    std::vector<Edge> arcs(24);
    for (Vertex vertex = 0; vertex < 24; ++vertex) arcs[vertex] = {vertex, (vertex + 1) % 24};
    const NamedBoard ring{.board = Board::from_arcs(24, arcs), .coordinates = family("cycle:24").coordinates};

    const std::string play_on =
        "scrollTo(0, one('#step').offsetTop - innerHeight + 60); let seen = 0;"
        "for (let move = 0; move < 20; ++move) {"
        "  press('b'); seen += targets().length > 0 && targets().every(vertexInSight); }"
        "say(seen, isInSight(one('#step')), document.body.scrollWidth <= innerWidth);";
    const auto said = quietly({
        {far, "press('+'); press('+'); playAs('both');" + play_on},
        {far, "press('+'); press('+'); playAs('both');" + play_on, true},
        {wide, "press('+'); press('+'); playAs('both');" + play_on, true},
        {page_of(ring, solve(ring.board, {.cops = 2}), {.cops = {0, 1}, .robber = 2, .first = Side::cops}),
         "say(all('#arrowheads path').filter(isInSight).length,"
         "    box('[data-vertex=\"1\"] .ring').width > 1.3 * box('.piece.cop rect').width);"},
    });
    for (std::size_t visit = 0; visit < 3; ++visit) BOOST_TEST(said[visit].at(0) == "20|true|true");
    BOOST_TEST(said[3].at(0) == "24|true");
}

BOOST_AUTO_TEST_CASE(names_stay_text_and_tables_sort_by_number) {
    const NamedBoard graph = awkward_path();
    const auto row = [](const std::string& label, std::size_t n, Rounds time) {
        return report::Row{
            .label = label, .n = n, .cop_number = {1, 1}, .capture_time = CaptureTime{1, time}};
    };
    const std::vector rows{row("<i>b", 10, 9), row("</td>", 9, {}), row("a&amp;", 100, 10)};
    const auto said = quietly({
        {page_of(graph, solve(graph.board)),
         "say(text('h1')); say(...texts('.name')); say(all('b').length);"},
        {report::render(report::Format::html, "rows", rows),
         "say(column(1)); sortBy('vertices'); say(column(3)); sortBy('vertices'); say(column(3));"
         "sortBy('capture time with 1 cop'); say(column(7));"},
    });
    BOOST_TEST(said[0] == (Lines{graph.label, fmt::format("{}", fmt::join(graph.names, "|")), "0"}),
               boost::test_tools::per_element());
    BOOST_TEST(said[1] == (Lines{"<i>b </td> a&amp;", "9 10 100", "100 10 9", "9 10 never"}),
               boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(a_table_keeps_its_headings_and_first_column_in_view_and_a_graph_copies_whole) {
    std::vector<report::Row> rows(80, {.label = "short", .n = 5, .cop_number = {1, 1}});
    rows[0].label = std::string(400, '~');
    const std::string page = report::render(report::Format::html, "rows", rows);
    const std::string script =
        "one('.frame').scrollIntoView(); one('.frame').scrollTo(1e6, 1e6); click('.graph button');"
        "say(isInSight(one('th:last-child')), isInSight(one('tbody tr:last-child td')),"
        "    document.body.scrollWidth <= innerWidth, String(getSelection()).trim().length);";
    for (const Lines& said : quietly({{page, script}, {page, script, true}}))
        BOOST_TEST(said.at(0) == "true|true|true|400");
}

BOOST_AUTO_TEST_SUITE_END()
