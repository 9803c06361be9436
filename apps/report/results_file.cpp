// A row is one line of JSON. Its keys come in a fixed order: those of the graph with its family's parameters,
// the rules and the status, and then the columns. A column that is undecided has its key under "bounds"
// instead. Last comes its origin, which the rows of 1.1.0 lack.
#include "report/results_file.hpp"

#include "framework/origin.hpp"
#include "report/joined_rows.hpp"
#include "report/stored_question.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/io.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <fstream>

namespace pursuit::cli {
namespace {

using nlohmann::json;

Number result_number(const json& value) {
    if (value.is_null()) return Number::never();
    if (value.is_boolean()) return value.get<bool>();
    if (value.is_number_unsigned()) return value.get<std::uint64_t>();
    return value.is_number_integer() ? Number(value.get<std::int64_t>()) : Number(value.get<double>());
}

Bounds result_bounds(const json& pair) {
    const Bounds bounds(pair.at(0).is_null() ? Bounds().lower : result_number(pair.at(0)),
                        result_number(pair.at(1)));
    if (bounds.lower > bounds.upper) throw InvalidInput("a lower bound is above its upper bound");
    return bounds;
}

/// A row of 1.1.0 gives its graph away if its label is the graph itself. Any other label may be a file's
/// name.
std::string fingerprint_in_label(const ComputedRow& row) {
    try {
        const Board board = io::parse_board(row.graph.label, "label", {.format = io::Format::graph6}).board;
        const bool fits = board.order() == row.n && board.size() == row.m && board.directed() == row.directed;
        return fits ? fingerprint_text(pursuit::fingerprint(board)) : "";
    } catch (const InvalidInput&) {
        return "";
    } catch (const LimitExceeded&) {
        return "";
    }
}

void read_cells(StoredRow& stored, const json& row, std::span<const std::string> keys, const json& origin) {
    constexpr std::array<std::string_view, 11> common{"index",        "graph",       "n",          "m",
                                                      "directed",     "seed",        "rules",      "status",
                                                      "explanations", "lower_bound", "upper_bound"};
    const json columns = origin.value("columns", json::object());
    bool in_columns = false;
    for (const std::string& key : keys) {
        const json& value = row[key];
        const bool is_column = in_columns && columns.contains(key);
        in_columns = in_columns || key == "status";
        if (key == "bounds") {
            for (const auto& [name, pair] : value.items())
                stored.cells.emplace_back(name, result_bounds(pair));
        } else if ((is_column || std::ranges::count(common, key) == 0) && value.is_primitive() &&
                   !value.is_string()) {
            if (in_columns) stored.cells.emplace_back(key, result_number(value));
            else stored.graph.parameters.push_back({key.substr(key.starts_with("family_") ? 7 : 0), value});
        }
    }
    // The apps for one question give bounds in place of their chief answer.
    if (row["status"] == "undecided" && row.contains("lower_bound") && !row.contains("bounds") &&
        origin.contains("app"))
        stored.cells.emplace_back(
            chief_answer(origin.value("app", "")),
            result_bounds(json::array({row["lower_bound"], row.value("upper_bound", json())})));
    stored.open = origin.empty() && row["status"] == "undecided" && !row.contains("bounds");
}

class ResultsReader {
public:
    void begin_file() { last_index_.reset(); }

    void add_line(const std::string& line) {
        std::vector<std::string> keys;
        const json row = json::parse(line, [&](int depth, json::parse_event_t event, const json& parsed) {
            if (depth == 1 && event == json::parse_event_t::key) keys.push_back(parsed);
            return true;
        });
        if (!row.contains("graph") || !row.contains("status") || !row.contains("rules"))
            throw InvalidInput("this is no row of 'pursuit compute --format json'");
        const json origin = row.value(std::string(origin_key), json::object());
        StoredRow stored{.graph = {.graph = {row.at("index"), row.at("graph")},
                                   .n = row.at("n"),
                                   .m = row.at("m"),
                                   .directed = row.value("directed", json()) == true}};
        read_cells(stored, row, keys, origin);
        stored.of_family = origin.contains("family") || !stored.graph.parameters.empty();
        stored.fingerprint =
            origin.empty() ? fingerprint_in_label(stored.graph) : origin.at("fingerprint").get<std::string>();
        if (origin.contains("shard")) stored.shard = parse_shard(origin.value("shard", ""));
        check_question(row, origin, stored);
        stored.run = run_of(row);
        rows_.add(std::move(stored));
    }

    std::size_t size() const { return rows_.size(); }

    report::Computed take() {
        report::Computed computed = rows_.take();
        question_.describe(computed);
        computed.seed = seed_;
        return computed;
    }

private:
    /// Files may have been put end to end. Within a run the index rises, or else the team does.
    std::size_t run_of(const json& row) {
        const std::pair<json, json> index{row["index"], row.value("cops", json())};
        const bool goes_on =
            last_index_ && (last_index_->first == index.first
                                ? last_index_->second.is_number() && last_index_->second < index.second
                                : last_index_->first < index.first);
        last_index_ = index;
        return run_ += goes_on ? 0 : 1;
    }

    void check_question(const json& row, json origin, const StoredRow& stored) {
        std::vector<std::string> columns;
        columns.reserve(stored.cells.size());
        for (const auto& cell : stored.cells) columns.push_back(cell.first);
        for (const char* of_the_graph : {"family", "fingerprint", "shard"}) origin.erase(of_the_graph);
        // Most rows are asked what the one before was.
        if (json asked = json::array({origin, row["rules"], columns}); asked != last_asked_) {
            question_.add(origin, row["rules"], columns);
            if (last_asked_.is_array() && last_asked_[0] != origin) last_index_.reset();  // another run
            last_asked_ = std::move(asked);
        }
        if (!row.contains("seed")) return;
        const std::uint64_t seed = row["seed"];
        if (seed_.value_or(seed) != seed)
            throw InvalidInput(fmt::format(
                "the seed is {}, and that of the rows before is {}; for more graphs, raise --samples", seed,
                *seed_));
        seed_ = seed;
    }

    StoredQuestion question_;
    JoinedRows rows_;
    std::optional<std::uint64_t> seed_;
    json last_asked_;
    std::optional<std::pair<json, json>> last_index_;
    std::size_t run_ = 0;
};

}  // namespace

report::Computed load_results(std::span<const std::filesystem::path> files) {
    ResultsReader reader;
    for (const std::filesystem::path& file : files) {
        std::ifstream in(file);
        if (!in) throw InvalidInput(fmt::format("{}: cannot be read", file.string()));
        reader.begin_file();
        std::size_t number = 0;
        for (std::string line; reader.size() <= report::max_rows && std::getline(in, line);) {
            const auto place = [&] { return fmt::format("{}:{}", file.string(), number); };
            ++number;
            try {
                if (line.find_first_not_of(" \t\r") != std::string::npos) reader.add_line(line);
            } catch (const json::exception&) {
                throw InvalidInput(place() + ": this is no whole row of 'pursuit compute --format json'");
            } catch (const InvalidInput& error) {
                throw InvalidInput(place() + ": " + error.what());
            }
        }
    }
    if (reader.size() == 0) throw InvalidInput("the input holds no result, and report needs one");
    return reader.take();
}

}  // namespace pursuit::cli
