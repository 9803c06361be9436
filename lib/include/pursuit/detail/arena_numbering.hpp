// Numbers distinct values from 0 up, in the order in which they come: a hash table with open addressing,
// whose slots hold the numbers. It charges itself to a Budget as it grows.
#pragma once

#include <pursuit/detail/budget.hpp>
#include <pursuit/errors.hpp>

#include <boost/container_hash/hash.hpp>

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

namespace pursuit::detail::arena {

using Id = std::uint32_t;
inline constexpr Id no_id = ~Id{0};

/// A charge for something that grows a little at a time. It asks for an eighth more, and so seldom.
class GrowingCharge {
public:
    void add(std::size_t bytes, const Budget& budget) {
        used_ += bytes;
        if (used_ <= charged_) return;
        constexpr std::size_t least_step = 4096;
        charged_ = used_ + used_ / 8 + least_step;
        budget.recharge(charge_, static_cast<double>(charged_), "the arena");
    }

private:
    Charge charge_;
    std::size_t used_ = 0;
    std::size_t charged_ = 0;
};

/// The number that the next of `count` things gets.
inline Id next_id(std::size_t count) {
    if (count >= no_id) throw LimitExceeded(Limit::size, "the arena has over 4 billion states or moves");
    return static_cast<Id>(count);
}

template <class Value> class Numbering {
public:
    std::size_t size() const { return values_.size(); }

    /// The reference stays good when more are added.
    const Value& operator[](Id id) const { return values_[id]; }

    std::optional<Id> find(const Value& value) const {
        const Id id = slots_[slot_of(value, hash_of(value))].id;
        return id == no_id ? std::nullopt : std::optional(id);
    }

    /// The value's number, and whether it is new. A new one is charged with `further_bytes` beside its own.
    std::pair<Id, bool> add(const Value& value, std::size_t further_bytes, const Budget& budget) {
        const std::uint32_t hash = hash_of(value);
        Slot& slot = slots_[slot_of(value, hash)];
        if (slot.id != no_id) return {slot.id, false};
        charge_.add(sizeof(Value) + 4 * sizeof(Slot) + further_bytes, budget);
        const Id id = next_id(values_.size());
        values_.push_back(value);
        slot = {id, hash};
        if (3 * values_.size() > 2 * slots_.size()) grow(budget);
        return {id, true};
    }

    /// For memory that a value owns.
    void charge(std::size_t bytes, const Budget& budget) { charge_.add(bytes, budget); }

private:
    struct Slot {
        Id id = no_id;
        std::uint32_t hash = 0;
    };

    /// boost::hash leaves a number as it is, so its bits are mixed here.
    static std::uint32_t hash_of(const Value& value) {
        constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
        const std::uint64_t mixed = boost::hash<Value>{}(value)*golden_ratio;
        return static_cast<std::uint32_t>((mixed ^ mixed >> 32) * golden_ratio >> 32);
    }

    std::size_t slot_of(const Value& value, std::uint32_t hash) const {
        for (std::size_t place = hash;; ++place) {
            place &= slots_.size() - 1;
            const Slot& slot = slots_[place];
            if (slot.id == no_id || (slot.hash == hash && values_[slot.id] == value)) return place;
        }
    }

    void grow(const Budget& budget) {
        std::vector<Slot> larger(2 * slots_.size());
        for (const Slot& slot : slots_) {
            if (slot.id == no_id) continue;
            budget.spend();
            std::size_t place = slot.hash & (larger.size() - 1);
            while (larger[place].id != no_id) place = (place + 1) & (larger.size() - 1);
            larger[place] = slot;
        }
        slots_.swap(larger);
    }

    std::deque<Value> values_;
    std::vector<Slot> slots_ = std::vector<Slot>(64);
    GrowingCharge charge_;
};

}  // namespace pursuit::detail::arena
