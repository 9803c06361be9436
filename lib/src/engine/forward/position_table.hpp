// A hash table of positions, for searches that meet a tiny share of all there are. The records lie side by
// side in one array, in the order of their making, so a walk over them is the same on every run.
#pragma once

#include "game/game.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace pursuit::detail {

/// Spreads the bits of a number.
inline std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits + 1) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 32U) * 0xD6E8FEB86659FD93U;
    return bits ^ bits >> 32U;
}

/// A record is the robber, the cops in ascending order, and some words of value, which start as 0. Every
/// vertex must be below the largest Word. Adding a record moves the others.
template <class Word> class PositionTable {
public:
    using Key = boost::container::small_vector<Word, 32>;

    PositionTable(std::size_t cops, std::size_t value_words)
        : key_words_(cops + 1), record_words_(key_words_ + value_words), slots_(16) {}

    /// The team may be short of cops.
    Key key_of(const Team& cops, Vertex robber) const {
        Key key(key_words_, std::numeric_limits<Word>::max());
        key[0] = static_cast<Word>(robber);
        for (std::size_t cop = 0; cop < cops.size(); ++cop) key[cop + 1] = static_cast<Word>(cops[cop]);
        return key;
    }

    /// The value, or null.
    const Word* find(const Word* key) const {
        const Slot slot = slots_[place_of(key, hash_of(key))];
        return slot.record == 0 ? nullptr : value_at(slot.record - 1);
    }
    const Word* find(const Team& cops, Vertex robber) const { return find(key_of(cops, robber).data()); }

    /// The value, which is made if there is none.
    Word* at(const Word* key) {
        if (2 * size() >= slots_.size()) grow();
        const std::uint32_t hash = hash_of(key);
        Slot& slot = slots_[place_of(key, hash)];
        if (slot.record == 0) {
            records_.insert(records_.end(), key, key + key_words_);
            records_.resize(++size_ * record_words_);
            slot = {static_cast<std::uint32_t>(size_), hash};
        }
        return records_.data() + (slot.record - 1) * record_words_ + key_words_;
    }
    Word* at(const Team& cops, Vertex robber) { return at(key_of(cops, robber).data()); }

    std::size_t size() const { return size_; }
    const Word* key_at(std::size_t index) const { return records_.data() + index * record_words_; }
    const Word* value_at(std::size_t index) const { return key_at(index) + key_words_; }

    /// What so many records take at most, while the arrays grow. Past the most that it can number, infinity.
    double bytes_for(std::size_t records) const {
        if (records >= std::numeric_limits<std::int32_t>::max())
            return std::numeric_limits<double>::infinity();
        return static_cast<double>(records * (3 * record_words_ * sizeof(Word) + 6 * sizeof(Slot)));
    }

private:
    struct Slot {
        std::uint32_t record = 0;  ///< One more than its index, or 0.
        std::uint32_t hash = 0;    ///< Spares a look at the record of another position.
    };

    std::uint32_t hash_of(const Word* key) const {
        std::uint64_t hash = 0;
        for (const Word word : std::span(key, key_words_)) hash = (hash + word) * 0x2545F4914F6CDD1DU;
        return static_cast<std::uint32_t>(scramble(hash));
    }

    std::size_t place_of(const Word* key, std::uint32_t hash) const {
        const auto is_free_or_its_own = [&](Slot slot) {
            return slot.record == 0 ||
                   (slot.hash == hash && std::equal(key, key + key_words_, key_at(slot.record - 1)));
        };
        std::size_t place = hash & (slots_.size() - 1);
        while (!is_free_or_its_own(slots_[place])) place = (place + 1) & (slots_.size() - 1);
        return place;
    }

    void grow() {
        for (const Slot slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size())))
            if (slot.record != 0) slots_[place_of(key_at(slot.record - 1), slot.hash)] = slot;
    }

    std::size_t key_words_;
    std::size_t record_words_;
    std::size_t size_ = 0;
    std::vector<Slot> slots_;
    std::vector<Word> records_;
};

}  // namespace pursuit::detail
