// Splits a command line into options and operands: the one file that includes Boost.Program_options.
// Abbreviations are not guessed, since a script that relied on one would break when an option is added.
#include "framework/arguments.hpp"

#include <pursuit/errors.hpp>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

namespace pursuit::cli {
namespace {

namespace po = boost::program_options;

po::options_description describe_to_boost(const std::vector<Option>& options) {
    po::options_description description;
    for (const Option& option : options) {
        std::string names(option.name);
        if (option.letter != 0) names += {',', option.letter};
        if (option.argument.empty()) description.add_options()(names.c_str(), "");
        else if (option.arity != Arity::list)
            description.add_options()(names.c_str(), po::value<std::string>());
        else description.add_options()(names.c_str(), po::value<std::string>()->multitoken());
    }
    return description;
}

/// Keeps a word such as the vertex "-1" from being read as a short option.
std::vector<po::option> take_negative_number(std::vector<std::string>& words) {
    const std::string& word = words.front();
    if (word.size() < 2 || word[0] != '-' || word[1] < '0' || word[1] > '9') return {};
    po::option operand;
    operand.value = operand.original_tokens = {word};
    words.erase(words.begin());
    return {operand};
}

[[noreturn]] void refuse_unknown_option(const App& app, std::string_view typed) {
    typed = typed.substr(0, typed.find('='));
    const std::string_view name = typed.substr(std::min(typed.find_first_not_of('-'), typed.size()));
    std::vector<std::string_view> own;
    for (const Option& option : all_options(app)) own.push_back(option.name);
    std::vector<std::string_view> owners;
    for (const App& other : apps())
        if (std::ranges::count(all_options(other), name, &Option::name) > 0) owners.push_back(other.name);

    std::string advice = fmt::format("'pursuit {} --help' lists the options", app.name);
    if (name == "format" && std::ranges::count(own, "to") > 0) advice = "did you mean --to?";
    else if (!owners.empty() && std::ranges::count(own, name) == 0)
        advice = fmt::format("it belongs to {}", fmt::join(owners, ", "));
    else if (const auto meant = closest_word(name, own)) advice = fmt::format("did you mean --{}?", *meant);
    throw InvalidInput(fmt::format("{} has no option {}; {}", app.name, typed, advice));
}

std::vector<po::option> split_words(const App& app, const std::vector<Option>& options,
                                    const std::vector<std::string>& words) {
    namespace style = po::command_line_style;
    const po::options_description description = describe_to_boost(options);
    try {
        return po::command_line_parser(words)
            .options(description)
            .style(style::unix_style & ~style::allow_guessing & ~style::allow_sticky)
            .extra_style_parser(take_negative_number)
            .run()
            .options;
    } catch (const po::unknown_option& error) {
        refuse_unknown_option(app, error.get_option_name());
    } catch (const po::error& error) {
        throw InvalidInput(fmt::format("{}; see 'pursuit {} --help'", error.what(), app.name));
    }
}

/// Whether `value` is really the next option, which Boost takes for a value that was left out.
bool swallowed_an_option(const po::option& parsed, const std::string& value) {
    return value.starts_with("--") && parsed.original_tokens.size() > 1;
}

}  // namespace

Arguments::Arguments(const App& app, const std::vector<std::string>& words) : app_(&app) {
    const std::vector<Option> options = all_options(app);
    for (const po::option& parsed : split_words(app, options, words)) {
        if (parsed.string_key.empty()) {
            given_.push_back({"", parsed.value.front()});
            continue;
        }
        const Option& option = *std::ranges::find(options, parsed.string_key, &Option::name);
        if (option.argument.empty()) keep(option, {});
        for (const std::string& value : parsed.value) {
            if (swallowed_an_option(parsed, value))
                throw InvalidInput(
                    fmt::format("--{0} is followed by {1}, and not by its value; write --{0} {2}",
                                option.name, value, option.argument));
            keep(option, value);
        }
    }
}

void Arguments::keep(const Option& option, std::optional<std::string> value) {
    if (const std::vector<std::string> allowed = choices(option); !allowed.empty()) {
        const std::string word = boost::to_lower_copy(*value);
        if (std::ranges::count(allowed, word) == 0)
            throw InvalidInput(
                fmt::format("--{}: '{}' is not one of {}", option.name, *value, fmt::join(allowed, ", ")));
        value = word;
    }
    if (option.arity == Arity::one && has(option.name)) {
        if (text(option.name) == value) return;
        throw InvalidInput(fmt::format("--{} is given twice, as '{}' and as '{}'; keep one", option.name,
                                       *text(option.name), *value));
    }
    given_.push_back({std::string(option.name), std::move(value)});
}

}  // namespace pursuit::cli
