// Zeroed memory for tables. Large ones come straight from the system, in huge pages where it has them,
// which spares most page faults and leaves the first touch to the threads that fill them.
#pragma once

#include <cstddef>
#include <memory>

namespace pursuit::detail {

class Pages {
public:
    static constexpr std::size_t huge_page = std::size_t{2} << 20;

    Pages() = default;

    /// Aligned to a cache line. Throws std::bad_alloc.
    explicit Pages(std::size_t bytes);

    template <class T> T* as() const { return static_cast<T*>(memory_.get()); }

private:
    std::shared_ptr<void> memory_;
};

}  // namespace pursuit::detail
