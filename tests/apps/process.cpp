#include "apps/process.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace pursuit::testing {
namespace {

/// The cells of one row. A quote that is doubled inside quotes stands for itself.
std::vector<std::string> cells_of(std::string_view line, char separator) {
    std::vector<std::string> cells(1);
    bool quoted = false;
    char previous = 0;
    for (const char letter : line) {
        if (letter == '"') quoted = !quoted;
        if (letter == separator && !quoted) cells.emplace_back();
        else if (letter != '"' || (quoted && previous == '"')) cells.back() += letter;
        previous = letter;
    }
    return cells;
}

}  // namespace

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
    return stream << "status " << outcome.status << "\n--- output\n"
                  << outcome.out << "--- errors\n"
                  << outcome.err;
}

Sandbox::Sandbox() {
    std::string name = std::filesystem::temp_directory_path() / "pursuit-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
    root_ = name;
    std::filesystem::create_directory(folder());
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    std::filesystem::remove_all(root_, ignored);
}

Outcome Sandbox::run(std::string_view script, std::string_view input) const {
    write(root_ / "script", script);
    write(root_ / "input", input);
    const std::string command = fmt::format(
        "cd {} && cat ../input | PATH={}:\"$PATH\" DATA={} timeout 120 bash ../script >../out 2>../err",
        shell_word(folder().string()), shell_word(PURSUIT_PROGRAM_FOLDER), shell_word(PURSUIT_TEST_DATA));
    const int result = std::system(command.c_str());
    return {WIFSIGNALED(result) ? 128 + WTERMSIG(result) : WEXITSTATUS(result), read(root_ / "out"),
            read(root_ / "err")};
}

std::string Sandbox::output(std::string_view script, std::string_view input) const {
    Outcome outcome = run(script, input);
    if (outcome.status != 0 || !outcome.err.empty())
        throw std::runtime_error(fmt::format("{}\ngave status {}: {}", script, outcome.status, outcome.err));
    return std::move(outcome.out);
}

void Sandbox::write(const std::filesystem::path& file, std::string_view bytes) const {
    std::ofstream stream(folder() / file, std::ios::binary);
    if (!(stream << bytes).flush()) throw std::runtime_error("cannot write " + file.string());
}

std::string Sandbox::read(const std::filesystem::path& file) const {
    const std::ifstream stream(folder() / file, std::ios::binary);
    if (!stream) throw std::runtime_error("cannot read " + file.string());
    std::ostringstream bytes;
    bytes << stream.rdbuf();
    return std::move(bytes).str();
}

std::string shell_word(std::string_view word) {
    return fmt::format("'{}'", boost::replace_all_copy(std::string(word), "'", "'\\''"));
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines;
    boost::split(lines, text, [](char letter) { return letter == '\n'; });
    if (!lines.empty() && lines.back().empty()) lines.pop_back();
    return lines;
}

std::vector<Row> rows_of(std::string_view table, char separator) {
    std::vector<std::string> header;
    std::vector<Row> rows;
    for (const std::string& line : lines_of(table)) {
        const std::vector<std::string> cells = cells_of(line, separator);
        if (header.empty()) {
            header = cells;
            continue;
        }
        if (cells.size() != header.size()) throw std::runtime_error("a row does not fit the header: " + line);
        Row& row = rows.emplace_back();
        for (std::size_t column = 0; column < cells.size(); ++column) row[header[column]] = cells[column];
    }
    return rows;
}

}  // namespace pursuit::testing
