#include "forgeries.hpp"

#include "engine/forward/forward.hpp"
#include "games.hpp"
#include "proof/contents.hpp"

#include <pursuit/invariants.hpp>
#include <pursuit/proof_file.hpp>
#include <pursuit/prover.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <random>
#include <stdexcept>

namespace proof_test {

using nlohmann::json;
using namespace pursuit;

namespace {

Board board_named(const std::string& family) {
    return family_member(family).board;
}

/// A triangle with a tail, beside a 5-cycle with a corner.
Board two_components() {
    return {10, {{0, 2}, {2, 4}, {4, 0}, {4, 6}, {1, 3}, {3, 5}, {5, 7}, {7, 8}, {8, 1}, {9, 1}, {9, 3}}};
}

/// With no game, and no upper bound but the one that this switch allows.
Options only_bound(bool Shortcuts::* bound) {
    Options options{.max_cops = 1};
    options.shortcuts.planarity = options.shortcuts.treewidth = options.shortcuts.guarded_paths = false;
    options.shortcuts.*bound = true;
    return options;
}

std::size_t below(std::size_t bound, std::mt19937& random) {
    return random() % bound;
}

/// The lists that are not empty, anywhere under one of these keys.
void find_lists(json& value, const std::vector<std::string>& keys, bool inside, std::vector<json*>& lists) {
    if (inside && value.is_array() && !value.empty()) lists.push_back(&value);
    if (!value.is_structured()) return;
    for (const auto& item : value.items())
        find_lists(item.value(), keys, inside || std::ranges::count(keys, item.key()) > 0, lists);
}

bool change_a_list(json& text, const std::vector<std::string>& keys, std::mt19937& random) {
    std::vector<json*> lists;
    find_lists(text, keys, false, lists);
    if (lists.empty()) return false;
    json& list = *lists[below(lists.size(), random)];
    const std::size_t at = below(list.size(), random);
    const std::size_t way = below(4, random);
    if (way == 0) list.erase(at);
    else if (way == 1 || !list[at].is_number()) std::swap(list[at], list[below(list.size(), random)]);
    else if (way == 2 && list[at] > 0) list[at] = list[at].get<std::size_t>() - 1;
    else list[at] = below(text["graph"]["neighbours"].size(), random);
    return true;
}

void toggle_an_edge(json& neighbours, std::mt19937& random) {
    const std::size_t one = below(neighbours.size(), random);
    const bool remove = !neighbours[one].empty() && below(2, random) == 0;
    const std::size_t other = remove
                                  ? neighbours[one][below(neighbours[one].size(), random)].get<std::size_t>()
                                  : below(neighbours.size(), random);
    for (const auto& [from, to] : {std::pair{one, other}, {other, one}}) {
        auto& list = neighbours[from].get_ref<json::array_t&>();
        std::erase(list, json(to));
        if (!remove && from != to) list.emplace_back(to);
    }
}

void change_the_game(json& claim, bool either, std::mt19937& random) {
    const std::vector<std::string> rules{"standard",         "movers=1",         "robber-speed=2",
                                         "capture-radius=1", "robber-must-move", "active",
                                         "zombies",          "attacking",        "surround"};
    if (claim["game"] == "cops_and_robber") claim["rules"] = rules[below(rules.size(), random)];
    else if (claim.contains("sight")) claim["game"] = claim["game"] == "seeing" ? "visibility" : "seeing";
    else claim["game"] = either ? "inspection" : "localization";
}

/// Mostly claims more than was proved, and mends the numbers that would give that away at once.
void change_the_claim(json& text, std::mt19937& random) {
    json& claim = text["claim"];
    const auto shift = [](json& number, bool up) {
        if (up || number > 0) number = number.get<std::size_t>() + (up ? 1 : -1);
    };
    const bool either = below(2, random) == 0;
    if (below(4, random) == 0) {
        change_the_game(claim, either, random);
    } else if (claim["kind"] == "cop_number") {
        const char* const side = either ? "lower" : "upper";
        shift(claim[side], either);
        if (below(4, random) > 0)
            shift(text["parts"][below(text["parts"].size(), random)][side]["cops"], either);
    } else if (claim["kind"] == "loss") {
        shift(claim["cops"], true);
        if (either && text.contains("safe_set")) shift(text["safe_set"]["cops"], true);
    } else {
        shift(claim[either ? "rounds" : (claim.contains("sight") ? "sight" : "cops")], false);
    }
}

enum class Change { move, turn, bit, edge, generator, witness, claim };

/// Makes one change of this kind, if the proof has anything of the kind.
bool forge(ProofFile& proof, Change change, std::mt19937& random) {
    json& text = proof.text;
    switch (change) {
    case Change::move: return change_a_list(text, {"strategy"}, random);
    case Change::turn: return change_a_list(text, {"turns"}, random);
    case Change::generator: return change_a_list(text, {"generators", "symmetries"}, random);
    case Change::witness:
        return change_a_list(text,
                             {"corners", "core", "dominating_set", "circle", "rotations", "elimination_order",
                              "paths", "free_set"},
                             random);
    case Change::edge: toggle_an_edge(text["graph"]["neighbours"], random); return true;
    case Change::claim: change_the_claim(text, random); return true;
    case Change::bit: break;
    }
    if (proof.rows.empty()) return false;
    char& byte = proof.rows[below(proof.rows.size(), random)];
    byte = static_cast<char>(byte ^ 1 << below(8, random));
    return true;
}

}  // namespace

ProofFile::ProofFile(const Evidence& evidence) {
    const Folder folder;
    io::save_proof(folder / "proof", {.board = evidence.board()}, evidence);
    const std::string all = bytes_of(folder / "proof");
    const std::size_t end = all.find('\0');
    text = json::parse(all.substr(0, end));
    if (end != std::string::npos) rows = all.substr(end + 1);
}

ProofFile cop_number_proof(const Board& board, const Options& options) {
    return ProofFile(prove_cop_number(board, cop_number_bounds(board, options), options));
}

ProofFile capture_time_proof(const Board& board, std::size_t cops, const Rules& rules) {
    const Options options{.cops = cops, .rules = rules};
    return ProofFile(prove_capture_time(board, capture_time(board, options), options));
}

ProofFile invariant_proof(const Board& board, const std::string& call) {
    return ProofFile(prove(board, call).proof.value());
}

ProofFile proof_by_orbits(const Board& board, std::size_t cops, const Rules& rules) {
    const pursuit::detail::Budget& budget = pursuit::detail::Budget::unlimited();
    pursuit::detail::Terrain terrain(board, rules, budget);
    terrain.use_symmetry(pursuit::detail::find_symmetry(board, rules, 1e9, budget));
    pursuit::detail::ForwardSearch search(terrain, cops, budget);
    if (!search.advance(1e9)) throw std::logic_error("the team has not won");
    pursuit::detail::proof::Contents contents{
        board, rules, {.kind = Claim::Kind::win, .cops = cops, .rounds = search.rounds()}};
    contents.strategy = search.strategy();
    return ProofFile(Evidence(std::make_shared<const pursuit::detail::proof::Contents>(std::move(contents))));
}

ProofFile proof_by_free_set(const Board& board, const json& generators) {
    // With so little memory no game is played.
    ProofFile proof(prove_cop_number(
        board, cop_number_bounds(board, {.shortcuts = {.forward_search = false}, .memory = 1})));
    json& lower = proof.text["parts"][0]["lower"];
    if (lower["by"] != "free_set") throw std::logic_error("the traps have not given the bound");
    lower["generators"] = generators;
    return proof;
}

std::vector<ProofFile> standard_proofs() {
    const Options by_games{.shortcuts = {.bounds = false}};
    return {cop_number_proof(board_named("petersen")),
            cop_number_proof(board_named("petersen"), by_games),
            cop_number_proof(two_components(), by_games),
            cop_number_proof(board_named("cycle:9"), only_bound(&Shortcuts::planarity)),
            cop_number_proof(board_named("grid:4,4"), only_bound(&Shortcuts::planarity)),
            cop_number_proof(board_named("grid:3,5"), only_bound(&Shortcuts::treewidth)),
            cop_number_proof(board_named("grid:3,6"), only_bound(&Shortcuts::guarded_paths)),
            proof_by_free_set(board_named("hypercube:4"), json::array()),
            proof_by_free_set(board_named("hypercube:4"),
                              {{1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14}}),
            proof_by_orbits(board_named("cycle:11"), 2),
            proof_by_orbits(board_named("dodecahedron"), 3),
            proof_by_orbits(board_named("cycle:11"), 2, {.movers = 1}),
            cop_number_proof(board_named("rook:3,3"), {.rules = {.movers = 1}}),
            cop_number_proof(two_components(), {.rules = {.zombies = true}}),
            cop_number_proof(board_named("grid:3,3"), {.rules = {.lazy_zombies = true}}),
            capture_time_proof(board_named("grid:3,4"), 2, {.zombies = true}),
            capture_time_proof(two_components(), 2, {.zombies = true}),
            capture_time_proof(board_named("grid:3,4"), 2),
            capture_time_proof(board_named("path:7"), 1),
            capture_time_proof(board_named("cycle:4"), 1),
            capture_time_proof(board_named("petersen"), 2),
            capture_time_proof(two_components(), 2),
            capture_time_proof(two_components(), 3),
            invariant_proof(board_named("cycle:7"), "localization_time(cops=1)"),
            invariant_proof(board_named("petersen"), "localization_number"),
            invariant_proof(board_named("heawood"), "localization_time")};
}

std::vector<ProofFile> other_proofs() {
    std::vector<ProofFile> proofs;
    for (const SmallGame& game : every_variant()) {
        proofs.push_back(cop_number_proof(game.graph.board, {.rules = game.rules}));
        proofs.push_back(capture_time_proof(game.graph.board, 2, game.rules));
    }
    for (const char* call : {"hunter_time", "inspection_time", "visibility_time(sight=0)",
                             "visibility_time(sight=1)", "seeing_time(sight=1)", "cheating_robot_time"})
        for (const char* family : {"cycle:7", "grid:2,4"})
            proofs.push_back(invariant_proof(board_named(family), call));
    return proofs;
}

std::vector<ForgedProof> forge_all(const std::vector<ProofFile>& proofs, std::size_t trials) {
    std::mt19937 random(15);
    std::vector<ForgedProof> forgeries;
    for (const ProofFile& proof : proofs)
        for (const auto& [change, name] : {std::pair{Change::move, "move"},
                                           {Change::turn, "turn"},
                                           {Change::bit, "bit"},
                                           {Change::edge, "edge"},
                                           {Change::generator, "generator"},
                                           {Change::witness, "witness"},
                                           {Change::claim, "claim"}})
            for (std::size_t trial = 0; trial < trials; ++trial)
                if (ProofFile forged = proof; forge(forged, change, random))
                    forgeries.push_back({name, std::move(forged)});
    return forgeries;
}

bool is_true(const Evidence& evidence) {
    const Claim& claim = evidence.claim();
    const Options generic{.rules = evidence.rules(), .engine = Engine::generic};
    if (claim.kind == Claim::Kind::cop_number) {
        const std::size_t cops = cop_number(evidence.board(), generic);
        return claim.lower <= cops && cops <= claim.upper;
    }
    const std::string call =
        fmt::format("{}_time(cops={}{})", claim.game == "cops_and_robber" ? "capture" : claim.game,
                    claim.cops, claim.sight ? fmt::format(", sight={}", *claim.sight) : "");
    const Number rounds = evaluate(evidence.board(), call, generic);
    return claim.kind == Claim::Kind::loss ? rounds.is_never() : rounds <= Number(claim.rounds);
}

ProofFile proof_by_girth_thirteen(std::size_t length) {
    std::vector<Edge> edges;
    edges.reserve(2 * length);
    for (Vertex vertex = 0; vertex < 2 * length; ++vertex)
        edges.emplace_back(vertex, (vertex + 2) % (2 * length));
    ProofFile proof =
        cop_number_proof(Board(2 * length, edges), {.max_cops = 1, .shortcuts = {.components = false}});
    proof.text["claim"]["lower"] = 2;
    proof.text["parts"][0]["lower"] = {{"cops", 2}, {"by", "girth"}, {"girth", 13}};
    return proof;
}

ForgedProof strategy_that_loops() {
    // One cop on the 4-cycle, who stays where he is.
    ProofFile proof = capture_time_proof(board_named("cycle:4"), 2);
    proof.text["claim"]["cops"] = 1;
    proof.text["claim"]["rounds"] = 9;
    proof.text["strategy"] = json::parse(R"({"placement": [0], "moves": [[[0], 2, [0], 9]]})");
    return {"loop", proof};
}

ForgedProof strategy_that_omits_an_answer() {
    // The cop walks down the path 0 - 1 - 2 - 3 - 4 as if the robber never moved back.
    ProofFile proof = capture_time_proof(board_named("path:5"), 1);
    proof.text["claim"]["rounds"] = 4;
    proof.text["strategy"] = json::parse(R"({"placement": [0], "moves": [[[0], 2, [1], 4], [[0], 3, [1], 4],
        [[0], 4, [1], 4], [[1], 3, [2], 3], [[1], 4, [2], 3]]})");
    return {"omission", proof};
}

ForgedProof safe_set_that_a_placement_avoids() {
    // One cop loses on two lone vertices. Two are said to, by the positions in which they stand together.
    ProofFile proof = ProofFile(prove_capture_time(Board(2, {}), {1}, {.shortcuts = {.components = false}}));
    proof.text["claim"].update({{"cops", 2}, {"rules", "standard"}});
    proof.text["safe_set"] = json::parse(R"({"cops": 2, "generators": [], "offset": 0, "bytes": 3})");
    proof.rows = std::string("\2\0\1", 3);
    return {"avoided", proof};
}

}  // namespace proof_test
