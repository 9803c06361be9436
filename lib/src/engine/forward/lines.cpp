#include "engine/forward/lines.hpp"

#include "engine/forward/listing.hpp"
#include "game/variant.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace pursuit::detail {
namespace {

struct Level {
    std::size_t moves;     ///< That are tried in a position. A line keeps the level for as many rounds.
    std::size_t patience;  ///< Below 64.
};

constexpr std::array<Level, Lines::levels> level_table{
    {{1, 6}, {2, 6}, {3, 6}, {4, 6}, {6, 6}, {9, 8}, {14, 12}, {24, 16}, {40, 24}, {80, 40}, {200, 63}}};

constexpr std::uint16_t on_the_line = UINT16_MAX;  ///< Counts as given up, at every level.
constexpr std::size_t longest_line = 500;          ///< Each round takes some of the thread's stack.

}  // namespace

void Notebook::merge(const Notebook& other) {
    for (std::size_t index = 0; index < other.size(); ++index) {
        const std::uint16_t* const found = other.value_at(index);
        if (found[rounds] == 0 && found[given_up] == 0) continue;
        std::uint16_t* const known = at(other.key_at(index));
        if (found[rounds] == 0) known[given_up] = std::max(known[given_up], found[given_up]);
        else if (known[rounds] == 0 || found[rounds] < known[rounds]) std::copy_n(found, move + cops_, known);
    }
}

/// The times only spare the referee the cops who are far away.
Rounds Lines::ends_at_once(const Standing& position) {
    const auto& [cops, robber] = position;
    const Variant& variant = terrain_.game().variant();
    steps_ += static_cast<double>(10 + 2 * cops.size());
    if (variant.rules.surround) return variant.captured(cops, robber) ? Rounds(0) : std::nullopt;
    for (const Vertex cop : cops) {
        if (terrain_.cop_times(cop)[robber] > 1) continue;
        steps_ += 40;
        if (variant.captured(cops, robber)) return 0;
        if (captures_alone(variant, cop, robber)) return 1;
    }
    return {};
}

void Lines::reduce(Standing& position) {
    if (symmetry_ == nullptr) return;
    to_representative(position, *symmetry_, budget_);
    // The work grows with the number of stabilisers, and so with the digits of the group's order.
    steps_ +=
        std::ilogb(std::min(symmetry_->group_order(), 1e12)) * static_cast<double>(24 * position.cops.size());
}

/// The rounds of a win, and the grade at which it was given up. Each is 0 for none.
std::pair<std::size_t, std::size_t> Lines::look_up(const Standing& position) {
    const auto key = own_.key_of(position.cops, position.robber);
    steps_ += static_cast<double>(100 + 4 * key.size());
    std::size_t given_up = 0;
    for (const std::uint16_t* known : {own_.find(key.data()), shared_.find(key.data())}) {
        if (known == nullptr) continue;
        if (known[Notebook::rounds] > 0) return {known[Notebook::rounds], 0};
        given_up = std::max<std::size_t>(given_up, known[Notebook::given_up]);
    }
    return {0, given_up};
}

/// A position that was given up is tried again only at a higher grade.
std::size_t Lines::grade(const Course& course) {
    return 1 + 64 * course.level + course.patience;
}

std::optional<Lines::Course> Lines::after(Course course, const PromisingMoves::Move& move) {
    ++course.depth;
    if (course.level > 0 && --course.rounds_at_level == 0)
        course.rounds_at_level = level_table[--course.level].moves;
    if (move.territory < course.least_territory) {
        course.least_territory = move.territory;
        course.patience = level_table[course.level].patience;
    } else if (course.patience-- == 0) {
        return {};
    }
    return course;
}

