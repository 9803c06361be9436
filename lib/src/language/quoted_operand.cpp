// An invariant of the members of a specification. Each member in turn is a Subject of its own, under the
// Budget of the graph at hand, and is made on bit rows where its operations allow.
//
// A step of `min` or `max` is one pass over the members. With a threshold, each is asked only which side it
// is on, and the pass ends at the first that settles that for all. Without one, each is asked whether it
// beats the best so far, and only then for its value. The members' bounds are kept for the next pass.
#include "graph/workspace.hpp"
#include "language/binding.hpp"
#include "language/call_state.hpp"
#include "language/quoted.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pursuit::detail::expressions {
namespace {

/// One call of a CallTree. The parts of a tree are listed with the typed call last.
struct Part {
    /// Where an argument comes from: the value of an earlier part, or else an argument of the whole.
    struct Origin {
        bool is_part;
        std::size_t place;
    };

    Call call;
    bool has_outer_rules;
    std::vector<Origin> arguments;
};

/// Asks the parts of one member after another.
class MemberInquiry {
public:
    MemberInquiry(std::span<const Part> parts, families::Specification members, Subject& outer, Wanted wanted)
        : parts_(parts), members_(std::move(members)), edits_(members_.term.edits_on_bits()), outer_(outer),
          member_(outer.clock().remaining(), wanted, nullptr), standard_({}, outer.clock()) {
        states_.reserve(parts.size());
        for (const Part& part : parts) states_.emplace_back(part.call, member_);
    }
    MemberInquiry(const MemberInquiry&) = delete;
    MemberInquiry& operator=(const MemberInquiry&) = delete;
    ~MemberInquiry() { release(); }

    void rewind() {
        release();
        member_.clock() = outer_.budget();
        members_.term.rewind();
    }
    bool advance() { return members_.advance(); }
    std::string label() const { return members_.term.label(); }

    /// Makes the present member, or returns false if it does not exist. Throws LimitExceeded.
    bool load(const Inquiry& whole) {
        release();
        const Budget& budget = outer_.budget();
        budget.spend(64);
        if (!(has_room_on_bits(whole) ? load_bits() : load_board(budget))) return false;
        if (budget.has_time_limit()) member_.clock().restart(budget.elapsed());
        return is_loaded_ = true;
    }
    bool is_loaded() const { return is_loaded_; }

    /// Takes a step with the typed call, once those that it waits for are settled. Returns false if limits
    /// bar that.
    bool ask(const Inquiry& whole, std::optional<Cut> cut) {
        try {
            for (; begun_ < states_.size(); begin(begun_++, whole))
                while (begun_ > 0 && !states_[begun_ - 1].known().decided())
                    if (!states_[begun_ - 1].ask({})) return false;
            return states_.back().ask(cut);
        } catch (const InvalidInput& refusal) {
            throw InvalidInput(fmt::format("{}: {}", label(), refusal.what()));
        }
    }

    const Bounds& prior() const { return states_.back().prior(); }
    const Bounds& known() const { return begun_ == states_.size() ? states_.back().known() : prior(); }

    /// After `ask` has returned false.
    LimitExceeded limit() const { return states_[begun_ - 1].limit().value(); }

    Explanation explanation() {
        return begun_ == states_.size() ? states_.back().explanation() : Explanation{};
    }
    std::span<const PlayedGame> games() const { return member_.games(); }

    void release() {
        is_loaded_ = false;
        begun_ = 0;
        if (!member_.holds_memory() && !board_) return;
        for (CallState& state : states_) state.release();
        member_.release();
        board_.reset();
        memory_ = {};
    }

private:
    bool has_room_on_bits(const Inquiry& whole) const {
        return edits_ && outer_.is_small() && whole.subject().clock().engine() == Engine::automatic &&
               outer_.order() > *edits_ && outer_.order() + *edits_ <= small::capacity<std::uint64_t>;
    }

    bool load_bits() {
        families::SmallGraph graph = outer_.wide_bit_graph();
        if (!members_.term.edit_bits(graph)) return false;
        member_.set(std::span(graph.closed).first(graph.order));
        return true;
    }

    bool load_board(const Budget& budget) {
        if (outer_.directed()) outer_.note_that_arcs_matter();
        board_ = members_.build(&outer_.board(), budget);
        if (!board_) return false;
        memory_ = charge_workspace(budget, *board_, {8, 16}, "the member");
        member_.set(*board_, {});
        return true;
    }

