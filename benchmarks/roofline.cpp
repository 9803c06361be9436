// How near a round of the sweep comes to what one core can do. The bytes that a full round must move are
// counted from its layout, and each is priced at the rate that plain loops reach here on an array of the size
// that it comes from. Its vector operations are counted and priced likewise. The slowest round of a real
// game, which is one that skips nothing, is timed beside them.
#include "engine/sweep/layout.hpp"
#include "engine/sweep/sweep.hpp"

#include <pursuit/families.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <limits>

#if defined(__x86_64__) && defined(__GLIBC__)
#define PURSUIT_WIDEST [[gnu::target_clones("avx2", "default")]]
#else
#define PURSUIT_WIDEST
#endif

namespace {

using namespace pursuit;
using namespace pursuit::detail;

using CellBits [[gnu::vector_size(sizeof(Cell)), gnu::aligned(sizeof(Cell))]] = Word;

/// Intersects four streams, as a fold does.
PURSUIT_WIDEST Word read_cells(const CellBits* cells, std::size_t count) {
    CellBits one = ~CellBits{};
    CellBits other = one;
    const std::size_t quarter = count / 4;
    for (std::size_t at = 0; at + 1 < quarter; at += 2) {
        one &= (cells[at] & cells[at + quarter]) & (cells[at + 2 * quarter] & cells[at + 3 * quarter]);
        const CellBits* const next = cells + at + 1;
        other &= (next[0] & next[quarter]) & (next[2 * quarter] & next[3 * quarter]);
    }
    return (one & other)[0];
}

PURSUIT_WIDEST Word rewrite_cells(CellBits* cells, std::size_t count) {
    for (std::size_t at = 0; at < count; ++at) cells[at] = ~cells[at];
    return cells[0][0];
}

/// Eight operations a turn, in chains that do not wait for each other.
PURSUIT_WIDEST Word operate_on_cells(const CellBits* cells, std::size_t turns) {
    CellBits rows[8]{cells[0], cells[1], cells[2], cells[3], cells[4], cells[5], cells[6], cells[7]};
    for (std::size_t turn = 0; turn < turns; ++turn)
        for (const std::size_t row : {0, 2, 4, 6}) {
            rows[row] ^= rows[row + 1];
            rows[row + 1] += rows[row];
        }
    return (rows[0] ^ rows[2] ^ rows[4] ^ rows[6])[0];
}

template <class Work> double seconds_of(Work work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// The seconds for each cell that `pass` takes over an array of `bytes`, at best.
template <class Pass> double seconds_a_cell(double bytes, Pass pass) {
    const std::size_t count = std::max<std::size_t>(static_cast<std::size_t>(bytes) / sizeof(Cell), 512);
    const std::size_t passes = divide_up(1'000'000, count);
    const Pages memory(count * sizeof(Cell));
    rewrite_cells(memory.as<CellBits>(), count);
    double best = std::numeric_limits<double>::infinity();
    for (int attempt = 0; attempt < 5; ++attempt)
        best = std::min(best, seconds_of([&] {
                            for (std::size_t turn = 0; turn < passes; ++turn)
                                benchmark::DoNotOptimize(pass(memory.as<CellBits>(), count));
                        }));
    return best / static_cast<double>(passes * count);
}

/// What a full round must do, in cells and in seconds.
struct Demand {
    double cells_moved = 0;
    double moving = 0;
    double operations = 0;

    void read(double cells, double from_bytes) {
        cells_moved += cells;
        operations += cells;
        moving += cells * seconds_a_cell(from_bytes, read_cells);
    }

    void write(double cells, double to_bytes) {
        cells_moved += cells;
        moving += cells * seconds_a_cell(to_bytes, rewrite_cells);
    }
};

Demand demand_of(const Layout& layout) {
    const auto teams = [&](std::size_t cops, std::size_t order) {
        return static_cast<double>(layout.teams.count(cops, order));
    };
    const double cells_a_team = static_cast<double>(layout.planes) / cell_lanes;
    const double table = teams(layout.cops, layout.order) * cells_a_team;
    const double both_tables = 2 * table * sizeof(Cell);
    const double one_tile = static_cast<double>(layout.planes * tile_teams * sizeof(Word));
    Demand demand;
    for (std::size_t moved = 0; moved < layout.cops; ++moved) {
        const std::size_t others = layout.cops - moved - 1;
        double written = 0;
        double read = 0;
        for (Vertex cop = 0; cop < layout.order; ++cop) {
            const double cells =
                teams(moved, layout.order - cop) * teams(others, layout.reach[cop] + 1) * cells_a_team;
            written += cells;
            read += cells * static_cast<double>(layout.steps.direct[cop].size());
        }
        // At best, all but the first read of `safe` find their plane in the cache.
        demand.read(moved == 0 ? read - table : read,
                    teams(others + 1, layout.order) *
                        static_cast<double>(moved == 0 ? sizeof(Word) : sizeof(Cell)));
        demand.write(written, teams(others, layout.order) * sizeof(Cell));
        if (moved == 0) demand.operations += 3 * written;  // words into cells
    }
    // Each step reads one table and rewrites the other.
    demand.read(2 * table, both_tables);
    demand.write(2 * table, both_tables);
    demand.read(table * layout.variant->robber_steps.mean_degree(), one_tile);
    constexpr double cells_into_words = 3;
    constexpr double slicing_and_back = 21;
    constexpr double merging_and_counting = 8;
    demand.operations += table * (cells_into_words + slicing_and_back + merging_and_counting);
    return demand;
}

void roofline(benchmark::State& state, const char* family, std::size_t cops) {
    const Board board = family_member(family).board;
    const Options options{.threads = 1};
    const Budget budget(options);
    const auto sweep = make_sweep(board, {.cops = cops, .goal = Goal::histogram}, budget);
    std::vector<double> rounds;  // the best time of each
    for (auto turn : state) {
        benchmark::DoNotOptimize(turn);
        std::uint64_t won = sweep->start(Side::cops).robber_first;
        for (std::size_t round = 0; won > 0; ++round) {
            const double seconds = seconds_of([&] { won = sweep->play_round(0).robber_first; });
            if (round == rounds.size()) rounds.push_back(seconds);
            rounds[round] = std::min(rounds[round], seconds);
        }
    }

    const Layout layout(board, {}, cops, budget);
    const Demand demand = demand_of(layout);
    const auto positions = static_cast<double>(layout.teams.count() * layout.order);
    const double operating = demand.operations * seconds_a_cell(0, operate_on_cells) / 8;
    const double round = std::ranges::max(rounds);
    state.counters = {{"bytes/position", demand.cells_moved * sizeof(Cell) / positions},
                      {"operations/position", demand.operations / positions},
                      {"ms_moving", 1000 * demand.moving},
                      {"ms_operating", 1000 * operating},
                      {"ms_round", 1000 * round},
                      {"share_of_limit", std::max(demand.moving, operating) / round}};
}

BENCHMARK_CAPTURE(roofline, grid_14x14_3_cops, "grid:14,14", 3)->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(roofline, grid_7x8_4_cops, "grid:7,8", 4)->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(roofline, cubic_96_4_cops, "random-regular:96,3", 4)
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(roofline, quartic_50_5_cops, "random-regular:50,4", 5)
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);

}  // namespace
