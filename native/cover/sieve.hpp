// Reference: `power_sums` in letterset/cover/sieve.py
#pragma once

#include <array>
#include <span>

#include "core/bits.hpp"

namespace letterset::cover {

using PowerSums = std::array<u128, 65>;  // by the size of the letter set, modulo 2^128

// Sums (words inside X)^power over the letter sets X from `first` to `first + size`. The size is a
// power of two, at least 32, that divides `first`, and there are fewer than 2^16 words.
PowerSums power_sums(std::span<const u64> masks, int power, u64 first, u64 size, int threads);

}  // namespace letterset::cover
