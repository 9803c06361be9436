// pursuit verify: checks proofs, table files and certificates, and says what each proves or where it is
// wrong.
#include "framework/console.hpp"
#include "framework/output.hpp"
#include "framework/settings.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/io.hpp>
#include <pursuit/proof_file.hpp>

#include <fmt/format.h>

namespace pursuit::cli {
namespace {

/// The check of one file, and what that proves.
struct CheckReport : io::CheckedFile {
    Record proved{};           ///< Empty unless the file is right,
    std::string conclusion{};  ///< and the same in words.
};

void conclude_bounds(CheckReport& check, std::size_t lower, std::size_t upper) {
    check.proved = {{"lower_bound", lower}, {"upper_bound", upper}};
    if (lower == upper) check.proved.push_back({"cop_number", lower});
    check.conclusion = lower == upper ? fmt::format("The cop number is {}.", lower)
                                      : fmt::format("The cop number is from {} to {}.", lower, upper);
}

void conclude_win(CheckReport& check, const Claim& claim) {
    check.proved = {{"cops", claim.cops}, {"within_rounds", claim.rounds}};
    const std::string team = counted(claim.cops, "cop");
    const std::string rounds = counted(claim.rounds, "round");
    if (claim.game == Claim{}.game) {
        check.conclusion = fmt::format("With {}, the robber is captured within {}.", team, rounds);
        return;
    }
    check.conclusion =
        fmt::format("With {}{}, the {} game is won within {}.", team,
                    claim.sight ? fmt::format(" and a sight of {}", *claim.sight) : "", claim.game, rounds);
    if (claim.sight) check.proved.push_back({"sight", claim.sight});
}

CheckReport check_file(const std::string& file, const Options& options) {
    CheckReport check{io::verify_file(file, options)};
    if (!check.verdict.right()) return check;
    const Claim& claim = check.claim;
    const std::string team = counted(claim.cops, "cop");
    if (claim.kind == Claim::Kind::cop_number) {
        conclude_bounds(check, claim.lower, claim.upper);
    } else if (claim.kind == Claim::Kind::loss) {
        check.proved = {{"cops", claim.cops}, {"capture_time", Rounds{}}};
        check.conclusion = fmt::format("With {}, the robber escapes.", team);
    } else if (check.kind == "table") {
        check.proved = {{"cops", claim.cops}, {"capture_time", claim.rounds}};
        check.conclusion = fmt::format("With {}, the capture time is {}.", team, claim.rounds);
    } else {
        conclude_win(check, claim);
    }
    if (check.kind == "proof")
        check.proved.insert(check.proved.end(), {{"game", claim.game}, {"made_by", check.made_by}});
    return check;
}

std::string describe_flaw(const CheckReport& check) {
    const Verdict& verdict = check.verdict;
    const VertexNames names(check.graph);
    if (const auto& position = verdict.position)
        return fmt::format("cops on {{{}}} to move, robber on {}: {}", names(position->cops).text(),
                           names(position->robber).text(), verdict.flaw);
    if (verdict.vertices.empty()) return verdict.flaw;
    return fmt::format("at {}: {}", names(verdict.vertices).text(), verdict.flaw);
}

std::string check_text(const std::string& file, const CheckReport& check) {
    const Board& board = check.graph.board;
    const Verdict& verdict = check.verdict;
    std::string text =
        fmt::format("{}: the {} is {}\n  {}: n = {}, m = {}{}, rules: {}\n", printable(file), check.kind,
                    verdict.right() ? "right" : "wrong", shortened(check.graph.label), board.order(),
                    board.size(), board.directed() ? " arcs" : "", to_string(check.rules));
    if (!verdict.right()) return fmt::format("{}  {}\n", text, describe_flaw(check));
    if (verdict.positions > 0)
        text += fmt::format("  Checked {}.\n",
                            counted(verdict.positions, check.kind == "proof" ? "position" : "value"));
    return fmt::format("{}  {}\n", text, check.conclusion);
}

std::string nauty_line(const Board& board) {
    return board.directed() ? io::to_digraph6(board) : io::to_sparse6(board);
}

Record check_record(const std::string& file, const CheckReport& check) {
    const Board& board = check.graph.board;
    const Verdict& verdict = check.verdict;
    Record record{{"file", file},
                  {"kind", check.kind},
                  {"graph", check.graph.label},
                  {"n", board.order()},
                  {"m", board.size()},
                  {"rules", to_string(check.rules)},
                  {"verdict", verdict.right() ? "right" : "wrong"},
                  {"checked", verdict.positions}};
    record.insert(record.end(), check.proved.begin(), check.proved.end());
    if (!verdict.right()) record.push_back({"flaw", describe_flaw(check)});
    if (const auto& position = verdict.position) {
        const VertexNames names(check.graph);
        Json place;
        append_json(place.text, Record{{"cops", names(position->cops)}, {"robber", names(position->robber)}});
        record.push_back({"position", std::move(place)});
    }
    // A label proves nothing, so a referee is given the very edges that were checked.
    record.push_back({"edges", nauty_line(board)});
    if (check.rules.robber_graph) record.push_back({"robber_edges", nauty_line(*check.rules.robber_graph)});
    return record;
}

Status run_verify(const Arguments& arguments) {
    if (arguments.operands().empty())
        throw InvalidInput("verify needs a proof, a table file or a certificate; name one");
    const Format format = output_format(arguments);
    Sheet sheet(format, {{"file", "file", 0, Align::left},
                         {"kind", "kind", 0, Align::left},
                         {"graph", "graph", 0, Align::left},
                         {"n", "n"},
                         {"m", "m"},
                         {"rules", "rules", 0, Align::left},
                         {"verdict", "verdict", 0, Align::left},
                         {"checked"},
                         {"cops", "cops"},
                         {"capture_time", "capture time"},
                         {"cop_number"},
                         {"lower_bound", "lower bound"},
                         {"upper_bound", "upper bound"},
                         {"flaw"},
                         {"within_rounds", "within rounds"},
                         {"game", "game", 0, Align::left},
                         {"sight"},
                         {"made_by"}});
    Options options = Settings(arguments).options();
    Status status = Status::answered;
    for (const std::string& file : arguments.operands()) {
        options.progress = [&](const Progress& progress) {
            show_progress([&] {
                return fmt::format("{}: {}, {:.1f}% checked", shortened(file), counted(progress.cops, "cop"),
                                   100 * progress.decided);
            });
        };
        const CheckReport check = check_file(file, options);
        if (format == Format::text) print(check_text(file, check));
        else sheet.add(check_record(file, check));
        if (!check.verdict.right()) status = Status::not_verified;
    }
    return status;
}

}  // namespace

App verify_app() {
    return {.name = "verify",
            .summary = "check a proof, a table or a certificate, without solving",
            .operands = "FILE...",
            .description =
                "Checks that the strategies, safe sets and witnesses of a proof show what it claims, or that "
                "each "
                "value of a table follows from its successors' by the rules. It also takes the older "
                "certificates. It uses none of the solvers.\n"
                "The exit status is 0 if every file is right, 1 if one is wrong, and 2 if one is cut off, "
                "damaged or of a newer version.",
            .options = {{"threads", "N", "how many threads check at once (default: one a core)"},
                        {"memory", "SIZE", "the most memory for a check"},
                        {"time-limit", "SECONDS", "the most time for one file"}},
            .groups = {Group::format},
            .examples = {{"pursuit cop-number --family queen:7 --proof q.proof && pursuit verify q.proof",
                          "Prove a cop number."},
                         {"pursuit solve --family petersen --save p.table && pursuit verify p.table",
                          "Prove every value."}},
            .run = run_verify};
}

}  // namespace pursuit::cli
