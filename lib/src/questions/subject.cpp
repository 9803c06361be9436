#include "questions/subject.hpp"

#include "graph/graph_invariants.hpp"

#include <fmt/format.h>

namespace pursuit {
namespace detail {

void Subject::set(const Board& board, std::span<const std::string> names) {
    board_ = &board;
    names_ = names;
    budget_.restart();
    order_ = board.order();
    is_small_ = !board.directed() && order_ >= 1 && order_ <= 64;
    if (!is_small_) return;
    if (order_ <= 16) copy_edges(board, narrow_ = {.order = order_});
    else if (order_ <= 32) copy_edges(board, middle_ = {.order = order_});
    else copy_edges(board, wide_ = {.order = order_});
}

void Subject::set(std::span<const std::uint64_t> closed_rows) {
    board_ = nullptr;
    names_ = {};
    budget_.restart();
    order_ = closed_rows.size();
    is_small_ = true;
    const auto fill = [&]<class Set>(small::BitGraph<Set>& graph) {
        graph = {.order = order_};
        for (Vertex vertex = 0; vertex < order_; ++vertex)
            graph.closed[vertex] = static_cast<Set>(closed_rows[vertex]);
    };
    if (order_ <= 16) fill(narrow_);
    else if (order_ <= 32) fill(middle_);
    else fill(wide_);
}

small::BitGraph<std::uint64_t> Subject::wide_bit_graph() const {
    small::BitGraph<std::uint64_t> wide{.order = order_};
    with_bit_graph(
        [&](const auto& graph) { std::copy_n(graph.closed.begin(), order_, wide.closed.begin()); });
    return wide;
}

bool Subject::set_wide_graph6(std::string_view word) {
    return order_ <= 32 ? decode_graph6(word, middle_ = {.order = order_})
                        : decode_graph6(word, wide_ = {.order = order_});
}

std::size_t Subject::size() const {
    if (board_ != nullptr) return board_->size();
    return with_bit_graph([](const auto& graph) { return count_edges(graph); });
}

const Board& Subject::board() {
    if (board_ != nullptr) return *board_;
    std::vector<Edge> edges;
    edges.reserve(size());
    with_bit_graph([&](const auto& graph) {
        for (Vertex high = 1; high < order_; ++high)
            for (const Vertex low :
                 small::Members{graph.closed[high] & small::first_vertices<std::uint64_t>(high)})
                edges.emplace_back(low, high);
    });
    holds_memory_ = true;
    board_ = &made_.emplace(order_, edges);
    return *board_;
}

const Board& Subject::undirected() {
    if (!directed()) return board();
    if (!made_) made_ = without_directions(*board_, budget());
    return *made_;
}

const Budget& Subject::budget() {
    holds_memory_ = true;
    if (memory_lock_ == nullptr || beside_others_) return budget_;
    beside_others_ = std::shared_lock(*memory_lock_, std::try_to_lock);
    if (beside_others_) return budget_;
    const auto spent = budget_.elapsed();
    beside_others_.lock();
    budget_.restart(spent);  // the wait for another graph is not this one's time
    return budget_;
}

Knowledge& Subject::knowledge(const Rules& rules) {
    const auto found = std::ranges::find(knowledge_, rules, &Knowledge::rules);
    if (found != knowledge_.end()) return *found;
    return knowledge_.emplace_back(board(), rules, budget(), wanted_.explanations ? &games_ : nullptr);
}

void Subject::note(PlayedGame game) {
    if (wanted_.explanations && !game.engine.empty()) games_.push_back(game);
}

void Subject::release() {
    knowledge_.clear();
    games_.clear();
    if (made_ && board_ == &*made_) board_ = nullptr;
    made_.reset();
    beside_others_ = {};
    holds_memory_ = false;
}

RuleContext::RuleContext(Rules rules, const Budget& budget)
    : rules_(std::move(rules)), budget_(&budget),
      memory_(
          static_cast<double>(budget.remaining().memory.value_or(std::numeric_limits<std::uint64_t>::max()))),
      plays_small_graphs_(budget.engine() == Engine::automatic && small::can_play(rules_)) {}

}  // namespace detail

Inquiry::Inquiry(const Invariant& invariant, detail::Subject& subject)
    : invariant_(&invariant), subject_(&subject), arguments_(invariant.parameters.size()) {}

const Board& Inquiry::board() const {
    return subject_->board();
}

std::string Inquiry::name(Vertex vertex) const {
    return subject_->name(vertex);
}

std::size_t Inquiry::argument(std::string_view parameter) const {
    for (std::size_t place = 0; place < arguments_.size(); ++place)
        if (invariant_->parameters[place].name == parameter) return arguments_[place];
    throw InvalidInput(fmt::format("{} has no parameter '{}'", invariant_->name, parameter));
}

Options Inquiry::options() const {
    Options options = budget().remaining();
    options.rules = context_->rules();
    // The sweep is a way to play Rules, and means nothing to other invariants.
    if (!invariant_->takes_rules && options.engine == Engine::sweep) options.engine = Engine::automatic;
    return options;
}

detail::Knowledge& Inquiry::knowledge() const {
    return subject_->knowledge(context_->rules());
}

const detail::Budget& Inquiry::budget() const {
    return subject_->budget();
}

}  // namespace pursuit
