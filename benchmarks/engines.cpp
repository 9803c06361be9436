// Measures the engines' cost constants again: each game of a list in every engine that can play it soon
// enough.
//
// `of_estimate` is the time over the engine's estimate. Where it strays from 1 in the same direction for all
// games of an engine, or from the other engines' figure for one game, that engine's constants need a change.
// The label marks the engine that the chooser takes, which should be the quickest.
#include "engine/engine.hpp"

#include <pursuit/families.hpp>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace {

using namespace pursuit;

struct MeasuredGame {
    const char* family;
    std::size_t cops;
    const char* rules = "standard";
};

constexpr std::array measured_games{
    MeasuredGame{"petersen", 2},
    MeasuredGame{"grid:3,4", 5},
    MeasuredGame{"random-regular:20,3", 3},
    MeasuredGame{"random-regular:30,3", 4},
    MeasuredGame{"random-regular:60,3", 2},
    MeasuredGame{"random-regular:60,3", 3},
    MeasuredGame{"random-regular:60,3", 3, "zombies"},
    MeasuredGame{"gnp:40,0.3", 3},
    MeasuredGame{"path:64", 1},
    MeasuredGame{"path:7", 10},
    MeasuredGame{"cycle:6", 16},
    MeasuredGame{"complete:4", 63},
    MeasuredGame{"grid:12,12", 3},
    MeasuredGame{"queen:11,11", 3},
    MeasuredGame{"hypercube:6", 4},
    MeasuredGame{"torus:20", 2},
    MeasuredGame{"torus:12", 3},
    MeasuredGame{"torus:12", 3, "movers=1"},
    MeasuredGame{"torus:12", 3, "attacking"},
};

void time_engine(benchmark::State& state, const MeasuredGame& game, std::string_view engine) {
    const Board board = family_member(game.family).board;
    const Options options{.threads = 1};
    detail::Request request{
        .cops = game.cops, .goal = detail::Goal::histogram, .rules = parse_rules(game.rules)};
    const auto costs = detail::estimate_engines(board, request, detail::Budget(options));
    const auto cost = std::ranges::find(costs, engine, &detail::EngineCost::engine);
    if (detail::run(board, request, detail::Budget(options)).engine == engine) state.SetLabel("chosen");
    request.engine = engine;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(detail::run(board, request, detail::Budget(options)));
    // The inverse of a rate is the time over the value. It prints with the unit of seconds.
    state.counters["of_estimate"] = {cost->estimate.nanoseconds / 1e9,
                                     benchmark::Counter::kIsIterationInvariantRate |
                                         benchmark::Counter::kInvert};
}

void register_games() {
    constexpr double longest_nanoseconds = 1e9;
    for (const MeasuredGame& game : measured_games) {
        const detail::Request request{
            .cops = game.cops, .goal = detail::Goal::histogram, .rules = parse_rules(game.rules)};
        for (const auto& [engine, estimate] :
             detail::estimate_engines(family_member(game.family).board, request, detail::Budget(Options{}))) {
            if (estimate.nanoseconds > longest_nanoseconds) continue;
            const std::string name =
                fmt::format("engines/{}/{}/{}/{}", game.family, game.cops, game.rules, engine);
            benchmark::RegisterBenchmark(name.c_str(), time_engine, game, engine)
                ->Unit(benchmark::kMillisecond)
                ->MinTime(0.05);
        }
    }
}

}  // namespace

int main(int count, char** arguments) {
    benchmark::Initialize(&count, arguments);
    register_games();
    benchmark::RunSpecifiedBenchmarks();
}
