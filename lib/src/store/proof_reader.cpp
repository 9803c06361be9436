// Reads a proof. It checks the form alone: each key is there, and each vertex is one of the graph's. Whether
// any of it is true is the checker's question. Every vertex has a list of its own, so a short file cannot ask
// for a large allocation.
#include "proof/contents.hpp"
#include "store/proof_format.hpp"

#include <pursuit/detail/budget.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/proof_file.hpp>

#include <boost/iterator/transform_iterator.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <fstream>
#include <system_error>

namespace pursuit::detail::store {
namespace {

/// A value of the file with its place, such as "parts[0].lower", which every complaint names.
class ProofValue {
public:
    ProofValue(const nlohmann::json& value, std::string place, const Budget& budget)
        : value_(value), place_(std::move(place)), budget_(budget) {}

    bool has(const char* key) const { return value_.is_object() && value_.contains(key); }

    ProofValue operator[](const char* key) const {
        if (!has(key)) refuse(fmt::format("the key \"{}\" is missing", key));
        return {value_[key], place_.empty() ? key : place_ + '.' + key, budget_};
    }

    ProofValue at(std::size_t index) const {
        budget_.spend(4);
        return {value_[index], fmt::format("{}[{}]", place_, index), budget_};
    }

    std::size_t size() const {
        if (!value_.is_array()) refuse("this must be a list");
        return value_.size();
    }

    void require_size(std::size_t wanted) const {
        if (size() != wanted) refuse(fmt::format("the list has {} items, and must have {}", size(), wanted));
    }

    template <class Read> auto each(Read read) const {
        std::vector<decltype(read(*this))> items;
        items.reserve(size());
        for (std::size_t index = 0; index < size(); ++index) items.push_back(read(at(index)));
        return items;
    }

    std::size_t number() const {
        if (!value_.is_number_unsigned()) refuse("this must be a whole number, from 0 up");
        return value_.get<std::size_t>();
    }

    std::size_t below(std::size_t bound, std::string_view what) const {
        if (number() >= bound) refuse(fmt::format("there is no {} {}", what, number()));
        return number();
    }

    template <class List = std::vector<Vertex>> List vertices(std::size_t order) const {
        List list(size());
        budget_.spend(list.size());
        for (std::size_t index = 0; index < list.size(); ++index) {
            const nlohmann::json& item = value_[index];
            const bool plain = item.is_number_unsigned() && item.get<Vertex>() < order;
            list[index] = plain ? item.get<Vertex>() : at(index).below(order, "vertex");
        }
        return list;
    }

    std::vector<std::vector<Vertex>> vertex_lists(std::size_t order) const {
        return each([&](const ProofValue& list) { return list.vertices(order); });
    }

    std::string text() const {
        if (!value_.is_string()) refuse("this must be text");
        return value_.get<std::string>();
    }

    template <class Words> auto meaning(const Words& words) const {
        const std::string word = text();
        for (const auto& [spelling, meant] : words)
            if (spelling == word) return meant;
        refuse("this word is unknown; a newer pursuit may know it");
    }

    [[noreturn]] void refuse(std::string_view cause) const {
        throw InvalidInput(place_.empty() ? std::string(cause) : fmt::format("at {}: {}", place_, cause));
    }

private:
    const nlohmann::json& value_;
    std::string place_;
    const Budget& budget_;
};

Board read_neighbours(const ProofValue& graph) {
    const ProofValue lists = graph["neighbours"];
    std::vector<Edge> arcs;
    for (Vertex from = 0; from < lists.size(); ++from)
        for (const Vertex to : lists.at(from).vertices(lists.size())) arcs.emplace_back(from, to);
    return Board::from_arcs(lists.size(), arcs);
}

Claim read_claim(const ProofValue& value) {
    Claim claim{.kind = value["kind"].meaning(claim_words), .game = value["game"].text()};
    if (claim.game != proof::cops_and_robber && std::ranges::count(proof::suspect_games, claim.game) == 0)
        value["game"].refuse("this game is unknown; a newer pursuit may know it");
    if (value.has("sight")) claim.sight = value["sight"].number();
    if (claim.kind == Claim::Kind::cop_number) {
        claim.lower = value["lower"].number();
        claim.upper = value["upper"].number();
    } else {
        claim.cops = value["cops"].number();
    }
    if (claim.kind == Claim::Kind::win) claim.rounds = value["rounds"].number();
    return claim;
}

Rules read_claimed_rules(const ProofValue& file, const Board& board) {
    const ProofValue words = file["claim"]["rules"];
    const std::string text = words.text();
    std::optional<Board> robber_graph;
    if (file.has("robber_graph")) robber_graph = read_neighbours(file["robber_graph"]);
    try {
        Rules rules = parse_rules(text, std::move(robber_graph));
        validate(rules, board);
        return rules;
    } catch (const InvalidInput& error) {
        words.refuse(fmt::format("the rules are newer than this program, or wrong ({})", error.what()));
    }
}

/// Reads the evidence for a graph of `order` vertices. `rows` is the end of `bytes`.
struct EvidenceReader {
    std::size_t order;
    std::shared_ptr<const std::string> bytes;
    std::string_view rows;

