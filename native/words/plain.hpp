// Lists that hold only a-z and line ends. Reference: letterset/words/plain.py
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/bits.hpp"

namespace letterset {

// The letters that occur, a as bit 0; none if any byte is not a-z, CR or LF.
u32 plain_letters(std::string_view text);

struct PlainSets {
    std::vector<u64> masks;  // numbering only the letters that occur
    std::vector<u32> starts;
    std::string text;  // every word, with a "/" after it

    std::string_view label(std::size_t i) const {
        return {&text[starts[i]], starts[i + 1] - starts[i] - 1};
    }
};

// The letter sets of the words whose length is a bit of `lengths`, ordered by first word.
PlainSets plain_letter_sets(std::string_view text, u32 letters, u32 lengths);

}  // namespace letterset
