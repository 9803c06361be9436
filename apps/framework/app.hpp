// What an app is: its name, its options, its help and its work. One description feeds the parser,
// --help, the man page and bash completion, so that they cannot disagree.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pursuit::cli {

class Arguments;

/// The exit statuses. An app returns one of the first two or `over_limit`, and throws for the others.
enum class Status { answered = 0, not_verified = 1, bad_input = 2, over_limit = 3, cannot_write = 4 };

/// How many values an option takes, if it takes any.
enum class Arity {
    one,       ///< --cops 2
    repeated,  ///< --family a --family b
    list,      ///< --cop 0 5, which may be repeated too
};

struct Option {
    std::string_view name{};  ///< Without dashes.
    /// What help calls the value; empty for a switch. "FILE" and "DIR" complete to paths, and lower-case
    /// words such as "auto|off" are the only values that the parser accepts.
    std::string_view argument{};
    std::string_view help{};
    Arity arity = Arity::one;
    char letter = 0;                                      ///< A short form, such as 'o'.
    std::vector<std::string> (*suggestions)() = nullptr;  ///< Values for help to list, and bash to offer.
};

/// Options that apps share. --help, --help-all and --quiet are in every app.
enum class Group {
    input,      ///< --family, --edges, --input-format ...: see input.hpp.
    format,     ///< --format: see output.hpp.
    team,       ///< --cops K. This and those below are read by Settings: see settings.hpp.
    search,     ///< --max-cops K.
    table,      ///< --table FILE: see questions.hpp.
    rules,      ///< --first, and the variants.
    resources,  ///< --threads, --memory, --time-limit, --engine.
    shortcuts,  ///< --symmetry, and a switch for each other shortcut.
};

struct Example {
    std::string_view command{};  ///< A whole shell command.
    std::string_view purpose{};
};

struct App {
    std::string_view name{};
    std::string_view summary{};               ///< A short line, in lower case and without a full stop.
    std::string_view operands = "[FILE...]";  ///< What the usage line shows before "[options]".
    std::string_view description{};           ///< Paragraphs, parted by '\n'. Help wraps them.
    std::vector<Option> options{};            ///< Its own.
    std::vector<Group> groups{};
    std::vector<Example> examples{};
    Status (*run)(const Arguments&) = nullptr;
};

/// Every app, in the order in which help lists them.
std::span<const App> apps();

/// Options under one heading of help.
struct Section {
    std::string_view title;
    std::vector<Option> options;
    bool rarely_needed = false;  ///< It is in --help-all and the man page, but not in --help.
};

/// All the options of `app`, its own first.
std::vector<Section> sections(const App& app);

/// The same without headings.
std::vector<Option> all_options(const App& app);

/// The only values that `option` accepts; none if it accepts any.
std::vector<std::string> choices(const Option& option);

}  // namespace pursuit::cli
