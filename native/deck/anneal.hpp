// Simulated annealing on which letter lies on which point. Reference: letterset/deck/anneal.py
#pragma once

#include <span>
#include <vector>

#include "core/bits.hpp"

namespace letterset::deck {

class Annealer {
  public:
    // `plane` holds each line's points as a bit set. `tokens` are letters as masks, and 0 for a
    // blank.
    Annealer(std::span<const u64> lines, std::span<const u64> extras, std::vector<u64> plane,
             std::vector<u64> tokens);

    // The best order of the tokens met; the first lie on the points. A swap that loses a card is
    // accepted with a chance of about `warmth` in 65,536.
    std::vector<u64> run(u64 seed, u64 steps, u32 warmth) const;

    struct Entry {
        u64 line = 0, extras = 0;
        bool plain = false;
    };

    static u64 hash(u64 line) { return line * 0x9e3779b97f4a7c15; }
    bool may_hold(u64 line) const {
        return maybe[hash(line) >> shift] >> (hash(line) >> (shift - 4) & 15) & 1;
    }

    // Where the line is in the table, or else an empty entry.
    std::size_t place(u64 line) const {
        std::size_t at = hash(line) >> shift;
        while (table[at].line && table[at].line != line) at = (at + 1) & (table.size() - 1);
        return at;
    }

    const std::vector<u64> plane, tokens;
    const int shift;
    std::vector<Entry> table;
    std::vector<u16> maybe;  // a bit for each longer hash, which spares most look-ups
};

}  // namespace letterset::deck
