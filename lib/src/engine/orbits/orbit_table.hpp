// The values of one team of each orbit, read for any team through the automorphism that takes it there.
#pragma once

#include "engine/orbits/team_orbits.hpp"
#include "engine/value_store.hpp"

#include <memory>
#include <mutex>
#include <vector>

namespace pursuit::detail {

class OrbitTable final : public ValueTable {
public:
    OrbitTable(std::shared_ptr<Symmetry> symmetry, std::size_t order, std::size_t cops)
        : symmetry_(std::move(symmetry)), order_(order), sizes_(cops + 1) {}

    /// Makes room for the orbits of the teams of one size. Their values go by orbit, and then by robber.
    ValueStore& add(const std::shared_ptr<const TeamOrbits>& orbits) {
        OneSize& size = sizes_[orbits->cops()];
        size = {orbits, ValueStore(orbits->count() * order_)};
        return size.values;
    }

    std::span<const Permutation> generators() const { return symmetry_->generators(); }
    const TeamOrbits& orbits(std::size_t cops) const { return *sizes_[cops].orbits; }

    Plies at(const Team& cops, Vertex robber) const override {
        if (cops.empty()) return never;
        const auto [orbit, map] = locate(cops);
        return sizes_[cops.size()].values[orbit * order_ + map(robber)];
    }

    void read_row(const Team& cops, std::span<Plies> row) const override {
        if (cops.empty()) return ValueTable::read_row(cops, row);
        const auto [orbit, map] = locate(cops);
        const ValueStore& values = sizes_[cops.size()].values;
        for (Vertex robber = 0; robber < order_; ++robber) row[robber] = values[orbit * order_ + map(robber)];
    }

private:
    struct OneSize {
        std::shared_ptr<const TeamOrbits> orbits;
        ValueStore values{0};
    };

    TeamOrbits::Place locate(const Team& cops) const {
        const std::scoped_lock lock(asking_);
        return sizes_[cops.size()].orbits->find(*symmetry_, cops);
    }

    mutable std::mutex asking_;
    std::shared_ptr<Symmetry> symmetry_;
    std::size_t order_;
    std::vector<OneSize> sizes_;
};

}  // namespace pursuit::detail