    void begin(std::size_t index, const Inquiry& whole) {
        const Part& part = parts_[index];
        CallState& state = states_[index];
        state.begin();
        state.context() = part.has_outer_rules ? &whole.context() : &standard_;
        for (std::size_t place = 0; place < part.arguments.size(); ++place) {
            const auto [is_part, from] = part.arguments[place];
            state.arguments()[place] = is_part ? argument_value(part.call.invariant->parameters[place].name,
                                                                states_[from].known().lower)
                                               : whole.arguments()[from];
        }
    }

    std::span<const Part> parts_;
    families::Specification members_;
    std::optional<std::size_t> edits_;
    Subject& outer_;
    std::optional<Board> board_;
    Charge memory_;
    Subject member_;
    RuleContext standard_;
    std::vector<CallState> states_;  ///< By part.
    std::size_t begun_ = 0;          ///< The parts that have their arguments.
    bool is_loaded_ = false;
};

class OneMember final : public Answerer {
public:
    OneMember(std::span<const Part> parts, const families::Specification& member, Subject& outer)
        : member_(parts, member, outer, {.explanations = outer.wanted().explanations}) {}

    Finding answer(Inquiry& inquiry) override {
        if (inquiry.first() || !member_.is_loaded()) {
            member_.rewind();
            if (!member_.load(inquiry))
                throw InvalidInput(fmt::format("{} does not exist: there is no such edge or vertex to choose",
                                               member_.label()));
        }
        std::optional<Cut> cut;
        if (inquiry.threshold()) cut = {static_cast<double>(*inquiry.threshold())};
        const std::size_t games_before = member_.games().size();
        bool stepped = member_.ask(inquiry, cut);
        while (stepped && !inquiry.first() && member_.known() == inquiry.known())
            stepped = member_.ask(inquiry, cut);
        for (const PlayedGame& game : member_.games().subspan(games_before)) inquiry.subject().note(game);
        return {member_.known(), stepped ? std::nullopt : std::optional(member_.limit())};
    }

    // The facts would name vertices of the member as those of the graph at hand.
    Explanation explain(Inquiry& /*inquiry*/) override { return {.text = member_.explanation().text}; }

    void release() override { member_.release(); }

private:
    MemberInquiry member_;
};

class ExtremeMember final : public Answerer {
public:
    ExtremeMember(std::span<const Part> parts, const families::Specification& members, Subject& outer,
                  Extreme extreme)
        : member_(parts, members, outer, {}), is_max_(extreme == Extreme::max) {}

    Finding answer(Inquiry& inquiry) override {
        if (inquiry.first()) release();
        if (inquiry.first() && !inquiry.threshold()) return inquiry.known();
        Pass pass{inquiry, inquiry.known()};
        if (auto limit = attempt([&] { run(pass); })) pass.limit = std::move(limit);
        member_.release();
        return {pass.found, answers(pass.found, inquiry) ? std::nullopt : pass.limit};
    }

    Explanation explain(Inquiry& /*inquiry*/) override {
        if (!best_) return {};
        const auto& [place, label] = *best_;
        return {.text = fmt::format("on {} it is {}", label, to_string(seen_[place])),
                .facts = {{"member", label}}};
    }

    void release() override {
        member_.release();
        seen_.clear();
        if (static_cast<double>(seen_.capacity() * sizeof(Bounds)) > free_workspace) seen_.shrink_to_fit();
        memory_ = {};
        best_.reset();
    }

private:
    struct Pass {
        const Inquiry& inquiry;
        Bounds found;
        std::optional<LimitExceeded> limit{};
    };

    static bool answers(const Bounds& bounds, const Inquiry& inquiry) {
        const auto threshold = inquiry.threshold();
        return bounds.decided() || (threshold && (bounds.upper <= *threshold || bounds.lower > *threshold));
    }

    // One member moves the near end of the bounds, and it takes all to move the far end.
    Number& near(Bounds& bounds) const { return is_max_ ? bounds.lower : bounds.upper; }
    Number& far(Bounds& bounds) const { return is_max_ ? bounds.upper : bounds.lower; }
    bool beats(Number one, Number other) const { return is_max_ ? one > other : one < other; }

    void run(Pass& pass) {
        Number farthest = near(pass.found);
        std::size_t count = 0;
        member_.rewind();
        do {
            if (!member_.load(pass.inquiry)) continue;
            Bounds& own = bounds_of(count, pass.inquiry);
            narrow(own, count > 0, pass);
            if (pass.inquiry.subject().wanted().explanations &&
                (!best_ || beats(near(own), near(seen_[best_->first]))))
                best_.emplace(count, member_.label());
            ++count;
            if (beats(near(own), near(pass.found))) near(pass.found) = near(own);
            if (beats(far(own), farthest)) farthest = far(own);
            if (answers(pass.found, pass.inquiry) || (pass.limit && pass.limit->limit == Limit::time)) return;
        } while (member_.advance());
        if (count == 0) pass.found = is_max_ ? Number(0) : Number::never();
        else if (beats(far(pass.found), farthest)) far(pass.found) = farthest;
    }

