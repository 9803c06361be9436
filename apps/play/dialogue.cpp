#include "play/dialogue.hpp"

#include "framework/console.hpp"
#include "framework/output.hpp"
#include "play/spelling.hpp"

#include <pursuit/errors.hpp>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

#include <unistd.h>

#include <algorithm>
#include <iostream>

namespace pursuit::cli {
namespace {

constexpr std::size_t moves_shown_unasked = 8;

constexpr std::string_view commands_help =
    R"(Type the robber's new vertex, or a vertex for each cop in any order. Or:
  hints  every legal move, and how it ends under best play
  best   make a best move
  stay   stay where you are
  undo   take back your last move
  map    the neighbours of each vertex
  quit   leave the game
If a vertex has the name of a command, write the command as /undo.
)";

/// Empty at the end of the input.
std::optional<std::string> ask(std::string_view prompt) {
    print(prompt);
    flush_output();
    std::string line;
    if (!std::getline(std::cin, line)) {
        print("\n");
        return {};
    }
    boost::trim(line);
    // A terminal echoes by itself. This makes a game from a script read the same.
    if (isatty(STDIN_FILENO) == 0) print(printable(line) + "\n");
    return line;
}

class Dialogue {
public:
    Dialogue(const NamedBoard& graph, const Outlook& outlook, const std::optional<Position>& start, Seat seat)
        : solution_(outlook.solution), horizon_(outlook.horizon), spelling_(graph), match_(solution_, start),
          seat_(seat) {}

    void hold() {
        print(fmt::format("You play the {}. Type help for the commands.\n",
                          seat_.side == Side::cops ? "cops"
                                                   : "robber, against " + counted(solution_.cops(), "cop")));
        go_on();
        while (!leaving_) {
            const auto line =
                ask(match_.over() ? "undo or quit> " : std::string(side_name(seat_.side)) + "> ");
            if (!line) return;
            try {
                obey(*line);
            } catch (const InvalidInput& mistake) {
                print(fmt::format("{}\n", mistake.what()));
            }
        }
    }

private:
    /// A wrong entry throws InvalidInput, and changes nothing.
    void obey(const std::string& line) {
        std::string command = spelling_.is_vertex(line) ? "" : boost::to_lower_copy(line);
        if (command.starts_with('/')) command.erase(0, 1);
        if (command == "quit" || command == "q" || command == "exit") leaving_ = true;
        else if (command == "help" || command == "?") print(commands_help);
        else if (command == "map") show_map();
        else if (command == "undo" || command == "u") undo();
        else if (match_.over()) throw InvalidInput("The game is over.");
        else if (command == "hints" || command == "hint") show_choices(true, SIZE_MAX);
        else if (command == "best") make_best_move();
        else if (command == "stay") stay();
        else if (!line.empty()) move_to(spelling_.read(line));
    }

    void undo() {
        if (!match_.undo(seat_.side)) throw InvalidInput("You have no move to take back.");
        show_turn();
    }

    void make_best_move() {
        narrate_and_play(match_.best());
        go_on();
    }

    void stay() {
        if (match_.stage() != Stage::moving) throw InvalidInput("You are not on the graph yet.");
        move_to(own_vertices(match_.position()));
    }

    void move_to(const std::vector<Vertex>& vertices) {
        const std::size_t pieces = seat_.side == Side::cops ? team_size() : 1;
        if (vertices.size() != pieces)
            throw InvalidInput(
                seat_.side == Side::robber
                    ? "The robber needs one vertex."
                    : fmt::format("Give a vertex for each cop, also for one who stays: {} in all.", pieces));
        const auto next = match_.reach(vertices);
        if (!next)
            throw InvalidInput(fmt::format("The rules do not allow {}. Type hints for the legal moves.",
                                           spelling_.show(vertices)));
        play(*next);
        go_on();
    }

    /// Makes the other side's move if it is due, and hands the turn to the player.
    void go_on() {
        if (!match_.over() && match_.turn() != seat_.side) narrate_and_play(match_.best());
        show_turn();
    }

