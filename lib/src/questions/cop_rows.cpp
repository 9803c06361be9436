// The invariants of Cops and Robber. Each tries the small-graph solver first, which allocates nothing.
#include "questions/cop_number.hpp"
#include "questions/questions.hpp"
#include "engine/engine.hpp"
#include "language/call_state.hpp"
#include "questions/rows.hpp"

#include <pursuit/analysis_explanation.hpp>

#include <fmt/format.h>

#include <cmath>

namespace pursuit::detail {
namespace {

constexpr std::size_t no_threshold = std::numeric_limits<std::size_t>::max();

/// What `play(solver, graph)` gives. An empty result, or 0, says that this is no case for the small-graph
/// solver.
template <class Result, class Play> Result play_small(Inquiry& inquiry, Play play) {
    CallState& call = CallState::of(inquiry);
    if (!call.subject().is_small() || !call.context->plays_small_graphs()) return {};
    const Result found = call.subject().with_bit_graph(
        [&](const auto& graph) { return play(call.context->small_solver(graph), graph); });
    if (call.notes_engines && found) call.note_engine("small");
    return found;
}

/// The search that is under way on the present graph.
CopNumberSearch& search_of(Inquiry& inquiry) {
    using Shared = std::shared_ptr<CopNumberSearch>;
    if (!inquiry.state().has_value())
        inquiry.state() = std::make_shared<CopNumberSearch>(inquiry.board(), inquiry.budget());
    return *std::any_cast<Shared&>(inquiry.state());
}

Bounds search_cop_number(Inquiry& inquiry) {
    CopNumberSearch& search = search_of(inquiry);
    const Bounds& known = inquiry.known();
    const auto is_tighter = [&] { return search.lower() > known.lower || search.upper() < known.upper; };
    if (const auto cops = inquiry.threshold()) {
        if (search.at_most(*cops).has_value()) return {search.lower(), search.upper()};
    } else {
        while (!is_tighter() && search.narrow()) {
        }
        if (is_tighter()) return {search.lower(), search.upper()};
    }
    const LimitExceeded* limit = search.limit();
    throw PartlyDecided(limit != nullptr ? *limit : LimitExceeded(Limit::size, "no step is left"),
                        search.lower(), search.upper());
}

Bounds cop_number_row(Inquiry& inquiry) {
    const CallState& call = CallState::of(inquiry);
    const std::size_t most = std::min(inquiry.threshold().value_or(no_threshold),
                                      call.context->options().max_cops.value_or(no_threshold));
    if (!inquiry.state().has_value()) {
        const auto found = play_small<std::size_t>(inquiry, [&](auto& solver, const auto& graph) {
            return solver.cop_number(graph, most).value_or(0);
        });
        if (found > 0 && (found <= most || found > inquiry.known().lower))
            return {found, found <= most ? found : call.subject().order()};
    }
    return search_cop_number(inquiry);
}

Explanation explain_cop_number(Inquiry& inquiry) {
    if (std::any_cast<CopNumberBounds>(&inquiry.state()) == nullptr) {
        // The small-graph solver keeps no proofs, so the search may have to catch up with it.
        CopNumberSearch& search = search_of(inquiry);
        const Bounds& known = inquiry.known();
        while ((search.lower() < known.lower || search.upper() > known.upper) && search.narrow()) {
        }
        inquiry.state() = std::move(search).take_bounds();
    }
    const auto lines = explain_bounds(std::any_cast<const CopNumberBounds&>(inquiry.state()),
                                      [&](Vertex vertex) { return inquiry.name(vertex); });
    return {.text = fmt::to_string(fmt::join(lines, "\n"))};
}

Bounds capture_time_row(Inquiry& inquiry) {
    const CallState& call = CallState::of(inquiry);
    const std::size_t cops = call.arguments[0];
    const std::size_t horizon = inquiry.threshold().value_or(no_threshold);
    const auto bounds_of = [&](Rounds rounds) {
        if (rounds) return Bounds(*rounds, *rounds);
        return Bounds(inquiry.threshold() ? horizon + 1 : Number::never(), Number::never());
    };
    if (cops > 0)
        if (const auto rounds =
                play_small<std::optional<Rounds>>(inquiry, [&](auto& solver, const auto& graph) {
                    return call.call().defaulted ? solver.least_team_time(graph, cops, horizon)
                                                 : solver.capture_time(graph, cops, horizon);
                }))
            return bounds_of(*rounds);

    const Board& board = inquiry.board();
    check_options(board, inquiry.budget().options());
    if (board.order() == 0) return 0;
    if (cops == 0) return Number::never();
    if (inquiry.first() && !inquiry.threshold()) return inquiry.known();
    try {
        const CaptureTime found = capture_time_of(board, cops, inquiry.budget(), inquiry.threshold());
        if (found.rounds) inquiry.state() = found.placement;
        return bounds_of(found.rounds);
    } catch (const PartlyDecided& cop_number) {  // of a component, and no bounds on the time
        throw LimitExceeded(cop_number.limit, cop_number.what());
    }
}

/// For an invariant that keeps a best placement as its state, if it has found one.
Explanation explain_kept_placement(Inquiry& inquiry) {
    const auto* placement = std::any_cast<std::vector<Vertex>>(&inquiry.state());
    if (placement == nullptr || placement->empty()) return {};
    std::vector<std::string> names;
    std::vector<Fact> vertices;
    for (const Vertex cop : *placement) {
        names.push_back(inquiry.name(cop));
        vertices.push_back({.value = Fact::At{cop}});
    }
    return {.text = fmt::format("a best placement is {}", fmt::join(names, " ")),
            .facts = {{"placement", std::move(vertices)}}};
}

Explanation explain_capture_time(Inquiry& inquiry) {
    if (!inquiry.state().has_value() && !inquiry.known().upper.is_never() && inquiry.board().order() > 0)
        inquiry.state() =
            capture_time_of(inquiry.board(), inquiry.argument("cops"), inquiry.budget()).placement;
    return explain_kept_placement(inquiry);
}

/// Each further cop leaves fewer rounds in which to improve on the best sum so far.
template <class Solver, class Graph>
std::optional<std::size_t> small_throttling_number(Solver& solver, const Graph& graph) {
    const auto fewest = solver.cop_number(graph, no_threshold);
    if (!fewest) return {};
    std::size_t best = graph.order;  // a cop on every vertex
    for (std::size_t cops = *fewest; cops < best; ++cops) {
        const auto rounds = solver.capture_time(graph, cops, best - cops - 1);
        if (!rounds) return {};
        if (*rounds) best = std::min(best, cops + **rounds);
    }
    return best;
}

Bounds throttling_number_row(Inquiry& inquiry) {
    if (inquiry.first() && !CallState::of(inquiry).context->options().max_cops)
        if (const auto found =
                play_small<std::optional<std::size_t>>(inquiry, [](auto& solver, const auto& graph) {
                    return small_throttling_number(solver, graph);
                }))
            return *found;
    const Board& board = inquiry.board();
    check_options(board, inquiry.budget().options());
    if (inquiry.first()) return {std::min<std::size_t>(board.order(), 1), board.order()};
    const Throttling found = throttling_of(board, inquiry.budget());
    inquiry.state() = found.best.placement;
    return found.number;
}

Explanation explain_throttling_number(Inquiry& inquiry) {
    if (!inquiry.state().has_value() && inquiry.known().decided())
        inquiry.state() = throttling_of(inquiry.board(), inquiry.budget()).best.placement;
    return explain_kept_placement(inquiry);
}

Bounds drunk_capture_time_row(Inquiry& inquiry) {
    const Board& board = inquiry.board();
    const std::size_t cops = inquiry.argument("cops");
    check_drunk_options(board, inquiry.budget().options());
    if (board.order() == 0) return 0;
    if (cops == 0) return Number::never();
    if (inquiry.first()) return inquiry.known();
    const DrunkCapture found = drunk_capture_of(board, cops, inquiry.budget());
    inquiry.state() = found.placement;
    if (!found.expected_rounds) return Number::never();
    // Later digits are noise, which would make 1.5 differ from 1.5.
    return std::round(*found.expected_rounds * 1e9) / 1e9;
}

}  // namespace

std::vector<Invariant> cop_rows() {
    using Cost = Invariant::Cost;
    return {{.name = "cop_number",
             .help = "the least number of cops that capture the robber",
             .takes_rules = true,
             .cost = Cost::game,
             .function = cop_number_row,
             .explain = explain_cop_number},
            {.name = "capture_time",
             .help = "the rounds that the cops need from their best placement, or never",
             .parameters = {{"cops", "cop_number"}},
             .takes_rules = true,
             .cost = Cost::game,
             .function = capture_time_row,
             .explain = explain_capture_time},
            {.name = "throttling_number",
             .help = "the least sum of a team's size and its capture time",
             .takes_rules = true,
             .cost = Cost::long_game,
             .function = throttling_number_row,
             .explain = explain_throttling_number},
            {.name = "drunk_capture_time",
             .help = "the expected rounds against a robber who walks at random, to nine decimals",
             .parameters = {{"cops", "cop_number"}},
             .kind = Number::Kind::real,
             .cost = Cost::long_game,
             .function = drunk_capture_time_row,
             .explain = explain_kept_placement}};
}

}  // namespace pursuit::detail
