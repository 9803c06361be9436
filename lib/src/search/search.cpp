// A search is a sequence of restarts, in generations.
//
// A generation is planned from the seed and the generations before it. Its restarts then run on any threads,
// and are read in their order, so the threads do not change the result. Their lengths follow Luby's sequence,
// which gives each length about the same time. With an objective, a third of them go on from the best graphs.
#include "base/threads.hpp"
#include "search/thermostat.hpp"
#include "search/walk.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <deque>
#include <mutex>

namespace pursuit {
namespace detail::searching {
namespace {

constexpr std::size_t generation_size = 32;

/// 1, 1, 2, 1, 1, 2, 4, 1, ... for a place from 1 up.
std::uint64_t luby(std::uint64_t place) {
    while (!std::has_single_bit(place + 1)) place -= std::bit_floor(place) - 1;
    return (place + 1) / 2;
}

Options options_for_one_graph(Options options) {
    options.threads = 1;
    options.progress = {};
    options.memory = (options.memory ? *options.memory : default_memory_limit()) / generation_size;
    return options;
}

class Search {
public:
    Search(std::size_t order, const Board* start, const SearchOptions& what, const Options& options)
        : what_(what), task_(what, options), budget_(options), for_one_graph_(options_for_one_graph(options)),
          order_(order), dice_(Dice(what.seed).word()),
          most_steps_(what.steps.value_or(options.time_limit ? std::numeric_limits<std::uint64_t>::max()
                                                             : default_search_steps)) {
        if (start != nullptr) start_.emplace(*start);
        while (walkers_.size() < std::min(threads_allowed(options.threads), generation_size))
            walkers_.emplace_back(task_, order, for_one_graph_, budget_, on_record_);
    }

    SearchResult run() {
        bool in_time = true;
        for (std::uint64_t generation = 1; in_time && !is_over() && result_.steps < most_steps_;
             ++generation) {
            plan(generation);
            const auto limit = attempt([&] {
                parallel_for(restarts_.size(), walkers_.size(),
                             [&](std::size_t place, std::size_t thread) { walk(place, walkers_[thread]); });
            });
            if (limit && limit->limit != Limit::time) throw LimitExceeded(*limit);
            in_time = !limit;
            for (std::size_t place = 0; place < restarts_.size() && !is_over(); ++place) read(place);
            if (in_time && !result_.graph && !result_.nearest) throw_first_error();
        }
        if (!in_time && !result_.nearest && !result_.graph) {
            restarts_.front().distance = restarts_.front().own_distance;
            take_if_better(result_, restarts_.front());
        }
        if (result_.graph) result_.nearest.reset();
        if (result_.nearest) result_.nearest_values = describe(*result_.nearest);
        else result_.distance = 0;
        return result_;
    }

private:
    /// A graph that meets the condition, from which later restarts go on.
    struct Elder {
        Adjacency graph;
        Group symmetry;
        Number value;
    };

    bool is_final(Number value) const { return !task_.objective || (task_.maximize && value.is_never()); }
    bool is_over() const { return result_.graph && is_final(result_.value.value_or(0)); }

    void plan(std::uint64_t generation) {
        const auto steps_an_orbit = luby(generation) * (task_.objective ? 20 : 40);
        restarts_.clear();
        parents_.clear();
        for (std::uint64_t left = most_steps_ - result_.steps;
             left > 0 && restarts_.size() < generation_size;) {
            Restart& restart = restarts_.emplace_back();
            restart.seed = dice_.word();
            parents_.push_back(choose_start(restart));
            const std::size_t orbits = restart.symmetry.orbits();
            const std::uint64_t all_graphs = std::uint64_t{1} << std::min<std::size_t>(orbits, 60);
            restart.stage_steps = std::min(steps_an_orbit * orbits + 1, all_graphs);
            restart.most_steps = std::min(left, 2 * restart.stage_steps);
            left -= restart.most_steps;
        }
    }

    /// Returns the place of the elder from which it goes on, if it does.
    std::optional<std::size_t> choose_start(Restart& restart) {
        if (!elders_.empty() && dice_.one_in(3)) {
            const std::size_t one = dice_.below(elders_.size());
            const std::size_t other = dice_.below(elders_.size());
            const std::size_t parent =
                task_.is_better(elders_[other].value, elders_[one].value) ? other : one;
            restart.resumes = true;
            restart.graph = elders_[parent].graph;
            restart.symmetry = dice_.one_in(2) ? elders_[parent].symmetry : Group(order_);
            return parent;
        }
        restart.resumes = start_.has_value();
        restart.graph = start_.value_or(Adjacency(order_));
        restart.symmetry = start_ || dice_.one_in(20) ? Group(order_) : Group(order_, dice_);
        return {};
    }

