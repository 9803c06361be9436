// The state of a sweep. After t rounds, a position's bit is set while the robber outlasts them.
#pragma once

#include "engine/sweep/change_log.hpp"
#include "engine/sweep/layout.hpp"
#include "engine/value_store.hpp"

#include <bit>

namespace pursuit::detail {

struct SweepTables {
    BitTable safe;   ///< With the robber to move.
    BitTable alive;  ///< With the cops to move.
    ChangeLog safe_changes;
    ChangeLog alive_changes;
};

/// Takes note of the cops-to-move positions that a step wins. Each thread has its own.
struct alignas(64) LossCount {
    ValueStore* values = nullptr;  ///< By team, then robber.
    std::size_t order = 0;
    Plies plies = 0;
    std::uint64_t count = 0;

    void add(const Change& change) {
        count += static_cast<std::uint64_t>(std::popcount(change.lost));
        if (values == nullptr) return;
        for_each_robber(change.plane, change.lost,
                        [&](Vertex robber) { values->lower(change.team * order + robber, plies); });
    }
};

}  // namespace pursuit::detail
