// pursuit verify: checks proofs, table files and certificates, and says what each proves or where it is
// wrong.
#include "framework/console.hpp"
#include "framework/output.hpp"
#include "framework/settings.hpp"

#include <pursuit/certificate_file.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/io.hpp>
#include <pursuit/proof_file.hpp>
#include <pursuit/table_file.hpp>

#include <fmt/core.h>

#include <chrono>
#include <functional>

namespace pursuit::cli {
namespace {

/// What the check of one file found.
struct Finding {
    std::string_view kind;
    NamedBoard graph;
    Rules rules;
    Verdict verdict;
    Record proved{};           ///< Empty unless the file is right,
    std::string conclusion{};  ///< and the same in words.
};

/// Gives the options with what is left of the time for one file.
using OptionsLeft = std::function<Options()>;

void conclude_bounds(Finding& finding, std::size_t lower, std::size_t upper) {
    finding.proved = {{"lower_bound", lower}, {"upper_bound", upper}};
    if (lower == upper) finding.proved.push_back({"cop_number", lower});
    finding.conclusion = lower == upper ? fmt::format("The cop number is {}.", lower)
                                        : fmt::format("The cop number is from {} to {}.", lower, upper);
}

void conclude_win(Finding& finding, const Claim& claim) {
    finding.proved = {{"cops", claim.cops}, {"within_rounds", claim.rounds}};
    const std::string team = counted(claim.cops, "cop");
    const std::string rounds = counted(claim.rounds, "round");
    if (claim.game == Claim{}.game) {
        finding.conclusion = fmt::format("With {}, the robber is captured within {}.", team, rounds);
        return;
    }
    finding.conclusion =
        fmt::format("With {}{}, the {} game is won within {}.", team,
                    claim.sight ? fmt::format(" and a sight of {}", *claim.sight) : "", claim.game, rounds);
    if (claim.sight) finding.proved.push_back({"sight", claim.sight});
}

Finding check_proof(const std::string& file, const OptionsLeft& options) {
    auto [graph, evidence, made_by] = io::load_proof(file, options());
    Finding finding{"proof", std::move(graph), evidence.rules(), verify(evidence, options())};
    if (!finding.verdict.right()) return finding;
    const Claim& claim = evidence.claim();
    if (claim.kind == Claim::Kind::cop_number) {
        conclude_bounds(finding, claim.lower, claim.upper);
    } else if (claim.kind == Claim::Kind::win) {
        conclude_win(finding, claim);
    } else {
        finding.proved = {{"cops", claim.cops}, {"capture_time", Rounds{}}};
        finding.conclusion = fmt::format("With {}, the robber escapes.", counted(claim.cops, "cop"));
    }
    finding.proved.insert(finding.proved.end(), {{"game", claim.game}, {"made_by", made_by}});
    return finding;
}

Finding check_table(const std::string& file, const OptionsLeft& options) {
    auto [graph, solution] = io::load_table(file, options());
    Finding finding{"table", std::move(graph), solution.rules(), verify(solution, options())};
    if (!finding.verdict.right()) return finding;
    const Rounds rounds = solution.with_limits(options()).capture_time().rounds;
    finding.proved = {{"cops", solution.cops()}, {"capture_time", rounds}};
    finding.conclusion =
        fmt::format("With {}, {}.", counted(solution.cops(), "cop"),
                    rounds ? fmt::format("the capture time is {}", *rounds) : "the robber escapes");
    return finding;
}

Finding check_certificate(const std::string& file, const OptionsLeft& options) {
    auto [graph, certificate] = io::load_certificate(file, options());
    Finding finding{"certificate", std::move(graph), certificate.rules, verify(certificate, options())};
    if (finding.verdict.right()) conclude_bounds(finding, certificate.bounds.lower, certificate.bounds.upper);
    return finding;
}

Finding check_file(const std::string& file, const Options& options) {
    const auto start = std::chrono::steady_clock::now();
    const OptionsLeft left = [&] {
        Options now = options;
        if (now.time_limit)
            *now.time_limit -=
                std::chrono::floor<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
        return now;
    };
    if (io::is_proof(file)) return check_proof(file, left);
    return io::is_certificate(file) ? check_certificate(file, left) : check_table(file, left);
}

std::string describe_flaw(const Finding& finding) {
    const Verdict& verdict = finding.verdict;
    const VertexNames names(finding.graph);
    if (const auto& position = verdict.position)
        return fmt::format("cops on {{{}}} to move, robber on {}: {}", names(position->cops).text(),
                           names(position->robber).text(), verdict.flaw);
    if (verdict.vertices.empty()) return verdict.flaw;
    return fmt::format("at {}: {}", names(verdict.vertices).text(), verdict.flaw);
}

std::string finding_text(const std::string& file, const Finding& finding) {
    const Board& board = finding.graph.board;
    const Verdict& verdict = finding.verdict;
    std::string text =
        fmt::format("{}: the {} is {}\n  {}: n = {}, m = {}{}, rules: {}\n", printable(file), finding.kind,
                    verdict.right() ? "right" : "wrong", shortened(finding.graph.label), board.order(),
                    board.size(), board.directed() ? " arcs" : "", to_string(finding.rules));
    if (!verdict.right()) return fmt::format("{}  {}\n", text, describe_flaw(finding));
    if (verdict.positions > 0)
        text += fmt::format("  Checked {}.\n",
                            counted(verdict.positions, finding.kind == "proof" ? "position" : "value"));
    return fmt::format("{}  {}\n", text, finding.conclusion);
}

std::string nauty_line(const Board& board) {
    return board.directed() ? io::to_digraph6(board) : io::to_sparse6(board);
}

Record finding_record(const std::string& file, const Finding& finding) {
    const Board& board = finding.graph.board;
    const Verdict& verdict = finding.verdict;
    Record record{{"file", file},
                  {"kind", finding.kind},
                  {"graph", finding.graph.label},
                  {"n", board.order()},
                  {"m", board.size()},
                  {"rules", to_string(finding.rules)},
                  {"verdict", verdict.right() ? "right" : "wrong"},
                  {"checked", verdict.positions}};
    record.insert(record.end(), finding.proved.begin(), finding.proved.end());
    if (!verdict.right()) record.push_back({"flaw", describe_flaw(finding)});
    if (const auto& position = verdict.position) {
        const VertexNames names(finding.graph);
        Json place;
        append_json(place.text, Record{{"cops", names(position->cops)}, {"robber", names(position->robber)}});
        record.push_back({"position", std::move(place)});
    }
    // A label proves nothing, so a referee is given the very edges that were checked.
    record.push_back({"edges", nauty_line(board)});
    if (finding.rules.robber_graph)
        record.push_back({"robber_edges", nauty_line(*finding.rules.robber_graph)});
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
        const Finding finding = check_file(file, options);
        if (format == Format::text) print(finding_text(file, finding));
        else sheet.add(finding_record(file, finding));
        if (!finding.verdict.right()) status = Status::not_verified;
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
