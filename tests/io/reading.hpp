// What the tests of pursuit::io share: a way to say in one line what a text holds, or why it is refused.
#pragma once

#include "io/by_names.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/io.hpp>

#include <boost/algorithm/string/split.hpp>
#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <fstream>
#include <string>
#include <vector>

#include <unistd.h>

namespace pursuit::test {

/// All graphs of the reader that `open` gives, parted by " | ", with any warning or error in its place among
/// them.
inline std::string outcome_of(const std::function<io::Reader(io::ReadOptions)>& open,
                              io::ReadOptions options) {
    std::vector<std::string> parts;
    options.warn = [&](const std::string& warning) { parts.push_back("warning: " + warning); };
    try {
        auto reader = open(std::move(options));
        while (const auto graph = reader.next()) parts.push_back(by_names(*graph));
    } catch (const InvalidInput& error) {
        parts.push_back(std::string("invalid: ") + error.what());
    } catch (const LimitExceeded& error) {
        parts.push_back(std::string("limit: ") + error.what());
    }
    std::string joined;
    for (const std::string& part : parts) joined.append(&part == parts.data() ? "" : " | ").append(part);
    return joined;
}

inline std::string outcome(const std::string& text, io::ReadOptions options = {}) {
    return outcome_of([&](io::ReadOptions all) { return io::Reader::from_text(text, "f", std::move(all)); },
                      std::move(options));
}

/// The same for a file whose name ends in `name`.
inline std::string outcome_of_file(const std::string& name, const std::string& text) {
    const auto file =
        std::filesystem::temp_directory_path() / ("pursuit-" + std::to_string(getpid()) + "-" + name);
    std::ofstream(file, std::ios::binary) << text;
    std::string found = outcome_of([&](io::ReadOptions all) { return io::Reader(file, std::move(all)); }, {});
    std::filesystem::remove(file);
    return found;
}

/// Whether `text` is `pattern`, in which "..." stands for anything.
inline bool matches(std::string_view text, std::string_view pattern) {
    const std::size_t gap = pattern.find("...");
    if (gap == std::string_view::npos) return text == pattern;
    if (!text.starts_with(pattern.substr(0, gap))) return false;
    for (std::size_t skip = gap; skip <= text.size(); ++skip)
        if (matches(text.substr(skip), pattern.substr(gap + 3))) return true;
    return false;
}

inline void expect(const std::string& text, std::string_view pattern, io::ReadOptions options = {}) {
    const std::string found = outcome(text, std::move(options));
    BOOST_TEST(matches(found, pattern), "reading\n"
                                            << text.substr(0, 300) << "\ngives    " << found.substr(0, 400)
                                            << "\nexpected " << pattern);
}

/// `options`, with one more as a message spells it, such as `columns=2,3`.
inline io::ReadOptions with_option(io::ReadOptions options, const std::string& option) {
    const std::string key = option.substr(0, option.find('='));
    const std::string value = option.substr(option.find('=') + 1);
    if (key == "format") options.format = io::parse_format(value);
    if (key == "header") options.header = value == "true";
    if (key == "columns") boost::split(options.columns, value, [](char byte) { return byte == ','; });
    if (key == "encoding") options.encoding = value;
    if (key == "walls") options.walls = value;
    options.directed |= key == "directed";
    options.undirected |= key == "undirected";
    return options;
}

/// The text is refused with the advice to use `option`, which gives `graph`.
inline void follow(const std::string& text, const std::string& option, std::string_view graph) {
    expect(text, "invalid: f: ...`" + option + "`...");
    expect(text, graph, with_option({}, option));
}

/// The text is refused with `advice`. Followed, that makes it `edited`, which gives `graph`.
inline void edit(const std::string& text, const std::string& advice, const std::string& edited,
                 std::string_view graph, io::ReadOptions options = {}) {
    expect(text, "invalid: f: ..." + advice + "...");
    expect(edited, graph, std::move(options));
}

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

}  // namespace pursuit::test
