// A libFuzzer target for the parser and the evaluator. Any text must be refused, or give on bounds what it
// gives on exact values. The graph has no vertices, so that no input is slow.
#include "language/evaluator.hpp"

#include <cstdlib>

namespace {

using namespace pursuit;
using namespace pursuit::detail::expressions;

/// The items' values on the graph without vertices, where `x(k=2)` is k, and with `steps` gives bounds first.
std::vector<std::optional<Number>> values_of(std::string_view text, bool summaries, bool steps) {
    const Invariant stepwise{
        .name = "x", .parameters = {{"k", "2"}}, .takes_rules = true, .function = [=](Inquiry& inquiry) {
            const std::size_t value = inquiry.argument("k");
            if (value > 100) throw InvalidInput("too large");
            return steps && inquiry.first() ? Bounds(value / 2, value + 3) : Bounds(value);
        }};
    const Options options;
    const Board board;
    Program program(options, {&stepwise, 1});
    std::vector<Item> items;
    (summaries ? parse_summaries : parse_columns)(program, text, items);
    Evaluator evaluator(program, options);
    evaluator.start(board);
    std::vector<std::optional<Number>> values(items.size());
    for (std::size_t place = 0; place < items.size(); ++place) {
        try {
            if (evaluator.settle(items[place].node))
                values[place].emplace(evaluator.value(items[place].node));
        } catch (const InvalidInput&) {
            values[place].reset();
        }
    }
    return values;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(bytes), size);
    for (const bool summaries : {false, true}) {
        try {
            if (values_of(text, summaries, true) != values_of(text, summaries, false)) std::abort();
        } catch (const BadExpression& refusal) {
            if (std::ranges::count(refusal.marked, '\n') != 1 || !refusal.marked.ends_with('^')) std::abort();
        }
    }
    return 0;
}
