// Runs the manual. A ```console block is a transcript: its "$ " lines are run in one shell, and must print
// the rest, errors included. The blocks of a page share a folder, which starts empty. A ```cpp block is a
// program that manual.cmake has built; it must succeed, and print the ```text block after it, if there is
// one. Each page is a test case: `test_manual --run_test=manual/apps` checks docs/apps.md.
#include "apps/process.hpp"

#include <boost/algorithm/string/trim.hpp>
#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace pursuit::testing {
namespace {

struct Block {
    std::string language;
    std::size_t line = 0;
    std::string text{};
};

std::vector<std::filesystem::path> manual_pages() {
    const std::filesystem::path root = PURSUIT_SOURCE;
    std::vector<std::filesystem::path> pages;
    for (const auto& folder : {root, root / "docs"})
        for (const auto& entry : std::filesystem::directory_iterator(folder))
            if (entry.path().extension() == ".md") pages.push_back(entry.path());
    std::ranges::sort(pages);
    return pages;
}

std::vector<Block> blocks_of(std::string_view page) {
    std::vector<Block> blocks;
    bool inside = false;
    std::size_t number = 0;
    for (const std::string& line : lines_of(page)) {
        ++number;
        if (line.starts_with("```")) {
            inside = !inside;
            if (inside) blocks.push_back({line.substr(3), number});
        } else if (inside) {
            blocks.back().text += line + '\n';
        }
    }
    return blocks;
}

/// A script that echoes each command of a transcript and then runs it, so that it prints a transcript too.
/// A command goes on after a line that ends in a backslash or a pipe.
std::string replay_of(std::string_view transcript) {
    std::string script = "exec 2>&1\n";
    std::string command;
    for (const std::string& line : lines_of(transcript)) {
        if (command.empty() && !line.starts_with("$ ")) continue;
        command += line + '\n';
        if (line.ends_with('\\') || line.ends_with('|')) continue;
        // The echo must not change what `echo $?` shows.
        script += fmt::format("last_status=$?; printf %s {}; (exit $last_status)\n{}", shell_word(command),
                              command.substr(2));
        command.clear();
    }
    return script;
}

/// Editors drop the spaces at the end of a line.
std::string without_trailing_spaces(std::string_view text) {
    std::string trimmed;
    for (const std::string& line : lines_of(text)) trimmed += boost::trim_right_copy(line) + '\n';
    return trimmed;
}

void expect_printed(const std::string& printed, const std::filesystem::path& page, const Block& block) {
    BOOST_TEST((without_trailing_spaces(printed) == without_trailing_spaces(block.text)),
               page.string() << ':' << block.line << " shows\n"
                             << block.text << "but this is printed:\n"
                             << printed);
}

bool is_run(const Block& block) {
    return block.language == "console" || block.language == "cpp";
}

void check_page(const std::filesystem::path& page) {
    const Sandbox sandbox;
    const std::vector<Block> blocks = blocks_of(sandbox.read(page));
    std::size_t programs = 0;
    for (auto block = blocks.begin(); block != blocks.end(); ++block) {
        if (block->language == "console") {
            expect_printed(sandbox.run(replay_of(block->text)).out, page, *block);
        } else if (block->language == "cpp") {
            const Outcome outcome = sandbox.run(
                shell_word(fmt::format("{}/{}_{}", PURSUIT_EXAMPLES, page.stem().string(), ++programs)));
            BOOST_TEST(outcome.status == 0, page.string() << ':' << block->line << ": " << outcome);
            if (const auto next = block + 1; next != blocks.end() && next->language == "text")
                expect_printed(outcome.out, page, *next);
        }
    }
}

/// Makes a test case of each page that has something to run, and counts them.
std::size_t add_pages_to(boost::unit_test::test_suite& suite) {
    const Sandbox sandbox;
    std::size_t added = 0;
    for (const auto& page : manual_pages()) {
        if (std::ranges::none_of(blocks_of(sandbox.read(page)), is_run)) continue;
        suite.add(BOOST_TEST_CASE_NAME([page] { check_page(page); }, page.stem().string()));
        ++added;
    }
    return added;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(manual)

const std::size_t pages_checked = add_pages_to(boost::unit_test::framework::current_auto_test_suite());

BOOST_AUTO_TEST_CASE(some_pages_are_checked) {
    BOOST_TEST(pages_checked > 0U);
}

BOOST_AUTO_TEST_CASE(a_replay_shows_what_commands_really_print) {
    const std::string transcript = "$ echo one |\n    tr a-z A-Z; false\nwrong\n$ echo $? >&2\n";
    BOOST_TEST(Sandbox().run(replay_of(transcript)).out ==
               "$ echo one |\n    tr a-z A-Z; false\nONE\n$ echo $? >&2\n1\n");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::testing