    CopStrategy strategy(const ProofValue& value) const {
        CopStrategy read{value["placement"].vertices<Team>(order)};
        if (value.has("symmetries")) read.symmetries = value["symmetries"].vertex_lists(order);
        const auto read_turn = [&](const ProofValue& list) {
            if (list.size() == 0) list.require_size(2);
            CopStrategy::Turn turn{list.at(0).below(order, "vertex")};
            for (std::size_t index = 1; index < list.size(); ++index)
                turn.symmetries.push_back(list.at(index).below(read.symmetries.size(), "symmetry"));
            return turn;
        };
        if (value.has("turns")) read.turns = value["turns"].each(read_turn);
        read.moves = value["moves"].each([&](const ProofValue& list) {
            if (list.size() != 5) list.require_size(4);
            CopStrategy::Move move{list.at(0).vertices<Team>(order), list.at(1).below(order, "vertex"),
                                   list.at(2).vertices<Team>(order), list.at(3).number()};
            if (list.size() == 5) move.turns = list.at(4).each(read_turn);
            return move;
        });
        return read;
    }

    proof::SuspectStrategy suspect_strategy(const ProofValue& value) const {
        proof::SuspectStrategy read{value["symmetries"].vertex_lists(order),
                                    value["placement"].vertices(order)};
        const ProofValue steps = value["steps"];
        const auto read_link = [&](const ProofValue& link) {
            link.require_size(2);
            return proof::SuspectStrategy::Link{link.at(0).below(steps.size(), "step"),
                                                link.at(1).below(read.symmetries.size(), "symmetry")};
        };
        read.first = value["first"].each(read_link);
        read.steps = steps.each([&](const ProofValue& step) {
            step.require_size(5);
            return proof::SuspectStrategy::Step{step.at(0).vertices(order), step.at(1).vertices(order),
                                                step.at(2).vertices(order), step.at(3).number(),
                                                step.at(4).each(read_link)};
        });
        return read;
    }

    proof::SafeSet safe_set(const ProofValue& value) const {
        const std::size_t offset = value["offset"].number();
        const std::size_t size = value["bytes"].number();
        if (offset > rows.size() || size > rows.size() - offset)
            value.refuse("the file is cut off before the end of these rows; save or copy it again");
        return {value["cops"].number(), value["generators"].vertex_lists(order), rows.substr(offset, size),
                bytes};
    }

    PartBounds part(const ProofValue& value, proof::PartGames& games) const {
        const ProofValue lower = value["lower"];
        const ProofValue upper = value["upper"];
        PartBounds read{.corners = value["corners"].each([&](const ProofValue& corner) {
                            corner.require_size(2);
                            return Edge{corner.at(0).below(order, "vertex"),
                                        corner.at(1).below(order, "vertex")};
                        }),
                        .core = value["core"].vertices(order),
                        .lower = lower["cops"].number(),
                        .upper = upper["cops"].number(),
                        .lower_proof = lower["by"].meaning(lower_words),
                        .upper_proof = upper["by"].meaning(upper_words)};
        if (read.lower_proof == Proof::high_girth) read.least_girth = lower["girth"].number();
        if (read.lower_proof == Proof::traps) {
            read.free_set = lower["free_set"].vertices(order);
            games.generators = lower["generators"].vertex_lists(order);
        }
        if (read.lower_proof == Proof::search)
            games.safe_sets = lower["safe_sets"].each([&](const ProofValue& set) { return safe_set(set); });
        switch (read.upper_proof) {
        case Proof::domination: read.dominating_set = upper["dominating_set"].vertices(order); break;
        case Proof::outerplanar: read.circle = upper["circle"].vertices(order); break;
        case Proof::planar: read.rotations = upper["rotations"].vertex_lists(order); break;
        case Proof::treewidth: read.elimination_order = upper["elimination_order"].vertices(order); break;
        case Proof::guarded_paths: read.guarded_paths = upper["paths"].vertex_lists(order); break;
        case Proof::search: games.strategy = strategy(upper["strategy"]); break;
        default: break;
        }
        return read;
    }

