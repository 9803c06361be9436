// Needs nothing but the browser: the driver is appended to a copy of each page, and what it says comes back,
// like any error, through the browser's log of its console.
#include "browser.hpp"

#include "report/text.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>

#include <unistd.h>

namespace report_test {
namespace {

std::string whole_file(const std::filesystem::path& path) {
    std::ifstream file(path);
    return {std::istreambuf_iterator<char>(file), {}};
}

std::string framed(const std::vector<Visit>& visits) {
    const std::string driver = whole_file(PURSUIT_DRIVER);
    std::string html = "<!DOCTYPE html><meta charset=utf-8>\n";
    for (std::size_t visit = 0; visit < visits.size(); ++visit) {
        std::istringstream lines(fmt::format("{}<script type=module>const VISIT = {};\n{}{}</script>",
                                             visits[visit].page, visit, driver, visits[visit].script));
        html += visits[visit].landscape  ? "<iframe width=740 height=360"
                : visits[visit].on_phone ? "<iframe width=360 height=640"
                                         : "<iframe width=1200 height=800";
        html += " srcdoc=\"";
        for (std::string line; std::getline(lines, line);)
            html += pursuit::report::detail::escape_markup(line) + '\n';
        html += "\"></iframe>\n";
    }
    return html;
}

}  // namespace

Browsed browse(const std::vector<Visit>& visits) {
    std::string folder = std::filesystem::temp_directory_path() / "pursuit-pages-XXXXXX";
    BOOST_REQUIRE(mkdtemp(folder.data()) != nullptr);
    std::ofstream(folder + "/pages.html") << framed(visits);
    const std::string command =
        fmt::format("cd '{0}' && timeout 300 '{1}' --headless --disable-gpu --disable-quic --no-first-run "
                    "--disable-background-networking --disable-component-update --disable-sync {2} "
                    "--user-data-dir=profile "
                    "--enable-logging=stderr --dump-dom 'file://{0}/pages.html' >dom 2>log",
                    folder, PURSUIT_BROWSER, geteuid() == 0 ? "--no-sandbox" : "");
    const int status = std::system(command.c_str());
    std::istringstream log(whole_file(folder + "/log"));
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
    BOOST_REQUIRE_MESSAGE(status == 0, command << '\n' << log.str());

    Browsed browsed{.said = std::vector<std::vector<std::string>>(visits.size()), .console = {}};
    for (std::string line; std::getline(log, line);) {
        if (const auto mark = line.find("\"said "); mark != std::string::npos) {
            const auto text = line.find(' ', mark + 6) + 1;
            browsed.said.at(std::stoul(line.substr(mark + 6)))
                .push_back(line.substr(text, line.rfind("\", source") - text));
        } else if (line.find(":CONSOLE") != std::string::npos) {
            browsed.console += line + '\n';
        }
    }
    return browsed;
}

std::vector<Lines> quietly(const std::vector<Visit>& visits) {
    const Browsed browsed = browse(visits);
    BOOST_TEST(browsed.console == "");
    return browsed.said;
}

}  // namespace report_test
