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
    u64 vowels, required;
};

// What is left of the shape. Stage 0 is the empty shape, or all there is to know of a pangram.
struct Stage {
    struct Move {
        u32 kind;  // which of the shape's distinct lengths is placed
        u32 stage;
    };
    int words = 0, letters = 0, moves = 0;
    std::array<Move, 10> move;  // 1 + 2 + ... + 11 is more than 64

    std::span<const Move> each_move() const { return {move.data(), std::size_t(moves)}; }
};

struct Node {
    u64 free;
    u32 stage;
    u32 from;  // the first slot of a vowelless word that may still be placed, or CLOSED
};
constexpr u32 CLOSED = ~u32{0};

struct WordIndex {
    static constexpr int CHUNK = 6;  // letters looked up at once

    explicit WordIndex(const Plan& plan);

    // The first byte of each rarest letter's bucket, and the end of the last.
    const u32* buckets(int vowels, u32 kind) const {
        return &starts[(vowels * kinds + kind) * letters];
    }

    // A bit for each slot whose word keeps, among this chunk's letters, to those of `free`.
    const u8* row(int chunk, u64 free) const {
        return &rows[((chunk << CHUNK) + (free >> chunk * CHUNK & ((1 << CHUNK) - 1))) * stride];
    }

    bool pangram;
    int letters, chunks, kinds, most_vowels, shortest;
    u64 vowels, required;
    Node root;
    std::vector<Stage> stages;
    std::vector<u32> starts;
    std::vector<u64> masks;  // by slot; 0 in padding
    std::vector<u32> words;  // by slot: the index in the plan
    std::size_t stride;
    std::unique_ptr<u8[]> rows;

  private:
    std::array<u32, 65> build_stages(const std::vector<int>& shape);
    void build_rows();
};

}  // namespace letterset::cover