    void narrate_and_play(const Position& next) {
        const Position& now = match_.position();
        const bool placing = match_.stage() != Stage::moving;
        if (match_.turn() == Side::robber) {
            const char* verb = placing ? "starts on" : next.robber == now.robber ? "stays on" : "moves to";
            print(fmt::format("The robber {} {}.\n", verb, spelling_.show(next.robber)));
        } else if (!next.cops.empty()) {
            const bool still = std::ranges::is_permutation(next.cops, now.cops);
            print(fmt::format("The cops {} {}.\n",
                              placing ? "start on"
                              : still ? "stay on"
                                      : "move to",
                              spelling_.show(next.cops)));
        }
        play(next);
    }

    void play(const Position& next) {
        if (next.cops.size() < match_.position().cops.size()) print("The robber removes a cop.\n");
        match_.advance(next);
    }

    void show_turn() const {
        const Position& now = match_.position();
        if (match_.stage() == Stage::placing_cops)
            print(fmt::format("\nPlace {}.\n", counted(team_size(), "cop")));
        else if (match_.stage() == Stage::placing_robber)
            print(match_.over() ? "\nThe robber has nowhere to start.\n" : "\nPlace the robber.\n");
        else if (match_.over())
            print(fmt::format("\nThe robber is captured on {} in round {}.\n", spelling_.show(now.robber),
                              match_.last_round()));
        else if (now.cops.empty()) print("\nNo cop is left, and the robber has won.\n");
        else
            print(fmt::format("\nRound {}: cops on {}, robber on {}.\n", match_.next_round(),
                              spelling_.show(now.cops), spelling_.show(now.robber)));
        if (!match_.over() && (seat_.hints || match_.stage() == Stage::moving))
            show_choices(seat_.hints, moves_shown_unasked);
    }

    void show_choices(bool with_values, std::size_t most) const {
        std::vector<Choice> choices = match_.choices();
        // The order of the best would give the values away.
        if (!with_values)
            std::ranges::sort(choices, {},
                              [&](const Choice& choice) { return own_vertices(choice.position); });
        std::vector<Record> rows;
        for (const Choice& choice : std::span(choices).first(std::min(most, choices.size()))) {
            const Rounds round = choice.round();
            rows.push_back({{"move", "  " + spelling_.show(own_vertices(choice.position))},
                            {"end", round ? fmt::format("capture in round {}", *round) : without_capture()}});
        }
        Sheet sheet(Format::text, {{"move", match_.stage() == Stage::placing_cops ? "  best start" : "  move",
                                    0, Align::left},
                                   {"end", with_values ? "under best play" : "", 0, Align::left}});
        for (const Record& row : rows) sheet.fit(row);
        for (const Record& row : rows) sheet.add(row);
        if (rows.size() < choices.size())
            print(fmt::format("  and {} more: type hints for all\n", choices.size() - rows.size()));
    }

    /// How a move ends that has no value.
    std::string without_capture() const {
        if (!horizon_) return "escape";
        return fmt::format("no capture by round {}", (match_.moves_made() + 1 + *horizon_) / 2);
    }

    void show_map() const {
        const auto list = [&](const Board& board) {
            for (Vertex vertex = 0; vertex < board.order(); ++vertex)
                print(fmt::format("  {}: {}\n", spelling_.show(vertex),
                                  spelling_.show(board.neighbours(vertex))));
        };
        list(solution_.board());
        if (!solution_.rules().robber_graph) return;
        print("The robber's graph:\n");
        list(*solution_.rules().robber_graph);
    }

    std::size_t team_size() const {
        return match_.stage() == Stage::placing_cops ? solution_.cops() : match_.position().cops.size();
    }

    std::vector<Vertex> own_vertices(const Position& position) const {
        return seat_.side == Side::cops ? position.cops : std::vector{position.robber};
    }

    const Solution& solution_;
    std::optional<std::size_t> horizon_;
    Spelling spelling_;
    Match match_;
    Seat seat_;
    bool leaving_ = false;
};

}  // namespace

void hold_match(const NamedBoard& graph, const Outlook& outlook, const std::optional<Position>& start,
                Seat seat) {
    Dialogue(graph, outlook, start, seat).hold();
}

}  // namespace pursuit::cli
