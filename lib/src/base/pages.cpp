#include "base/pages.hpp"

#include <sys/mman.h>

#include <cstring>
#include <new>

namespace pursuit::detail {

Pages::Pages(std::size_t bytes) {
    if (bytes < huge_page) {
        constexpr std::align_val_t line{64};
        memory_.reset(std::memset(operator new(bytes, line), 0, bytes),
                      [](void* memory) { operator delete(memory, line); });
        return;
    }
    void* mapped = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) throw std::bad_alloc();
    memory_.reset(mapped, [bytes](void* memory) { munmap(memory, bytes); });
#ifdef MADV_HUGEPAGE
    madvise(mapped, bytes, MADV_HUGEPAGE);
#endif
}

}  // namespace pursuit::detail
