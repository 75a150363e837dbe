#include "words/plain.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <span>

#include "core/isa.hpp"

namespace letterset {
namespace {

constexpr u32 A_TO_Z = (1 << 26) - 1;

constexpr u32 BLOCK = 16384;  // bytes scanned at once
constexpr u32 REACH = 32;     // more than the longest word without a repeated letter

struct Word {
    u64 key;  // its first 8 letters, which nearly always settle the order
    u32 start, mask;

    u32 length() const { return count(mask); }
    std::string_view in(std::string_view text) const { return text.substr(start, length()); }
};

#define KERNEL "words/plain.inc"
#include "core/each_isa.inc"

// Lists tend to be sorted but for a few words, and then this is close to one pass.
template <class Iterator, class Less>
void merge_sort(Iterator first, Iterator last, Less less) {
    const Iterator stray = std::is_sorted_until(first, last, less);
    if (stray == last) return;
    const Iterator middle = std::max(stray, first + (last - first) / 2);
    if (middle != stray) merge_sort(first, middle, less);
    merge_sort(middle, last, less);
    const Iterator from = std::upper_bound(first, middle, *middle, less);
    std::inplace_merge(from, middle, std::lower_bound(middle, last, middle[-1], less), less);
}

void sort_and_drop_copies(std::vector<Word>& words, std::string_view text) {
    const auto before = [&](const Word& a, const Word& b) {
        return a.key != b.key ? a.key < b.key : a.in(text) < b.in(text);
    };
    merge_sort(words.begin(), words.end(), before);
    words.erase(std::unique(words.begin(), words.end(), std::not_fn(before)), words.end());
}

// The different words of the lengths wanted that repeat no letter.
std::vector<Word> sorted_words(std::string_view text, u32 lengths) {
    std::vector<Word> words;
    words.reserve(text.size() / 256);
    std::size_t crowded = 1 << 20;  // a list that repeats its words must not take memory for each
    for (std::size_t at = 0; at < text.size(); at += BLOCK) {
        if (at && at + BLOCK + REACH <= text.size()) {
            DISPATCH(scan_block)(&text[at], at, lengths, words);
        } else {
            std::string padded =
                (at ? text[at - 1] : '\n') + std::string(text.substr(at, BLOCK + REACH));
            padded.resize(1 + BLOCK + REACH, '\n');
            DISPATCH(scan_block)(&padded[1], at, lengths, words);
        }
        if (words.size() < crowded) continue;
        sort_and_drop_copies(words, text);
        crowded = std::max(crowded, 2 * words.size());
    }
    sort_and_drop_copies(words, text);
    return words;
}

u64 renumbered(u32 mask, u32 letters) {
    if (letters == A_TO_Z) return mask;
    u64 result = 0;
    for (; mask; mask &= mask - 1) result |= u64{1} << count(letters & ((mask & -mask) - 1));
    return result;
}

}  // namespace

u32 plain_letters(std::string_view text) {
    if (!DISPATCH(is_plain)(text)) return 0;
    u32 letters = 0;
    for (std::size_t i = 0; i < text.size() && letters != A_TO_Z; ++i) {
        letters |= u32(text[i] >= 'a') << ((text[i] - 'a') & 31);
    }
    return letters;
}

PlainSets plain_letter_sets(std::string_view text, u32 letters, u32 lengths) {
    const std::vector<Word> words = sorted_words(text, lengths);

    PlainSets sets;
    DISPATCH(group_anagrams)(words, text, sets);
    for (u64& mask : sets.masks) mask = renumbered(mask, letters);
    return sets;
}

}  // namespace letterset
