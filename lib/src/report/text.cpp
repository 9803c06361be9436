#include "report/text.hpp"

#include <pursuit/rules.hpp>
#include <pursuit/version.hpp>

#include <boost/nowide/utf/convert.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace pursuit::report::detail {
namespace {

/// In ems, and at least as wide as in Helvetica, DejaVu Sans and Computer Modern on average.
double character_width(char32_t character) {
    constexpr std::u32string_view narrow = U" !'(),-./:;I[]fijlrt|";
    constexpr std::u32string_view wide = U"#%&+<=>@MW^mw~";
    if (narrow.find(character) != std::u32string_view::npos) return 0.36;
    if (wide.find(character) != std::u32string_view::npos) return 0.92;
    if (character >= 0x2014) return 1;
    return character >= 'A' && character <= 'Z' ? 0.74 : 0.62;
}

/// How many of the first characters fit in this many ems.
template <class Iterator> std::size_t fitting(Iterator first, const Iterator& last, double ems) {
    std::size_t count = 0;
    for (; first != last && (ems -= character_width(*first)) >= 0; ++first) ++count;
    return count;
}

}  // namespace

std::u32string printable(std::string_view text) {
    std::u32string characters =
        boost::nowide::utf::convert_string<char32_t>(text.data(), text.data() + text.size());
    const auto control = [](char32_t code) {
        return code < ' ' || (code >= 0x7f && code < 0xa0) || code == 0xfffe || code == 0xffff;
    };
    std::ranges::replace_if(characters, control, U' ');
    return characters;
}

std::string to_utf8(std::u32string_view characters) {
    return boost::nowide::utf::convert_string<char>(characters.data(), characters.data() + characters.size());
}

std::string escape_markup(std::string_view text) {
    std::string escaped;
    for (const char letter : to_utf8(printable(text))) {
        switch (letter) {
        case '&': escaped += "&amp;"; break;
        case '<': escaped += "&lt;"; break;
        case '>': escaped += "&gt;"; break;
        case '"': escaped += "&quot;"; break;
        default: escaped += letter;
        }
    }
    return escaped;
}

double text_width(std::string_view text, double size) {
    double ems = 0;
    for (const char32_t character : printable(text)) ems += character_width(character);
    return ems * size;
}

std::string shortened(std::string_view text, double size, double width) {
    const std::u32string whole = printable(text);
    const double ems = width / size + 1e-6;
    if (fitting(whole.begin(), whole.end(), ems) == whole.size()) return to_utf8(whole);
    const double half = (ems - character_width(U'…')) / 2;
    return to_utf8(whole.substr(0, fitting(whole.begin(), whole.end(), half)) + U'…' +
                   whole.substr(whole.size() - fitting(whole.rbegin(), whole.rend(), half)));
}

std::vector<std::string> wrapped(std::string_view text, double size, double width, std::size_t most_lines) {
    const std::u32string whole = printable(text);
    std::vector<std::string> lines;
    for (std::u32string_view rest = whole; !rest.empty();) {
        const std::size_t room = fitting(rest.begin(), rest.end(), width / size);
        std::size_t end = rest.size();
        if (room < rest.size() && lines.size() + 1 < most_lines) {
            const std::size_t space = rest.rfind(' ', room);
            end = std::min(space == std::u32string_view::npos ? rest.find(' ') : space, rest.size());
        }
        lines.push_back(shortened(to_utf8(rest.substr(0, end)), size, width));
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return lines;
}

std::string grouped(std::uint64_t number) {
    return number < 1000 ? std::to_string(number)
                         : fmt::format("{},{:03}", grouped(number / 1000), number % 1000);
}

std::string counted(std::uint64_t number, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", grouped(number), number == 1 ? one : many);
}

std::string rules_phrase(std::string_view rules) {
    return rules == to_string(Rules{}) ? "standard rules" : fmt::format("rules: {}", rules);
}

std::string origin_phrase(std::optional<std::uint64_t> seed) {
    return fmt::format("{}pursuit {}", seed ? fmt::format("seed {}, ", *seed) : "", version());
}

}  // namespace pursuit::report::detail
