// Which of the versions of a kernel is called, once Highway has compiled one for each instruction set.
//
// Highway can choose too, but only with its shared library. Debian 12's calibrates a timer as it is loaded,
// which takes longer than all the rest of the program's start.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace pursuit::detail {

/// Each includes those before it. The baseline is what the compiler's options allow everywhere.
enum class InstructionSet : std::uint8_t { baseline, sse4, avx2, avx3 };

/// The widest that this processor has. The tests lower it.
extern std::atomic<InstructionSet> instruction_set_in_use;

/// `wider` are in the order of InstructionSet, and null where the build has no such version.
template <class Kernel>
Kernel* version_in_use(Kernel* baseline, const std::array<std::type_identity_t<Kernel>*, 3>& wider) {
    auto set = static_cast<std::size_t>(instruction_set_in_use.load(std::memory_order_relaxed));
    while (set > 0 && wider[set - 1] == nullptr) --set;
    return set == 0 ? baseline : wider[set - 1];
}

}  // namespace pursuit::detail

#define PURSUIT_DISPATCH(kernel)                                                                             \
    version_in_use(&HWY_STATIC_DISPATCH(kernel),                                                             \
                   {HWY_CHOOSE_SSE4(kernel), HWY_CHOOSE_AVX2(kernel), HWY_CHOOSE_AVX3(kernel)})
