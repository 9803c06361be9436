#include "search/walk.hpp"

#include "search/thermostat.hpp"

#include <algorithm>

namespace pursuit::detail::searching {
namespace {

using expressions::Operator;

constexpr double infinite = std::numeric_limits<double>::infinity();
constexpr float any_cost = std::numeric_limits<float>::infinity();
constexpr int first_stage = 0;
constexpr int second_stage = 1;
constexpr int objective_stage = 2;

void split_condition(const expressions::Program& program, NodeId id, std::vector<NodeId>& parts) {
    const expressions::Node& node = program.nodes()[id];
    if (node.operation == Operator::both)
        for (const NodeId side : {node.left, node.right}) split_condition(program, side, parts);
    else if (std::ranges::count(parts, id) == 0) parts.push_back(id);
}

/// Whether a part is a yes or no, or its negation, which gives a walk no slope.
bool is_flat(const expressions::Program& program, NodeId id) {
    const expressions::Node& node = program.nodes()[id];
    if (node.operation == Operator::call) return !program.calls()[node.left].invariant->score;
    return node.operation == Operator::equal && program.nodes()[node.left].truth &&
           is_flat(program, node.left);
}

}  // namespace

Task::Task(const SearchOptions& what, const Options& options)
    : program(options, what.invariants), maximize(!what.maximize.empty()), scores(what.scores) {
    if (maximize && !what.minimize.empty())
        throw InvalidInput("`maximize` cannot be combined with `minimize`; drop one of them");
    const std::string& aim = maximize ? what.maximize : what.minimize;
    if (aim.empty() && what.where.empty())
        throw InvalidInput("there is nothing to search for; give `where`, `maximize` or `minimize`");
    if (what.steps == 0U) throw InvalidInput("`steps` must be at least 1");
    if (!what.where.empty())
        split_condition(program, program.truth_of(parse_expression(program, what.where)), parts);
    if (!aim.empty()) objective = parse_expression(program, aim);
    program.require_rules_to_apply();
    std::ranges::stable_sort(parts, {}, [&](NodeId part) { return program.nodes()[part].cost[0]; });
}

Walker::Walker(const Task& task, std::size_t order, const Options& options, const Budget& budget,
               const std::function<void(const Restart&)>& on_record)
    : task_(task), budget_(budget), on_record_(on_record), evaluator_(task.program, options),
      distances_(task.program, evaluator_, task.scores), present_(order), next_(order) {
    for (const NodeId part : task.parts) parts_.push_back({part, task.program.nodes()[part].cost[0]});
}

template <class Result, class Work> Result Walker::unless_refused(Result otherwise, Work work) {
    try {
        return work();
    } catch (const InvalidInput& refusal) {
        if (!restart_->first_refusal) restart_->first_refusal = refusal;
        return otherwise;
    }
}

void Walker::run(Restart& restart) {
    restart_ = &restart;
    dice_ = Dice(restart.seed);
    draw_plan();
    if (!take_step()) return;
    draw_start();
    restart.graph = present_;
    // A score may not see that the graph that was given meets the condition.
    const bool met = (restart.resumes && walls_hold(objective_stage, 0, any_cost)) ||
                     (anneal(first_stage) && anneal(second_stage));
    if (!met) return measure_nearest();
    note_record();
    if (task_.objective) anneal(objective_stage);
}

// The costliest part is most likely the hard one, which the others should only fence in. Of two games, either
// may be.
void Walker::draw_plan() {
    distances_.set_style(static_cast<unsigned>(dice_.word()));
    const auto is_game = [](const expressions::Call& call) {
        return call.invariant->cost >= Invariant::Cost::game;
    };
    const bool has_rival = std::ranges::count_if(task_.program.calls(), is_game) > 1 && parts_.size() > 1;
    for (Part& part : parts_) {
        const bool is_last = &part == &parts_.back();
        bool is_wall = false;
        if (is_flat(task_.program, part.node)) is_wall = !dice_.one_in(8);
        else if (!is_last || has_rival) is_wall = dice_.one_in(is_last ? 3 : 2);
        part.stage = is_wall ? first_stage : second_stage;
        part.weight = is_last ? 1 : dice_.scale(0.25, 4);
    }
}

// Nothing leads to the inside of a flat wall, so a few graphs are drawn in the hope of one there.
void Walker::draw_start() {
    if (restart_->resumes) {
        present_ = restart_->graph;
        connect(present_, restart_->symmetry, dice_);
        return look_at(present_);
    }
    constexpr int most_draws = 32;
    const auto is_outside = [&](const Part& part) {
        return part.stage == first_stage && is_flat(task_.program, part.node) &&
               !(settle(part.node) && evaluator_.value(part.node) != 0);
    };
    int draws = 0;
    do {
        draw_graph(present_, restart_->symmetry, dice_);
        look_at(present_);
    } while (std::ranges::any_of(parts_, is_outside) && ++draws < most_draws && take_step());
}

// The evaluator is on the present graph before, and also after if the stage was met.
bool Walker::anneal(int stage) {
    Restart& restart = *restart_;
    const bool optimises = stage == objective_stage;
    float cost = optimises ? task_.program.nodes()[task_.objective.value()].cost[0] : 0;
    for (const Part& part : parts_)
        if (part.stage == stage) cost = part.cost;

    const std::uint64_t steps = std::min(restart.stage_steps, restart.most_steps - restart.steps);
    const double share = dice_.scale(0.002, 0.03);
    Thermostat thermostat(share, share / 10, steps);
    double here = distance(stage, infinite);
    double lowest = here;
    const auto note_nearest = [&] {
        restart.graph = present_;
        restart.own_distance = here;
    };
    if (!optimises) note_nearest();
    for (std::uint64_t step = 0; step < steps && (optimises || here > 0) && take_step(); ++step) {
        if (constexpr std::uint64_t patience = 32; here == infinite && step == patience) break;
        const double allowed = thermostat.allowance(dice_);
        next_ = present_;
        change_graph(next_, restart.symmetry, dice_);
        if (next_ == present_ || !next_.connected()) continue;
        look_at(next_);
        if (!walls_hold(stage, 0, cost)) continue;
        const double there = distance(stage, here + allowed);
        // A graph that has no value is no worse than another such.
        if (there != here && !thermostat.admits(there - here, allowed)) continue;
        if (!walls_hold(stage, cost, any_cost)) continue;
        std::swap(present_, next_);
        here = there;
        if (here > 0 && here >= lowest - tolerance) continue;
        if (!optimises) note_nearest();
        else if (note_record()) here = distance(stage, infinite);
        lowest = here;
    }
    return here == 0;
}

bool Walker::take_step() {
    budget_.check();
    const bool unbeatable = restart_->met && task_.maximize && restart_->value.is_never();
    if (unbeatable || restart_->steps == restart_->most_steps || restart_->needless) return false;
    ++restart_->steps;
    return true;
}

void Walker::look_at(const Adjacency& graph) {
    if (graph.order() <= 64) {
        evaluator_.start(graph.words());
    } else {
        evaluator_.release();
        evaluator_.start(board_ = graph.board());
    }
    if (budget_.has_time_limit()) evaluator_.subject().clock().restart(budget_.elapsed());
}

bool Walker::settle(NodeId node) {
    return unless_refused(false, [&] {
        if (evaluator_.settle(node)) return true;
        budget_.check();  // the end of the search's time is no fault of this graph
        if (restart_->undecided++ == 0) restart_->first_limit = evaluator_.obstacle(node);
        return false;
    });
}

// Those of the earlier stages' parts that cost from `cheapest` up to, but not, `costliest`.
bool Walker::walls_hold(int stage, float cheapest, float costliest) {
    return std::ranges::all_of(parts_, [&](const Part& part) {
        return part.stage >= stage || part.cost < cheapest || part.cost >= costliest ||
               (settle(part.node) && evaluator_.value(part.node) != 0);
    });
}

double Walker::distance(int stage, double limit) {
    return unless_refused(infinite, [&] {
        if (stage != objective_stage) return distance_of_parts(stage, limit);
        const NodeId objective = task_.objective.value();
        if (!restart_->met) return settle(objective) ? 0 : infinite;
        const double found = distances_.to_beat(objective, restart_->value, task_.maximize, limit);
        if (found == infinite) settle(objective);  // which notes the limit
        return found;
    });
}

double Walker::distance_of_parts(int stage, double limit) {
    double sum = 0;
    for (const Part& part : parts_) {
        if (part.stage != stage) continue;
        sum += part.weight * distances_.to_truth(part.node, true, (limit - sum) / part.weight);
        if (sum == infinite) settle(part.node);  // which notes the limit
        if (sum > limit || sum == infinite) return sum;
    }
    constexpr double false_hope = 1e-3;
    for (const Part& part : parts_) {
        if (part.stage != stage || sum > 0) continue;
        if (!settle(part.node)) return infinite;
        if (evaluator_.value(part.node) == 0) return false_hope;
    }
    return sum;
}

// The present graph meets the condition. It also replaces an equal one, so that later restarts drift on.
bool Walker::note_record() {
    Restart& restart = *restart_;
    if (task_.objective && !settle(*task_.objective)) return false;
    const Number value = task_.objective ? evaluator_.value(*task_.objective) : Number();
    if (restart.met && task_.is_better(restart.value, value)) return false;
    restart.graph = present_;
    if (restart.met && value == restart.value) return false;
    restart.met = true;
    restart.value = value;
    on_record_(restart);
    return true;
}

void Walker::measure_nearest() {
    if (restart_->needless) return;
    distances_.set_style(0);
    for (Part& part : parts_) part = {part.node, part.cost};
    look_at(restart_->graph);
    restart_->distance = distance(first_stage, infinite);
    if (restart_->distance > 0) return;
    present_ = restart_->graph;  // this style has seen what the restart's own did not
    note_record();
}

}  // namespace pursuit::detail::searching
