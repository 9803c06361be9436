#include "language/evaluator.hpp"

#include "language/binding.hpp"

#include <fmt/format.h>

#include <cassert>
#include <utility>

namespace pursuit::detail::expressions {

namespace {

constexpr double share_of_time_for_proof = 0.1;

}  // namespace

Evaluator::Evaluator(const Program& program, const Options& options, Wanted wanted,
                     std::shared_mutex* memory_lock)
    : nodes_(program.nodes()), team_(program.team_if_used()), steered_(options.shortcuts.early_stop),
      subject_(options, wanted, memory_lock), slots_(nodes_.size()) {
    if (wanted.proof) subject_.clock().reserve_time(share_of_time_for_proof);
    sites_.reserve(program.calls().size());
    for (const Call& call : program.calls())
        sites_.push_back({.own = CallState(call, subject_), .inputs = call.inputs()});
    for (Site& site : sites_) link(site);
    std::vector<bool> by_order(nodes_.size());
    for (NodeId id = 0; id < nodes_.size(); ++id) {
        const Node& node = nodes_[id];
        if (node.operation == Operator::constant) slots_[id].estimate = Estimate::of(node.value);
        else update(id);
        const bool is_call = node.operation == Operator::call;
        // Explanations list what was asked of the present graph, so for them nothing is kept.
        by_order[id] = slots_[id].estimate.final() ||
                       (is_call ? !wanted.explanations &&
                                      program.calls()[node.left].invariant->cost == Invariant::Cost::by_order
                                : by_order[node.left] && by_order[node.right]);
        Findings& findings = by_order[id] ? of_order_ : of_graph_;
        if (!slots_[id].estimate.final()) findings.slots.push_back(&slots_[id]);
        if (is_call) findings.sites.push_back(&sites_[node.left]);
    }
}

void Evaluator::link(Site& site) {
    const Call& call = site.own.call();
    const auto shared = std::ranges::find(contexts_, call.rules, &RuleContext::rules);
    site.own.context() =
        shared != contexts_.end() ? &*shared : &contexts_.emplace_back(call.rules, subject_.clock());

    for (Site& other : sites_)
        if (&other != &site && other.own.call().invariant == call.invariant) site.twins.push_back(&other);

    std::vector<bool> depends(nodes_.size());
    depends[call.node] = true;
    for (NodeId id = call.node + 1; id < nodes_.size(); ++id)
        if (std::ranges::any_of(operands(id), [&](NodeId operand) -> bool { return depends[operand]; })) {
            depends[id] = true;
            site.dependants.push_back(id);
        }
}

std::vector<NodeId> Evaluator::operands(NodeId id) const {
    const Node& node = nodes_[id];
    if (node.operation == Operator::constant) return {};
    return node.operation == Operator::call ? sites_[node.left].inputs : std::vector{node.left, node.right};
}

void Evaluator::start(const Board& board, std::span<const std::string> names) {
    if (subject_.holds_memory()) release();
    subject_.set(board, names);
    forget();
}

void Evaluator::start(std::span<const std::uint64_t> closed_rows) {
    if (subject_.holds_memory()) release();
    subject_.set(closed_rows);
    forget();
}

CallState* Evaluator::prepare_call(NodeId id) {
    Site& site = sites_[nodes_[id].left];
    if (site.state == nullptr &&
        std::ranges::all_of(site.inputs, [&](NodeId input) { return settle(input); }))
        resolve(site);
    return site.state;
}

void Evaluator::set_robber_graph(const Board& board) {
    for (RuleContext& context : contexts_)
        if (context.rules().robber_graph) context.set_robber_graph(board);
}

void Evaluator::set_team(std::size_t cops) {
    if (team_) slots_[*team_].estimate = Estimate::of(Number(cops));
    of_graph_.forget();
    stale_ = true;
}

bool Evaluator::recall() {
    bool gained = false;
    for (Site& site : sites_)
        if (!slots_[site.own.call().node].estimate.final() && site.state != nullptr && site.state->limit())
            gained |= site.state->recall();
    for (Slot& slot : slots_) slot.stuck = slot.stuck && !gained;
    return gained;
}

Evidence Evaluator::proof(const Call& call) {
    const Site& site = sites_[nodes_[call.node].left];
    if (site.state == nullptr && !settle(call.node) && site.state == nullptr) throw obstacle(call.node);
    Budget& clock = subject_.clock();
    clock.reserve_time(0);
    std::optional<Evidence> evidence;
    const auto limit = attempt([&] { evidence = site.state->proof(); });
    clock.reserve_time(share_of_time_for_proof);
    if (limit) throw LimitExceeded(*limit);
    return *evidence;
}

void Evaluator::release() {
    for (Site& site : sites_) site.own.release();
    subject_.release();
}

bool Evaluator::settle_by_steps(NodeId id) {
    if (std::exchange(stale_, false))
        for (NodeId node = 0; node < nodes_.size(); ++node) update(node);
    while (narrow(id, {})) {
    }
    if (slots_[id].estimate.state == Estimate::State::failed) refuse(id);
    return is_exact(id);
}

// Returns whether a step was taken.
bool Evaluator::narrow(NodeId id, std::optional<Cut> cut) {
    const Node& node = nodes_[id];
    Slot& slot = slots_[id];
    if (node.truth) cut.reset();
    if (slot.estimate.final() || (slot.stuck && !cut)) return false;
    const bool stepped =
        node.operation == Operator::call ? narrow_call(sites_[node.left], cut) : narrow_operands(node, cut);
    if (!stepped && !cut) slot.stuck = true;
    return stepped;
}

bool Evaluator::narrow_operands(const Node& node, std::optional<Cut> cut) {
    const Estimate& left = slots_[node.left].estimate;
    const Estimate& right = slots_[node.right].estimate;
    const auto narrow_side = [&](bool is_left) {
        return narrow(is_left ? node.left : node.right,
                      steered_ ? cut_for_operand(node.operation, cut, is_left, is_left ? left : right,
                                                 is_left ? right : left)
                               : std::nullopt);
    };
    if (left.final() || right.final() || node.left == node.right) return narrow_side(!left.final());

    bool left_first = is_left_cheaper(node);
    // Only `and` and `or` can be settled while one side is wholly unknown.
    if (node.operation < Operator::both && left.bounded() != right.bounded()) left_first = !left.bounded();
    return narrow_side(left_first) || narrow_side(!left_first);
}

bool Evaluator::narrow_call(Site& site, std::optional<Cut> cut) {
    if (site.state == nullptr) {
        for (const NodeId input : site.inputs)
            if (narrow(input, {})) return true;
        if (!std::ranges::all_of(site.inputs, [&](NodeId input) { return is_exact(input); })) return false;
    }
    Estimate& estimate = slots_[site.own.call().node].estimate;
    try {
        if (site.state == nullptr) resolve(site);
        CallState& state = *site.state;
        // A twin, or the short way, may have got further than this node knows.
        const bool is_news = !state.first() &&
                             (!estimate.bounded() || state.known() != Bounds(estimate.lower, estimate.upper));
        if (!is_news && !state.ask(cut)) return false;
        estimate = Estimate::of(state.known());
    } catch (const InvalidInput& error) {
        site.failure = error.what();
        estimate.state = Estimate::State::failed;
    }
    slots_[site.own.call().node].stuck = false;
    for (const NodeId dependant : site.dependants) update(dependant);
    return true;
}

void Evaluator::resolve(Site& site) {
    CallState& own = site.own;
    own.begin();
    if (!site.inputs.empty()) take_arguments(site);
    site.state = &own;
    for (const Site* twin : site.twins)
        if (twin->state != nullptr && twin->state->arguments() == own.arguments() &&
            (twin->state->context() == own.context() ||
             twin->state->context()->rules() == own.context()->rules()))
            site.state = twin->state;
}

void Evaluator::take_arguments(Site& site) {
    const Call& call = site.own.call();
    try {
        for (std::size_t place = 0; place < call.arguments.size(); ++place)
            site.own.arguments()[place] =
                argument_value(call.invariant->parameters[place].name, value(call.arguments[place]));
        if (call.varying_rules.empty()) return;
        Rules rules = call.rules;
        for (const auto& [rule, node] : call.varying_rules) apply_rule(rules, rule, value(node));
        validate(rules);
        if (!site.varying_context || site.varying_context->rules() != rules)
            site.varying_context = std::make_unique<RuleContext>(rules, subject_.clock());
        site.own.context() = site.varying_context.get();
    } catch (const InvalidInput& error) {
        throw InvalidInput(fmt::format("{}: {}", call.text, error.what()));
    }
}

void Evaluator::update(NodeId id) {
    const Node& node = nodes_[id];
    Slot& slot = slots_[id];
    if (slot.estimate.final()) return;
    slot.stuck = false;
    if (node.operation != Operator::call) {
        slot.estimate = estimate(node.operation, slots_[node.left].estimate, slots_[node.right].estimate);
        return;
    }
    for (const NodeId input : sites_[node.left].inputs)
        if (slots_[input].estimate.state == Estimate::State::failed)
            slot.estimate.state = Estimate::State::failed;
}

void Evaluator::refuse(NodeId id) const {
    for (const NodeId operand : operands(id))
        if (slots_[operand].estimate.state == Estimate::State::failed) refuse(operand);
    const Node& node = nodes_[id];
    if (node.operation == Operator::call) throw InvalidInput(sites_[node.left].failure);
    throw InvalidInput(why_no_value(node.operation, value(node.left), value(node.right)));
}

Bounds Evaluator::bounds(NodeId id) const {
    const Node& node = nodes_[id];
    const Estimate& found = slots_[id].estimate;
    if (found.bounded()) return {found.lower, found.upper};
    if (node.operation == Operator::call) return sites_[node.left].own.prior();
    return node.truth ? Bounds(false, true) : Bounds();
}

LimitExceeded Evaluator::obstacle(NodeId id) const {
    assert(!slots_[id].estimate.final());
    for (const NodeId operand : operands(id))
        if (!slots_[operand].estimate.final()) return obstacle(operand);
    const Site& site = sites_[nodes_[id].left];
    const CallState& state = *site.state;
    const LimitExceeded& limit = state.limit().value();
    if (state.known() == state.prior()) return limit;
    return {limit.limit,
            fmt::format("{} is {}: {}", site.own.call().text, to_string(state.known()), limit.what())};
}

bool Evaluator::lacked_memory() const {
    return std::ranges::any_of(
        sites_, [](const Site& site) { return site.state != nullptr && site.state->lacked_memory(); });
}

std::vector<Explanation> Evaluator::explanations(std::span<const Item> columns) {
    std::vector<Explanation> all;
    for (Site& site : sites_) {
        const NodeId node = site.own.call().node;
        const auto column = std::ranges::find(columns, node, &Item::node);
        if (site.state == nullptr || slots_[node].estimate.state == Estimate::State::failed) continue;
        if (site.state != &site.own && column == columns.end()) continue;
        all.push_back(site.state->explanation());
        if (column != columns.end()) all.back().name = column->name;
    }
    return all;
}

}  // namespace pursuit::detail::expressions