    void read_into(proof::Contents& contents, const ProofValue& file) const {
        const Claim& claim = contents.claim;
        if (claim.game != proof::cops_and_robber)
            contents.suspect_strategy = suspect_strategy(file["strategy"]);
        else if (claim.kind == Claim::Kind::win) contents.strategy = strategy(file["strategy"]);
        else if (claim.kind == Claim::Kind::loss && !file.has("parts"))
            contents.safe_set = safe_set(file["safe_set"]);
        else
            contents.parts = file["parts"].each(
                [&](const ProofValue& value) { return part(value, contents.games.emplace_back()); });
    }
};

std::string read_proof_bytes(const std::filesystem::path& path, Charge& memory, const Budget& budget) {
    std::error_code error;
    const auto size = static_cast<std::size_t>(std::filesystem::file_size(path, error));
    if (error) throw InvalidInput("cannot read: " + error.message());
    memory = budget.charge(static_cast<double>(size), "the proof");
    std::ifstream in(path, std::ios::binary);
    std::string bytes;
    bytes.reserve(size);
    while (in && bytes.size() < size) {
        budget.check();
        const std::size_t piece = std::min(size - bytes.size(), std::size_t{1} << 24U);
        bytes.resize(bytes.size() + piece);
        in.read(&bytes[bytes.size() - piece], static_cast<std::streamsize>(piece));
    }
    if (!in) throw InvalidInput("cannot read: " + std::generic_category().message(errno));
    return bytes;
}

nlohmann::json parse_proof_text(std::string_view text, const Budget& budget) {
    struct Metered {
        const Budget* budget;
        char operator()(char byte) const {
            budget->spend();
            return byte;
        }
    };
    try {
        return nlohmann::json::parse(boost::make_transform_iterator(text.begin(), Metered{&budget}),
                                     boost::make_transform_iterator(text.end(), Metered{&budget}));
    } catch (const nlohmann::json::parse_error& error) {
        throw InvalidInput(
            error.byte > text.size()
                ? "the file is cut off; save or copy it again"
                : fmt::format("the file is damaged near byte {}, where it is not JSON", error.byte));
    } catch (const nlohmann::json::out_of_range&) {
        throw InvalidInput("the file is damaged: it holds a number that is too large");
    }
}

io::ProvedGraph read_proof_file(const std::filesystem::path& path, const Budget& budget) {
    Charge for_bytes;
    const auto bytes = std::make_shared<const std::string>(read_proof_bytes(path, for_bytes, budget));
    const std::string_view text = std::string_view(*bytes).substr(0, bytes->find('\0'));
    // The parsed values and what is made of them, for a text of nothing but the shortest numbers and lists.
    constexpr double bytes_for_a_byte = 40;
    const Charge for_values =
        budget.charge(bytes_for_a_byte * static_cast<double>(text.size()), "reading the proof");
    const nlohmann::json values = parse_proof_text(text, budget);

    const ProofValue file(values, "", budget);
    if (!file.has("format") || file["format"].text() != proof_format)
        file.refuse("not a proof, a table file or a certificate; the option `proof` writes a proof");
    if (const std::size_t version = file["version"].number(); version == 0 || version > proof_version)
        file.refuse(fmt::format(
            "the file is of format version {}, and this program reads 1 to {}; use a newer pursuit", version,
            proof_version));
    const ProofValue listed = file["graph"];
    NamedBoard graph{.board = read_neighbours(listed), .label = listed["label"].text()};
    if (listed.has("names")) {
        listed["names"].require_size(graph.board.order());
        graph.names = listed["names"].each([](const ProofValue& name) { return name.text(); });
    }
    proof::Contents contents{graph.board, read_claimed_rules(file, graph.board), read_claim(file["claim"])};
    const std::string_view rows = std::string_view(*bytes).substr(std::min(bytes->size(), text.size() + 1));
    EvidenceReader{graph.board.order(), bytes, rows}.read_into(contents, file);
    return {std::move(graph), Evidence(std::make_shared<const proof::Contents>(std::move(contents))),
            file["made_by"].text()};
}

}  // namespace
}  // namespace pursuit::detail::store

namespace pursuit::io {

ProvedGraph load_proof(const std::filesystem::path& path, const Options& options) {
    try {
        return pursuit::detail::store::read_proof_file(path, pursuit::detail::Budget(options));
    } catch (const InvalidInput& error) {
        throw InvalidInput(fmt::format("{}: {}", path.string(), error.what()));
    }
}

bool is_proof(const std::filesystem::path& path) {
    // An editor may have put white space or a byte-order mark before the brace.
    std::error_code error;
    std::string opening(64, ' ');
    if (std::filesystem::is_regular_file(path, error))
        std::ifstream(path, std::ios::binary).read(opening.data(), std::ssize(opening));
    const std::size_t first = opening.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    return first != std::string::npos && opening[first] == '{';
}

}  // namespace pursuit::io
