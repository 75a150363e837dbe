// What is known of positions, in bounded memory, for any number of threads.
// Reference: the dictionary in letterset/wordle/solver/reference.py
//
// Keys are compared whole, so a clash of hashes or a full table costs only time.
#pragma once

#include <algorithm>
#include <mutex>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/bits.hpp"

namespace letterset::wordle {

struct Bound {
    // `counted`: at least as high as a count of every guess's groups can make it.
    enum Kind : u8 { partial, counted, exact };

    int total;
    Kind kind;
    int guess = -1;  // the one that reaches an exact total, if a search has chosen it
};

class TranspositionTable {
  public:
    using Key = std::span<const u16>;

    explicit TranspositionTable(std::size_t bytes)
        : shards_(std::clamp<std::size_t>(bytes >> 20, 1, 1024)),
          room_(std::min<std::size_t>(bytes / shards_.size(), ~u32{0})) {}

    std::optional<Bound> find(Key key) {
        const u64 hash = hash_bytes(key.data(), key.size_bytes());
        Shard& shard = shard_of(hash);
        const std::lock_guard lock(shard.mutex);
        const Slot slot = shard.slot(key, hash >> 32);
        return slot.end ? std::optional(shard.entry(slot).bound) : std::nullopt;
    }

    // Keeps the stronger of what is given and what was known.
    void store(Key key, Bound bound) {
        const u64 hash = hash_bytes(key.data(), key.size_bytes());
        Shard& shard = shard_of(hash);
        const std::lock_guard lock(shard.mutex);
        if (const Slot slot = shard.slot(key, hash >> 32); slot.end) {
            Entry entry = shard.entry(slot);
            const Bound old = entry.bound;
            entry.bound = {std::max(old.total, bound.total), std::max(old.kind, bound.kind),
                           std::max(old.guess, bound.guess)};
            if (bound.kind == Bound::exact && bound.guess >= 0) entry.bound = bound;
            return shard.put(slot, entry);
        }
        const std::size_t bytes = key.size_bytes() + sizeof(Entry);
        if (shard.bytes() + bytes > room_) shard.drop_smaller_half();
        if (shard.bytes() + bytes > room_) return;
        if (shard.heap.empty()) shard.heap.reserve(room_ / 2);  // costs nothing until it is used
        shard.add(key, hash >> 32, bound);
    }

  private:
    struct Entry {
        Bound bound;
        u32 key_size;
    };
    struct Slot {
        u32 hash, end;  // the heap holds a key that ends at `end`, then its Entry
    };

    struct alignas(64) Shard {
        std::mutex mutex;
        std::vector<Slot> slots = std::vector<Slot>(16);
        std::vector<u16> heap;
        std::size_t entries = 0;

        std::size_t bytes() const { return 2 * heap.size() + 4 * entries * sizeof(Slot); }
        Key key(Slot slot) const {
            return {&heap[slot.end - entry(slot).key_size], &heap[slot.end]};
        }
        void put(Slot slot, const Entry& entry) {
            std::memcpy(&heap[slot.end], &entry, sizeof entry);
        }
        Entry entry(Slot slot) const {
            Entry entry;
            std::memcpy(static_cast<void*>(&entry), &heap[slot.end], sizeof entry);
            return entry;
        }

        // The key's slot, or the empty one where it belongs.
        Slot& slot(Key wanted, u32 hash) {
            for (u32 at = hash;; ++at) {
                Slot& slot = slots[at & (slots.size() - 1)];
                if (!slot.end || (slot.hash == hash && std::ranges::equal(key(slot), wanted)))
                    return slot;
            }
        }

        void add(Key key, u32 hash, Bound bound) {
            if (2 * ++entries > slots.size()) {
                for (const Slot old : std::exchange(slots, std::vector<Slot>(2 * slots.size()))) {
                    if (old.end) slot({}, old.hash) = old;
                }
            }
            const Slot added = slot(key, hash) = {hash, u32(heap.size() + key.size())};
            heap.insert(heap.end(), key.begin(), key.end());
            heap.resize(heap.size() + sizeof(Entry) / 2);
            put(added, {bound, u32(key.size())});
        }

        // Small positions are the quickest to work out again.
        void drop_smaller_half() {
            Shard old;
            old.slots = std::exchange(slots, old.slots);
            old.heap = heap;
            heap.clear();
            entries = 0;
            std::erase_if(old.slots, [](Slot slot) { return !slot.end; });
            const auto worth = [&](Slot slot) {
                const Entry entry = old.entry(slot);
                return entry.key_size * (entry.bound.kind == Bound::exact ? 4 : 1);
            };
            std::ranges::sort(old.slots, std::greater(), worth);
            for (const Slot slot : old.slots) {
                if (2 * heap.size() >= old.heap.size()) break;
                add(old.key(slot), slot.hash, old.entry(slot).bound);
            }
        }
    };

    Shard& shard_of(u64 hash) { return shards_[u16(hash >> 16) * shards_.size() >> 16]; }

    std::vector<Shard> shards_;
    const std::size_t room_;
};

}  // namespace letterset::wordle
