// The files that shards leave, and their sum.
#include "census/specimens.hpp"

#include <pursuit/census_io.hpp>
#include <pursuit/errors.hpp>

#include <cmath>
#include <fstream>

namespace pursuit::testing {
namespace {

namespace fs = std::filesystem;

const fs::path census_sample = PURSUIT_CENSUS_SAMPLES "/version-1.json";

class ShardFolder {
public:
    ShardFolder() { fs::create_directory(folder_); }
    ShardFolder(const ShardFolder&) = delete;
    ShardFolder& operator=(const ShardFolder&) = delete;
    ~ShardFolder() { fs::remove_all(folder_); }

    fs::path save(const std::string& name, std::string_view text) const {
        std::ofstream(folder_ / name) << text;
        return folder_ / name;
    }

    fs::path save(const std::string& name, const Census& result) const {
        return save(name, io::to_json(result));
    }

    static Census shard(Shard part, std::size_t examples = 2, std::size_t graphs = 200) {
        CensusOptions what = by_everything;
        what.examples = examples;
        what.stream.shard = part;
        return census(source_of(mixed_specimens(graphs)), what, {.rules = {.movers = 1}, .max_cops = 1});
    }

    static std::string refusal(const std::vector<fs::path>& files) {
        return message_of<InvalidInput>([&] { io::merge_censuses(files); });
    }

private:
    fs::path folder_ =
        fs::temp_directory_path() / ("pursuit-shards-" + std::to_string(std::random_device{}()));
};

std::string replaced(std::string text, std::string_view old_part, std::string_view new_part) {
    return text.replace(text.find(old_part), old_part.size(), new_part);
}

std::string sample_line() {
    std::ifstream file(census_sample);
    std::string line;
    std::getline(file, line);
    return line;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(census_files, ShardFolder)

BOOST_AUTO_TEST_CASE(the_sample_of_version_1_is_read_and_merges_with_new_shards_unless_arcs_mattered) {
    const Census expected{.run = {.rules = "movers=1",
                                  .cops = 1,
                                  .examples = 1,
                                  .generator = "nauty-geng -c 4 {shard}",
                                  .columns = {{"n", "n"}, {"capture_time", "capture_time"}}},
                          .shard = {1, 2},
                          .graphs = 5'000'000'002,
                          .bad = 1,
                          .counts = {{.count = 5'000'000'000, .examples = {{1, "C\\"}}, .values = {4, 1}},
                                     {.count = 1, .examples = {{3, "Cl"}}, .values = {4, Number::never()}}},
                          .undecided = {{{7, "C~"}, "the time limit was reached"}}};
    BOOST_TEST((io::load_census(census_sample) == expected));
    Census other_half = expected;
    other_half.shard = {0, 2};
    other_half.arcs_mattered = false;
    BOOST_TEST(io::merge_censuses(std::vector<fs::path>{census_sample, save("0", other_half)}).graphs ==
               2 * expected.graphs);
    other_half.arcs_mattered = true;
    BOOST_TEST(mentions(refusal({census_sample, save("0", other_half)}), "dropped the directions"));
}

BOOST_AUTO_TEST_CASE(shards_in_any_order_add_up_to_exactly_the_unsharded_result) {
    for (const std::size_t examples : {std::size_t{0}, std::size_t{2}, all_examples}) {
        std::vector<fs::path> files;
        for (const std::size_t residue : {2, 0, 1})
            files.push_back(save(std::to_string(residue), shard({residue, 3}, examples)));
        const Census whole = shard({}, examples);
        BOOST_TEST((!whole.counts.empty() && !whole.undecided.empty()));
        BOOST_TEST((io::merge_censuses(files) == whole));
    }
}

BOOST_AUTO_TEST_CASE(the_sample_of_version_2_is_read_and_written) {
    const Census found = io::load_census(PURSUIT_CENSUS_SAMPLES "/version-2.json");
    const Census expected{.run = {.rules = "standard",
                                  .examples = 1,
                                  .columns = {{"even", "n % 2 == 0"}, {"girth", "girth"}},
                                  .where = "connected",
                                  .summaries = {{"top", "max(m)"}, {"stdev(m / 4)", "stdev(m / 4)"}},
                                  .seed = 7},
                          .graphs = 3,
                          .counts = {{.count = 1,
                                      .examples = {{4, "Bw"}},
                                      .values = {false, 3},
                                      .summaries = {{Number(3), ListedGraph{4, "Bw"}}, {.sums = "3 9 2"}}},
                                     {.count = 2,
                                      .examples = {{1, "A_"}},
                                      .values = {true, Number::never()},
                                      .summaries = {{Number(3), ListedGraph{3, "CF"}},
                                                    {Number(std::sqrt(0.125)), {}, "4 10 2"}}}},
                          .unmatched = 1};
    BOOST_TEST((found == expected));
    BOOST_TEST((io::load_census(save("again.json", found)) == expected));
}

BOOST_AUTO_TEST_CASE(shards_with_summaries_add_up_to_the_bytes_of_the_unsharded_result) {
    CensusOptions what{
        .columns = {"girth, m / n < 1"},
        .where = "n > 1",
        .summaries = {"mean(sqrt(m) - n), stdev(1e9 + m / n), min(m - n), max(diameter), mean(radius)"}};
    const std::string whole = io::to_json(census(source_of(mixed_specimens(200)), what));
    std::vector<fs::path> files;
    for (const std::size_t residue : {2, 0, 1}) {
        what.stream.shard = {residue, 3};
        files.push_back(save(std::to_string(residue), census(source_of(mixed_specimens(200)), what)));
    }
    BOOST_TEST(io::to_json(io::merge_censuses(files)) == whole);
    BOOST_TEST(mentions(whole, R"("version":2)"));

    what.where = "n > 2";
    files.back() = save("other", census(source_of(mixed_specimens(200)), what));
    BOOST_TEST(mentions(refusal(files), "their conditions are"));
}

BOOST_AUTO_TEST_CASE(a_file_cut_off_anywhere_is_refused_by_name) {
    const std::string text = sample_line();
    for (std::size_t size = 0; size < text.size(); ++size) {
        const std::string message = refusal({save("short.json", text.substr(0, size))});
        BOOST_TEST(mentions(message, "short.json"));
        BOOST_TEST(mentions(message, "cut off"));
    }
}

BOOST_AUTO_TEST_CASE(a_damaged_newer_or_foreign_file_is_refused_with_the_cause) {
    const auto refusal_with = [&](std::string_view old_part, std::string_view new_part) {
        return refusal({save("odd.json", replaced(sample_line(), old_part, new_part))});
    };
    BOOST_TEST(mentions(refusal_with(R"("version":1)", R"("version":3)"), "version 3"));
    BOOST_TEST(mentions(refusal_with(R"("count":1,)", R"("count":2,)"), "do not add up"));
    BOOST_TEST(mentions(refusal_with(R"("count":1,)", R"("count":-1,)"), "whole number"));
    BOOST_TEST(mentions(refusal_with(R"("count":1,)", ""), "damaged"));
    BOOST_TEST(mentions(refusal_with("1/2", "2/2"), "not a shard"));
    BOOST_TEST(mentions(refusal_with("pursuit-census", "other"), "not a census result"));
    BOOST_TEST(
        mentions(refusal_with(R"("counts":)", R"("counts":)" + std::string(100'000, '[')), "not a census"));
    BOOST_TEST(mentions(refusal({save("table.txt", "cop number  graphs\n")}), "not a census result"));
}

BOOST_AUTO_TEST_CASE(a_shard_missing_or_given_twice_is_named) {
    const fs::path first = save("a.json", shard({0, 3}));
    const fs::path last = save("c.json", shard({2, 3}));
    BOOST_TEST(mentions(refusal({first, last}), "shard 1/3 is missing"));
    BOOST_TEST(mentions(refusal({first, last, save("copy.json", shard({0, 3}))}), "0/3 is given twice"));
    BOOST_TEST(mentions(refusal({save("one.json", shard({1, 1'000'000'000'000}))}), "and 999999999989 more"));
    BOOST_TEST(mentions(refusal({save("all.json", shard({})), save("again.json", shard({}))}), "whole run"));
}

BOOST_AUTO_TEST_CASE(shards_of_different_runs_are_refused) {
    const fs::path first = save("a.json", shard({0, 2}));
    std::vector<Census> others(7, shard({1, 2}));
    others[0].run.rules = "zombies";
    others[1].run.columns[1].expression = "m + 0";
    others[2].run.cops = 2;
    others[3].run.generator = "another";
    others[4].run.robber_graph = "0123";
    others[5] = shard({1, 2}, 3);
    others[6] = shard({1, 2}, 2, 199);
    others.push_back(shard({1, 3}));
    for (const Census& other : others)
        BOOST_TEST(mentions(refusal({first, save("b.json", other)}), "b.json are of different runs"));
}

BOOST_AUTO_TEST_CASE(a_generator_command_may_spell_out_its_shard) {
    std::array halves{shard({0, 2}), shard({1, 2})};
    halves[0].run.generator = "sample 10/20 0/2";
    halves[1].run.generator = "sample 10/20 1/2";
    const std::array files{save("a.json", halves[0]), save("b.json", halves[1])};
    BOOST_TEST(io::merge_censuses(files).run.generator == "sample 10/20 {shard}");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::testing
