// Recursive descent over
//     specification = term ["#" number]
//     term          = name [":" range {"," range}]  |  name "(" term [";" term] [";" range] ")"
//                   | "G"  |  "graph6:" word
//     range         = number [(".." | ":") number [(".." | ":") number]]
// with spaces allowed between any two parts. Names may be in either case, and have "_" for "-".
#include "families/term.hpp"

#include <pursuit/detail/spelling.hpp>
#include <pursuit/errors.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <numeric>

namespace pursuit::detail::families {
namespace {

constexpr std::size_t max_terms = 100;

std::string suggestion(std::string_view typed) {
    std::vector<std::string_view> names;
    for (const Definition& candidate : definitions()) names.push_back(candidate.name);
    const auto meant = closest_word(typed, names);
    if (!meant) return "'pursuit generate --list' shows them all";
    return fmt::format("did you mean {}?",
                       std::ranges::find(definitions(), *meant, &Definition::name)->usage());
}

class SpecificationParser {
public:
    explicit SpecificationParser(std::string_view text) : text_(text) {}

    Specification specification() {
        Specification result{term(), std::nullopt};
        if (result.term.random() && accept("#")) {
            const Range sample = number(true);
            if (sample.first < 1) throw InvalidInput("samples are numbered from 1");
            result.sample = static_cast<std::size_t>(sample.first);
        }
        if (!rest().empty()) fail("the end");
        return result;
    }

private:
    Term term() {
        if (++terms_ > max_terms)
            throw LimitExceeded(
                fmt::format("it names more than the limit of {} families and operations", max_terms));
        const Definition& definition = name();
        if (&definition != &graph_at_hand()) context_ = &definition;
        if (definition.arity == Arity::word) return written(definition);
        std::vector<Term> operands;
        while (operands.size() < definition.operands) {
            expect(operands.empty() ? "(" : ";");
            operands.push_back(term());
            context_ = &definition;
        }

        const std::size_t slots = definition.slots.size();
        std::vector<Range> ranges;
        while (ranges.size() < slots || definition.arity == Arity::last_repeats) {
            const std::string_view separator = !operands.empty() ? ";" : ranges.empty() ? ":" : ",";
            if (ranges.size() < slots - (definition.last_is_optional() ? 1 : 0)) expect(separator);
            else if (!accept(separator)) break;
            ranges.push_back(range(definition.slot(ranges.size()).whole));
        }
        if (!operands.empty()) expect(")");
        return {definition, std::move(operands), std::move(ranges)};
    }

    Term written(const Definition& definition) {
        expect(":");
        const std::string_view word = rest().substr(0, rest().find_first_of("); \t\r\n"));
        std::optional<Board> board = from_graph6(word);
        if (!board) fail("a word of graph6");
        at_ += word.size();
        return {definition, word, std::move(*board)};
    }

    const Definition& name() {
        std::string word;
        for (char letter : rest()) {
            if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
            if (std::string_view(":(),;# \t\r\n").find(letter) != std::string_view::npos) break;
            word += letter == '_' ? '-' : letter;
        }
        if (word.empty()) fail("the name of a family, such as petersen or grid:4,7");
        if (word == "g") {
            ++at_;
            return graph_at_hand();
        }
        const auto found = std::ranges::find(definitions(), word, &Definition::name);
        if (found == definitions().end())
            throw InvalidInput(
                fmt::format("no family is called '{:.40}'; {}", word, suggestion(word.substr(0, 40))));
        at_ += word.size();
        return *found;
    }

    // Without a step, a range of decimals steps by the last place that either end writes.
    Range range(bool whole) {
        const auto goes_on = [&] { return accept("..") || accept(":"); };
        const Range from = number(whole);
        if (!goes_on()) return from;
        const Range to = number(whole);
        const Range step = goes_on() ? number(whole) : Range{1, 1, std::max(from.places, to.places)};
        const int places = std::max({from.places, to.places, step.places});
        const auto scaled = [&](const Range& part) { return shifted(part.first, places - part.places); };
        const Range result{scaled(from), scaled(to), places, scaled(step)};
        if (result.step <= 0) throw InvalidInput("the step of a range must be above 0, as in 20..60..10");
        if (result.first > result.last)
            throw InvalidInput("a range runs backwards; write its smaller end first");
        return result;
    }

    Range number(bool whole) {
        const std::string_view text = rest();
        std::size_t length = text.starts_with('+') || text.starts_with('-') ? 1 : 0;
        std::int64_t digits = 0;
        const auto read_digits = [&] {
            int count = 0;
            for (; length < text.size() && text[length] >= '0' && text[length] <= '9'; ++length, ++count)
                digits = shifted(digits, 1) + (text[length] - '0');
            return count;
        };
        const int units = read_digits();
        int places = 0;
        if (text.substr(length).starts_with('.') && !text.substr(length).starts_with("..")) {
            ++length;
            places = read_digits();
        }
        const bool found = units + places > 0;
        if (std::int8_t exponent = 0;
            text.substr(length).starts_with('e') || text.substr(length).starts_with('E')) {
            const auto [end, error] =
                std::from_chars(text.data() + length + 1, text.data() + text.size(), exponent);
            if (error == std::errc{}) length = static_cast<std::size_t>(end - text.data());
            places -= exponent;
        }
        if (!found || (whole && places > 0)) fail(whole ? "a whole number" : "a number");
        at_ += length;
        digits = shifted(text.starts_with('-') ? -digits : digits, -places);
        return {digits, digits, std::max(places, 0)};
    }

    // digits * 10^places, leaving room to add a digit and to count one further.
    static std::int64_t shifted(std::int64_t digits, int places) {
        for (; places > 0; --places, digits *= 10)
            if (std::abs(digits) >= std::numeric_limits<std::int64_t>::max() / 10)
                throw LimitExceeded("a number is longer than the limit of 18 digits");
        return digits;
    }

    std::string_view rest() {
        at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
        return text_.substr(at_);
    }

    bool accept(std::string_view token) {
        if (!rest().starts_with(token)) return false;
        at_ += token.size();
        return true;
    }

    void expect(std::string_view token) {
        if (!accept(token)) fail(fmt::format("'{}'", token));
    }

    [[noreturn]] void fail(std::string_view expected) {
        const std::string found = rest().empty() ? "the end" : fmt::format("'{:.20}'", rest());
        std::string message = fmt::format("expected {} at column {}, found {}", expected, at_ + 1, found);
        if (context_ != nullptr) message += "; write " + context_->usage();
        if (context_ != nullptr && !context_->example.empty())
            message += fmt::format(", as in {}{}", context_->name, context_->example);
        throw InvalidInput(message);
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t terms_ = 0;
    const Definition* context_ = nullptr;  // whose usage a message shows
};

}  // namespace

Specification parse_specification(std::string_view text) {
    return SpecificationParser(text).specification();
}

}  // namespace pursuit::detail::families
