// What the program makes of its options, and what it says of itself.
#include "apps/process.hpp"
#include "framework/arguments.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/version.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace pursuit::testing {
namespace {

using cli::App;
using cli::apps;
using cli::Range;

/// The arguments of an app with the one option --value.
cli::Arguments valued(const std::string& text) {
    static const App app{.name = "test", .options = {{"value", "V", "any value"}}};
    return {app, {"--value", text}};
}

struct Mistake {
    std::string_view words;
    std::vector<std::string_view> named;  ///< What the message must mention.
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_line, Sandbox)

BOOST_AUTO_TEST_CASE(a_range_has_two_spellings_and_open_ends) {
    BOOST_CHECK((valued("2..5").range("value") == Range{2, 5}));
    BOOST_CHECK((valued("2:5").range("value") == Range{2, 5}));
    BOOST_CHECK((valued("3:").range("value") == Range{3, {}}));
    BOOST_CHECK((valued("..4").range("value") == Range{{}, 4}));
    BOOST_CHECK((valued("7").range("value") == Range{7, 7}));
    for (const char* bad : {"5..2", "2-5", "2...5", "-1", "two", "1:2:3", "99999999999999999999:"})
        BOOST_CHECK_THROW(valued(bad).range("value"), InvalidInput);
}

BOOST_AUTO_TEST_CASE(a_size_is_read_as_people_write_it) {
    BOOST_TEST(*valued("512M").bytes("value") == 512ULL << 20);
    BOOST_TEST(*valued("2GB").bytes("value") == 2'000'000'000U);
    BOOST_TEST(*valued("1.5 GiB").bytes("value") == 3ULL << 29);
    BOOST_TEST(*valued("64k").bytes("value") == 65536U);
    BOOST_TEST(*valued("1000").bytes("value") == 1000U);
    for (const char* bad : {"0", "-1G", "G", "2GG", "lots", "nan", "inf", "99999999999P"})
        BOOST_CHECK_THROW(valued(bad).bytes("value"), InvalidInput);
}

BOOST_AUTO_TEST_CASE(a_mistake_gets_one_line_that_names_it_and_status_2) {
    write("other.txt", "0 1\n1 x\nx 0\n");
    write("small.g6", "Bw\n");
    const std::vector<Mistake> mistakes{
        {"", {"--help"}},
        {"cop-numbr", {"cop-numbr", "cop-number"}},
        {"--family petersen", {"APP"}},
        {"cop-number --fam petersen", {"--fam;", "--family"}},
        {"cop-number -x", {"-x"}},
        {"cop-number petersen", {"--family 'petersen'"}},
        {"cop-number missing.g6", {"missing.g6"}},
        {"cop-number --family petersen --family gird:3", {"gird"}},
        {"cop-number --family", {"--family"}},
        {"cop-number --family --explain", {"--family", "--explain"}},
        {"cop-number --family petersen --format xml", {"--format", "xml", "json"}},
        {"cop-number --family petersen --input-format xls", {"--input-format", "xls"}},
        {"cop-number --family petersen --drunk", {"--drunk", "capture-time"}},
        {"cop-number --family petersen --header --no-header", {"--header", "--no-header"}},
        {"cop-number --family petersen --threads -1", {"--threads", "-1"}},
        {"cop-number --family petersen --time-limit 0", {"--time-limit"}},
        {"cop-number --family petersen --cop-speed 0", {"cop-speed"}},
        {"cop-number --family petersen --lazy --movers 2", {"--lazy", "--movers"}},
        {"cop-number --family petersen --lazy --cops-must-move", {"--lazy", "cops-must-move"}},
        {"cop-number --family petersen --zombies --surround", {"zombies", "surround"}},
        {"capture-time --family petersen --drunk --engine sweep", {"sweep"}},
        {"cop-number --family path:4 --robber-graph other.txt", {"other.txt", "'x'"}},
        {"cop-number --family path:4 --robber-graph small.g6", {"small.g6", "3 vertices"}},
        {"capture-time --family petersen --drunk --lazy", {"--drunk", "--lazy"}},
        {"capture-time --family petersen --cops 0", {"--cops"}},
        {"stats --family petersen --cops 2 --cops 3", {"--cops", "twice"}},
        {"chase --family path:4 --tom 0 --jerry 4", {"path:4", "--jerry", "'4'", "0..3"}},
        {"chase other.txt --cop y --robber x", {"--cop", "'y'", "'x'"}},
        {"chase --family path:4 --jerry 0", {"--cop"}},
        {"chase --robber 0 --cop 1 other.txt", {"other.txt", "before --cop"}},
        {"convert --family petersen --to png", {"--to", "png"}},
        {"generate", {"--list"}},
    };
    for (const auto& [words, named] : mistakes) {
        const Outcome outcome = run(fmt::format("pursuit {}", words));
        BOOST_TEST_INFO_SCOPE(words << ": " << outcome);
        BOOST_TEST(outcome.status == 2);
        BOOST_TEST(outcome.out.empty());
        BOOST_TEST(lines_of(outcome.err).size() == 1U);
        for (const std::string_view word : named) BOOST_TEST(contains(outcome.err, word), "names " << word);
    }
}

BOOST_AUTO_TEST_CASE(graphs_are_taken_in_the_order_typed) {
    write("two.g6", "A_\n");
    std::string orders;
    for (const Row& row : rows_of(output("pursuit cop-number --family path:5 two.g6 --edges '[[0,1],[2,3]]' "
                                         "- --family path:1 --format=CSV",
                                         "Bw\n")))
        orders += row.at("n");
    BOOST_TEST(orders == "52431");
}

BOOST_AUTO_TEST_CASE(options_for_reading_reach_the_reader) {
    const auto size = [&](std::string_view options, std::string_view input) {
        return rows_of(output(fmt::format("pursuit cop-number --format csv {}", options), input))
            .at(0)
            .at("m");
    };
    BOOST_TEST(size("", "a b\nb a\nb c\n") == "2");
    BOOST_TEST(size("--directed", "a b\nb a\nb c\n") == "3");
    BOOST_TEST(size("--header", "a b\nb c\n") == "1");
    BOOST_TEST(size("--no-header", "from to\nb c\n") == "2");
    BOOST_TEST(size("--input-format matrix", "0 1\n1 0\n") == "1");
}

BOOST_AUTO_TEST_CASE(no_app_has_two_options_of_one_name) {
    for (const App& app : apps()) {
        std::set<std::string_view> names;
        for (const cli::Option& option : all_options(app))
            BOOST_TEST(names.insert(option.name).second, app.name << " --" << option.name);
    }
}

BOOST_AUTO_TEST_CASE(help_the_man_page_and_completion_know_every_option) {
    const std::string overview = output("pursuit --help");
    const std::string man = boost::replace_all_copy(read(PURSUIT_REFERENCE "/pursuit.1"), "\\-", "-");
    for (const App& app : apps()) {
        BOOST_TEST_INFO_SCOPE(app.name);
        const std::string help = output(fmt::format("pursuit {} --help-all", app.name));
        const auto offered =
            lines_of(output(fmt::format("source {}; COMP_WORDS=(pursuit {} --) COMP_CWORD=2; _pursuit; "
                                        "printf '%s\\n' \"${{COMPREPLY[@]}}\"",
                                        shell_word(PURSUIT_REFERENCE "/pursuit.bash"), app.name)));
        BOOST_TEST(contains(overview, fmt::format("\n  {} ", app.name)));
        BOOST_TEST(contains(help, "Examples:\n  "));
        BOOST_TEST(!app.examples.empty());
        for (const cli::Option& option : all_options(app)) {
            const std::string flag = fmt::format("--{}", option.name);
            BOOST_TEST(
                (contains(help, flag) && contains(man, flag) && std::ranges::count(offered, flag) == 1),
                flag);
        }
    }
}

BOOST_AUTO_TEST_CASE(completion_offers_apps_values_and_files) {
    write("graphs.g6", "");
    const auto offered = [&](std::string_view words) {
        return output(fmt::format("source {}; COMP_WORDS=(pursuit {}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - "
                                  "1)); _pursuit; echo \"${{COMPREPLY[*]}}\"",
                                  shell_word(PURSUIT_REFERENCE "/pursuit.bash"), words));
    };
    BOOST_TEST(offered("cop") == "cop-number\n");
    BOOST_TEST(offered("stats --format j") == "json\n");
    BOOST_TEST(offered("stats --family pete") == "petersen\n");
    BOOST_TEST(offered("stats gr") == "graphs.g6\n");
    BOOST_TEST(offered("stats --cops gr") == "\n");
}

BOOST_AUTO_TEST_CASE(the_examples_in_help_run) {
    // The other apps' examples are long runs, or need a player or an earlier file.
    const std::set<std::string_view> quick{"chase",    "cop-number", "capture-time", "stats",
                                           "throttle", "generate",   "convert"};
    for (const App& app : apps())
        if (quick.contains(app.name))
            for (const cli::Example& example : app.examples) {
                const Outcome outcome = run(example.command);
                BOOST_TEST((outcome.status == 0 && !outcome.out.empty()), example.command << ": " << outcome);
            }
}

BOOST_AUTO_TEST_CASE(version_names_the_release_and_the_instruction_set) {
    const std::string text = output("pursuit --version");
    BOOST_TEST(text.starts_with(fmt::format("pursuit {}\n", version())));
    BOOST_TEST(contains(text, instruction_set()));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::testing
