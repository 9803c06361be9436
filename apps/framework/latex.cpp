#include "framework/latex.hpp"

#include "framework/console.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/report.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>
#include <sstream>

namespace pursuit::cli {

std::string latex_comment(std::string_view text) {
    std::string comment;
    std::istringstream lines{std::string(text)};
    for (std::string line; std::getline(lines, line);) comment += "% " + printable(line) + '\n';
    return comment;
}

std::string tabular_head(std::span<const Column> columns, std::string_view caption) {
    std::string alignments;
    std::vector<std::string> headings;
    for (const Column& column : columns) {
        alignments += column.align == Align::left ? 'l' : 'r';
        const bool variable = column.heading == "n" || column.heading == "m";
        headings.push_back(variable ? '$' + column.heading + '$' : report::latex_text(column.heading));
    }
    return fmt::format("{}\\begin{{tabular}}{{{}}}\n\\hline\n{} \\\\\n\\hline\n", latex_comment(caption),
                       alignments, fmt::join(headings, " & "));
}

void print_joined_tabulars(std::span<const std::filesystem::path> files) {
    for (const std::filesystem::path& file : files) {
        std::ifstream lines(file);
        // The rows stand between the second rule and the third.
        std::size_t rules = 0;
        for (std::string line; rules < 3 && std::getline(lines, line);) {
            const bool in_head = rules < 2;
            rules += line == "\\hline" ? 1 : 0;
            if (in_head ? file == files.front() : rules == 2) print(line + '\n');
        }
        if (rules < 3) throw InvalidInput(file.string() + ": it is no whole table");
    }
    print(tabular_foot);
}

}  // namespace pursuit::cli
