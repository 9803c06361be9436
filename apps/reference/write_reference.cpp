// Run during the build: writes the man page and the bash completion from the table of apps.
#include "framework/help.hpp"

#include <pursuit/atomic_file.hpp>
#include <pursuit/version.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdio>
#include <exception>

namespace pursuit::cli {
namespace {

/// Text that roff prints as it is, so that commands can be copied from the page.
std::string roff(std::string_view text) {
    std::string escaped(text);
    boost::replace_all(escaped, "\\", "\\e");
    boost::replace_all(escaped, "-", "\\-");
    boost::replace_all(escaped, "'", "\\(aq");
    boost::replace_all(escaped, "\n", "\n.PP\n\\&");
    return "\\&" + escaped;
}

std::string man_options(const std::vector<Option>& options) {
    std::string text;
    for (const Option& option : options)
        text += fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(synopsis(option)), roff(explanation(option)));
    return text;
}

/// Each app with its own options, and then the shared groups once.
std::string man_page() {
    std::string page = fmt::format(".TH PURSUIT 1 \"\" \"pursuit {}\"\n.nh\n.ad l\n.SH NAME\npursuit \\- {}\n"
                                   ".SH SYNOPSIS\n\\fBpursuit\\fR APP [FILE...] [options]\n.br\n"
                                   "\\fBpursuit \\-\\-help\\fR | \\fB\\-\\-version\\fR\n"
                                   ".SH DESCRIPTION\n{}\n.SH APPS\n",
                                   version(), program_summary, roff(program_description));
    std::vector<Section> shared;
    for (const App& app : apps()) {
        const std::vector<Section> all = sections(app);
        page += fmt::format(".SS pursuit {} {}\n\\fI{}\\fR\n.PP\n{}\n{}", roff(app.name), roff(app.operands),
                            roff(app.summary), roff(app.description), man_options(all[0].options));
        std::vector<std::string_view> titles;
        for (const Section& section : std::span(all).subspan(1)) {
            titles.push_back(section.title);
            if (std::ranges::count(shared, section.title, &Section::title) == 0) shared.push_back(section);
        }
        if (!titles.empty()) page += fmt::format(".PP\nShared options: {}.\n", fmt::join(titles, ", "));
        page += ".PP\nExamples:\n";
        for (const Example& example : app.examples)
            page += fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(example.command), roff(example.purpose));
    }
    page += ".SH SHARED OPTIONS\n";
    for (const Section& section : shared)
        page += fmt::format(".SS {}\n{}", section.title, man_options(section.options));
    page += ".SH EXIT STATUS\n";
    for (std::size_t status = 0; status < status_meanings.size(); ++status)
        page += fmt::format(".TP\n{}\n{}\n", status, status_meanings[status]);
    return page;
}

/// The branch of a `case` that completes the words after `app`.
std::string completion_branch(const App& app) {
    std::string branch = fmt::format("    {})\n        case $previous in\n", app.name);
    std::vector<std::string> flags;
    for (const Option& option : all_options(app)) {
        flags.push_back(fmt::format("--{}", option.name));
        const bool is_path = option.argument == "FILE" || option.argument == "DIR";
        if (option.argument.empty() || is_path) continue;
        const auto values = option.suggestions != nullptr ? option.suggestions() : choices(option);
        branch += fmt::format("        {}) words='{}' ;;\n", flags.back(), fmt::join(values, " "));
    }
    return branch +
           fmt::format("        *) [[ $current == -* ]] && words='{}' || paths=1 ;;\n        esac ;;\n",
                       fmt::join(flags, " "));
}

std::string bash_completion() {
    std::vector<std::string_view> names;
    std::string branches;
    for (const App& app : apps()) {
        names.push_back(app.name);
        branches += completion_branch(app);
    }
    return fmt::format(R"(# shellcheck shell=bash
# Bash completion for pursuit, written by its build.
_pursuit() {{
    local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words='' paths=''
    if ((COMP_CWORD == 1)); then words='{} --help --version'; else case ${{COMP_WORDS[1]}} in
{}    esac; fi
    if [[ $paths ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -f -- "$current")
    else
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
    fi
}}
complete -F _pursuit pursuit
)",
                       fmt::join(names, " "), branches);
}

}  // namespace
}  // namespace pursuit::cli

int main() try {
    pursuit::io::write_file("pursuit.1", pursuit::cli::man_page());
    pursuit::io::write_file("pursuit.bash", pursuit::cli::bash_completion());
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
