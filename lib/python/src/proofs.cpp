// Writing proofs, and checking those, tables and stored certificates.
#include "binding.hpp"
#include "call.hpp"

#include <pursuit/invariants.hpp>
#include <pursuit/proof_file.hpp>

#include <map>
#include <variant>

namespace pursuit::python {
namespace {

using Path = std::filesystem::path;
using Facts = std::map<std::string, std::variant<std::size_t, std::string>>;

/// The flaw, the vertices that it concerns, the graph, and what was claimed of it.
using Checked = std::tuple<std::string, std::vector<Vertex>, NamedBoard, Facts>;

Checked checked(const Verdict& verdict, const NamedBoard& graph, const Rules& rules, Facts claim) {
    std::vector<Vertex> place = verdict.vertices;
    if (verdict.position) {
        place = verdict.position->cops;
        place.push_back(verdict.position->robber);
    }
    claim.emplace("rules", to_string(rules));
    return {verdict.flaw, place, graph, std::move(claim)};
}

Facts facts_of(const Claim& claim) {
    if (claim.kind == Claim::Kind::cop_number)
        return {{"kind", "cop_number"}, {"lower", claim.lower}, {"upper", claim.upper}};
    if (claim.kind == Claim::Kind::loss) return {{"kind", "loss"}, {"cops", claim.cops}};
    Facts facts{{"kind", "win"}, {"game", claim.game}, {"cops", claim.cops}, {"rounds", claim.rounds}};
    if (claim.sight) facts.emplace("sight", *claim.sight);
    return facts;
}

Checked check_table(const NamedBoard& graph, const Solution& solution, const Options& options) {
    return checked(verify(solution, options), graph, solution.rules(),
                   {{"kind", "table"}, {"cops", solution.cops()}});
}

Checked check_file(const Path& file, const Options& options) {
    const io::CheckedFile found = io::verify_file(file, options);
    return checked(found.verdict, found.graph, found.rules,
                   found.kind == "table" ? Facts{{"kind", "table"}, {"cops", found.claim.cops}}
                                         : facts_of(found.claim));
}

Facts write_proof(const NamedBoard& graph, const std::string& invariant, const Path& file,
                  const Options& options) {
    io::check_proof_target(file);
    const Evidence evidence = prove(graph.board, invariant, options).proof.value();
    io::save_proof(file, graph, evidence, options);
    Facts claim = facts_of(evidence.claim());
    if (evidence.rules() != Rules{}) claim.emplace("rules", to_string(evidence.rules()));
    return claim;
}

}  // namespace

void bind_proofs(py::module_& module) {
    module.def("prove", [](const NamedBoard& graph, const std::string& invariant, const Path& file,
                           const Settings& settings) {
        return run(settings,
                   [&](const Options& options) { return write_proof(graph, invariant, file, options); });
    });
    module.def("verify_file", [](const Path& file, const Settings& settings) {
        return run(settings, [&](const Options& options) { return check_file(file, options); });
    });
    module.def("verify_solution", [](const NamedBoard& graph, const Solution& solution,
                                     const Settings& settings) {
        return run(settings, [&](const Options& options) { return check_table(graph, solution, options); });
    });
}

}  // namespace pursuit::python
