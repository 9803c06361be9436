// Ends with status 0 if the nauty that is linked agrees with its header, and finds the group of a triangle.
#include <array>
#include <cstddef>

#define _Thread_local thread_local
#include <nausparse.h>

int main() {
    nauty_check(WORDSIZE, 1, 3, NAUTYVERSIONID);
    nausparse_check(WORDSIZE, 1, 3, NAUTYVERSIONID);
    std::array<std::size_t, 3> starts{0, 2, 4};
    std::array degrees{2, 2, 2};
    std::array ends{1, 2, 0, 2, 0, 1};
    sparsegraph triangle{};
    triangle.nv = 3;
    triangle.nde = ends.size();
    triangle.v = starts.data();
    triangle.d = degrees.data();
    triangle.e = ends.data();
    std::array<int, 3> order{};
    std::array<int, 3> cells{};
    std::array<int, 3> orbits{};
    DEFAULTOPTIONS_SPARSEGRAPH(options);
    statsblk found{};
    sparsenauty(&triangle, order.data(), cells.data(), orbits.data(), &options, &found, nullptr);
    return found.grpsize1 == 6 ? 0 : 1;
}
