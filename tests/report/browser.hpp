// Opens pages in headless Chromium, with driver.js as their reader.
#pragma once

#include <string>
#include <vector>

namespace report_test {

struct Visit {
    std::string page;
    std::string script;  ///< Calls functions of driver.js, once the page's own script has run.
    bool on_phone = false;
    bool landscape = false;  ///< Of the phone.
};

struct Browsed {
    std::vector<std::vector<std::string>> said;  ///< For each visit, the lines that its script said.
    std::string console;                         ///< All that reached the console, uncaught errors included.
};

/// Starting a browser is slow, so each page gets a frame of one file.
Browsed browse(const std::vector<Visit>& visits);

using Lines = std::vector<std::string>;

/// What the scripts said. Nothing else may reach the console.
std::vector<Lines> quietly(const std::vector<Visit>& visits);

}  // namespace report_test
