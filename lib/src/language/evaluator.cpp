#include "language/evaluator.hpp"

#include "language/binding.hpp"

#include <fmt/core.h>

#include <cassert>
#include <utility>

namespace pursuit::detail::expressions {

Evaluator::Evaluator(const Program& program, Options options, bool explains, std::shared_mutex* memory_lock)
    : nodes_(program.nodes()), options_(std::move(options)), subject_(options_, memory_lock),
      slots_(nodes_.size()) {
    if (explains)
        options_.progress = [this, report = std::move(options_.progress)](const Progress& progress) {
            if (asked_ != nullptr) asked_->note_engine(progress.engine);
            if (report) report(progress);
        };
    sites_.reserve(program.calls().size());
    for (const Call& call : program.calls()) {
        sites_.push_back({.own = CallState(call, subject_), .inputs = call.inputs()});
        sites_.back().own.notes_engines = explains;
    }
    for (Site& site : sites_) link(site);
    std::vector<bool> by_order(nodes_.size());
    for (NodeId id = 0; id < nodes_.size(); ++id) {
        const Node& node = nodes_[id];
        if (node.operation == Operator::constant) slots_[id].estimate = Estimate::of(node.value);
        else update(id);
        const bool is_call = node.operation == Operator::call;
        // Explanations list what was asked of the present graph, so for them nothing is kept.
        by_order[id] = slots_[id].estimate.final() ||
                       (is_call ? !explains && program.calls()[node.left].invariant->name == "n"
                                : by_order[node.left] && by_order[node.right]);
        Findings& findings = by_order[id] ? of_order_ : of_graph_;
        if (!slots_[id].estimate.final()) findings.slots.push_back(&slots_[id]);
        if (is_call) findings.sites.push_back(&sites_[node.left]);
    }
}

Options Evaluator::options_for(const Call& call, const Rules& rules) const {
    Options options = options_;
    options.rules = rules;
    options.cops.reset();
    // The sweep is a way to play Rules, and means nothing to other invariants.
    if (!call.invariant->takes_rules && options.engine == Engine::sweep) options.engine = Engine::automatic;
    return options;
}

void Evaluator::link(Site& site) {
    const Call& call = site.own.call();
    Options wanted = options_for(call, call.rules);
    const auto shared = std::ranges::find_if(contexts_, [&](const RuleContext& context) {
        return context.options().rules == wanted.rules && context.options().engine == wanted.engine;
    });
    site.own.context = shared != contexts_.end() ? &*shared : &contexts_.emplace_back(std::move(wanted));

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

void Evaluator::set_robber_graph(const Board& board) {
    for (RuleContext& context : contexts_)
        if (context.options().rules.robber_graph) context.set_robber_graph(board);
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
        const bool steered = options_.shortcuts.early_stop;
        return narrow(is_left ? node.left : node.right,
                      steered ? cut_for_operand(node.operation, cut, is_left, is_left ? left : right,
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
        CallState& state = *(asked_ = site.state);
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
        if (twin->state != nullptr && twin->state->arguments == own.arguments &&
            (twin->state->context == own.context ||
             twin->state->context->options().rules == own.context->options().rules))
            site.state = twin->state;
}

void Evaluator::take_arguments(Site& site) {
    const Call& call = site.own.call();
    try {
        for (std::size_t place = 0; place < call.arguments.size(); ++place)
            site.own.arguments[place] =
                argument_value(call.invariant->parameters[place].name, value(call.arguments[place]));
        if (call.varying_rules.empty()) return;
        Rules rules = call.rules;
        for (const auto& [rule, node] : call.varying_rules) apply_rule(rules, rule, value(node));
        validate(rules);
        if (!site.varying_context || site.varying_context->options().rules != rules)
            site.varying_context = std::make_unique<RuleContext>(options_for(call, rules));
        site.own.context = site.varying_context.get();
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
    asked_ = nullptr;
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
