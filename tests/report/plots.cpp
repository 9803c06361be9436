// The plots, read as scenes: which chart is chosen, and that it shows each value and nothing false.
#include "samples.hpp"

#include "report/plots/dataset.hpp"
#include "report/plots/samples.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/report_plots.hpp>
#include <pursuit/version.hpp>

#include <boost/test/unit_test.hpp>

#include <set>

using namespace pursuit;
using namespace report_test;
using report::Computed;
using report::Format;
using report::Plot;
namespace drawn = report::detail;

namespace {

constexpr drawn::Colour first_series = 0x0072b2;
constexpr drawn::Colour second_series = 0xd55e00;

/// Made-up values for the members of some families.
Computed rows_of(std::initializer_list<const char*> specs, std::vector<std::string> columns,
                 const std::function<std::vector<Bounds>(const NamedBoard&)>& values,
                 Sampling sampling = {}) {
    Computed computed{.columns = std::move(columns)};
    for (const char* spec : specs) {
        Family members(spec, sampling);
        while (const auto graph = members.next())
            computed.rows.push_back({.graph = {computed.rows.size() + 1, graph->label},
                                     .n = graph->board.order(),
                                     .m = graph->board.size(),
                                     .parameters = graph->parameters,
                                     .values = values(*graph)});
    }
    return computed;
}

template <class Results> std::vector<drawn::Scene> figures_of(const Results& results, const Plot& plot = {}) {
    const auto& budget = drawn::Budget::unlimited();
    return figures(drawn::dataset_of("the title", results, budget), plot, budget);
}

/// Each label between bars, so that a test can look for a whole one or a part.
std::string labels_of(const drawn::Scene& scene) {
    std::string text = "|";
    for (const drawn::Shape& shape : scene.shapes)
        if (const auto* label = std::get_if<drawn::Label>(&shape)) text += label->text + '|';
    return text;
}

void check_shown(const drawn::Scene& scene, std::initializer_list<const char*> parts) {
    const std::string labels = labels_of(scene);
    for (const char* part : parts)
        BOOST_TEST(occurrences(labels, part) > 0U, part << " is not in " << labels);
}

/// The number of points on each line of a colour.
std::vector<std::size_t> strokes_of(const drawn::Scene& scene, drawn::Colour colour) {
    std::vector<std::size_t> points;
    for (const drawn::Shape& shape : scene.shapes)
        if (const auto* line = std::get_if<drawn::Polyline>(&shape);
            line && line->paint.stroke == colour &&
            (line->corners.back() - line->corners.front()).real() > 25)
            points.push_back(line->corners.size());
    return points;
}

std::vector<Bounds> always_two(const NamedBoard& /*graph*/) {
    return {2};
}

}  // namespace

BOOST_AUTO_TEST_SUITE(report_plots)

BOOST_AUTO_TEST_CASE(two_parameters_give_a_cell_with_a_number_for_each_graph) {
    const Computed computed =
        rows_of({"generalized-petersen:5..40,1..9"}, {"x"}, [](const NamedBoard& graph) {
            return std::vector<Bounds>{
                static_cast<int>(1000 * graph.parameters[1].value + graph.parameters[0].value)};
        });
    const std::string labels = labels_of(figures_of(computed).at(0));
    for (const ComputedRow& row : computed.rows)
        BOOST_TEST(occurrences(labels, '|' + to_string(row.values[0]) + '|') == 1U);
}

BOOST_AUTO_TEST_CASE(a_few_values_of_a_second_parameter_get_a_panel_each_and_a_square_board_has_none) {
    Computed boards = rows_of({"grid:2..4,2..8"}, {"capture_time"}, always_two);
    boards.cops = 3;
    check_shown(figures_of(boards).at(0),
                {"|rows = 2|", "|rows = 3|", "|rows = 4|", "|columns|",
                 "|the title; 21 graphs; standard rules|", "|Capture time with 3 cops against columns|"});
    BOOST_TEST(
        occurrences(labels_of(figures_of(rows_of({"grid:2..6"}, {"girth"}, always_two)).at(0)), " = ") == 0U);
}

