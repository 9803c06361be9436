#include "questions/cop_number_reasons.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace pursuit::detail {
namespace {

std::string plural(std::size_t count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

std::string why_at_least(const PartBounds& part) {
    switch (part.lower_proof) {
    case Proof::corners: return "deleting corners does not end in one vertex, so one cop loses";
    case Proof::girth: return fmt::format("the girth is 5 or more, and the least degree is {}", part.lower);
    case Proof::high_girth:
        return fmt::format("the girth is {} or more, and Frankl's bound applies to the least degree",
                           part.least_girth);
    case Proof::traps:
        return fmt::format("against {}, the robber always has a safe step within a set of {} vertices",
                           plural(part.lower - 1, "cop"), part.free_set.size());
    case Proof::search: return "the game was solved, and every smaller team loses";
    default: return "it takes a cop to capture";
    }
}

std::string name_dominating_set(const std::vector<Vertex>& set, const NameOf& name) {
    constexpr std::size_t most_to_list = 20;
    if (set.size() > most_to_list) return fmt::format("there is a dominating set of {} vertices", set.size());
    std::vector<std::string> names(set.size());
    std::ranges::transform(set, names.begin(), name);
    return fmt::format("{{{}}} is a dominating set", fmt::join(names, " "));
}

std::string why_at_most(const PartBounds& part, const NameOf& name) {
    const std::string_view core = part.corners.empty() ? "it" : "what is left";
    switch (part.upper_proof) {
    case Proof::corners: return "deleting corners ends in one vertex, so one cop wins";
    case Proof::domination: return name_dominating_set(part.dominating_set, name);
    case Proof::search: return "the game was solved, and a team of this size wins";
    case Proof::strategy: return "a search found a winning strategy for a team of this size";
    case Proof::outerplanar:
        return fmt::format("{} is outerplanar, as an order of its {} vertices round a circle shows", core,
                           part.circle.size());
    case Proof::planar:
        return fmt::format("{} is planar, as a drawing of its {} vertices shows", core,
                           part.rotations.size());
    case Proof::treewidth:
        return fmt::format("its treewidth is at most {}, as an order of eliminating {} vertices shows",
                           2 * part.upper - 1, part.elimination_order.size());
    case Proof::guarded_paths:
        return fmt::format("the cops guard {} in turn, at most {} at once",
                           plural(part.guarded_paths.size(), "shortest path"), part.upper);
    default: return "a cop can stand on every vertex";
    }
}

}  // namespace

std::vector<std::string> explain_bounds(const CopNumberBounds& bounds, const NameOf& name) {
    if (bounds.parts.empty()) return {"there are no vertices, so no cop is needed"};
    std::vector<std::string> lines;
    for (const PartBounds& part : bounds.parts) {
        const std::string where =
            bounds.parts.size() == 1 ? "" : fmt::format("component of {}: ", name(part.core.front()));
        if (!part.corners.empty())
            lines.push_back(fmt::format("{}deleting {} keeps the cop number, and leaves {} of {} vertices",
                                        where, plural(part.corners.size(), "corner"), part.core.size(),
                                        part.core.size() + part.corners.size()));
        lines.push_back(fmt::format("{}at least {}: {}", where, part.lower, why_at_least(part)));
        lines.push_back(fmt::format("{}at most {}: {}", where, part.upper, why_at_most(part, name)));
    }
    if (bounds.parts.size() > 1)
        lines.push_back(fmt::format("the cop numbers of the {} components add up", bounds.parts.size()));
    return lines;
}

}  // namespace pursuit::detail
