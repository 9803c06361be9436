// Stepping through ranges. A slot's bounds cut its range short, so only a family's own condition, such as
// being a prime power, is tried number by number.
#include "families/term.hpp"

#include <pursuit/errors.hpp>

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <limits>
#include <numeric>

namespace pursuit::detail::families {

std::int64_t Range::from(std::int64_t least) const {
    if (least <= first) return first;
    if (least > last) return last + 1;
    const auto gap = [](std::int64_t low, std::int64_t high) {  // which may not fit in 63 bits
        return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
    };
    const auto stride = static_cast<std::uint64_t>(step);
    const std::uint64_t ahead = (stride - gap(first, least) % stride) % stride;
    return ahead > gap(least, last) ? last + 1 : least + static_cast<std::int64_t>(ahead);
}

Term::Term(const Definition& definition, std::vector<Term> operands, std::vector<Range> ranges)
    : definition_(&definition), operands_(std::move(operands)), ranges_(std::move(ranges)) {
    if (definition.arity == Arity::choice) {
        const Range range =
            ranges_.empty() ? Range{0, std::numeric_limits<std::int64_t>::max() - 1} : ranges_[0];
        if (range.from(0) > range.last)
            throw InvalidInput(
                fmt::format("in {}, {} must be at least 0", definition.usage(), definition.placeholder(0)));
        choices_ = range;
        choice_.index = static_cast<std::size_t>(range.from(0));
        ranges_.clear();
        return;
    }
    counters_.resize(ranges_.size());
    rewind_from(0);
    if (skip_absent()) return;
    rewind_from(0);
    const bool single =
        std::ranges::all_of(ranges_, [](const Range& range) { return range.first == range.last; });
    throw InvalidInput(fmt::format("{}{} does not exist: in {}, {}",
                                   single ? "" : "the range has no member; ", label(), definition.usage(),
                                   why_absent()));
}

Term::Term(const Definition& definition, std::string_view word, Board board)
    : definition_(&definition),
      written_(std::make_shared<const Written>(Written{std::string(word), std::move(board)})) {}

double Term::number(std::size_t slot) const {
    if (ranges_[slot].places == 0) return static_cast<double>(counters_[slot]);
    // Rounded once and correctly, so that 0.5 and 0.50 are the same number on every platform.
    const std::string text = fmt::format("{}e-{}", counters_[slot], ranges_[slot].places);
    double value = 0;
    fast_float::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

std::vector<double> Term::numbers() const {
    if (choices_) return {real(choice_.index)};
    std::vector<double> all;
    all.reserve(ranges_.size());
    for (std::size_t slot = 0; slot < ranges_.size(); ++slot) all.push_back(number(slot));
    if (all.size() < definition_->slots.size())
        all.push_back(definition_->arity == Arity::square ? all[0] : 1);
    return all;
}

// The bound that a slot is above, if any.
std::optional<double> Term::exceeded_bound(std::size_t slot) const {
    const auto most = definition_->slot(slot).most;
    if (most == nullptr || number(slot) <= most(number(0))) return std::nullopt;
    return most(number(0));
}

std::string Term::why_absent() const {
    const std::vector<double> values = numbers();
    for (std::size_t slot = 0; slot < values.size(); ++slot) {
        const std::int64_t least = definition_->slot(slot).least;
        if (values[slot] < static_cast<double>(least))
            return fmt::format("{} must be at least {}", definition_->placeholder(slot), least);
        if (const auto most = exceeded_bound(slot))
            return fmt::format("{} must be at most {} here", definition_->placeholder(slot), *most);
    }
    return std::string(definition_->condition.text);
}

void Term::rewind_from(std::size_t slot) {
    for (; slot < ranges_.size(); ++slot) counters_[slot] = ranges_[slot].first;
}

// Moves the counters forward until they name a member, if they do not already.
bool Term::skip_absent() {
    constexpr std::size_t patience = 1'000'000;
    const bool square = definition_->arity == Arity::square && ranges_.size() == 1;
    const auto holds = definition_->condition.holds;
    for (std::size_t skipped = 0; skipped < patience; ++skipped) {
        std::size_t slot = 0;
        for (; slot < ranges_.size(); ++slot) {
            counters_[slot] =
                ranges_[slot].from(std::max(counters_[slot], definition_->slot(square ? 1 : slot).least));
            if (counters_[slot] > ranges_[slot].last || exceeded_bound(slot)) break;
        }
        if (slot == ranges_.size() && (holds == nullptr || holds(numbers()))) return true;
        if (slot == 0) return false;
        ++counters_[slot - 1];
        rewind_from(slot);
    }
    throw LimitExceeded(
        fmt::format("none of the {} members before {} exists; narrow the range", patience, label()));
}

void Term::rewind() {
    if (choices_) choice_.index = static_cast<std::size_t>(choices_->from(0));
    if (!counters_.empty()) {
        rewind_from(0);
        skip_absent();
    }
    for (Term& operand : operands_) operand.rewind();
}

bool Term::advance() {
    if (!counters_.empty()) {
        ++counters_.back();
        if (skip_absent()) return true;
        rewind_from(0);
        skip_absent();
    }
    return std::any_of(operands_.rbegin(), operands_.rend(), [](Term& operand) { return operand.advance(); });
}

bool Term::advance_choices() {
    if (choices_) {
        const std::int64_t next = choices_->from(static_cast<std::int64_t>(choice_.index) + 1);
        choice_.index = static_cast<std::size_t>(next);
        if (next <= choices_->last && choice_.index < choice_.available) return true;
        choice_.index = static_cast<std::size_t>(choices_->from(0));
    }
    return std::any_of(operands_.rbegin(), operands_.rend(),
                       [](Term& operand) { return operand.advance_choices(); });
}

bool Term::random() const {
    return definition_->random || std::ranges::any_of(operands_, &Term::random);
}

std::size_t Term::uses_of_given() const {
    std::size_t uses = definition_ == &graph_at_hand() ? 1 : 0;
    for (const Term& operand : operands_) uses += operand.uses_of_given();
    return uses;
}

bool Term::is_plural() const {
    const auto is_open = [](const Range& range) { return range.first != range.last; };
    return (choices_ && is_open(*choices_)) || std::ranges::any_of(ranges_, is_open) ||
           std::ranges::any_of(operands_, &Term::is_plural);
}

std::string Term::label(std::string_view given) const {
    if (definition_ == &graph_at_hand()) return std::string(given);
    std::string text(definition_->name);
    if (written_) return text + ':' + written_->word;
    for (const Term& operand : operands_) {
        text += &operand == &operands_.front() ? "(" : "; ";
        text += operand.label(given);
    }
    for (std::size_t slot = 0; slot < ranges_.size(); ++slot) {
        text += !operands_.empty() ? "; " : slot == 0 ? ":" : ",";
        text += ranges_[slot].places == 0 ? std::to_string(counters_[slot]) : fmt::format("{}", number(slot));
    }
    if (choices_) text += fmt::format("; {}", choice_.index);
    return operands_.empty() ? text : text + ')';
}

void Term::list_parameters(std::vector<Parameter>& parameters) const {
    for (const Term& operand : operands_) operand.list_parameters(parameters);
    for (std::size_t slot = 0; const double value : numbers())
        parameters.push_back({std::string(definition_->slot(slot++).name), value});
}

// Without a budget, no limit is checked.
Plan Term::plan_within(Setting& setting, const Budget* budget) {
    if (definition_ == &graph_at_hand()) return *setting.given;
    choice_.available = 0;
    Call call{.numbers = numbers(), .choice = &choice_, .written = written_ ? &written_->board : nullptr};
    for (Term& operand : operands_) call.operands.push_back(operand.plan_within(setting, budget));
    const bool has_arcs = std::ranges::any_of(call.operands, &Plan::directed);
    if (has_arcs && definition_->arcs == Arcs::refused)
        throw InvalidInput(fmt::format("{} has several meanings on a directed graph; to drop the directions, "
                                       "write undirected(G) for G",
                                       definition_->name));
    if (definition_->random) {
        call.entropy = {setting.seed, setting.sample, setting.drawn++};
        for (const double value : call.numbers) call.entropy.push_back(std::bit_cast<std::uint64_t>(value));
    }
    Plan result = definition_->plan(call);
    result.directed = has_arcs && definition_->arcs == Arcs::kept;
    if (budget == nullptr) return result;
    check_limits(result.order, result.size, *budget);
    double bytes = bytes_to_build(result.order, result.size);
    for (const Plan& operand : call.operands) bytes += bytes_to_build(operand.order, operand.size);
    budget->require(bytes, "building it");
    return result;
}

// A planned size may be an estimate, and then so is an order that is worked out from it.
bool Term::counts_edges() const {
    return definition_->vertices >= Vertices::from_edges ||
           std::ranges::any_of(operands_, &Term::counts_edges);
}

std::optional<double> Term::foreseen_order(Setting setting) {
    if (counts_edges()) return {};
    return plan_within(setting, nullptr).order;
}

std::vector<Vertex> Term::inherited_vertices(std::size_t order) const {
    std::vector<Vertex> kept;
    if (definition_ == &graph_at_hand()) {
        kept.resize(order);
        std::iota(kept.begin(), kept.end(), Vertex{0});
    } else if (definition_->vertices == Vertices::of_first || definition_->vertices == Vertices::also_edges) {
        kept = operands_.front().inherited_vertices(order);
        if (choice_.lost && *choice_.lost < kept.size())
            kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(*choice_.lost));
    }
    return kept;
}

std::optional<std::size_t> Term::edits_on_bits() const {
    if (definition_ == &graph_at_hand()) return 0;
    const auto within = definition_->edit_bits != nullptr ? operands_.front().edits_on_bits() : std::nullopt;
    return within ? std::optional(*within + 1) : std::nullopt;
}

bool Term::edit_bits(SmallGraph& graph) {
    choice_.available = 0;
    return operands_.empty() ||
           (operands_.front().edit_bits(graph) && definition_->edit_bits(graph, choice_));
}

std::optional<double> Specification::foreseen_order(const Board* given) {
    const Plan at_hand = given != nullptr ? families::given(*given) : Plan{};
    return term.foreseen_order({.sample = sample.value_or(1), .given = &at_hand});
}

std::optional<Board> Specification::build(const Board* given, const Budget& budget) {
    const Plan at_hand = given != nullptr ? families::given(*given) : Plan{};
    Setting setting{.sample = sample.value_or(1), .given = &at_hand};
    try {
        return term.plan(setting, budget).build(budget).board;
    } catch (const NoSuchChoice&) {
        return {};
    } catch (const LimitExceeded& limit) {
        throw LimitExceeded(limit.limit, fmt::format("{:.100}: {}", term.label(), limit.what()));
    }
}

}  // namespace pursuit::detail::families
