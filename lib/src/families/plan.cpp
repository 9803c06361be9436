// The limits on the members of families.
#include "families/plan.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/families.hpp>

#include <fmt/format.h>

namespace pursuit::detail::families {

void check_limits(double order, double size, const Budget& budget) {
    const auto check = [](double count, std::size_t limit, std::string_view things) {
        if (count <= real(limit)) return;
        const std::string amount = count < 1e15 ? fmt::format("{:.0f}", count) : "over 10^15";
        throw LimitExceeded(fmt::format("{} {} are more than the limit of {}; choose a smaller member",
                                        amount, things, limit));
    };
    check(order, max_vertices, "vertices");
    check(size, max_family_edges, "edges");
    budget.require(bytes_to_build(order, size), "building it");
}

Sketch::Sketch(std::size_t order, const Budget& budget) : order_(order), budget_(budget) {
    check_limits(real(order), 0, budget);
}

void Sketch::join(Vertex one, Vertex other) {
    constexpr std::size_t edges_between_checks = 10'000;  // in case an estimate fell short
    static_assert(max_family_edges % edges_between_checks == 0);
    if (edges_.size() % edges_between_checks == 0)
        check_limits(real(order_), real(edges_.size() + 1), budget_);
    budget_.spend();
    edges_.emplace_back(one, other);
}

Plan redrawn(Plan plan, std::function<Picture()> draw) {
    plan.build = [build = std::move(plan.build), draw = std::move(draw)](const Budget& budget) {
        return Figure{build(budget).board, draw()};
    };
    return plan;
}

}  // namespace pursuit::detail::families
