// The Reader as a stream: the sample files, pipes, going on after a bad line, raw blocks, and endless input.
#include "io/pipe.hpp"
#include "io/reading.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/census_io.hpp>
#include <pursuit/io_graph.hpp>

#include <fstream>
#include <map>
#include <sstream>

using namespace pursuit;
using test::PiecewiseBuffer;

namespace {

std::filesystem::path sample_folder() {
    return std::filesystem::path(PURSUIT_TEST_DATA) / "inputs";
}

/// The rows of an expected.tsv, by their first column.
std::map<std::string, std::vector<std::string>> expected_by_file(const std::filesystem::path& folder) {
    std::map<std::string, std::vector<std::string>> rows;
    std::ifstream table(folder / "expected.tsv");
    for (std::string file, rest; std::getline(table, file, '\t') && std::getline(table, rest);)
        if (file != "file") rows[file].push_back(rest);
    for (const auto& entry : std::filesystem::directory_iterator(folder))
        if (entry.is_regular_file() && entry.path().filename() != "expected.tsv")
            BOOST_TEST(rows.contains(entry.path().filename().string()), entry.path() << " has no answer");
    return rows;
}

std::vector<std::string> answers_of(io::Reader reader) {
    std::vector<std::string> answers;
    while (const auto graph = reader.next()) {
        std::ostringstream row;
        row << graph->board.order() << '\t' << graph->board.size() << '\t' << cop_number(graph->board);
        answers.push_back(row.str());
    }
    return answers;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(streams)

BOOST_AUTO_TEST_CASE(every_sample_gives_its_answers_by_name_and_byte_by_byte_from_a_pipe) {
    for (const auto& [file, expected] : expected_by_file(sample_folder())) {
        BOOST_TEST_CONTEXT(file) {
            const io::ReadOptions quiet{.warn = [](const std::string& warning) { BOOST_ERROR(warning); }};
            BOOST_TEST(answers_of(io::Reader(sample_folder() / file, quiet)) == expected,
                       boost::test_tools::per_element());
            std::ostringstream bytes;
            bytes << std::ifstream(sample_folder() / file, std::ios::binary).rdbuf();
            PiecewiseBuffer pipe(bytes.str(), 1);
            std::istream stream(&pipe);
            BOOST_TEST(answers_of(io::Reader(stream, "pipe", quiet)) == expected,
                       boost::test_tools::per_element());
        }
    }
}

BOOST_AUTO_TEST_CASE(every_bad_sample_is_refused_with_file_place_and_cause) {
    for (const auto& [file, expected] : expected_by_file(sample_folder() / "bad")) {
        std::string found;
        try {
            answers_of(io::Reader(sample_folder() / "bad" / file));
        } catch (const InvalidInput& error) {
            found = std::string("2\t") + error.what();
        } catch (const LimitExceeded& error) {
            found = std::string("3\t") + error.what();
        }
        std::string pattern = expected.front() + "...";
        if (const auto split = pattern.find("; "); split != std::string::npos)
            pattern.replace(split, 2, ":...");
        pattern.insert(2, "..." + file + ": ...");
        BOOST_TEST(test::matches(found, pattern), found << " is not " << pattern);
    }
}

BOOST_AUTO_TEST_CASE(every_wild_sample_gets_its_verdict_by_name_and_from_a_pipe) {
    for (const auto& [file, expected] : expected_by_file(sample_folder() / "wild")) {
        const std::filesystem::path path = sample_folder() / "wild" / file;
        const std::string verdict = expected.front().substr(0, expected.front().find('\t'));
        const std::vector<std::string> right{expected.front().substr(verdict.size() + 1)};
        std::ifstream stream(path, std::ios::binary);
        for (const bool piped : {false, true}) {
            if (piped && std::filesystem::is_empty(path)) continue;
            std::string said;
            std::vector<std::string> answers;
            bool refused = false;
            const io::ReadOptions options{.warn = [&](const std::string& warning) { said = warning; }};
            try {
                answers = answers_of(piped ? io::Reader(stream, file, options) : io::Reader(path, options));
            } catch (const InvalidInput& error) {
                said = error.what();
                refused = true;
            }
            const bool read = said.empty() && answers == right;
            const bool explained = refused && test::matches(said, "..." + file + ": ...; ...");
            BOOST_TEST((verdict == "read"     ? read
                        : verdict == "refuse" ? explained
                                              : read || explained),
                       file << (piped ? ", piped," : "") << " is no '" << verdict << "': " << said);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_option_that_a_refusal_names_reads_the_wild_sample_rightly) {
    const auto expected = expected_by_file(sample_folder() / "wild");
    const std::map<std::string, std::string> advice{{"columns-cells.csv", "columns=1,2,3,4"},
                                                    {"columns-roads.csv", "columns=4,5"},
                                                    {"columns-row-numbers.txt", "columns=2,3"},
                                                    {"columns-type.txt", "columns=2,3"},
                                                    {"counts-from-zero.txt", "format=sized-edge-list"},
                                                    {"counts-tree.txt", "format=sized-edge-list"},
                                                    {"gephi-adjacency.csv", "format=adjacency-list"},
                                                    {"header-language.csv", "header=true"},
                                                    {"header-title-or-total.csv", "header=true"},
                                                    {"map-percent.lay", "walls=%"},
                                                    {"map-sized.txt", "walls=1"},
                                                    {"neighbours-regular.txt", "format=adjacency-list"},
                                                    {"neighbours.txt", "format=adjacency-list"},
                                                    {"saved-windows-1252.csv", "encoding=windows-1252"}};
    for (const auto& [file, option] : advice) {
        const auto path = sample_folder() / "wild" / file;
        const std::string said =
            test::outcome_of([&](const io::ReadOptions&) { return io::Reader(path); }, {});
        BOOST_TEST(said.find(option == "walls=%" ? "`walls`" : option) != std::string::npos, said);
        BOOST_TEST("doubt\t" + answers_of(io::Reader(path, test::with_option({}, option))).at(0) ==
                   expected.at(file).front());
    }
}

BOOST_AUTO_TEST_CASE(only_a_pipe_or_a_list_of_graphs_may_be_empty) {
    test::expect("", "");
    test::expect(">>graph6<<", "");
    test::follow("# none yet\n", "format=graph6", "");
    BOOST_TEST(test::matches(test::outcome_of_file("none.csv", ""), "invalid: ...it holds no graph..."));
    BOOST_TEST(test::matches(test::outcome_of_file("shard.g6", ""), "warning: ...it holds no graph"));
}

BOOST_AUTO_TEST_CASE(undirected_drops_the_directions_of_every_format) {
    for (const char* text :
         {"&BP?\n", "digraph { 0 -> 1 -> 2 }", "010\n001\n000\n", "[[0,1,0],[0,0,1],[0,0,0]]"})
        test::expect(text, "0-1 1-2", {.undirected = true});
    BOOST_TEST(io::parse_board("&BP?", "f", {.undirected = true}).label == "Bg");
    io::detail::LineBlock block;
    io::Reader::from_text("Bw\n&BP? path\n&B\n", "f", {.undirected = true}).next_block(block);
    BOOST_TEST(block.text == "Bw\nBg path\n&B\n");
    test::expect("Bw", "invalid: `directed` and `undirected` contradict...",
                 {.directed = true, .undirected = true});
}

BOOST_AUTO_TEST_CASE(a_graph_is_given_before_the_next_line_is_asked_for) {
    for (const char* line :
         {"A_\n", "IheA@GUAo Petersen\r\n", ">>sparse6<<:An\n", "{\"n\": 1, \"edges\": []}\n"}) {
        PiecewiseBuffer pipe([=](std::size_t) { return line; });
        std::istream stream(&pipe);
        io::Reader reader(stream, "pipe");
        for (std::size_t count = 1; count <= 3; ++count) {
            BOOST_TEST(reader.next().has_value());
            BOOST_TEST(pipe.given == count);
        }
    }
}

BOOST_AUTO_TEST_CASE(only_nauty_lines_go_on_after_an_error) {
    auto lines = io::Reader::from_text("not a graph\nBw\nDQ\n;f\nA_ edge\nBw\nBw\n");
    BOOST_CHECK_THROW(lines.next(), InvalidInput);
    BOOST_TEST(lines.next().value().label == "Bw");
    BOOST_CHECK_THROW(lines.next(), InvalidInput);
    BOOST_CHECK_THROW(lines.next(), InvalidInput);  // It would toggle edges of the line that was lost.
    BOOST_TEST(lines.next().value().label == "A_");

    for (const char* text : {"p edge 1 1\ne 1 2\np edge 1 0\n", "0 1\n1 0\n"}) {
        auto reader = io::Reader::from_text(text);
        BOOST_CHECK_THROW(reader.next(), InvalidInput);
        BOOST_TEST(!reader.next().has_value());
    }
}

BOOST_AUTO_TEST_CASE(blocks_hold_whole_lines_with_their_numbers) {
    const std::string text = test::repeated("Bw\r\n\nC~ name\n", 20'000) + "A_\rA?";
    for (const std::size_t piece : {3, 4096, 1 << 20}) {
        PiecewiseBuffer pipe(text, piece);
        std::istream stream(&pipe);
        io::Reader reader(stream, "pipe");
        std::string joined;
        std::size_t lines = 0;
        bool in_step = true;
        for (io::detail::LineBlock block; reader.next_block(block); joined += block.text) {
            in_step = in_step && block.first_line == lines + 1 && block.text.ends_with('\n');
            lines += static_cast<std::size_t>(std::ranges::count(block.text, '\n'));
        }
        BOOST_TEST(in_step);
        BOOST_TEST((joined == text.substr(0, text.size() - 3) + "\nA?\n"));
    }
}

BOOST_AUTO_TEST_CASE(an_endless_line_is_refused_at_the_limit) {
    constexpr std::size_t piece = 1 << 20;
    PiecewiseBuffer pipe([](std::size_t index) { return index == 0 ? "Bw\n" : std::string(piece, '~'); });
    std::istream stream(&pipe);
    io::Reader reader(stream, "pipe");
    BOOST_TEST(reader.next().has_value());
    BOOST_CHECK_THROW(reader.next(), LimitExceeded);
    BOOST_TEST(pipe.given <= io::max_line_bytes / piece + 2);
}

BOOST_AUTO_TEST_CASE(a_graph_that_would_outgrow_the_memory_is_refused) {
    std::string path;
    for (int vertex = 0; vertex < 300'000; ++vertex)
        path += std::to_string(vertex) + ' ' + std::to_string(vertex + 1) + '\n';
    for (const std::string& text : {std::string("p edge 1000000 1\ne 1 2\n"), path}) {
        BOOST_CHECK_EXCEPTION(io::parse_board(text, "text", {.memory = 20'000'000}), LimitExceeded,
                              [](const LimitExceeded& error) { return error.limit == Limit::memory; });
        BOOST_TEST(io::parse_board(text, "text", {.memory = 50'000'000}).board.order() > 300'000U);
    }
}

BOOST_AUTO_TEST_CASE(a_declared_size_is_held_to_the_memory_before_it_is_taken) {
    const std::string clique = "~?n_" + std::string(3040 * 3039 / 12, '~') + "\n";
    const io::ReadOptions small{.memory = 50'000'000};
    for (const std::string& text :
         {std::string(":~~?Ayyx?\n"), clique, std::string("*Vertices 9000000\n"),
          std::string(R"({"n": 9000000, "edges": []})"), std::string(">>planar_code<<\0\0\0\1\1\1\1", 22),
          std::string("%%MatrixMarket matrix coordinate pattern general\n9000000 9000000 0\n")})
        test::expect(text, "limit: f: ...more than `memory` allows", small);
    const Census counted = io::census(io::Reader::from_text("Bw\n:~~?Ayyx?\n" + clique, "f", small));
    BOOST_TEST(counted.undecided.size() == 2U);
}

BOOST_AUTO_TEST_CASE(a_missing_file_or_a_folder_is_bad_input) {
    BOOST_CHECK_THROW(io::read_board(sample_folder() / "absent.g6"), InvalidInput);
    BOOST_CHECK_THROW(io::read_board(sample_folder()), InvalidInput);
}

BOOST_AUTO_TEST_CASE(formats_are_known_by_name_and_suffix_in_any_case) {
    for (const io::Format format : io::readable_formats())
        BOOST_TEST((io::parse_format(io::format_name(format)) == format));
    BOOST_TEST((io::parse_format("EdgeList") == io::Format::edge_list));
    BOOST_TEST((io::format_of("a.b/Roads.TSV") == io::Format::csv));
    BOOST_TEST((io::format_of("roads.csv.GZ") == io::Format::csv));
    for (const char* file : {"roads.txt", "roads.gz", "roads.txt.xz", "roads"})
        BOOST_TEST(!io::format_of(file).has_value());
    BOOST_CHECK_THROW(io::parse_format("gexf"), InvalidInput);
}

BOOST_AUTO_TEST_CASE(one_line_gives_a_boost_graph_with_names) {
    const Graph graph = io::read_graph(sample_folder() / "networkx.graphml");
    BOOST_TEST(num_edges(graph) == 18U);
    BOOST_TEST(graph[0].name == "Zürich");
    BOOST_TEST(io::read_graphs(sample_folder() / "incremental.s6").size() == 3U);
    BOOST_TEST(num_edges(io::parse_graph<Digraph>("digraph { a -> b }")) == 1U);
    BOOST_CHECK_THROW(io::parse_graph("Bw\nBw\n"), InvalidInput);
    BOOST_CHECK_THROW(io::parse_graph(""), InvalidInput);
}

BOOST_AUTO_TEST_SUITE_END()
