// Writes a proof as it goes, with the claim first and a line for each vertex and each move, so that a person
// can look into the file.
#include "proof/contents.hpp"
#include "store/proof_format.hpp"

#include <pursuit/atomic_file.hpp>
#include <pursuit/detail/budget.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/proof_file.hpp>
#include <pursuit/version.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>

namespace pursuit::detail::store {
namespace {

/// A graph may be JSON too, so the brace is not enough. An editor may have added white space.
bool opens_as_proof(std::string_view opening) {
    constexpr std::string_view blanks = " \t\r\n\xEF\xBB\xBF";
    std::string dense(opening);
    std::erase_if(dense, [&](char byte) { return blanks.find(byte) != std::string_view::npos; });
    return dense.starts_with(fmt::format(R"({{"format":"{}")", proof_format));
}

constexpr io::FileKind proof_kind{"proof", opens_as_proof};

class ProofWriter {
public:
    ProofWriter(const std::filesystem::path& path, const Budget& budget)
        : file_(path, proof_kind), budget_(budget) {}

    void write(const NamedBoard& graph, const proof::Contents& contents) {
        put("{{\"format\": \"{}\", \"version\": {}, \"made_by\": \"pursuit {}\",\n", proof_format,
            proof_version, version());
        put_claim(contents.claim, contents.rules);
        put(",\n\"graph\": {{\"label\": {}, ", quoted(graph.label));
        if (!graph.names.empty()) {
            put_lines("names", graph.names, [&](const std::string& name) { put("{}", quoted(name)); });
            put(", ");
        }
        put_neighbours(graph.board);
        if (contents.rules.robber_graph) {
            put(",\n\"robber_graph\": {{");
            put_neighbours(*contents.rules.robber_graph);
        }
        put(",\n");
        put_evidence(contents);
        put("}}\n");
        if (!rows_.empty()) pending_ += '\0';
        file_.write(pending_);
        for (const std::string_view rows : rows_)
            for (std::size_t at = 0; at < rows.size(); at += piece) {
                budget_.check();
                file_.write(rows.substr(at, piece));
            }
        file_.commit();
    }

private:
    static constexpr std::size_t piece = std::size_t{1} << 20U;

    static std::string quoted(const std::string& text) {
        return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }

    template <class Words, class Meaning>
    static std::string_view word_for(const Words& words, Meaning meaning) {
        const auto word = std::ranges::find(words, meaning, &Word<Meaning>::second);
        if (word == words.end())
            throw InvalidInput("a bound has a proof that is for bounds of the other side");
        return word->first;
    }

    template <class... Values> void put(fmt::format_string<Values...> form, Values&&... values) {
        budget_.spend(16);
        fmt::format_to(std::back_inserter(pending_), form, std::forward<Values>(values)...);
        if (pending_.size() < piece) return;
        file_.write(pending_);
        pending_.clear();
    }

    template <class List> static std::string list(const List& numbers) {
        return fmt::format("[{}]", fmt::join(numbers, ","));
    }

    /// A key, and a list with a line for each item.
    template <class Items, class PutItem>
    void put_lines(std::string_view key, const Items& items, PutItem put_item) {
        put("\"{}\": [", key);
        for (std::string_view before = "\n"; const auto& item : items) {
            put("{}", std::exchange(before, ",\n"));
            put_item(item);
        }
        put("]");
    }

    void put_lists(std::string_view key, const std::vector<std::vector<Vertex>>& lists) {
        put_lines(key, lists, [&](const std::vector<Vertex>& vertices) { put("{}", list(vertices)); });
    }

    void put_claim(const Claim& claim, const Rules& rules) {
        put(R"("claim": {{"kind": "{}", "game": {}, "rules": "{}")", word_for(claim_words, claim.kind),
            quoted(claim.game), to_string(rules));
        if (claim.sight) put(", \"sight\": {}", *claim.sight);
        if (claim.kind == Claim::Kind::cop_number)
            put(R"(, "lower": {}, "upper": {})", claim.lower, claim.upper);
        else put(", \"cops\": {}", claim.cops);
        if (claim.kind == Claim::Kind::win) put(", \"rounds\": {}", claim.rounds);
        put("}}");
    }

    void put_neighbours(const Board& board) {
        put("\"neighbours\": [");
        for (Vertex from = 0; from < board.order(); ++from)
            put("{}\n{}", from == 0 ? "" : ",", list(board.neighbours(from)));
        put("]}}");
    }

    void put_evidence(const proof::Contents& contents) {
        if (contents.claim.game != proof::cops_and_robber) return put_strategy(contents.suspect_strategy);
        if (contents.claim.kind == Claim::Kind::win) return put_strategy(contents.strategy);
        if (contents.safe_set) {
            put("\"safe_set\": ");
            return put_safe_set(*contents.safe_set);
        }
        std::size_t index = 0;
        put_lines("parts", contents.parts,
                  [&](const PartBounds& part) { put_part(part, contents.games.at(index++)); });
    }

