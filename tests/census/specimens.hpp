// Graphs for the tests of the census. The random ones are the same on every platform.
#pragma once

#include <pursuit/census.hpp>

#include <boost/test/unit_test.hpp>

#include <random>
#include <vector>

namespace pursuit::testing {

/// Every graph on the vertices 0..order-1.
inline std::vector<Board> labelled_graphs(std::size_t order) {
    std::vector<std::vector<Edge>> lists(1);
    for (Vertex high = 0; high < order; ++high)
        for (Vertex low = 0; low < high; ++low)
            for (std::size_t list = lists.size(); list-- > 0;) {
                lists.push_back(lists[list]);
                lists.back().emplace_back(low, high);
            }
    std::vector<Board> boards;
    boards.reserve(lists.size());
    for (const auto& edges : lists) boards.emplace_back(order, edges);
    return boards;
}

/// A random forest of at most `trees` trees, and up to `more` other edges.
inline Board random_specimen(std::mt19937& random, std::size_t order, std::size_t trees, std::size_t more) {
    std::vector<Edge> edges;
    for (Vertex vertex = trees; vertex < order; ++vertex) edges.emplace_back(random() % vertex, vertex);
    for (; more > 0; --more) {
        const Vertex one = random() % order;
        edges.emplace_back(one, random() % order);
    }
    return {order, edges};
}

/// Graphs of 1 to 9 vertices, of which many are disconnected.
inline std::vector<Board> mixed_specimens(std::size_t count) {
    std::mt19937 random(4);
    std::vector<Board> boards;
    for (std::size_t drawn = 0; drawn < count; ++drawn) {
        const std::size_t order = 1 + drawn % 9;
        boards.push_back(random_specimen(random, order, 1 + drawn % 2, random() % (order + 2)));
    }
    return boards;
}

/// The boards, labelled by their places from 0.
inline GraphSource source_of(std::vector<Board> boards) {
    return [boards = std::move(boards), next = std::size_t{0}]() mutable -> std::optional<NamedBoard> {
        if (next == boards.size()) return {};
        NamedBoard graph{.board = boards[next], .label = std::to_string(next)};
        ++next;
        return graph;
    };
}

inline const CensusOptions by_everything{.examples = all_examples,
                                         .columns = {"n, m, cop_number, capture_time"}};

/// The message of the `Error` that `action` throws.
template <class Error> std::string message_of(const auto& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "nothing was thrown";
}

inline boost::test_tools::assertion_result mentions(const std::string& message, std::string_view part) {
    boost::test_tools::assertion_result result(message.find(part) != std::string::npos);
    result.message() << "in: " << message;
    return result;
}

}  // namespace pursuit::testing
