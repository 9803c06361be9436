#include "engine/forward/forward.hpp"

#include "base/threads.hpp"
#include "engine/forward/listing.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <stdexcept>
#include <utility>

namespace pursuit::detail {
namespace {

/// Under some rules, such as those of zombies, a team wins from few of its placements.
constexpr std::size_t placements_tried = 6;

/// Each cop in turn takes, of a few vertices, the one that brings the team nearest to the rest of the board.
/// In each further pass he does so again, beside all the others. That mends the gaps in which the robber's
/// hardest starts lie.
Team spread_out(const Terrain& terrain, std::size_t cops, std::size_t passes, std::uint64_t seed,
                double& steps, const Budget& budget) {
    const std::size_t order = terrain.order();
    const std::size_t samples = std::min<std::size_t>(order, 24);
    std::vector<Terrain::Time> nearest;
    const auto remoteness_with = [&](Vertex post) {
        const Terrain::Time* const times = terrain.cop_times(post);
        std::int64_t sum = 0;
        for (Vertex vertex = 0; vertex < order; ++vertex) {
            const std::int32_t time = std::min(nearest[vertex], times[vertex]);
            sum += static_cast<std::int64_t>(time * time);
        }
        return std::pair(sum, post);
    };
    Team team;
    for (std::size_t turn = 0; turn < passes * cops; ++turn) {
        std::vector<Vertex> posts;
        if (team.size() == cops) {
            posts.push_back(team.front());
            team.erase(team.begin());
        }
        for (std::size_t sample = 0; sample < samples; ++sample) posts.push_back(scramble(seed++) % order);
        terrain.find_nearest_times(team, nearest);
        team.push_back(std::ranges::min(posts | std::views::transform(remoteness_with)).second);
        budget.spend((samples + cops) * order / 16);
    }
    steps += static_cast<double>(passes * cops * (4 * samples + cops) * order) / 8;
    return sorted_team(team);
}

}  // namespace

std::shared_ptr<Symmetry> find_symmetry(const Board& board, const Rules& rules, double steps,
                                        const Budget& budget) {
    if (!budget.allows(&Shortcuts::symmetry) || board.order() > most_symmetric_vertices) return nullptr;
    auto found = std::make_shared<Symmetry>(board, rules.robber_graph, budget,
                                            std::min(steps, default_search_effort) / 100);
    return found->group_order() > 1 ? found : nullptr;
}

ForwardSearch::ForwardSearch(Terrain& terrain, std::size_t cops, const std::vector<Standing>& starts,
                             const Budget& budget)
    : terrain_(terrain), budget_(budget), cops_(cops),
      symmetric_(terrain.has_symmetry() && has_representatives(cops)), notebook_(cops) {
    for (const Standing& start : starts) tasks_.push_back({start});
}

ForwardSearch::ForwardSearch(Terrain& terrain, std::size_t cops, const Budget& budget)
    : ForwardSearch(terrain, cops, {}, budget) {
    placements_left_ = placements_tried;
    place();
}

void ForwardSearch::place() {
    // With further passes, the later placements would be much like the first.
    const std::size_t passes = placements_left_ == placements_tried ? 4 : 1;
    placement_ = spread_out(terrain_, cops_, passes, --placements_left_ << 32U, steps_, budget_);
    tasks_.clear();
    tasks_won_ = rounds_ = 0;
    // The starts that are farthest from the cops come first, since a team that is too small fails there.
    std::vector<std::pair<Terrain::Time, Vertex>> starts;
    std::vector<Terrain::Time> nearest;
    terrain_.find_nearest_times(placement_, nearest);
    for (Vertex robber = 0; robber < terrain_.order(); ++robber)
        if (terrain_.game().may_place(placement_, robber)) starts.emplace_back(nearest[robber], robber);
    std::ranges::sort(starts, std::greater());
    for (const auto& [time, robber] : starts) tasks_.push_back({{placement_, robber}});
    steps_ += static_cast<double>(starts.size() * (60 + 4 * cops_));
}

void ForwardSearch::run_batch() {
    // The tasks of a batch may do the same work, so the batches grow only as much becomes known.
    const std::size_t size = std::min(tasks_.size(), std::clamp<std::size_t>(tasks_won_ / 2, 2, 64));
    const double steps_each = std::max(20'000.0, steps_ / static_cast<double>(4 * size));
    struct Result {
        Notebook found;
        Rounds rounds{};
        double steps = 0;
        bool interrupted = false;
    };
    std::vector<Result> results(size, {Notebook(cops_)});
    const std::size_t threads = std::min(terrain_.threads(), budget_.threads_for(steps_ / 4));
    parallel_for(size, threads, [&](std::size_t index, std::size_t thread) {
        Result& result = results[index];
        Lines lines(terrain_, symmetric_ ? &terrain_.symmetry(thread, budget_) : nullptr, notebook_,
                    result.found, budget_);
        result.rounds = lines.win(tasks_[index].start, tasks_[index].level, steps_each);
        result.steps = lines.steps();
        result.interrupted = lines.interrupted();
    });

    std::size_t added = 0;
    for (const Result& result : results) added += result.found.size();
    budget_.recharge(memory_, notebook_.bytes_for(notebook_.size() + 2 * added), "the search for a strategy");
    std::vector<Task> unfinished;
    for (const Result& result : results) {
        budget_.spend(4 * result.found.size());
        notebook_.merge(result.found);
        steps_ += 500 + result.steps + 100 * static_cast<double>(result.found.size());
        if (result.rounds) {
            ++tasks_won_;
            rounds_ = std::max(rounds_, *result.rounds);
        } else {
            unfinished.push_back(std::move(tasks_.front()));
            if (!result.interrupted) ++unfinished.back().level;
        }
        tasks_.pop_front();
    }
    tasks_.insert(tasks_.begin(), unfinished.begin(), unfinished.end());
    if (std::ranges::count(unfinished, Lines::levels, &Task::level) == 0) return;
    exhausted_ = placements_left_ == 0;
    if (!exhausted_) place();
}

bool ForwardSearch::advance(double steps) {
    for (const double end = steps_ + steps; !tasks_.empty() && !exhausted_ && steps_ < end;) {
        budget_.report({.cops = cops_, .round = rounds_, .engine = name});
        run_batch();
    }
    return tasks_.empty();
}

CopStrategy ForwardSearch::strategy() const {
    const auto book = [&](const Standing& position) -> std::optional<ChosenMove> {
        const std::uint16_t* const known = notebook_.find(position.cops, position.robber);
        if (known == nullptr || known[Notebook::rounds] == 0)
            throw std::logic_error("a strategy lacks a move");
        const std::uint16_t* const to = known + Notebook::move;
        return ChosenMove{Team(to, to + position.cops.size()), known[Notebook::rounds]};
    };
    return list_strategy(terrain_.game(), placement_, book,
                         symmetric_ ? &terrain_.symmetry(0, budget_) : nullptr, budget_);
}

}  // namespace pursuit::detail
