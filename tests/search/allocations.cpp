// Counts the calls of the allocator while a restart runs.
#include "search/walk.hpp"

#include <boost/test/unit_test.hpp>

#include <cstdlib>
#include <new>

namespace {

thread_local std::size_t allocations = 0;

}  // namespace

// Not inlined, or a compiler sees `free` on what came from `new`.
[[gnu::noinline]] void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(bytes == 0 ? 1 : bytes);
}

[[gnu::noinline]] void* operator new(std::size_t bytes) {
    if (void* memory = operator new(bytes, std::nothrow)) return memory;
    throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    std::free(memory);
}

namespace pursuit::testing {

BOOST_AUTO_TEST_CASE(a_step_allocates_nothing_once_the_tables_of_its_games_exist) {
    using namespace detail::searching;
    for (const auto& [order, what] : std::vector<std::pair<std::size_t, SearchOptions>>{
             {9, {.where = "cop_number >= 3"}},
             {30, {.where = "cop_number >= 5"}},
             {64, {.where = "cop_number >= 5 and max_degree <= 4"}},
             {19, {.where = "cop_number >= 3 and planar"}},
             {13, {.where = "cop_number >= 3 and independence_number <= 3"}},
             {16, {.where = "cop_number == 2", .maximize = "capture_time(cops=2)"}},
             {9, {.where = "cop_number(zombies) >= cop_number + 2"}},
             {12, {.where = "domination_number > 2 and clique_number < 4", .minimize = "diameter"}},
             {64, {.where = "girth >= 5 and max_degree <= 7", .maximize = "m"}}}) {
        const Options options{.threads = 1, .time_limit = std::chrono::hours(1)};
        const Task task(what, options);
        const detail::Budget budget(options);
        const std::function<void(const Restart&)> on_record = [](const Restart&) {};
        Walker walker(task, order, options, budget, on_record);
        std::uint64_t steps = 0;
        for (std::uint64_t seed = 1; seed <= 3; ++seed)
            for (const bool again : {false, true}) {
                const std::size_t at_first = allocations;
                Restart restart{.seed = seed,
                                .symmetry = Group(order),
                                .graph = Adjacency(order),
                                .stage_steps = 300,
                                .most_steps = 600};
                const std::size_t before = allocations;
                walker.run(restart);
                const std::size_t made = allocations - before;
                BOOST_TEST(before > at_first);  // so they are being counted
                BOOST_TEST((!again || made == 0U), what.where << ": " << made);
                steps += restart.steps;
            }
        BOOST_TEST(steps >= 1800U);
    }
}

}  // namespace pursuit::testing