    void walk(std::size_t place, Walker& walker) {
        Restart& restart = restarts_[place];
        walker.run(restart);
        if (restart.met && is_final(restart.value))
            for (std::size_t later = place + 1; later < restarts_.size(); ++later)
                restarts_[later].needless = true;
        if (!what_.progress) return;
        const std::lock_guard alone(showing_);
        shown_.steps += restart.steps;
        take_if_better(shown_, restart);
        what_.progress(shown_);
    }

    void show_record(const Restart& restart) {
        if (!what_.progress) return;
        const std::lock_guard alone(showing_);
        if (take_if_better(shown_, restart)) what_.progress(shown_);
    }

    bool take_if_better(SearchResult& best, const Restart& restart) const {
        if (restart.met) {
            if (best.graph && !(best.value && task_.is_better(restart.value, *best.value))) return false;
            best.graph = restart.graph.board();
            if (task_.objective) best.value = restart.value;
            return true;
        }
        if (std::isinf(restart.distance) || (best.nearest && restart.distance > best.distance - tolerance))
            return false;
        best.nearest = restart.graph.board();
        best.distance = restart.distance;
        return true;
    }

    void read(std::size_t place) {
        const Restart& restart = restarts_[place];
        result_.steps += restart.steps;
        result_.undecided += restart.undecided;
        if (restart.first_limit && result_.stopped_by.empty())
            result_.stopped_by = restart.first_limit->what();
        take_if_better(result_, restart);
        if (!restart.met) return;
        // A restart competes with its own parent, so that no one line crowds out the others.
        constexpr std::size_t most_elders = 8;
        const Elder child{restart.graph, restart.symmetry, restart.value};
        if (!parents_[place] && elders_.size() < most_elders) return elders_.push_back(child);
        const auto worse = [&](const Elder& one, const Elder& other) {
            return task_.is_better(other.value, one.value);
        };
        Elder& rival =
            parents_[place] ? elders_[*parents_[place]] : *std::ranges::min_element(elders_, worse);
        if (!worse(child, rival)) rival = child;
    }

    void throw_first_error() const {
        for (const Restart& restart : restarts_) {
            if (restart.first_refusal) throw InvalidInput(*restart.first_refusal);
            if (restart.first_limit) throw LimitExceeded(*restart.first_limit);
        }
    }

    /// The values of the invariants, as far as a moment's work tells.
    std::string describe(const Board& board) const {
        Options briefly = for_one_graph_;
        briefly.time_limit = std::chrono::milliseconds(500);
        expressions::Evaluator evaluator(task_.program, briefly);
        evaluator.start(board);
        std::vector<std::string> values;
        for (const expressions::Call& call : task_.program.calls()) {
            try {
                evaluator.settle(call.node);
                values.push_back(fmt::format("{} is {}", call.text, to_string(evaluator.bounds(call.node))));
            } catch (const InvalidInput&) {
                values.push_back(call.text + " has no value");
            }
        }
        return fmt::to_string(fmt::join(values, ", "));
    }

    const SearchOptions& what_;
    const Task task_;
    const Budget budget_;
    const Options for_one_graph_;
    const std::size_t order_;
    const std::function<void(const Restart&)> on_record_ = [this](const Restart& best) { show_record(best); };
    std::optional<Adjacency> start_;
    Dice dice_;
    const std::uint64_t most_steps_;
    std::deque<Walker> walkers_;
    std::deque<Restart> restarts_;  ///< Of this generation.
    std::vector<std::optional<std::size_t>> parents_;
    std::vector<Elder> elders_;
    SearchResult result_;
    std::mutex showing_;
    SearchResult shown_;  ///< In the order in which the threads come.
};

void check_order(std::size_t order) {
    if (order == 0) throw InvalidInput("a search needs one vertex at least");
    if (order > max_search_order)
        throw LimitExceeded(Limit::size, fmt::format("a search takes at most {} vertices, and this has {}",
                                                     max_search_order, order));
}

}  // namespace
}  // namespace detail::searching

void validate(const SearchOptions& what, const Options& options) {
    const detail::searching::Task parsed(what, options);
}

SearchResult search(std::size_t order, const SearchOptions& what, const Options& options) {
    detail::searching::check_order(order);
    return detail::searching::Search(order, nullptr, what, options).run();
}

SearchResult search(const Board& start, const SearchOptions& what, const Options& options) {
    detail::searching::check_order(start.order());
    if (start.directed())
        throw InvalidInput("a search is among undirected graphs; to drop the directions, give `undirected`");
    return detail::searching::Search(start.order(), &start, what, options).run();
}

}  // namespace pursuit
