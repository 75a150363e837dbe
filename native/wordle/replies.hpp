// The replies of many answers to many guesses. Reference: letterset/wordle/replies_reference.py
//
// A word is `length` 16-bit letters. A reply is a number in base 3, first tile lowest, with
// 0 for grey, 1 for yellow and 2 for green.
#pragma once

#include <span>
#include <vector>

#include "core/bits.hpp"

namespace letterset::wordle {

constexpr int MOST_LETTERS = 12;
using Word = std::span<const u16>;

// How many different replies there are to a word of this length.
inline u32 reply_codes_of(int length) { return length ? 3 * reply_codes_of(length - 1) : 1; }

// The reply of one answer to one guess.
u32 reply_code(Word guess, Word answer);

// Answers stored place by place, so that a vector holds the same place of many.
class Answers {
  public:
    static constexpr std::size_t STEP = 32;

    Answers(std::span<const u16> words, int length);

    // Writes `padded` replies, of which the first `size` are real.
    void reply_to(const u16* guess, u32* replies) const;

    const int length;
    const std::size_t size, padded;
    const u32 reply_codes;

  private:
    std::vector<u16> places_;
};

struct Splits {
    std::vector<u64> sums, largest;
};

// For each guess, the sum of terms[size] over its groups, and the size of the largest.
Splits split_sums(std::span<const u16> guesses, const Answers& answers, std::span<const u64> terms,
                  int threads);

}  // namespace letterset::wordle