BOOST_AUTO_TEST_CASE(a_line_has_a_gap_at_never_and_at_undecided) {
    const Computed computed = rows_of({"cycle:3..11"}, {"x"}, [](const NamedBoard& graph) {
        const std::size_t order = graph.board.order();
        return std::vector{order == 5 ? Bounds(Number::never()) : order == 9 ? Bounds(3, 6) : Bounds(2)};
    });
    const drawn::Scene lines = figures_of(computed).at(0);
    BOOST_TEST(strokes_of(lines, first_series) == (std::vector<std::size_t>{2, 3, 2}),
               boost::test_tools::per_element());
    check_shown(lines, {"|never|", "|undecided|", "|6|"});
    check_shown(figures_of(computed, {.kind = Plot::Kind::map}).at(0), {"|∞|", "|3–6|"});
}

BOOST_AUTO_TEST_CASE(a_line_does_not_bridge_a_member_that_is_missing) {
    Computed boards = rows_of({"grid:2..3,2..7"}, {"x"}, always_two);
    boards.rows.erase(boards.rows.begin() + 2);
    BOOST_TEST(strokes_of(figures_of(boards).at(0), first_series) == (std::vector<std::size_t>{2, 3}),
               boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(random_graphs_give_means_against_their_order_with_the_samples_and_the_seed) {
    Computed computed = rows_of({"gnp:5..8,0.5"}, {"x"}, always_two, {.seed = 7, .samples = 20});
    computed.seed = 7;
    const drawn::Scene scene = figures_of(computed).at(0);
    check_shown(scene, {"|order|", "mean of 20 graphs", "seed", std::string(version()).c_str()});
    BOOST_TEST(occurrences(labels_of(scene), "sample") == 0U);
    BOOST_TEST(strokes_of(scene, first_series) == std::vector<std::size_t>{4},
               boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(a_mean_leaves_out_no_graph) {
    const drawn::Mark mark = drawn::mean_mark(0, {{{1, 3}, {5, 1}}, 4});
    BOOST_TEST(mark.value.lower.real() == 2.0);
    BOOST_TEST(mark.spread.value().deviation == 2.0, boost::test_tools::tolerance(1e-12));
    BOOST_TEST((mark.spread.value().range == std::pair(1.0, 5.0)));
    BOOST_TEST(drawn::mean_mark(0, {{{1, 3}, {Number::never(), 1}}, 4}).value.lower.is_never());
    BOOST_TEST((drawn::mean_mark(0, {{{1, 3}, {Bounds(3, 5), 1}}, 4}).value == Bounds(1.5, 2)));
}

BOOST_AUTO_TEST_CASE(a_series_keeps_its_look_and_name_and_unrelated_graphs_are_not_joined) {
    const Computed computed =
        rows_of({"cycle:4..9", "path:4..8", "petersen", "heawood"}, {"a", "b"}, [](const NamedBoard& graph) {
            return std::vector<Bounds>{1, graph.label.starts_with("cycle") ? Number::never() : Number(1)};
        });
    const std::vector<drawn::Scene> scenes = figures_of(computed);
    BOOST_TEST_REQUIRE(scenes.size() == 2U);
    for (const drawn::Scene& scene : scenes) {
        check_shown(scene, {"|cycle|", "|path|", "|petersen|", "|heawood|", "|vertices|"});
        BOOST_TEST(strokes_of(scene, second_series) == std::vector<std::size_t>{5},
                   boost::test_tools::per_element());
    }
    BOOST_TEST(strokes_of(scenes[1], first_series).empty());
}

BOOST_AUTO_TEST_CASE(two_games_share_a_figure_and_equal_values_stand_side_by_side) {
    const Computed computed = rows_of({"cycle:4..9"}, {"cop_number", "cop_number(lazy)"},
                                      [](const NamedBoard&) { return std::vector<Bounds>{2, 2}; });
    const std::vector<drawn::Scene> scenes = figures_of(computed);
    BOOST_TEST_REQUIRE(scenes.size() == 1U);
    check_shown(scenes[0], {"|cop number|", "|cop number (lazy)|"});
    std::vector<drawn::Vec2> starts;
    for (const drawn::Shape& shape : scenes[0].shapes)
        if (const auto* line = std::get_if<drawn::Polyline>(&shape); line && line->corners.size() == 6)
            starts.push_back(line->corners[0]);
    BOOST_TEST_REQUIRE(starts.size() == 2U);
    BOOST_TEST((starts[1] - starts[0]).real() > 7);
    BOOST_TEST(starts[1].imag() == starts[0].imag());
}

BOOST_AUTO_TEST_CASE(a_game_has_one_look_in_all_figures_and_a_default_team_is_named) {
    Computed computed = rows_of(
        {"cycle:4..6"}, {"cop_number", "cop_number(zombies)", "capture_time(zombies)", "capture_time", "t"},
        [](const NamedBoard&) { return std::vector<Bounds>{1, 2, 2, 1, 2}; });
    computed.expressions = {{"t", "capture_time(cops = 2, zombies)"}};
    const auto heights = [](const drawn::Scene& scene, drawn::Colour colour) {
        std::set<double> found;
        for (const drawn::Shape& shape : scene.shapes)
            if (const auto* line = std::get_if<drawn::Polyline>(&shape);
                line && line->paint.stroke == colour && line->corners.size() == 3)
                found.insert(line->corners[0].imag());
        return found;
    };
    const auto scenes = figures_of(computed);
    BOOST_TEST_REQUIRE(scenes.size() == 3U);
    for (const drawn::Scene& scene : std::span(scenes).first(2))
        BOOST_TEST((heights(scene, second_series) < heights(scene, first_series)));
    BOOST_TEST((heights(scenes[2], first_series).empty() && heights(scenes[2], second_series).size() == 1));

    for (std::size_t figure = 0; figure < 3; ++figure)
        BOOST_TEST(occurrences(labels_of(scenes[figure]), "each graph's cop number") ==
                   (figure == 1 ? 1U : 0U));
    computed.cops = 2;
    BOOST_TEST(occurrences(labels_of(figures_of(computed)[1]), "each graph's") == 0U);
}

BOOST_AUTO_TEST_CASE(a_census_page_says_how_many_examples_it_does_not_show) {
    Family cycles("cycle:3..11");
    const std::string page = render(Format::html, "", census([&] { return cycles.next(); }, {.examples = 5}));
    BOOST_TEST(occurrences(page, "more in the census") == 1U);
    BOOST_TEST(occurrences(page, "and 2 more in the census") == 1U);
}

BOOST_AUTO_TEST_CASE(any_column_goes_against_any_other_and_a_wrong_name_lists_the_right_ones) {
    const Computed computed = rows_of({"path:1..30"}, {"a", "b"}, [](const NamedBoard& graph) {
        return std::vector<Bounds>{graph.board.order() <= 17,
                                   graph.board.order() <= 17 ? Number::never() : Number(4)};
    });
    check_shown(figures_of(computed, {.x = "a", .y = {"b"}}).at(0),
                {"|17|", "|13|", "|never|", "|true|", "|false|"});
    check_shown(figures_of(computed, {.x = "b", .y = {"count"}}).at(0), {"|17|", "|13|", "|never|"});
    BOOST_CHECK_EXCEPTION(figures_of(computed, {.y = {"c"}}), InvalidInput, [](const auto& error) {
        return occurrences(error.what(), "'order', 'n', 'm', 'a', 'b'") == 1;
    });
}

BOOST_AUTO_TEST_CASE(extreme_values_and_names_give_a_well_formed_picture) {
    const std::string name = "</svg>\\end{x}\xff" + std::string(5000, 'w');
    const std::vector<Bounds> extremes{
        INT64_MAX, INT64_MIN, 1e308, -1e308, 1e-310, 0, Bounds(), Number::never(), {1, Number::never()},
        true};
    for (std::size_t first = 0; first < extremes.size(); ++first)
        for (const std::size_t stride : {0U, 1U}) {
            const Computed computed = rows_of({"path:1..3"}, {name}, [&](const NamedBoard& graph) {
                return std::vector{extremes[(first + stride * graph.board.order()) % extremes.size()]};
            });
            for (const Plot& plot :
                 {Plot{}, {.kind = Plot::Kind::map}, {.y = {"count"}}, {.x = name, .y = {"n"}}}) {
                const std::string svg = render(Format::svg, "", computed, plot);
                BOOST_TEST(occurrences(svg, "</svg>") == 1U);
                BOOST_TEST(occurrences(svg, "nan") + occurrences(svg, "inf") == 0U, first << ' ' << stride);
            }
        }
}

BOOST_AUTO_TEST_CASE(an_undecided_graph_is_listed_with_its_bounds) {
    const std::vector<report::Row> rows{
        {.label = "one", .n = 4, .cop_number = {2, 2}, .capture_time = CaptureTime{2, 3}},
        {.label = "other", .n = 5, .cop_number = {2, 5}}};
    const std::string page = render(Format::html, "", rows);
    BOOST_TEST(occurrences(page, ">2 to 5<") == 1U);
    BOOST_TEST(occurrences(page, ">undecided</td>") == 2U);
    BOOST_TEST(occurrences(page, "<svg") == 2U);
}

BOOST_AUTO_TEST_CASE(a_census_page_has_its_classes_and_names_its_undecided_graphs) {
    const Census counted{.run = {.rules = "standard", .columns = {{"n", "n"}, {"cop_number", "cop_number"}}},
                         .shard = {1, 4},
                         .graphs = 2000,
                         .counts = {{.count = 1500, .examples = {{1, "D<{"}}, .values = {5, 1}},
                                    {.count = 499, .values = {6, 2}}},
                         .undecided = {{{77, "IheA@GUAo"}, "no time"}}};
    const std::string page = render(Format::html, "", counted);
    for (const char* part : {">1,500</td>", ">75%<", ">D&lt;{<", ">IheA@GUAo<", ">no time<",
                             ">Cop number against vertices<", ">Graphs by cop number<"})
        BOOST_TEST(occurrences(page, part) == 1U, part);
    check_shown(figures_of(counted).at(0), {"only shard 1/4", "1 undecided"});
}

BOOST_AUTO_TEST_CASE(a_census_figure_gives_its_rules_and_counts_and_keeps_cop_numbers_apart) {
    const Census counted{
        .run = {.rules = "movers=1",
                .columns = {{"n", "n"}, {"cop_number", "cop_number"}, {"capture_time", "capture_time"}}},
        .graphs = 2000,
        .counts = {{.count = 1, .values = {5, 1, 1}},
                   {.count = 1200, .values = {6, 2, 1}},
                   {.count = 799, .values = {6, 2, 2}}}};
    check_shown(figures_of(counted).at(1),
                {"rules: movers=1", "|1,200|", "|cop number = 1|", "|cop number = 2|"});
}

BOOST_AUTO_TEST_CASE(plots_obey_their_limits) {
    const Computed computed = rows_of({"path:1..300"}, {"x"}, always_two);
    BOOST_CHECK_THROW(render(Format::svg, "", computed, {}, {.memory = 100'000}), LimitExceeded);
    std::stop_source source;
    source.request_stop();
    BOOST_CHECK_THROW(render(Format::html, "", computed, {}, {.stop = source.get_token()}), Cancelled);
}

BOOST_AUTO_TEST_SUITE_END()
