// One game in every solver: the generic one on the lazy product graph and on a built one, and the sweep.
// The arguments are the vertices of a random cubic graph, and the cops.
#include <pursuit/pursuit.hpp>

#include <benchmark/benchmark.h>
#include <boost/graph/adjacency_list.hpp>
#include <fmt/format.h>

namespace {

using namespace pursuit;
using BuiltGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::bidirectionalS>;

struct CubicGame {
    explicit CubicGame(const benchmark::State& state)
        : board(family_member(fmt::format("random-regular:{},3", state.range(0))).board),
          cops(static_cast<std::size_t>(state.range(1))), product(board, cops) {}

    void count_positions(benchmark::State& state) const {
        state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(num_vertices(product) / 2));
    }

    template <class G> void analyse(const G& graph, benchmark::State& state) const {
        std::vector<std::uint32_t> moves(num_vertices(graph));
        while (state.KeepRunning()) {
            retrograde_analysis(graph, product.cops_move_map(), product.captured_map(), moves.data());
            benchmark::DoNotOptimize(moves.data());
        }
        count_positions(state);
    }

    Board board;
    std::size_t cops;
    ProductGraph product;
};

void generic_on_the_lazy_graph(benchmark::State& state) {
    const CubicGame game(state);
    game.analyse(game.product, state);
}

void building_the_graph(benchmark::State& state) {
    const CubicGame game(state);
    while (state.KeepRunning()) benchmark::DoNotOptimize(game.product.build<BuiltGraph>());
    game.count_positions(state);
}

void generic_on_the_built_graph(benchmark::State& state) {
    const CubicGame game(state);
    game.analyse(game.product.build<BuiltGraph>(), state);
}

void sweep_on_one_thread(benchmark::State& state) {
    const CubicGame game(state);
    const Options options{.cops = game.cops, .shortcuts = {.symmetry = false}, .threads = 1};
    while (state.KeepRunning()) benchmark::DoNotOptimize(solve(game.board, options));
    game.count_positions(state);
}

void cubic_games(benchmark::internal::Benchmark* solver) {
    solver->Args({60, 2})->Args({24, 3})->ArgNames({"n", "cops"})->Unit(benchmark::kMillisecond);
}

BENCHMARK(generic_on_the_lazy_graph)->Apply(cubic_games);
BENCHMARK(building_the_graph)->Apply(cubic_games);
BENCHMARK(generic_on_the_built_graph)->Apply(cubic_games);
BENCHMARK(sweep_on_one_thread)->Apply(cubic_games);

}  // namespace
