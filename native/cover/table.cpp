#include "cover/table.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/isa.hpp"
#include "words/columns.hpp"

namespace letterset::cover {
namespace {

// Moves each letter's bit to its place in the order, a byte at a time.
class Renumbering {
  public:
    explicit Renumbering(const std::vector<int>& order)
        : bytes_(*std::max_element(order.begin(), order.end()) / 8 + 1) {
        u64 place[64] = {};
        for (std::size_t i = 0; i < order.size(); ++i) place[order[i]] = u64{1} << i;
        for (int byte = 0; byte < bytes_; ++byte) {
            moved_[byte][0] = 0;
            for (int v = 1; v < 256; ++v)
                moved_[byte][v] = moved_[byte][v & (v - 1)] | place[8 * byte + lowest(v)];
        }
    }
    u64 operator()(u64 mask) const {
        u64 result = 0;
        for (int byte = 0; byte < bytes_; ++byte) result |= moved_[byte][mask >> 8 * byte & 255];
        return result;
    }

  private:
    int bytes_;
    u64 moved_[8][256];
};

#define KERNEL "cover/table.inc"
#include "core/each_isa.inc"

}  // namespace

WordIndex::WordIndex(const Plan& plan)
    : pangram(plan.shape.empty()),
      letters(plan.order.size()),
      chunks((letters + CHUNK - 1) / CHUNK),
      levels(std::min(plan.repeats + 1, MOST_LEVELS)) {
    const Renumbering renumber(plan.order);
    vowels = renumber(plan.vowels);
    required = renumber(plan.required);
    const std::array<u32, 65> kind_of_length = build_stages(plan.shape);
    DISPATCH(fill_slots)(*this, plan, renumber, kind_of_length);
    if (pangram) build_pangram_stages(plan.max_words);
    root = {renumber(plan.free), 0, u16(stages.size() - 1), u8(plan.repeats)};
    build_rows();
}

// A stage's number is written in mixed radix, with a digit for each length: how many are left.
std::array<u32, 65> WordIndex::build_stages(const std::vector<int>& shape) {
    std::map<int, int> needed;
    for (int length : shape) ++needed[length];
    std::array<u32, 65> kind_of_length;
    kind_of_length.fill(pangram ? 0 : NO_KIND);
    stages.resize(1);
    u32 kind = 0;
    for (const auto& [length, times] : needed) {
        const u32 radix = stages.size();
        for (u32 smaller = 0; smaller < radix * times; ++smaller) {
            Stage stage = stages[smaller % radix];
            const int left = smaller / radix + 1;
            stage.words += left;
            stage.letters += left * length;
            for (int i = 0; i < stage.moves; ++i) stage.move[i].stage += left * radix;
            stage.move[stage.moves++] = {kind, smaller};
            stages.push_back(stage);
        }
        kind_of_length[length] = kind++;
    }
    kinds = std::max(kind, 1u);
    return kind_of_length;
}

void WordIndex::build_pangram_stages(int max_words) {
    stages[0] = {.words = 1, .letters = max_words ? 0 : letters, .moves = !max_words, .move = {}};
    for (int words = 1; words <= max_words; ++words)
        stages.push_back({1, words * longest, 1, words, {{{0, u32(words - 1)}}}});
    if (max_words) build_fewest_words();
}

// A pattern database: the set cover problem, solved exactly for the rarest letters alone.
void WordIndex::build_fewest_words() {
    const int known = std::min({letters, 16, int(std::bit_width(masks.size())) + 2});
    const u32 sets = 1 << known;
    std::vector<bool> seen(sets);
    std::vector<std::vector<u32>> holding(known);
    for (const u64 mask : masks) {
        const u32 part = mask % sets;
        for (u32 rest = seen[part] ? 0 : part; rest; rest &= rest - 1)
            holding[lowest(rest)].push_back(part);
        seen[part] = true;
    }
    fewest_words.assign(sets, 0);
    for (u32 set = 1; set < sets; ++set) {
        u8 fewest = MOST_WORDS;
        for (const u32 part : holding[lowest(set)])
            fewest = std::min(fewest, fewest_words[set & ~part]);
        fewest_words[set] = fewest + 1;
    }
}

void WordIndex::build_rows() {
    stride = column_bytes(masks.size());
    std::vector<u8> holds(chunks * CHUNK * stride);
    columns(masks, letters, holds.data(), stride);
    const std::size_t size = (levels * chunks << CHUNK) * stride;
    rows.reset(new u8[size + 64]);  // a vector may be loaded from the last byte
    std::fill_n(&rows[size], 64, 0);
    DISPATCH(fill_rows)(*this, holds.data());
}

}  // namespace letterset::cover
