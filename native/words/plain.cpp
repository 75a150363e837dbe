#include "words/plain.hpp"

#include <algorithm>

#include "core/isa.hpp"

namespace letterset {
namespace {

constexpr u32 A_TO_Z = (1 << 26) - 1;

struct Word {
    u32 start, mask, length;
    u32 next;  // its next anagram, or 0
};

#define KERNEL "words/plain.inc"
#include "core/each_isa.inc"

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
    std::vector<Word> words = DISPATCH(words_without_repeats)(text, lengths);

    const auto spelling = [&](const Word& word) { return text.substr(word.start, word.length); };
    if (std::ranges::adjacent_find(words, std::greater_equal(), spelling) != words.end()) {
        std::ranges::sort(words, {}, spelling);
        words.erase(std::ranges::unique(words, {}, spelling).begin(), words.end());
    }

    // Chain anagrams. Going backwards leaves each chain in order, headed by its first word.
    const int bits = std::bit_width(2 * words.size() + 1);
    std::vector<u32> heads(std::size_t{1} << bits);  // a word's index + 1
    std::vector<u8> follows(words.size());
    std::size_t size = 0;
    for (u32 i = words.size(); i--;) {
        std::size_t slot = mix(words[i].mask) >> (64 - bits);
        while (heads[slot] && words[heads[slot] - 1].mask != words[i].mask) slot = (slot + 1) & (heads.size() - 1);
        if (heads[slot]) follows[words[i].next = heads[slot] - 1] = true;
        heads[slot] = i + 1;
        size += words[i].length + 1;
    }

    PlainSets sets{{}, std::string(size, ' ')};
    sets.masks.reserve(words.size());
    char* out = sets.labels.data();
    for (u32 head = 0; head < words.size(); ++head) {
        if (follows[head]) continue;
        sets.masks.push_back(renumbered(words[head].mask, letters));
        for (u32 i = head;; i = words[i].next) {
            out += spelling(words[i]).copy(out, words[i].length) + 1;
            if (!words[i].next) break;
            out[-1] = '/';
        }
    }
    return sets;
}

}  // namespace letterset