    Bounds& bounds_of(std::size_t place, const Inquiry& inquiry) {
        if (place < seen_.size()) return seen_[place];
        recharge_workspace(inquiry.budget(), memory_, static_cast<double>(2 * place * sizeof(Bounds)),
                           "the bounds on the members");
        return seen_.emplace_back(member_.prior());
    }

    void narrow(Bounds& own, bool has_rival, Pass& pass) {
        const Number best = near(pass.found);
        while (!answers(own, pass.inquiry) && beats(far(own), best)) {
            std::optional<Cut> cut;
            if (const auto threshold = pass.inquiry.threshold()) cut = {static_cast<double>(*threshold)};
            else if (has_rival && !beats(near(own), best)) cut = {best.real(), is_max_};
            if (!member_.ask(pass.inquiry, cut)) {
                // A want of memory is not to be hidden, since a stream can then give this graph more.
                if (LimitExceeded limit = member_.limit(); !pass.limit || limit.limit != Limit::cops)
                    pass.limit.emplace(limit.limit, fmt::format("{}: {}", member_.label(), limit.what()));
                return;
            }
            own = {std::max(own.lower, member_.known().lower), std::min(own.upper, member_.known().upper)};
        }
    }

    MemberInquiry member_;
    bool is_max_;
    std::vector<Bounds> seen_;  ///< By member.
    Charge memory_;
    std::optional<std::pair<std::size_t, std::string>> best_;  ///< Its place and label, for an explanation.
};

/// Lists the parts of `tree`, and gives `whole` and its `row` the arguments that they need from outside.
/// Returns a text that is the same for equal trees.
std::string list_parts(const CallTree& tree, bool under_outer_rules, std::vector<Part>& parts, Call& whole,
                       Invariant& row) {
    const Invariant& invariant = *tree.call.invariant;
    Part part{tree.call, under_outer_rules && tree.has_outer_rules, {}};
    std::string key = fmt::format("{}(", static_cast<const void*>(&invariant));
    for (std::size_t place = 0; place < invariant.parameters.size(); ++place, key += ',') {
        const auto fallback =
            std::ranges::find(tree.fallbacks, place, [](const auto& own) { return own.first; });
        if (fallback != tree.fallbacks.end()) {
            key += list_parts(fallback->second, part.has_outer_rules, parts, whole, row);
            part.arguments.push_back({true, parts.size() - 1});
        } else {
            part.arguments.push_back({false, whole.arguments.size()});
            whole.arguments.push_back(tree.call.arguments[place]);
            row.parameters.push_back({invariant.parameters[place].name});
        }
    }
    row.cost = std::max(row.cost, invariant.cost);
    parts.push_back(std::move(part));
    return key + ')';
}

}  // namespace

Call call_on_members(Program& program, const CallTree& tree, const Operand& operand) {
    const Invariant& asked = *tree.call.invariant;
    const Extreme extreme = operand.extreme;
    Call whole{.rules = tree.call.rules,
               .varying_rules = tree.call.varying_rules,
               .text = tree.call.text,
               .graphs = extreme == Extreme::none ? 2.0F : 16.0F,
               .may_be_never = extreme == Extreme::min};
    Invariant row{.name = whole.text,
                  .takes_rules = asked.takes_rules,
                  .kind = asked.kind,
                  .cost = Invariant::Cost::polynomial,
                  .least = extreme == Extreme::max && asked.least > 0 ? Number(0) : asked.least};
    const auto parts = std::make_shared<std::vector<Part>>();
    const std::string key = list_parts(tree, true, *parts, whole, row);
    whole.invariant =
        &program.derived_row(fmt::format("{} {} {}", static_cast<int>(extreme), key, operand.text), row);
    whole.make_answerer = [parts, members = operand.members,
                           extreme](Subject& outer) -> std::unique_ptr<Answerer> {
        if (extreme == Extreme::none) return std::make_unique<OneMember>(*parts, members, outer);
        return std::make_unique<ExtremeMember>(*parts, members, outer, extreme);
    };
    return whole;
}

}  // namespace pursuit::detail::expressions
