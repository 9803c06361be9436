#include "framework/help.hpp"

#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>
#include <vector>

namespace pursuit::cli {
namespace {

constexpr std::size_t help_width = 80;

/// `text` in lines that start at column `indent`. The first starts with `lead`, which gets a line of its
/// own if it is too long.
std::string wrapped(std::string_view text, std::size_t indent = 0, std::string lead = {}) {
    std::string lines;
    if (!lead.empty() && lead.size() + 2 > indent) lines = std::exchange(lead, {}) + '\n';
    std::string line = std::move(lead);
    line.resize(indent, ' ');
    std::vector<std::string> words;
    for (const std::string& word : boost::split(words, text, [](char letter) { return letter == ' '; })) {
        if (line.size() > indent && line.size() + 1 + word.size() > help_width)
            lines += std::exchange(line, std::string(indent, ' ')) + '\n';
        line += line.size() > indent ? ' ' + word : word;
    }
    return lines + line + '\n';
}

}  // namespace

std::string synopsis(const Option& option) {
    std::string text = option.letter == 0 ? "" : fmt::format("-{}, ", option.letter);
    text += fmt::format("--{}", option.name);
    if (!option.argument.empty()) text += fmt::format(" {}", option.argument);
    return option.arity == Arity::list ? text + "..." : text;
}

std::string explanation(const Option& option) {
    constexpr std::size_t few = 16;
    const auto values = option.suggestions != nullptr ? option.suggestions() : std::vector<std::string>{};
    if (values.empty() || values.size() > few) return std::string(option.help);
    return fmt::format("{}: {}", option.help, fmt::join(values, ", "));
}

std::string program_help() {
    std::string help = fmt::format("pursuit: {}\n\nUsage: pursuit APP [FILE...] [options]\n\n{}\nApps:\n",
                                   program_summary, wrapped(program_description));
    for (const App& app : apps()) help += wrapped(app.summary, 16, fmt::format("  {}", app.name));
    help += "\nTry:\n"
            "  pursuit cop-number --family petersen\n"
            "  pursuit chase --family path:4 --tom 0 --jerry 3\n"
            "  nauty-geng -c 7 | pursuit capture-time --format csv\n"
            "\nExit status:\n";
    for (std::size_t status = 0; status < status_meanings.size(); ++status)
        help += fmt::format("  {}  {}\n", status, status_meanings[status]);
    return help + "\n'pursuit APP --help' describes an app, and 'pursuit --version' this build.\n";
}

std::string app_help(const App& app, bool all) {
    std::string help = wrapped(fmt::format("pursuit {}: {}", app.name, app.summary));
    help += fmt::format("\nUsage: pursuit {} {}{}[options]\n", app.name, app.operands,
                        app.operands.empty() ? "" : " ");
    std::vector<std::string> paragraphs;
    boost::split(paragraphs, app.description, [](char letter) { return letter == '\n'; });
    for (const std::string& paragraph : paragraphs)
        if (!paragraph.empty()) help += '\n' + wrapped(paragraph);
    help += "\nExamples:\n";
    for (const Example& example : app.examples)
        help += fmt::format("  {}\n{}", example.command, wrapped(example.purpose, 6));
    for (const Section& section : sections(app)) {
        if (section.rarely_needed && !all) continue;
        help += fmt::format("\n{}:\n", section.title);
        for (const Option& option : section.options)
            help += wrapped(explanation(option), 26, "  " + synopsis(option));
    }
    return help;
}

}  // namespace pursuit::cli
