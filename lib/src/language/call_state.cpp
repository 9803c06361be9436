#include "language/call_state.hpp"

#include <fmt/format.h>

#include <new>
#include <utility>

namespace pursuit::detail {

CallState::CallState(const expressions::Call& call, Subject& subject)
    : inquiry_(*call.invariant, subject), call_(&call), invariant_(call.invariant),
      answerer_(call.make_answerer ? call.make_answerer(subject) : nullptr),
      is_whole_(invariant_->kind == Number::Kind::whole),
      prior_(invariant_->kind == Number::Kind::truth
                 ? Bounds(false, call.may_be_never ? Number::never() : true)
                 : Bounds(invariant_->least, Number::never())) {}

void CallState::release() {
    inquiry_.state_.reset();
    if (answerer_) answerer_->release();
    barred_.clear();
    limit_.reset();
    lacked_memory_ = false;
    games_.clear();
    untidy_ = false;
}

std::optional<std::size_t> CallState::threshold_for(expressions::Cut cut) const {
    const bool in_range = cut.at >= 0 && cut.at < 0x1p53;
    if (!in_range || !is_whole_) return {};
    auto most = static_cast<std::int64_t>(cut.at);
    if (!cut.inclusive && static_cast<double>(most) == cut.at) --most;
    if (most < 0 || most < known().lower || most >= known().upper || is_barred(most)) return {};
    return static_cast<std::size_t>(most);
}

bool CallState::ask(std::optional<expressions::Cut> cut) {
    // A threshold that rises with the lower bound would chase never for ever.
    constexpr unsigned most_open_asks = 8;
    if (cut && known().upper.is_never() && ++open_asks_ > most_open_asks) cut.reset();
    inquiry_.threshold_ = cut ? threshold_for(*cut) : std::nullopt;
    if (!inquiry_.threshold_ && !barred_.empty() && is_barred(known().lower)) return false;
    call_function();
    return true;
}

void CallState::call_function() {
    const Subject& subject = inquiry_.subject();
    const std::size_t games_before = subject.games().size();
    try {
        const auto step = [&] {
            accept(answerer_ ? answerer_->answer(inquiry_) : invariant_->function(inquiry_));
        };
        if (const auto limit = attempt(step)) bar(*limit);
    } catch (const std::bad_alloc&) {
        bar(LimitExceeded(Limit::memory, "the machine ran out of memory"));
    }
    inquiry_.first_ = false;
    for (const PlayedGame& game : subject.games().subspan(games_before)) {
        games_.push_back(game);
        untidy_ = true;
    }
}

void CallState::accept(const Finding& answer) {
    // The commonest case needs no checks. It copies by value, since a wide load of narrow stores stalls.
    constexpr Number::Kind kind = Number::Kind::whole;
    const auto& [lower, upper] = answer.bounds;
    if (first() && is_whole_ && lower.kind() == kind && upper.kind() == kind &&
        lower.whole() <= upper.whole())
        inquiry_.known_ = {lower.whole(), upper.whole()};
    else if (!tighten(answer.bounds) && !first() && !answer.stopped_by)
        bar(LimitExceeded(Limit::size, fmt::format("{} gives no tighter bounds", invariant_->name)));
    if (answer.stopped_by) bar(*answer.stopped_by);
}

bool CallState::recall() {
    return invariant_->recall && !known().decided() && tighten(invariant_->recall(inquiry_));
}

bool CallState::tighten(Bounds answer) {
    const Invariant& invariant = *invariant_;
    for (Number* end : {&answer.lower, &answer.upper}) {
        if (call_->may_be_never && end->is_never()) continue;
        if (invariant.kind == Number::Kind::truth) *end = *end > 0;
        else if (invariant.kind == Number::Kind::real) *end = end->real();
        else if (end->is_whole()) *end = end->whole();
    }
    const Bounds met{std::max(known().lower, answer.lower), std::min(known().upper, answer.upper)};
    if (met.lower > met.upper || met.upper == Bounds().lower)
        throw InvalidInput(fmt::format("{} gave the bounds {} to {}, after {} to {}", invariant.name,
                                       to_string(answer.lower), to_string(answer.upper),
                                       to_string(known().lower), to_string(known().upper)));
    return std::exchange(inquiry_.known_, met) != met;
}

void CallState::bar(const LimitExceeded& limit) {
    untidy_ = true;
    barred_.push_back(inquiry_.threshold_ ? Number(*inquiry_.threshold_) : known().lower);
    limit_ = limit;
    lacked_memory_ |= limit.limit != Limit::time && limit.limit != Limit::cops;
}

Explanation CallState::explanation() {
    Explanation found;
    inquiry_.threshold_.reset();
    const auto tell = [&] {
        found = answerer_ ? answerer_->explain(inquiry_) : invariant_->explain(inquiry_);
    };
    if (answerer_ || invariant_->explain)
        if (const auto limit = attempt(tell)) {
            found.text = fmt::format("No further explanation: {}.", limit->what());
            found.stopped_by = limit->what();
        }
    found.name = call_->text;
    found.invariant = invariant_->name;
    found.arguments = arguments();
    found.rules = context()->rules();
    found.value = known();
    found.games = games_;  // not those that only the explanation needs
    for (const PlayedGame& game : games_)
        if (std::ranges::count(found.engines, game.engine) == 0) found.engines.emplace_back(game.engine);
    return found;
}

}  // namespace pursuit::detail
