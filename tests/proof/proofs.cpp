// The prover's proofs pass their check and claim what the generic solver finds, and files keep them whole.
#include "forgeries.hpp"
#include "games.hpp"
#include "proof/contents.hpp"
#include "prover/extract.hpp"

#include <pursuit/census_compute.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/proof_file.hpp>
#include <pursuit/prover.hpp>
#include <pursuit/version.hpp>

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <map>
#include <set>

namespace proof_test {
namespace {

using namespace pursuit;

/// What a proof shows once it has been through a file.
Claim proved_by(const Evidence& evidence) {
    const Folder folder;
    io::save_proof(folder / "proof", {.board = evidence.board()}, evidence);
    const Evidence loaded = io::load_proof(folder / "proof").evidence;
    BOOST_TEST((loaded.board() == evidence.board() && loaded.rules() == evidence.rules()));
    BOOST_TEST(verify(loaded).flaw == "");
    return loaded.claim();
}

Evidence outcome_evidence(const Board& board, const Options& options) {
    return prove_capture_time(board, capture_time(board, options), options);
}

void require_outcome_is_proved(const Board& board, const Options& options) {
    const Rounds rounds =
        capture_time(board, {.cops = options.cops, .rules = options.rules, .engine = Engine::generic}).rounds;
    const Claim claim{.kind = rounds ? Claim::Kind::win : Claim::Kind::loss,
                      .cops = *options.cops,
                      .rounds = rounds.value_or(0)};
    BOOST_TEST((proved_by(outcome_evidence(board, options)) == claim), to_string(options.rules)
                                                                           << ", " << *options.cops);
}

/// A cubic Cayley graph of the even permutations of eight things.
Board graph_of_girth_thirteen() {
    std::vector<std::string> elements{"01234567"};
    std::map<std::string, Vertex> numbers{{elements[0], 0}};
    std::vector<Edge> edges;
    for (Vertex from = 0; from < elements.size(); ++from)
        for (const std::string_view generator : {"41250367", "26701345"}) {
            std::string product = elements[from];
            for (char& thing : product) thing = generator[thing - '0'];
            const auto [known, fresh] = numbers.try_emplace(product, elements.size());
            if (fresh) elements.push_back(product);
            edges.emplace_back(from, known->second);
        }
    return {elements.size(), edges};
}

std::string refusal_of_proof(const std::string& bytes) {
    const Folder folder;
    put(folder / "proof", bytes);
    return message_of<InvalidInput>([&] { io::load_proof(folder / "proof"); });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(proofs)

BOOST_AUTO_TEST_CASE(every_variant_has_a_proof_of_each_outcome_and_of_its_cop_number) {
    for (const SmallGame& game : every_variant()) {
        std::vector<Board> boards{game.graph.board};
        if (!game.rules.robber_graph)
            for (const char* family : {"petersen", "cycle:7", "grid:3,3", "gnp:9,0.3#2", "complete:1"})
                boards.push_back(family_member(family).board);
        for (const Board& board : boards) {
            for (const std::size_t cops : {1, 2, 3})
                require_outcome_is_proved(board, {.cops = cops, .rules = game.rules});
            const Options options{.rules = game.rules};
            const Claim claim =
                proved_by(prove_cop_number(board, cop_number_bounds(board, options), options));
            BOOST_TEST((claim.lower == cop_number(board, options) && claim.upper == claim.lower), game.name);
        }
    }
}

BOOST_AUTO_TEST_CASE(rows_of_several_words_and_robbers_of_many_exits_are_proved) {
    require_outcome_is_proved(family_member("cycle:131").board, {.cops = 1});
    require_outcome_is_proved(family_member("cycle:70").board, {.cops = 2, .rules = {.zombies = true}});
    const Board queens = family_member("queen:7").board;
    BOOST_TEST((proved_by(outcome_evidence(queens, {.cops = 2})).kind == Claim::Kind::loss));
    BOOST_TEST((proved_by(outcome_evidence(queens, {.cops = 3})).kind == Claim::Kind::win));
    std::vector<Edge> broom{{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}};
    for (Vertex leaf = 6; leaf < 80; ++leaf) broom.emplace_back(leaf, 5);
    require_outcome_is_proved(Board(80, broom), {.cops = 1});
}

BOOST_AUTO_TEST_CASE(symmetry_only_makes_a_safe_set_smaller) {
    const Board board = family_member("dodecahedron").board;
    const Evidence plain = outcome_evidence(board, {.cops = 2, .shortcuts = {.symmetry = false}});
    const Evidence folded = outcome_evidence(board, {.cops = 2});
    BOOST_TEST(plain.detail().safe_set->rows.size() == 210 * 3);
    BOOST_TEST(folded.detail().safe_set->rows.size() == (has_symmetry() ? 6 : 210) * 3);
    BOOST_TEST((verify(plain).right() && verify(plain) == verify(folded)));
}

BOOST_AUTO_TEST_CASE(the_orbit_engine_gives_the_same_safe_set_without_a_walk_through_all_teams) {
    if (!has_symmetry()) return;
    const auto rows = [](const char* family, const detail::Request& request, const Options& options = {}) {
        const auto outcome = detail::run(family_member(family).board, request, detail::Budget::unlimited());
        return std::string(detail::prover::extract_safe_set(*outcome.solved, detail::Budget(options)).rows);
    };
    for (const char* family : {"tutte-coxeter", "torus:8", "queen:7"})
        for (const Rules& rules : {Rules{}, Rules{.attacking = true}})
            BOOST_TEST((rows(family, {.cops = 2, .engine = "orbits", .rules = rules}) ==
                        rows(family, {.cops = 2, .engine = "generic", .rules = rules})));
    // A walk would need 43 kB, at a bit for each team.
    BOOST_CHECK_NO_THROW(rows("tutte-12-cage", {.cops = 3, .engine = "orbits"}, {.memory = 10'000}));
}

BOOST_AUTO_TEST_CASE(every_kind_of_bound_is_proved_and_so_is_a_bracket) {
    std::set<Proof> seen;
    for (const char* family : {"petersen", "cycle:200", "grid:20,20", "torus:3,40", "torus:30", "path:9",
                               "hypercube:4", "gnp:30,0.08#1", "random-regular:200,3", "tutte-coxeter"})
        for (const bool treewidth : {true, false}) {
            const Board board = family_member(family).board;
            const Options options{.max_cops = board.order() < 20 ? 3 : 1,
                                  .shortcuts = {.treewidth = treewidth, .guarded_paths = !treewidth}};
            const CopNumberBounds bounds = cop_number_bounds(board, options);
            BOOST_TEST((proved_by(prove_cop_number(board, bounds)) ==
                        Claim{.lower = bounds.lower, .upper = bounds.upper}),
                       family);
            for (const PartBounds& part : bounds.parts) seen.insert({part.lower_proof, part.upper_proof});
        }
    BOOST_TEST(
        (seen == std::set{Proof::trivial, Proof::corners, Proof::girth, Proof::domination, Proof::search,
                          Proof::outerplanar, Proof::planar, Proof::treewidth, Proof::guarded_paths}));
}

BOOST_AUTO_TEST_CASE(a_girth_of_thirteen_is_proved_to_need_five_cops) {
    const Board board = graph_of_girth_thirteen();
    const CopNumberBounds bounds = cop_number_bounds(
        board,
        {.max_cops = 1, .shortcuts = {.planarity = false, .treewidth = false, .guarded_paths = false}});
    BOOST_TEST((bounds.parts.at(0).lower_proof == Proof::high_girth));
    BOOST_TEST(proved_by(prove_cop_number(board, bounds)).lower == 5);
}

BOOST_AUTO_TEST_CASE(components_are_proved_one_at_a_time) {
    std::vector<Edge> edges;
    for (Vertex copy = 0; copy < 6; ++copy)
        for (const auto& [from, to] : family_member("cycle:9").board.edges())
            edges.emplace_back(6 * from + copy, 6 * to + copy);
    const Board cycles(54, edges);
    BOOST_TEST(
        (proved_by(outcome_evidence(cycles, {.cops = 11, .memory = 10'000'000})).kind == Claim::Kind::loss));
    BOOST_TEST(proved_by(outcome_evidence(cycles, {.cops = 13, .memory = 10'000'000})).rounds == 2);
}

BOOST_AUTO_TEST_CASE(a_team_that_dominates_needs_no_table) {
    const Board cycle = family_member("cycle:90").board;
    CaptureTime time{30, 1};
    for (Vertex cop = 0; cop < 90; cop += 3) time.placement.push_back(cop);
    BOOST_TEST(proved_by(prove_capture_time(cycle, time)).rounds == 1);
}

BOOST_AUTO_TEST_CASE(the_graph_without_vertices_has_its_proofs) {
    BOOST_TEST((proved_by(prove_cop_number({}, cop_number_bounds({}))) == Claim{}));
    BOOST_TEST((proved_by(outcome_evidence({}, {.cops = 2})).kind == Claim::Kind::win));
}

BOOST_AUTO_TEST_CASE(each_win_of_the_other_games_is_proved_in_the_fewest_rounds) {
    for (const char* family :
         {"complete:1", "path:2", "path:6", "cycle:7", "grid:3,3", "gnp:8,0.25#3", "petersen"})
        for (const std::string game :
             {"localization_{}()", "hunter_{}()", "inspection_{}()", "visibility_{}(sight=0)",
              "visibility_{}(sight=1)", "seeing_{}(sight=1)", "cheating_robot_{}()"}) {
            const Board board = family_member(family).board;
            const auto found = [&](const char* ending) {
                return prove(board, fmt::format(fmt::runtime(game), ending));
            };
            const Evaluation number = found("number");
            const Evaluation time = found("time");
            const Claim quickest = proved_by(*time.proof);
            BOOST_TEST((number.value == Bounds(quickest.cops) && time.value == Bounds(quickest.rounds)),
                       family << game);
            BOOST_TEST(proved_by(*number.proof).cops == quickest.cops);
        }
}

BOOST_AUTO_TEST_CASE(what_has_no_proof_is_refused) {
    const Board cycle = family_member("cycle:5").board;
    const auto refusal = [&](const char* call) {
        return message_of<InvalidInput>([&] { invariant_proof(cycle, call); });
    };
    BOOST_TEST(says(refusal("girth"), "girth has no proof"));
    BOOST_TEST(says(refusal("hunter_time(cops=1)"), "only a win has a proof"));
    BOOST_TEST(says(message_of<InvalidInput>([&] { prove_capture_time(cycle, {1, 3, {0}}); }),
                    "a team of 1 loses here"));
}

BOOST_AUTO_TEST_CASE(the_samples_of_version_1_still_prove_their_claims) {
    const auto [graph, evidence, made_by] = io::load_proof(sample("version-1.proof"));
    BOOST_TEST((verify(evidence).right() && evidence.claim() == Claim{.lower = 4, .upper = 4}));
    BOOST_TEST((graph.name(0) == "a" && made_by.starts_with("pursuit ")));
    for (const char* name : {"win", "loss", "localization", "visibility", "outerplanar", "planar",
                             "treewidth", "guarded-paths", "girth", "lazy"})
        BOOST_TEST(verify(io::load_proof(sample(fmt::format("version-1-{}.proof", name))).evidence).flaw ==
                       "",
                   name);
}

BOOST_AUTO_TEST_CASE(the_samples_of_version_2_still_prove_their_claims) {
    for (const char* name : {"version-2.proof", "version-2-zombies.proof"})
        BOOST_TEST(verify(io::load_proof(sample(name)).evidence).flaw == "", name);
}

BOOST_AUTO_TEST_CASE(a_value_with_its_proof_solves_each_game_once) {
    const Board board = family_member("grid:5,6").board;
    for (const char* call : {"capture_time(cops=2)", "capture_time(cops=1)"}) {
        std::size_t games = 0;
        std::size_t last_round = SIZE_MAX;
        const auto count = [&](const Progress& now) {
            games += now.round < std::exchange(last_round, now.round) ? 1 : 0;
        };
        BOOST_TEST(verify(prove(board, call,
                                {.engine = Engine::sweep, .shortcuts = {.bounds = false}, .progress = count})
                              .proof.value())
                       .right());
        BOOST_TEST(games == 1, call);
    }
}

BOOST_AUTO_TEST_CASE(a_file_that_is_cut_off_newer_or_malformed_is_refused_with_the_place) {
    const std::string whole = bytes_of(sample("version-1-loss.proof"));
    for (std::size_t size = 0; size < whole.size(); ++size)
        BOOST_TEST(says(refusal_of_proof(whole.substr(0, size)), "cut off"), size);

    const ProofFile right = capture_time_proof(family_member("path:7").board, 1);
    const auto refusal_with = [&](const char* pointer, const char* value) {
        ProofFile proof = right;
        proof.text[nlohmann::json::json_pointer(pointer)] = nlohmann::json::parse(value);
        return refusal_of_proof(proof.bytes());
    };
    BOOST_TEST(says(refusal_with("/version", "3"), "use a newer pursuit"));
    BOOST_TEST(says(refusal_with("/format", R"("graph")"), "not a proof"));
    BOOST_TEST(says(refusal_with("/claim/game", R"("chess")"), "at claim.game: this game is unknown"));
    BOOST_TEST(says(refusal_with("/claim/rules", R"("teleport")"), "at claim.rules"));
    BOOST_TEST(says(refusal_with("/claim/cops", "-1"), "at claim.cops: this must be a whole number"));
    BOOST_TEST(says(refusal_with("/strategy", "{}"), R"(at strategy: the key "placement" is missing)"));
    BOOST_TEST(
        says(refusal_with("/strategy/moves/1/2/0", "7"), "at strategy.moves[1][2][0]: there is no vertex 7"));
    BOOST_TEST(says(refusal_of_proof(R"({"format": 1e999})"), "too large"));
    BOOST_TEST(says(refusal_of_proof(R"({"format": )" + std::string(100'000, '[')), "cut off"));
}

BOOST_AUTO_TEST_CASE(a_proof_that_an_editor_has_saved_is_the_same_proof) {
    const ProofFile proof = capture_time_proof(family_member("path:7").board, 1);
    std::string edited = "\xEF\xBB\xBF\r\n";
    for (const char byte : proof.text.dump(4)) edited += byte == '\n' ? "\r\n" : std::string(1, byte);
    const Folder folder;
    put(folder / "proof", edited);
    BOOST_TEST((io::is_proof(folder / "proof") && verify(io::load_proof(folder / "proof").evidence).right()));
    BOOST_TEST(!io::is_proof(sample("version-1.certificate")));
}

BOOST_AUTO_TEST_CASE(making_reading_and_checking_keep_to_the_limits) {
    const Board board = family_member("torus:8").board;
    const CaptureTime loss = capture_time(board, {.cops = 2});
    const Evidence evidence = prove_capture_time(board, loss);
    const Folder folder;
    io::save_proof(folder / "proof", {.board = board}, evidence);
    std::stop_source stopped;
    stopped.request_stop();
    const auto for_each_job = [&](const Options& options, const auto& check) {
        check([&] { prove_capture_time(board, loss, options); });
        check([&] { io::load_proof(folder / "proof", options); });
        check([&] { verify(evidence, options); });
    };
    for_each_job({.memory = 2000}, [](const auto& job) { BOOST_CHECK_THROW(job(), LimitExceeded); });
    for_each_job({.time_limit = std::chrono::nanoseconds(1)},
                 [](const auto& job) { BOOST_CHECK_THROW(job(), LimitExceeded); });
    for_each_job({.stop = stopped.get_token()}, [](const auto& job) { BOOST_CHECK_THROW(job(), Cancelled); });

    std::stop_source stop;
    BOOST_CHECK_THROW(verify(evidence, {.progress = [&](const Progress&) { stop.request_stop(); },
                                        .stop = stop.get_token()}),
                      Cancelled);
}

BOOST_AUTO_TEST_CASE(a_short_file_that_claims_a_huge_game_is_refused_before_allocating) {
    ProofFile proof = capture_time_proof(family_member("torus:8").board, 2);
    const Folder folder;
    for (const std::size_t cops : {std::size_t{12}, std::size_t{20'000}, SIZE_MAX}) {
        proof.text["claim"]["cops"] = proof.text["safe_set"]["cops"] = cops;
        put(folder / "proof", proof.bytes());
        BOOST_CHECK_THROW(verify(io::load_proof(folder / "proof").evidence), LimitExceeded);
    }
}

BOOST_AUTO_TEST_CASE(a_small_graph_has_its_reasons_in_words) {
    const auto reasons = [](const NamedBoard& graph) {
        std::string strategies;
        compute([&] { return graph; },
                [&](const ComputedRow& row) { strategies = row.explanations.at(0).strategies; },
                {.columns = {"cop_number"}, .explain = true, .limit = 1, .tell_strategies = true});
        return strategies;
    };
    const NamedBoard path{.board = {3, {{0, 1}, {1, 2}}}, .names = {"a", "b", "c"}};
    BOOST_TEST(says(reasons(path), "the order of dismantling"));
    BOOST_TEST(says(reasons(path), " by b"));
    const std::string cycle = reasons(family_member("cycle:9"));
    BOOST_TEST(
        (says(cycle, "2 cops win from {0 4} in 2 rounds") && says(cycle, "\n  robber on 2: cops to {")),
        cycle);
    BOOST_TEST((says(cycle, "the robber evades 1 cop") && !says(cycle, "traps")), cycle);
    BOOST_TEST(says(reasons(family_member("dodecahedron")), "the robber evades 2 cops"));
    BOOST_TEST(says(reasons(family_member("hypercube:5")), "the robber evades 2 cops"));
    BOOST_TEST(reasons(family_member("cycle:33")) == "");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace proof_test
