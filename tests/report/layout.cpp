// What makes a layout readable, measured: vertices apart, edges of like length, components separate.
#include "samples.hpp"

#include "report/drawing.hpp"
#include "report/graph_layout.hpp"

#include <boost/test/unit_test.hpp>

using namespace pursuit;
using namespace pursuit::report::detail;
using report_test::family;

namespace {

double closest_pair(const std::vector<Vec2>& points) {
    double least = 1e9;
    for (std::size_t a = 0; a < points.size(); ++a)
        for (std::size_t b = 0; b < a; ++b) least = std::min(least, length(points[a] - points[b]));
    return least;
}

template <class Kind> auto shapes_of_kind(const Scene& scene) {
    return std::ranges::count_if(scene.shapes,
                                 [](const Shape& shape) { return std::holds_alternative<Kind>(shape); });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(report_layout)

BOOST_AUTO_TEST_CASE(vertices_keep_apart_and_the_same_graph_gets_the_same_layout) {
    for (const char* spec :
         {"path:2", "path:9", "star:12", "complete:7", "petersen", "hypercube:4", "random-tree:30"}) {
        const Board board = family(spec).board;
        const std::vector<Vec2> points = layout(board, Budget::unlimited());
        BOOST_TEST(closest_pair(points) > 0.5, spec);
        BOOST_TEST((layout(board, Budget::unlimited()) == points), spec);
    }
}

BOOST_AUTO_TEST_CASE(a_grid_is_unfolded_with_springs_and_without) {
    for (const char* spec : {"grid:4,5", "grid:9,12", "grid:45,50"}) {
        const Board board = family(spec).board;
        const std::vector<Vec2> points = layout(board, Budget::unlimited());
        BOOST_TEST(closest_pair(points) > 0.5, spec);
        BOOST_TEST(std::ranges::all_of(
                       board.edges(),
                       [&](Edge edge) { return length(points[edge.first] - points[edge.second]) < 1.6; }),
                   spec);
    }
}

BOOST_AUTO_TEST_CASE(components_and_lone_vertices_do_not_overlap) {
    const std::vector<Edge> edges{{0, 2}, {2, 4}, {4, 0}, {1, 3}, {3, 5}, {5, 7}, {7, 1}};
    const std::vector<Vec2> points = layout(Board(12, edges), Budget::unlimited());
    BOOST_TEST(closest_pair(points) > 0.9);
    const Box triangle = Box::around(std::vector{points[0], points[2], points[4]});
    const Box square = Box::around(std::vector{points[1], points[3], points[5], points[7]});
    BOOST_TEST((square.right < triangle.left || square.bottom < triangle.top));
}

BOOST_AUTO_TEST_CASE(own_coordinates_are_kept_and_an_edge_bends_around_a_vertex) {
    const NamedBoard triangle{.board = family("cycle:3").board, .coordinates = {{5, 1}, {6, 1}, {8, 1}}};
    const Drawing drawing = draw(triangle, {}, Budget::unlimited());
    BOOST_TEST(length(3.0 * (drawing.points[1] - drawing.points[0]) -
                      (drawing.points[2] - drawing.points[0])) < 1e-9);
    BOOST_TEST(shapes_of_kind<Curve>(drawing.edges) == 1);
}

BOOST_AUTO_TEST_CASE(coordinates_of_any_scale_give_one_drawing_and_coinciding_ones_are_not_used) {
    const auto drawn = [](std::vector<Point> points) {
        return draw({.board = family("path:3").board, .coordinates = std::move(points)}, {},
                    Budget::unlimited())
            .points;
    };
    for (const double unit : {1e-300, 1e308})
        BOOST_TEST((drawn({{-unit, 0}, {0, unit}, {unit, 0}}) == drawn({{-1, 0}, {0, 1}, {1, 0}})));
    BOOST_TEST((drawn({{1, 1}, {2, 2}, {1, 1}}) == drawn({})));
}

BOOST_AUTO_TEST_CASE(only_a_one_way_arc_has_an_arrowhead) {
    const std::vector<Edge> arcs{{0, 1}, {1, 0}, {2, 1}};
    BOOST_TEST(draw({.board = Board::from_arcs(3, arcs)}, {}, Budget::unlimited()).arrowheads.size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_name_hides_no_arrowhead_and_a_mazes_names_are_inside_their_cells) {
    NamedBoard graph = family("grid:5,6");
    graph.board = Board::from_arcs(30, graph.board.edges());
    for (Vertex vertex = 0; vertex < 30; ++vertex) graph.names.push_back("Town " + std::to_string(vertex));
    const auto drawing = report::detail::draw(graph, {}, report::detail::Budget::unlimited());
    BOOST_TEST_REQUIRE(drawing.names.size() == 30U);
    for (const auto& name : drawing.names) {
        const auto middle = name.at + name.width() * (1 - static_cast<double>(name.anchor)) / 2;
        for (const auto& arrowhead : drawing.arrowheads)
            for (const auto corner : std::get<report::detail::Polyline>(arrowhead).corners)
                BOOST_TEST((std::abs((corner - middle).real()) > name.width() / 2 ||
                            std::abs((corner - middle).imag()) > name.size / 2),
                           name.text);
    }

    NamedBoard maze = family("grid:15,15");
    for (Vertex cell = 0; cell < 225; ++cell)
        maze.names.push_back(std::to_string(cell / 15) + ',' + std::to_string(cell % 15));
    BOOST_TEST(report::detail::draw(maze, {}, report::detail::Budget::unlimited()).names.empty());
}

BOOST_AUTO_TEST_SUITE_END()
