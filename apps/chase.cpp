// pursuit chase: the value of one position, and a game from it in which both sides play their best.
#include "framework/console.hpp"
#include "framework/results.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/placement.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>

namespace pursuit::cli {
namespace {

/// A play together with where it began.
struct Chase {
    Position start;
    Play play;

    const Position& after(std::size_t moves) const { return moves == 0 ? start : play.moves[moves - 1]; }

    /// For an escape: after how many moves its last position first occurred.
    std::size_t repeats_from() const {
        const Position& last = after(play.moves.size());
        std::size_t moves = 0;
        while (after(moves).robber != last.robber || after(moves).to_move != last.to_move ||
               !std::ranges::is_permutation(after(moves).cops, last.cops))
            ++moves;
        return moves;
    }
};

/// A file's name after --cop is taken for one more cop, which would leave the program waiting for a graph.
void refuse_file_among_cops(const Arguments& arguments) {
    const std::vector<std::string> cops = arguments.texts("cop");
    const bool has_graph = !arguments.operands().empty() || arguments.has("family") ||
                           arguments.has("edges") || arguments.has("table");
    std::error_code ignored;
    if (!has_graph && cops.size() > 1 && std::filesystem::is_regular_file(cops.back(), ignored))
        throw InvalidInput(
            fmt::format("--cop: '{}' is a file; put it before --cop, or add '-' to read standard "
                        "input with a cop on the vertex of that name",
                        cops.back()));
}

/// Where the pieces are to start: what the options say, and for the rest what the graph's file says.
struct GivenStart {
    std::vector<Vertex> cops;
    std::optional<Vertex> robber;
};

GivenStart given_start(const Arguments& arguments, const NamedBoard& graph, const Options& options) {
    GivenStart start;
    for (const auto& [option, name] : arguments.given())
        if (option == "cop" || option == "tom") start.cops.push_back(find_vertex(graph, *name, option));
    if (start.cops.empty() && graph.start) start.cops = graph.start->cops;

    const std::string_view option = arguments.has("jerry") ? "jerry" : "robber";
    if (const auto name = arguments.text(option)) start.robber = find_vertex(graph, *name, option);
    else if (graph.start) start.robber = graph.start->robber;

    if (start.cops.empty() && start.robber)
        throw InvalidInput(
            "the cops have no start, and they place before the robber; give their vertices with "
            "--cop V..., or leave out the robber's too");
    if (!start.cops.empty() && options.cops && *options.cops != start.cops.size())
        throw InvalidInput(fmt::format("{} is for {}, but the start has {}; give --cop a vertex for each",
                                       arguments.has("table") ? "--table" : "--cops",
                                       counted(*options.cops, "cop"), start.cops.size()));
    if (graph.board.order() == 0) throw InvalidInput("there is no vertex to start on");
    return start;
}

/// The cops stand on `cops` or, if that is empty, on their best placement. The robber gives his best answer.
Chase chase_after_placing(const Questions& questions, std::vector<Vertex> cops, Side first) {
    const Solution* table = questions.table();
    if (cops.empty()) {
        const CaptureTime best = table != nullptr ? questions.solution().capture_time()
                                                  : capture_time(questions.board(), questions.options());
        cops = best.placement;
        if (!best.rounds) cops = spread_placement(questions.board(), best.cops);
    }
    if (table == nullptr) {
        Play play = chase_placed(questions.board(), cops, first, questions.options());
        const Position start = play.moves.front();
        play.moves.erase(play.moves.begin());
        return {start, std::move(play)};
    }
    // Cops who are to surround him may leave him no vertex. Then he is captured wherever he is put.
    const Vertex robber = questions.solution().best_start(cops).value_or(0);
    const Position start{std::move(cops), robber, first};
    return {start, questions.solution().best_play(start)};
}

/// What a limit leaves known of the rounds.
struct RoundBounds {
    std::size_t lower = 0;
    Rounds upper{};
};

Chase chase_from(const Questions& questions, const Position& start, RoundBounds& known) {
    if (questions.table() != nullptr) return {start, questions.solution().best_play(start)};
    try {
        return {start, chase(questions.board(), start, questions.options())};
    } catch (const PartlyDecided& partly) {
        known = {partly.lower, partly.upper == SIZE_MAX ? Rounds() : partly.upper};
        throw;
    }
}

std::string undecided_line(const RoundBounds& known) {
    if (known.upper == known.lower)
        return fmt::format("The robber is captured in {}, but the moves are undecided.\n",
                           counted(known.lower, "round"));
    if (known.upper)
        return fmt::format("Undecided: the robber is captured in {} to {} rounds.\n", known.lower,
                           *known.upper);
    if (known.lower == 0) return "Undecided.\n";
    return fmt::format("Undecided: the robber is not captured before round {}, and may escape.\n",
                       known.lower);
}

Record chase_record(const Chase& chase, const VertexNames& names) {
    // Spelled move by move, since a long game has millions.
    std::string moves = "[";
    for (std::size_t move = 0; move < chase.play.moves.size(); ++move) {
        const Position& reached = chase.play.moves[move];
        if (move > 0) moves += ',';
        append_json(moves, Record{{"side", side_name(chase.after(move).to_move)},
                                  {"cops", names(reached.cops)},
                                  {"robber", names(reached.robber)}});
    }
    moves += ']';
    Record record{{"first", side_name(chase.start.to_move)}, {"rounds", chase.play.rounds}};
    if (!chase.play.rounds) record.push_back({"repeats_from", chase.repeats_from()});
    record.push_back({"moves", Json{std::move(moves)}});
    return record;
}

void print_moves(const Chase& chase, const VertexNames& names) {
    const std::size_t last = chase.play.moves.size();
    const std::optional<std::size_t> repeated =
        chase.play.rounds ? std::nullopt : std::optional(chase.repeats_from());
    const auto row = [&](std::size_t moves) {
        Record record{{"moved", moves == 0 ? "start" : side_name(chase.after(moves - 1).to_move)},
                      {"cops", names(chase.after(moves).cops)},
                      {"robber", names(chase.after(moves).robber)}};
        if (moves % 2 == 1) record.push_back({"round", (moves + 1) / 2});
        if (moves == last) record.push_back({"note", repeated ? "as at *, and so on for ever" : "captured"});
        else if (moves == repeated) record.push_back({"note", "*"});
        return record;
    };
    Sheet sheet(Format::text, {{"round", "round"},
                               {"moved", "move", 0, Align::left},
                               {"cops", "cops", 0, Align::left},
                               {"robber", "robber", 0, Align::left},
                               {"note", " ", 0, Align::left}});
    for (std::size_t moves = 0; moves <= last; ++moves) sheet.fit(row(moves));
    for (std::size_t moves = 0; moves <= last; ++moves) sheet.add(row(moves));
}

void print_chase(const Questions& questions, const std::optional<Chase>& chase, const RoundBounds& known) {
    print((questions.index() > 1 ? "\n" : "") + introduce(questions));
    if (!chase) {
        print(undecided_line(known));
        return;
    }
    std::string outcome = "escapes for ever";
    if (chase->play.rounds) outcome = "is captured in " + counted(*chase->play.rounds, "round");
    if (chase->start.to_move == Side::robber)
        print(fmt::format("The robber moves first, and {}.\n\n", outcome));
    else print(fmt::format("The cops move first, and the robber {}.\n\n", outcome));
    print_moves(*chase, VertexNames(questions.graph()));
}

Status run_chase(const Arguments& arguments) {
    arguments.refuse_both("robber", "jerry");
    refuse_file_among_cops(arguments);
    Questions questions(arguments);
    Results results(
        output_format(arguments), questions,
        {{"first", "first to move", 0, Align::left}, {"rounds", "rounds"}, {"repeats_from"}, {"moves"}}, "");
    while (questions.next()) {
        const Options options = questions.options();
        Side first = options.first;
        RoundBounds known;
        const auto played = questions.attempt([&] {
            const auto [cops, robber] = given_start(arguments, questions.graph(), options);
            if (robber) return chase_from(questions, {cops, *robber, first}, known);
            if (!arguments.has("first")) first = Side::cops;
            return chase_after_placing(questions, cops, first);
        });
        if (results.format() == Format::text) print_chase(questions, played, known);
        else if (played) results.solved(chase_record(*played, VertexNames(questions.graph())));
        else results.undecided({{"first", side_name(first)}}, "rounds", known.lower, known.upper);
    }
    return questions.status();
}

}  // namespace

App chase_app() {
    return {
        .name = "chase",
        .summary = "how long one position lasts, and the best play from it",
        .description =
            "Finds the round in which the robber is captured when both sides play their best, and shows the "
            "moves. If he escapes, they are shown up to the first position that repeats. The robber moves "
            "first, unless --first says otherwise.\n"
            "Without a start, the cops take their best placement, the robber gives his best answer, and the "
            "cops "
            "move first, so the game lasts for the capture time. With --cop alone, he answers that "
            "placement.\n"
            "Vertices are named as in the input. A JSON file with the keys \"tom\" and \"jerry\" brings its "
            "own start, which the options overrule.",
        .options = {{"cop", "V", "the cops' vertices, one for each cop", Arity::list},
                    {"robber", "V", "the robber's vertex"},
                    {"tom", "V", "the same as --cop V", Arity::repeated},
                    {"jerry", "V", "the same as --robber V"}},
        .groups = {Group::input, Group::team, Group::table, Group::format, Group::rules, Group::resources,
                   Group::shortcuts},
        .examples = {{"pursuit chase --family path:4 --tom 0 --jerry 3", "Tom needs three rounds."},
                     {"pursuit chase --family petersen", "From the best placement of three cops."},
                     {"pursuit chase --family grid:4,4 --cop 0 3 --robber 13 --first cops",
                      "Two cops on a grid."},
                     {"pursuit chase --edges '[[0,1],[1,2],[2,3],[3,0]]' --tom 1 --jerry 3",
                      "On a 4-cycle, Jerry escapes."}},
        .run = run_chase};
}

}  // namespace pursuit::cli
