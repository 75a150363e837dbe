#include "wordle/reply_matrix.hpp"

#include <cmath>
#include <numeric>

#include "core/isa.hpp"

namespace letterset::wordle {
namespace {

constexpr int MOST_PAIRED = 96;
constexpr std::size_t MOST_GROUPS = 254;  // so that a merit fits in a byte
constexpr std::size_t BLOCK = 64;

struct Columns {
    std::size_t size, pitch;
    const u32* guesses;
    const u16* counts;
    const u8* letters;
    int length;
    const HardConstraints* constraints;  // or null, if every guess is legal
};

#define KERNEL "wordle/reply_matrix.inc"
#include "core/each_isa.inc"

// Splits one set of answers by guess after guess, from their letters.
class Splitter {
  public:
    Splitter(const WordLists& lists, std::span<const u16> answers)
        : lists_(lists),
          answers_(spelled(lists, answers), lists.length),
          replies_(answers_.padded) {}

    // Numbers the groups in the order that they are met, so that like splits give like rows.
    template <class Number>
    int split(u32 guess, Number* __restrict numbers, u16* __restrict groups) {
        answers_.reply_to(lists_.guess(guess).data(), replies_.data());
        const u32 *replies = replies_.data(), n = answers_.size;
        u32 count = 0;
        if (n > 600) {  // new groups are then rare enough for a branch
            for (u32 i = 0; i < n; ++i) {
                if (!groups[replies[i]]) [[unlikely]]
                    groups[replies[i]] = ++count;
                numbers[i] = groups[replies[i]] - 1;
            }
        } else {
            for (u32 i = n; i--;) groups[replies[i]] = i + 1;  // the group's first answer
            u16 before[601];
            for (u32 i = 0; i < n; ++i) {
                before[i + 1] = count;
                count += groups[replies[i]] == i + 1;
            }
            for (u32 i = 0; i < n; ++i) numbers[i] = before[groups[replies[i]]];
        }
        could_win = groups[answers_.reply_codes - 1];
        if (answers_.reply_codes < 16 * n)
            std::fill_n(groups, answers_.reply_codes, 0);
        else
            for (u32 i = 0; i < n; ++i) groups[replies[i]] = 0;
        return count;
    }

    bool could_win = false;  // the last guess

  private:
    static std::vector<u16> spelled(const WordLists& lists, std::span<const u16> answers) {
        std::vector<u16> letters;
        for (const u16 answer : answers)
            std::ranges::copy(lists.answer(answer), std::back_inserter(letters));
        return letters;
    }

