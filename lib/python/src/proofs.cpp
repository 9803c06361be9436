// Writing proofs, and checking those, tables and stored certificates.
#include "binding.hpp"
#include "call.hpp"

#include <pursuit/census_compute.hpp>
#include <pursuit/certificate_file.hpp>
#include <pursuit/proof_file.hpp>
#include <pursuit/prover.hpp>
#include <pursuit/table_file.hpp>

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
    if (io::is_proof(file)) {
        const io::ProvedGraph proved = io::load_proof(file, options);
        const Evidence& evidence = proved.evidence;
        return checked(verify(evidence, options), proved.graph, evidence.rules(), facts_of(evidence.claim()));
    }
    if (io::is_certificate(file)) {
        const auto [graph, certificate] = io::load_certificate(file, options);
        return checked(verify(certificate, options), graph, certificate.rules,
                       facts_of({.lower = certificate.bounds.lower, .upper = certificate.bounds.upper}));
    }
    const io::Table table = io::load_table(file, options);
    return check_table(table.graph, table.solution, options);
}

/// `invariant` has one call of an invariant, apart from those in its arguments.
Facts write_proof(const NamedBoard& graph, const std::string& invariant, const Path& file,
                  const Options& options) {
    io::check_proof_target(file);
    computed_columns({.columns = {invariant}}, options);  // refuses rules that would be ignored
    const Evaluation found = explain(graph.board, invariant, options);
    // Bounds on a cop number are a claim of their own.
    if (!found.value.decided() &&
        (found.explanations.empty() || found.explanations.back().invariant != "cop_number"))
        throw LimitExceeded(found.stopped_by);
    if (found.explanations.empty())
        throw InvalidInput("`of` must ask for an invariant, such as cop_number or capture_time(cops=2)");
    const Evidence evidence = prove_invariant(graph.board, found.explanations.back(), options);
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
