// What the tests of the families share.
#pragma once

#include <pursuit/errors.hpp>
#include <pursuit/families.hpp>

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

namespace pursuit::test {

inline std::vector<NamedBoard> members(std::string_view spec, Sampling sampling = {}) {
    std::vector<NamedBoard> all;
    for (Family family(spec, sampling); auto member = family.next();) all.push_back(std::move(*member));
    return all;
}

inline Board board_of(std::string_view spec) {
    return family_member(spec).board;
}

inline std::size_t argument(const NamedBoard& member, std::size_t index) {
    return static_cast<std::size_t>(member.parameters.at(index).value);
}

/// The graph that a definition describes, by asking about every pair.
template <class Joined> Board by_definition(std::size_t order, Joined joined) {
    std::vector<Edge> edges;
    for (Vertex one = 0; one < order; ++one)
        for (Vertex other = one + 1; other < order; ++other)
            if (joined(one, other)) edges.emplace_back(one, other);
    return {order, edges};
}

}  // namespace pursuit::test
