// What the game page's buttons, keys and view do for a reader, on a desktop and on a phone.
#include "browser.hpp"
#include "samples.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/report.hpp>

#include <boost/test/unit_test.hpp>

using namespace pursuit;
using namespace report_test;

namespace {

std::string page_for(const std::string& spec, std::size_t cops, const report::View& view = {}) {
    const NamedBoard graph = family(spec);
    return report::render(report::Format::html, graph, solve(graph.board, {.cops = cops}), view);
}

Lines first_lines(const std::vector<Visit>& visits) {
    Lines lines;
    for (const Lines& said : quietly(visits)) lines.push_back(said.empty() ? "" : said[0]);
    return lines;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(report_controls)

BOOST_AUTO_TEST_CASE(what_the_reader_gave_or_did_is_kept) {
    const std::string far = page_for("path:9", 2, {.cops = {1, 3}, .robber = 8, .first = Side::cops});
    const std::string near = page_for("path:9", 2, {.cops = {1, 5}, .robber = 2, .first = Side::cops});
    const Lines said = first_lines({
        {far, "playAs('robber'); press('p'); say(pieces());"},
        {far, "playAs('both'); press('p'); const kept = pieces(); press('u'); say(kept, pieces());"},
        {far, "playAs('both'); clickVertex(0); press('b'); say(eachPiece());"},
        {far, "playAs('both'); clickVertex(2); press('e'); playAs('both'); while (!one('#undo').disabled) { "
              "var last = eachPiece(); press('u'); } say(last);"},
        {far, "press('p'); say(pieces());"},
        {page_for("path:9", 2), "playAs('both'); press('p'); clickVertex(0); press('b'); say(pieces());"},
        {near, "clickVertex(2); say(text('#headline'), pieces());"},
    });
    BOOST_TEST(said == (Lines{"1 3 / ", "1 3 / | / ", "0 4", "2 4", " / ", "0 6 / ",
                              "Captured in round 1.|2 5 / 2"}),
               boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(the_keyboard_keeps_the_focus_and_reaches_every_vertex) {
    const std::string chase = page_for("path:4", 1, {.cops = {0}, .robber = 3, .first = Side::cops});
    const std::string placing = "press('p'); say(reachedByArrows() === targets().length);";
    const Lines said = first_lines({
        {chase, "one('#moves .best').focus(); click('#moves .best'); "
                "say(document.activeElement.matches('#moves .best'));"},
        {chase, "while (!isOver()) { press('ArrowRight'); press('Enter'); } press('u'); "
                "say(document.activeElement.matches('.target'));"},
        {chase, "one('#step').focus(); while (!isOver()) click('#step'); press('u'); "
                "say(document.activeElement.id === 'step');"},
        {page_for("hypercube:5", 1), placing},
        {page_for("hypercube:6", 1), placing},
        {page_for("dodecahedron", 1), placing},
        {page_for("random-regular:40,3", 1), placing},
    });
    BOOST_TEST(said == Lines(said.size(), "true"), boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(the_view_keeps_the_robber_and_the_board_keeps_its_place) {
    const std::string far = page_for("grid:2,30", 2, {.cops = {0, 30}, .robber = 29, .first = Side::cops});
    const auto always = [](const std::string& holds) {
        return "let held = true; for (let move = 0; move < 70; ++move) { press('b'); held &&= " + holds +
               "; } say(held);";
    };
    const std::string zoom = "press('+'); press('+');";
    const std::string in_sight = "vertexInSight(robber()[0])";
    const std::string still =
        "const place = () => JSON.stringify(box('#board')); const first = place(); playAs('both');" +
        always("place() === first");
    const Lines said = first_lines({
        {far, zoom + always(in_sight)},
        {far, zoom + "playAs('watch');" + always(in_sight), true},
        {far, zoom + always("one('#pointer').hidden === " + in_sight), true},
        {far, zoom + "click('#pointer'); say(" + in_sight + ");", true},
        {far, still},
        {far, still, true},
        {far, still, true, true},
        {page_for("petersen", 3),
         "say(box('#board').height === innerHeight && targets().every(vertexInSight));", true, true},
    });
    BOOST_TEST(said == Lines(said.size(), "true"), boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(a_long_name_in_a_table_keeps_its_end_on_a_phone) {
    const std::vector<report::Row> rows{
        {.label = "generalized-petersen:12,5", .n = 24, .cop_number = {3, 3}}};
    const Lines said = first_lines({{report::render(report::Format::html, "rows", rows),
                                     "const head = one('.graph .head'); click('.graph button');"
                                     "say(head.scrollWidth > head.clientWidth, head.nextSibling.data, "
                                     "box('.graph button').right <= box('td').right, getSelection());",
                                     true}});
    BOOST_TEST(said[0] == "true|en:12,5|true|generalized-petersen:12,5");
}

BOOST_AUTO_TEST_SUITE_END()
