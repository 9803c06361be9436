// Reading is linear: each format is read at 10^5 and 10^6 edges, and the two rates of edges should be alike.
// The graphs are random with average degree 8, so that no look-up of a name is helped by the order of the
// file; the dense formats hold half of all pairs instead.
#include <pursuit/io.hpp>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <cmath>
#include <random>

namespace {

using pursuit::Board;
using pursuit::io::Format;

Board board_to_read(std::size_t size, bool dense) {
    std::mt19937_64 random(size);
    std::vector<pursuit::Edge> edges;
    const std::size_t order = dense ? static_cast<std::size_t>(2 * std::sqrt(size)) : size / 4;
    for (pursuit::Vertex from = 0; dense && from < order; ++from)
        for (pursuit::Vertex to = 0; to < from; ++to)
            if (random() % 2 == 0) edges.emplace_back(from, to);
    while (!dense && edges.size() < size) {
        const pursuit::Vertex from = random() % order;
        edges.emplace_back(from, random() % order);
    }
    return {order, edges};
}

std::string rows_of(const Board& board, Format format) {
    std::string text;
    for (pursuit::Vertex from = 0; from < board.order(); ++from) {
        std::string row =
            format == Format::matrix ? std::string(board.order(), '0') : fmt::format("{}:", from);
        for (const pursuit::Vertex to : board.neighbours(from)) {
            if (format == Format::matrix) row[to] = '1';
            else row += fmt::format(" {}", to);
        }
        text += row + '\n';
    }
    return text;
}

std::string file_of(const Board& board, Format format) {
    const auto pairs = [&](std::string text, std::string_view before, std::string_view between) {
        for (const auto& [from, to] : board.edges())
            text += fmt::format("{}{}{}{}\n", before, to + 1, between, from + 1);
        return text;
    };
    switch (format) {
    case Format::csv: return pairs("From;To\n", "Room ", ";Room ");
    case Format::dimacs: return pairs(fmt::format("p edge {} {}\n", board.order(), board.size()), "e ", " ");
    case Format::matrix_market:
        return pairs(fmt::format("%%MatrixMarket matrix coordinate pattern symmetric\n{0} {0} {1}\n",
                                 board.order(), board.size()),
                     "", " ");
    case Format::matrix:
    case Format::adjacency_list: return rows_of(board, format);
    default: return pursuit::io::to_text({.board = board}, format);
    }
}

void read_file(benchmark::State& state, Format format) {
    const bool dense = format == Format::graph6 || format == Format::matrix;
    const std::string text = file_of(board_to_read(static_cast<std::size_t>(state.range(0)), dense), format);
    std::size_t edges = 0;
    while (state.KeepRunning()) edges += pursuit::io::parse_board(text).board.size();
    state.counters["edges"] = {static_cast<double>(edges), benchmark::Counter::kIsRate};
}

void at_two_sizes(benchmark::internal::Benchmark* reading) {
    reading->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(read_file, graph6, Format::graph6)->Apply(at_two_sizes);
BENCHMARK_CAPTURE(read_file, sparse6, Format::sparse6)->Apply(at_two_sizes);
BENCHMARK_CAPTURE(read_file, edge_list, Format::edge_list)->Apply(at_two_sizes);
BENCHMARK_CAPTURE(read_file, csv, Format::csv)->Apply(at_two_sizes);
BENCHMARK_CAPTURE(read_file, matrix, Format::matrix)->Apply(at_two_sizes);
BENCHMARK_CAPTURE(read_file, adjacency_list, Format::adjacency_list)->Apply(at_two_sizes);
BENCHMARK_CAPTURE(read_file, dimacs, Format::dimacs)->Apply(at_two_sizes);
BENCHMARK_CAPTURE(read_file, matrix_market, Format::matrix_market)->Apply(at_two_sizes);
BENCHMARK_CAPTURE(read_file, json, Format::json)->Apply(at_two_sizes);
BENCHMARK_CAPTURE(read_file, graphml, Format::graphml)->Apply(at_two_sizes);
BENCHMARK_CAPTURE(read_file, dot, Format::dot)->Apply(at_two_sizes);

}  // namespace