/// Empty if one of them has been given up at this grade.
std::optional<Lines::Answers> Lines::answers(const Team& to, Vertex robber, std::size_t grade) {
    const Game& game = terrain_.game();
    Standing next{sorted_team(to), robber};
    Answers found;
    if (game.captured(next.cops, robber)) return found;
    boost::container::small_vector<std::pair<std::int64_t, Standing>, 8> open;
    const auto add = [&](const Standing& answer) {
        Rounds rounds = ends_at_once(answer);
        if (!rounds) {
            std::int64_t nearness = 0;
            for (const Vertex cop : answer.cops) nearness -= terrain_.cop_times(cop)[answer.robber];
            reduce(open.emplace_back(nearness, answer).second);
            const auto [won_in, given_up] = look_up(open.back().second);
            if (won_in == 0) return given_up < grade;
            open.pop_back();
            rounds = won_in;
        }
        found.rounds = std::max(found.rounds, *rounds);
        return true;
    };
    if (game.rules().robber_speed > 1 || game.variant().robber_removes_cops()) {
        const std::vector<Standing> all = game.robber_moves(next.cops, robber);
        steps_ += static_cast<double>(all.size()) * (100 + 10 * game.variant().robber_steps.mean_degree());
        budget_.spend(all.size());
        if (!std::ranges::all_of(all, add)) return {};
    } else {
        for (const Vertex end : game.variant().robber_steps[robber]) {
            next.robber = end;
            if (game.may_place(next.cops, end) && !add(next)) return {};
        }
    }
    std::ranges::stable_sort(open, {}, &std::pair<std::int64_t, Standing>::first);
    found.open.reserve(open.size());
    for (auto& [nearness, answer] : open) found.open.push_back(std::move(answer));
    steps_ += static_cast<double>(100 + 100 * open.size());
    return found;
}

Rounds Lines::win_all(const Answers& answers, const Course& course) {
    std::size_t longest = answers.rounds;
    for (const Standing& answer : answers.open) {
        const Rounds rounds = win_from(answer, course);
        if (!rounds) return {};
        longest = std::max(longest, *rounds);
    }
    return longest;
}

/// A move, and the rounds that the robber's answers then take.
std::optional<std::pair<Team, std::size_t>> Lines::find_move(const Standing& position, const Course& course) {
    struct Candidate {
        Team to;
        Course course;
        Answers answers;
    };
    const std::size_t width = level_table[course.level].moves;
    std::vector<Candidate> candidates;
    for (PromisingMoves::Move& move :
         promising_.best(position, width + 1, std::max<std::size_t>(width - 1, 1), steps_)) {
        const std::optional<Course> next = after(course, move);
        std::optional<Answers> found = answers(move.to, position.robber, next ? grade(*next) : 0);
        if (!found) continue;
        // To take at once a move that needs nothing new keeps the strategy small.
        if (found->open.empty()) return std::pair(std::move(move.to), found->rounds);
        if (candidates.size() < width)
            candidates.push_back({std::move(move.to), next.value(), std::move(*found)});
    }
    for (Candidate& candidate : candidates)
        if (const Rounds rounds = win_all(candidate.answers, candidate.course))
            return std::pair(std::move(candidate.to), *rounds);
    return {};
}

Rounds Lines::win_from(const Standing& position, const Course& course) {
    if (interrupted_) return {};
    const auto [won_in, given_up] = look_up(position);
    if (won_in > 0) return won_in;
    if (given_up >= grade(course) || course.depth == longest_line) return {};
    interrupted_ = steps_ >= most_steps_;
    if (interrupted_) return {};

    const auto key = own_.key_of(position.cops, position.robber);
    if (own_.size() % 1024 == 1023)
        budget_.recharge(memory_, own_.bytes_for(own_.size() + 1024), "the search for a strategy");
    own_.at(key.data())[Notebook::given_up] = on_the_line;
    const auto found = find_move(position, course);
    std::uint16_t* const known = own_.at(key.data());
    known[Notebook::given_up] = static_cast<std::uint16_t>(interrupted_ ? given_up : grade(course));
    if (!found || found->second >= UINT16_MAX) return {};
    known[Notebook::rounds] = static_cast<std::uint16_t>(found->second + 1);
    std::ranges::transform(found->first, known + Notebook::move,
                           [](Vertex to) { return static_cast<std::uint16_t>(to); });
    return found->second + 1;
}

Rounds Lines::win(Standing start, std::size_t level, double most_steps) {
    most_steps_ = most_steps;
    if (const Rounds rounds = ends_at_once(start)) return rounds;
    reduce(start);
    return win_from(start, {level, level_table[level].moves, SIZE_MAX, level_table[level].patience, 0});
}

}  // namespace pursuit::detail
