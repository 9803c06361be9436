#include "base/dispatch.hpp"

namespace pursuit::detail {
namespace {

/// The features are those of Highway's targets, but for F16C, which no kernel uses.
InstructionSet widest_instruction_set() noexcept {
#if defined(__x86_64__) || defined(__i386__)
    __builtin_cpu_init();
    const bool sse4 =
        __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("pclmul") && __builtin_cpu_supports("aes");
    const bool avx2 = sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
    const bool avx3 = avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512cd") &&
                      __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                      __builtin_cpu_supports("avx512bw");
    if (avx3) return InstructionSet::avx3;
    if (avx2) return InstructionSet::avx2;
    if (sse4) return InstructionSet::sse4;
#endif
    return InstructionSet::baseline;
}

}  // namespace

// A kernel that is called before this is initialised finds the baseline, which is safe.
std::atomic<InstructionSet> instruction_set_in_use = widest_instruction_set();

}  // namespace pursuit::detail