    void put_turns(const std::vector<CopStrategy::Turn>& turns) {
        for (char before = '['; const CopStrategy::Turn& turn : turns)
            put("{}[{}{}{}]", std::exchange(before, ','), turn.robber, turn.symmetries.empty() ? "" : ",",
                fmt::join(turn.symmetries, ","));
        put("]");
    }

    void put_strategy(const CopStrategy& strategy) {
        put(R"("strategy": {{"placement": {}, )", list(strategy.placement));
        if (!strategy.turns.empty()) {
            put("\"turns\": ");
            put_turns(strategy.turns);
            put(", ");
        }
        if (!strategy.symmetries.empty()) {
            put_lists("symmetries", strategy.symmetries);
            put(",\n");
        }
        put_lines("moves", strategy.moves, [&](const CopStrategy::Move& move) {
            put("[[{}],{},[{}],{}{}", fmt::join(move.cops, ","), move.robber, fmt::join(move.to, ","),
                move.rounds, move.turns.empty() ? ']' : ',');
            if (move.turns.empty()) return;
            put_turns(move.turns);
            put("]");
        });
        put("}}");
    }

    static std::string links(const std::vector<proof::SuspectStrategy::Link>& all) {
        std::vector<std::string> pairs;
        pairs.reserve(all.size());
        for (const auto& link : all) pairs.push_back(fmt::format("[{},{}]", link.step, link.symmetry));
        return list(pairs);
    }

    void put_strategy(const proof::SuspectStrategy& strategy) {
        put(R"("strategy": {{"placement": {}, "first": {}, )", list(strategy.placement),
            links(strategy.first));
        put_lists("symmetries", strategy.symmetries);
        put(",\n");
        put_lines("steps", strategy.steps, [&](const proof::SuspectStrategy::Step& step) {
            put("[{},{},{},{},{}]", list(step.cops), list(step.suspects), list(step.move), step.rounds,
                links(step.next));
        });
        put("}}");
    }

    void put_safe_set(const proof::SafeSet& set) {
        put(R"({{"cops": {}, "offset": {}, "bytes": {}, )", set.cops, row_bytes_, set.rows.size());
        put_lists("generators", set.generators);
        put("}}");
        rows_.push_back(set.rows);
        row_bytes_ += set.rows.size();
    }

    void put_part(const PartBounds& part, const proof::PartGames& games) {
        put("{{");
        put_lines("corners", part.corners,
                  [&](const Edge& corner) { put("[{},{}]", corner.first, corner.second); });
        put(",\n\"core\": {},\n", list(part.core));
        put(R"("lower": {{"cops": {}, "by": "{}")", part.lower, word_for(lower_words, part.lower_proof));
        if (part.lower_proof == Proof::girth) put(", \"girth\": 5");
        if (part.lower_proof == Proof::high_girth) put(", \"girth\": {}", part.least_girth);
        if (part.lower_proof == Proof::traps) {
            put(", \"free_set\": {}, ", list(part.free_set));
            put_lists("generators", games.generators);
        }
        if (part.lower_proof == Proof::search) {
            put(", ");
            put_lines("safe_sets", games.safe_sets, [&](const proof::SafeSet& set) { put_safe_set(set); });
        }
        const std::string_view by = word_for(upper_words, part.upper_proof);
        put("}},\n\"upper\": {{\"cops\": {}, \"by\": \"{}\"{}", part.upper, by, by == "trivial" ? "" : ", ");
        switch (part.upper_proof) {
        case Proof::domination: put("\"dominating_set\": {}", list(part.dominating_set)); break;
        case Proof::outerplanar: put("\"circle\": {}", list(part.circle)); break;
        case Proof::planar: put_lists("rotations", part.rotations); break;
        case Proof::treewidth: put("\"elimination_order\": {}", list(part.elimination_order)); break;
        case Proof::guarded_paths: put_lists("paths", part.guarded_paths); break;
        case Proof::strategy:
        case Proof::search: put_strategy(games.strategy); break;
        default: break;
        }
        put("}}}}");
    }

    io::AtomicFile file_;
    const Budget& budget_;
    std::string pending_;
    std::vector<std::string_view> rows_;
    std::size_t row_bytes_ = 0;
};

}  // namespace
}  // namespace pursuit::detail::store

void pursuit::io::check_proof_target(const std::filesystem::path& path) {
    check_target(path, pursuit::detail::store::proof_kind);
}

void pursuit::io::save_proof(const std::filesystem::path& path, const NamedBoard& graph,
                             const Evidence& evidence, const Options& options) {
    if (graph.board != evidence.board())
        throw InvalidInput(path.string() + ": the proof is of another graph than the one to be saved");
    if (!graph.names.empty() && graph.names.size() != graph.board.order())
        throw InvalidInput(graph.label + ": give names for every vertex, or for none");
    const pursuit::detail::Budget budget(options);
    pursuit::detail::store::ProofWriter(path, budget).write(graph, evidence.detail());
}
