#include "deck/anneal.hpp"

#include <algorithm>

#include "core/isa.hpp"

namespace letterset::deck {
namespace {
#define KERNEL "deck/anneal.inc"
#include "core/each_isa.inc"
}  // namespace

Annealer::Annealer(std::span<const u64> lines, std::span<const u64> extras, std::vector<u64> plane,
                   std::vector<u64> tokens)
    : plane(std::move(plane)),
      tokens(std::move(tokens)),
      shift(64 - std::bit_width(2 * lines.size() + 1)),
      table(std::size_t{1} << (64 - shift)),
      maybe(table.size()) {
    for (std::size_t i = 0; i < lines.size(); ++i) {
        Entry& entry = table[place(lines[i])];
        entry = {lines[i], entry.extras | extras[i], entry.plain || !extras[i]};
        maybe[hash(lines[i]) >> shift] |= 1u << (hash(lines[i]) >> (shift - 4) & 15);
    }
}

std::vector<u64> Annealer::run(u64 seed, u64 steps, u32 warmth) const {
    return DISPATCH(anneal)(*this, seed, steps, warmth);
}

}  // namespace letterset::deck