    const WordLists& lists_;
    const Answers answers_;
    std::vector<u32> replies_;
};

constexpr std::size_t TILE = 16;
typedef u8 TileRow __attribute__((vector_size(TILE)));
using Tile = TileRow[TILE];

// Interleaving the upper rows with the lower, four times over, swaps rows and columns.
inline void transpose(Tile& tile) {
    for (int round = 0; round < 4; ++round) {
        Tile next;
        for (std::size_t k = 0; k < TILE / 2; ++k) {
            const TileRow a = tile[k], b = tile[k + TILE / 2];
            next[2 * k] = TileRow{a[0], b[0], a[1], b[1], a[2], b[2], a[3], b[3],
                                  a[4], b[4], a[5], b[5], a[6], b[6], a[7], b[7]};
            next[2 * k + 1] = TileRow{a[8],  b[8],  a[9],  b[9],  a[10], b[10], a[11], b[11],
                                      a[12], b[12], a[13], b[13], a[14], b[14], a[15], b[15]};
        }
        std::memcpy(tile, next, sizeof next);
    }
}

// Of guesses that split alike, only the first can matter, unless another could win. Sets the
// counts of the others to 0.
void drop_repeats(std::span<const u32> guesses, const u8* splits, std::size_t n,
                  std::span<const u8> winners, std::span<u16> counts) {
    std::vector<u32> kept(std::bit_ceil(2 * guesses.size()));
    for (std::size_t at = 0; at < guesses.size(); ++at) {
        if (winners[at]) continue;
        for (u64 slot = hash_bytes(splits + at * n, n) >> 32;; ++slot) {
            u32& other = kept[slot & (kept.size() - 1)];
            if (!other) {
                other = at + 1;
            } else if (counts[other - 1] != counts[at] ||
                       std::memcmp(splits + at * n, splits + (other - 1) * n, n)) {
                continue;
            } else if (guesses[other - 1] < guesses[at]) {
                counts[at] = 0;
            } else {
                counts[std::exchange(other, at + 1) - 1] = 0;
            }
            break;
        }
    }
}

}  // namespace

Scratch::Scratch(const WordLists& lists)
    : wins(lists.letters.size() / lists.length + BLOCK),
      groups(std::lround(std::pow(3, lists.length))) {}

bool ReplyMatrix::has_room(const WordLists& lists, std::size_t answers, std::size_t guesses,
                           std::size_t bytes) {
    return (lists.length <= 5 || answers <= MOST_GROUPS) && answers * guesses <= bytes;
}

ReplyMatrix::ReplyMatrix(const WordLists& lists, std::span<const u16> answers,
                         std::span<const u32> guesses, std::size_t bytes, int threads,
                         const Stop& stop)
    : lists_(lists),
      answers_(answers.size()),
      rows_(lists.answers.size()),
      columns_(lists.answers.size()) {
    const std::size_t n = answers.size();
    const bool with_cells = has_room(lists, n, guesses.size(), bytes);

    // 1. Split the answers by each guess.
    const Zeroed<u8> splits(with_cells ? n * guesses.size() + TILE : 0);
    std::vector<u16> counts(guesses.size());
    std::vector<u8> winners(guesses.size());
    Batches each_guess(guesses.size(), 1 + 200'000 / (n + 32));
    in_parallel(each_guess.useful(threads), [&](int) {
        Splitter splitter(lists, answers);
        Scratch scratch(lists);
        std::vector<u8> unused(n);
        each_guess.each([&](std::size_t at) {
            check_stop(stop);
            counts[at] = splitter.split(guesses[at], with_cells ? &splits[at * n] : unused.data(),
                                        scratch.groups.data());
            winners[at] = splitter.could_win;
        });
    });

    // 2. Keep the useful guesses, most groups first. In hard mode, like splits differ in their
    // constraints.
    if (with_cells && !lists.hard) drop_repeats(guesses, &splits[0], n, winners, counts);
    const auto useful = [&](std::size_t at) { return counts[at] > 1 || winners[at]; };
    std::vector<u32> starts(n + 2);
    for (std::size_t at = 0; at < guesses.size(); ++at) starts[n - counts[at] + 1] += useful(at);
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<u32> sources(starts.back());
    for (std::size_t at = 0; at < guesses.size(); ++at) {
        if (useful(at)) sources[starts[n - counts[at]]++] = at;
    }
    pitch_ =
        ((sources.size() + BLOCK - 1) / BLOCK | 1) * BLOCK;  // odd, to spread rows over the cache
    if (lists.hard) letters_.resize(2 * lists.length * pitch_);
    for (std::size_t column = 0; column < sources.size(); ++column) {
        const u32 guess = guesses[sources[column]];
        guesses_.push_back(guess);
        counts_.push_back(counts[sources[column]]);
        if (winners[sources[column]])
            columns_[std::ranges::lower_bound(lists.answers, guess) - lists.answers.begin()] =
                column;
        for (int i = 0; lists.hard && i < 2 * lists.length; ++i)
            letters_[i * pitch_ + column] = lists.guess(guess)[i / 2] >> i % 2 * 8;
    }
    if (!with_cells) return;

    // 3. Turn the splits on their side.
    cells_ = Zeroed<u8>(n * pitch_);
    for (std::size_t i = 0; i < n; ++i) rows_[answers[i]] = i;
    Batches each_block((size() + BLOCK - 1) / BLOCK, 1 + 30'000 / n);
    in_parallel(each_block.useful(threads), [&](int) {
        each_block.each([&](std::size_t block) {
            check_stop(stop);
            for (std::size_t i = 0; i < n; i += TILE) {
                for (std::size_t first = block * BLOCK;
                     first < std::min(size(), (block + 1) * BLOCK); first += TILE) {
                    Tile tile = {};
                    for (std::size_t k = 0; k < TILE && first + k < size(); ++k)
                        std::memcpy(&tile[k], &splits[sources[first + k] * n + i], TILE);
                    transpose(tile);
                    for (std::size_t k = 0; k < TILE && i + k < n; ++k)
                        std::memcpy(&cells_[(i + k) * pitch_ + first], &tile[k], TILE);
                }
            }
        });
    });
}

std::vector<u32> ReplyMatrix::legal(const Position& position) const {
    if (!position.constraints.held[0]) return guesses_;
    std::vector<u32> found;
    DISPATCH(list_allowed)({size(), pitch_, guesses_.data(), counts_.data(), letters_.data(),
                            lists_.length, &position.constraints},
                           found);
    return found;
}

int ReplyMatrix::split(const Position& position, Candidate guess, u16* groups,
                       Scratch& scratch) const {
    if (!has_cells() || guess.column == NO_COLUMN)
        return Splitter(lists_, position.answers).split(guess.guess, groups, scratch.groups.data());
    for (const u16 answer : position.answers) *groups++ = row(answer)[guess.column];
    return counts_[guess.column];
}

int ReplyMatrix::perfect_answer(const Position& position, Scratch& scratch) const {
    if (position.size() > counts_[0]) return -1;
    if (!has_cells()) {
        Splitter splitter(lists_, position.answers);
        std::vector<u16> unused(position.size());
        for (const u16 answer : position.answers) {
            if (splitter.split(lists_.answers[answer], unused.data(), scratch.groups.data()) ==
                position.size())
                return answer;
        }
        return -1;
    }
    for (const u16 answer : position.answers) {
        u64 seen[4] = {};
        const auto is_new = [&, column = columns_[answer]](u16 other) {
            const u8 group = row(other)[column];
            return (seen[group / 64] ^= u64{1} << group % 64) >> group % 64 & 1;
        };
        if (std::ranges::all_of(position.answers, is_new)) return answer;
    }
    return -1;
}

int ReplyMatrix::scan(const Position& position, int floor, int ceiling,
                      std::vector<Candidate>* found, Scratch& scratch, const Stop& stop) const {
    if (counts_[0] < floor) return floor;
    const std::size_t n = position.size();
    for (const u16 answer : position.answers)
        scratch.wins[columns_[answer]] = found || position.turns > 2;
    if (has_cells() && n < answers_) {
        const Columns columns{size(),
                              pitch_,
                              guesses_.data(),
                              counts_.data(),
                              letters_.data(),
                              lists_.length,
                              position.constraints.held[0] ? &position.constraints : nullptr};
        scratch.rows.assign(n + 3, row(position.answers[0]));
        for (std::size_t i = 0; i < n; ++i) scratch.rows[i] = row(position.answers[i]);
        floor = DISPATCH(scan)(columns, scratch.rows.data(), n, scratch.wins.data(), floor, ceiling,
                               found);
    } else {
        Splitter splitter(lists_, position.answers);
        std::vector<u16> unused(n);
        for (u32 column = 0; column < size() && counts_[column] >= floor && floor < ceiling;
             ++column) {
            check_stop(stop);
            const u32 guess = guesses_[column];
            if (position.constraints.held[0] && !position.constraints.allow(lists_.guess(guess)))
                continue;
            const int groups = n == answers_
                                   ? counts_[column]
                                   : splitter.split(guess, unused.data(), scratch.groups.data());
            const int merit = groups + scratch.wins[column];
            if (!found)
                floor = std::max(floor, merit);
            else if (floor < merit && merit <= ceiling)
                found->push_back({merit, guess, column});
        }
    }
    for (const u16 answer : position.answers) scratch.wins[columns_[answer]] = 0;
    return floor;
}

}  // namespace letterset::wordle
