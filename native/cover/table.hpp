// A cover problem laid out so that "which words fit these letters?" takes a few vector loads.
//
// Letters are renumbered rarest first. Words sit in slots, sorted by their number of vowels, their
// length and their rarest letter, so the words worth trying at a node are a few runs of slots.
// Each such bucket starts on a multiple of 8 slots, and runs are measured in bytes of a bit set.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "core/bits.hpp"

namespace letterset::cover {

// See `Plan` in letterset/cover/plan.py.
struct Plan {
    std::span<const u64> masks;
    std::vector<int> shape;  // empty for a pangram
    std::vector<int> order;
    u64 vowels, required, free;
    int repeats, max_words;
    std::span<const u8> lengths, copies;

    int length(std::size_t i) const { return lengths.empty() ? count(masks[i]) : lengths[i]; }
};

// What is left of the shape. Stage 0 is the empty shape. In a pangram, a stage is how many more
// words it may have; if that has no limit, there is only one.
struct Stage {
    struct Move {
        u32 kind;  // which of the shape's distinct lengths is placed
        u32 stage;
    };
    int words = 0, letters = 0, moves = 0;  // a pangram needs 1 word, and can take so many letters
    int most_words = 0;                     // only in a pangram that has a limit
    std::array<Move, 10> move;              // 1 + 2 + ... + 11 is more than 64

    std::span<const Move> each_move() const { return {move.data(), std::size_t(moves)}; }
};

struct Node {
    u64 free;
    u32 from;  // the slot after the last word's, while later slots' words may follow; or CLOSED
    u16 stage;
    u8 repeats = 0;  // how many letters may still be repeated
    u8 letter = 0;   // with repeats: the first letter that may be the next word's rarest

    // With `free`, all that the covers of a CLOSED node depend on.
    u32 key() const { return stage | repeats << 16 | letter << 24; }
};
constexpr u32 CLOSED = ~u32{0};
constexpr u32 NO_KIND = ~u32{0};
constexpr int MOST_WORDS = 128;

struct WordIndex {
    static constexpr int CHUNK = 6;        // letters looked up at once
    static constexpr int MOST_LEVELS = 4;  // of rows: for words that repeat up to 0, 1, 2 or 3

    explicit WordIndex(const Plan& plan);

    // The first byte of each rarest letter's bucket, and the end of the last.
    const u32* buckets(int vowels, u32 kind) const {
        return &starts[(vowels * kinds + kind) * letters];
    }

    // A bit for each slot whose word has at most `level` of this chunk's letters outside `free`. In
    // chunk 0, the letters that a word repeats by itself count too.
    const u8* row(int chunk, u64 free, int level = 0) const {
        const u32 subset = free >> chunk * CHUNK & ((1 << CHUNK) - 1);
        return &rows[(((level * chunks + chunk) << CHUNK) + subset) * stride];
    }

    // Whether a pangram's stage has enough words left for these letters, as far as is quickly
    // known.
    bool in_reach(u64 free, const Stage& stage) const {
        return count(free) <= stage.letters &&
               (fewest_words.empty() ||
                fewest_words[free & (fewest_words.size() - 1)] <= stage.most_words);
    }

    bool pangram;
    int letters, chunks, kinds, most_vowels, shortest, longest, levels;
    u64 vowels, required;
    Node root;
    std::vector<Stage> stages;
    std::vector<u32> starts;
    std::vector<u64> masks;           // by slot; 0 in padding
    std::vector<u32> words;           // by slot: the index in the plan
    std::vector<u8> lengths, copies;  // by slot, and only with repeats
    std::vector<u8> fewest_words;  // that hold each set of the rarest letters, if a limit needs it
    std::size_t stride;
    std::unique_ptr<u8[]> rows;

  private:
    std::array<u32, 65> build_stages(const std::vector<int>& shape);
    void build_pangram_stages(int max_words);
    void build_fewest_words();
    void build_rows();
};

}  // namespace letterset::cover
