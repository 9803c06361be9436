#include "finding/search_request.hpp"

#include <pursuit/errors.hpp>

#include <fmt/format.h>

namespace pursuit::cli {
namespace {

std::vector<std::size_t> typed_orders(const Arguments& arguments) {
    const auto range = arguments.range("order");
    if (!range) return {};
    for (const char* source : {"", "family", "edges", "apply"})
        if (arguments.has(source))
            throw InvalidInput("--order starts from nothing, and input graphs are starts of their own; "
                               "give one or the other");
    if (!range->low || !range->high || *range->low == 0)
        throw InvalidInput(
            fmt::format("--order: found '{}', but it takes a number from 1 up, or a range with "
                        "both its ends, such as 12..20",
                        arguments.text("order").value_or("")));
    if (*range->high > max_search_order)
        throw LimitExceeded(Limit::size,
                            fmt::format("--order: a search takes at most {} vertices", max_search_order));
    std::vector<std::size_t> orders;
    for (std::size_t order = *range->low; order <= *range->high; ++order) orders.push_back(order);
    return orders;
}

}  // namespace

std::string typed_expression(const Arguments& arguments, std::string_view option) {
    const auto text = arguments.text(option);
    if (text == "") throw InvalidInput(fmt::format("--{} is empty; give an expression", option));
    return text.value_or("");
}

SearchRequest search_request(const Arguments& arguments, const Settings& settings) {
    arguments.refuse_both("format", "to");
    SearchRequest request{.what = {.where = typed_expression(arguments, "where"),
                                   .maximize = typed_expression(arguments, "maximize"),
                                   .minimize = typed_expression(arguments, "minimize"),
                                   .steps = arguments.number("steps", 1),
                                   .seed = arguments.number("seed").value_or(SearchOptions{}.seed),
                                   .scores = !arguments.has("no-scores")},
                          .orders = typed_orders(arguments)};
    validate(request.what, settings.options());
    return request;
}

}  // namespace pursuit::cli
