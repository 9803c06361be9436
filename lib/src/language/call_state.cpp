#include "language/call_state.hpp"

#include "questions/rows.hpp"

#include <fmt/core.h>

#include <new>
#include <utility>

namespace pursuit {

const Board& Inquiry::board() const {
    return static_cast<const detail::CallState&>(*this).subject().board();
}

std::string Inquiry::name(Vertex vertex) const {
    return static_cast<const detail::CallState&>(*this).subject().name(vertex);
}

std::size_t Inquiry::argument(std::string_view parameter) const {
    const auto& self = static_cast<const detail::CallState&>(*this);
    const Invariant& invariant = *self.call().invariant;
    for (std::size_t place = 0; place < invariant.parameters.size(); ++place)
        if (invariant.parameters[place].name == parameter) return self.arguments[place];
    throw InvalidInput(fmt::format("{} has no parameter '{}'", invariant.name, parameter));
}

Options Inquiry::options() const {
    return budget().remaining();
}

const detail::Budget& Inquiry::budget() const {
    const auto& self = static_cast<const detail::CallState&>(*this);
    self.untidy_ = true;
    return self.budget_ ? *self.budget_
                        : self.budget_.emplace(self.subject().budget(), self.context->options());
}

namespace detail {

RuleContext::RuleContext(Options options)
    : options_(std::move(options)),
      plays_small_graphs_(options_.engine == Engine::automatic && small::can_play(options_.rules)) {}

CallState::CallState(const expressions::Call& call, Subject& subject)
    : arguments(call.arguments.size()), call_(&call), invariant_(call.invariant),
      is_whole_(invariant_->kind == Number::Kind::whole), subject_(&subject) {
    const Invariant& invariant = *call.invariant;
    if (invariant.kind == Number::Kind::truth) prior_ = {false, true};
    else if (is_built_in(invariant))
        prior_.lower = invariant.kind == Number::Kind::real ? Number(0.0) : Number(0);
}

void CallState::release() {
    state_.reset();  // first, as it may refer to the budget
    budget_.reset();
    barred_.clear();
    limit_.reset();
    lacked_memory_ = false;
    engines_.clear();
    untidy_ = false;
}

std::optional<std::size_t> CallState::threshold_for(expressions::Cut cut) const {
    const bool in_range = cut.at >= 0 && cut.at < 0x1p53;
    if (!in_range || !is_whole_) return {};
    auto most = static_cast<std::int64_t>(cut.at);
    if (!cut.inclusive && static_cast<double>(most) == cut.at) --most;
    if (most < 0 || most < known_.lower || most >= known_.upper || is_barred(most)) return {};
    return static_cast<std::size_t>(most);
}

bool CallState::ask(std::optional<expressions::Cut> cut) {
    // A threshold that rises with the lower bound would chase never for ever.
    constexpr unsigned most_open_asks = 8;
    if (cut && known_.upper.is_never() && ++open_asks_ > most_open_asks) cut.reset();
    threshold_ = cut ? threshold_for(*cut) : std::nullopt;
    if (!threshold_ && !barred_.empty() && is_barred(known_.lower)) return false;
    call_function();
    return true;
}

void CallState::call_function() {
    try {
        accept(invariant_->function(*this));
    } catch (const PartlyDecided& limit) {
        // From a user's function, these are bounds on whatever it called.
        if (is_built_in(*invariant_)) tighten({limit.lower, limit.upper});
        bar(limit);
    } catch (const LimitExceeded& limit) {
        bar(limit);
    } catch (const std::bad_alloc&) {
        bar(LimitExceeded(Limit::memory, "the machine ran out of memory"));
    }
    first_ = false;
}

void CallState::accept(const Bounds& answer) {
    // The commonest case needs no checks. It copies by value, since a wide load of narrow stores stalls.
    constexpr Number::Kind kind = Number::Kind::whole;
    if (first_ && is_whole_ && answer.lower.kind() == kind && answer.upper.kind() == kind &&
        answer.lower.whole() <= answer.upper.whole())
        known_ = {answer.lower.whole(), answer.upper.whole()};
    else if (!tighten(answer) && !first_)
        bar(LimitExceeded(Limit::size, fmt::format("{} gives no tighter bounds", invariant_->name)));
}

bool CallState::tighten(Bounds answer) {
    const Invariant& invariant = *invariant_;
    for (Number* end : {&answer.lower, &answer.upper}) {
        if (invariant.kind == Number::Kind::truth) *end = *end > 0;
        else if (invariant.kind == Number::Kind::real) *end = end->real();
        else if (end->is_whole()) *end = end->whole();
    }
    const Bounds met{std::max(known_.lower, answer.lower), std::min(known_.upper, answer.upper)};
    if (met.lower > met.upper || met.upper == Bounds().lower)
        throw InvalidInput(fmt::format("{} gave the bounds {} to {}, after {} to {}", invariant.name,
                                       to_string(answer.lower), to_string(answer.upper),
                                       to_string(known_.lower), to_string(known_.upper)));
    return std::exchange(known_, met) != met;
}

void CallState::bar(const LimitExceeded& limit) {
    untidy_ = true;
    barred_.push_back(threshold_ ? Number(*threshold_) : known_.lower);
    limit_ = limit;
    lacked_memory_ |= limit.limit != Limit::time && limit.limit != Limit::cops;
}

void CallState::note_engine(std::string_view engine) {
    if (!notes_engines || engine.empty() || std::ranges::count(engines_, engine) > 0) return;
    untidy_ = true;
    engines_.emplace_back(engine);
}

Explanation CallState::explanation() {
    const Invariant& invariant = *invariant_;
    std::vector<std::string> engines = engines_;  // not those that only the explanation needs
    Explanation found;
    try {
        threshold_.reset();
        if (invariant.explain) found = invariant.explain(*this);
    } catch (const LimitExceeded& limit) {
        found.text = fmt::format("No further explanation: {}.", limit.what());
    }
    found.name = call_->text;
    found.invariant = invariant.name;
    found.arguments = arguments;
    found.rules = context->options().rules;
    found.value = known_;
    found.engines = std::move(engines);
    return found;
}

}  // namespace detail
}  // namespace pursuit
