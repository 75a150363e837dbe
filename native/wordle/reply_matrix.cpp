#include "wordle/reply_matrix.hpp"

#include <numeric>

#include "core/isa.hpp"
#include "wordle/bounds.hpp"
#include "wordle/splitter.hpp"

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

// Groups are numbered as they are met. In a shuffled order the large ones get low numbers, so
// that counting can often stop after the first few.
std::vector<u16> shuffled(std::span<const u16> answers) {
    std::vector<u16> order(answers.begin(), answers.end());
    std::sort(order.begin(), order.end(), [](u16 a, u16 b) { return mix(a + 1) < mix(b + 1); });
    return order;
}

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

// Sets to 0 the count of each guess that cannot win and splits the answers as an earlier one does.
void drop_equal_splits(std::span<const u32> guesses, const u8* splits, std::size_t n,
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
    : wins(lists.guesses() + BLOCK), groups(reply_codes_of(lists.length)) {}

bool ReplyMatrix::has_room(const WordLists& lists, std::size_t answers, std::size_t guesses,
                           std::size_t bytes) {
    return (lists.length <= 5 || answers <= MOST_GROUPS) && answers * guesses <= bytes;
}

ReplyMatrix::ReplyMatrix(const WordLists& lists, const Position& position,
                         std::span<const u32> guesses, std::size_t bytes, int threads,
                         const Stop& stop)
    : lists_(lists),
      answers_(shuffled(position.answers)),
      constraints_(position.constraints),
      rows_(lists.answers.size()),
      columns_(lists.answers.size()) {
    const std::span<const u16> answers = answers_;
    const std::size_t n = answers.size();
    const bool with_cells = has_room(lists, n, guesses.size(), bytes);

    // 1. Split the answers by each guess.
    const Zeroed<u8> splits(with_cells ? n * guesses.size() + TILE : 0);
    std::vector<u16> counts(guesses.size());
    std::vector<u8> winners(guesses.size());
    Batches each_guess(guesses.size(), 1 + 200'000 / (n + 32));
    in_parallel(each_guess.useful(threads), [&](int) {
        Scratch scratch(lists);
        Splitter splitter(lists, answers, scratch.groups);
        std::vector<u8> unused(n);
        each_guess.each([&](std::size_t at) {
            check_stop(stop);
            counts[at] = splitter.split(guesses[at], with_cells ? &splits[at * n] : unused.data());
            winners[at] = splitter.could_win;
        });
    });

    // 2. Keep the useful guesses, most groups first.
    if (with_cells && bounds::equal_splits_cost_alike(lists))
        drop_equal_splits(guesses, &splits[0], n, winners, counts);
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
            columns_[std::lower_bound(lists.answers.begin(), lists.answers.end(), guess) -
                     lists.answers.begin()] = column;
        for (int i = 0; lists.hard && i < 2 * lists.length; ++i)
            letters_[i * pitch_ + column] = lists.guess(guess)[i / 2] >> i % 2 * 8;
    }
    for (std::size_t i = 0; i < n; ++i) rows_[answers[i]] = i;
    if (!with_cells) return;

    // 3. Transpose the splits, so that each row is an answer.
    cells_ = Zeroed<u8>(n * pitch_);
    Batches each_block((columns() + BLOCK - 1) / BLOCK, 1 + 30'000 / n);
    in_parallel(each_block.useful(threads), [&](int) {
        each_block.each([&](std::size_t block) {
            check_stop(stop);
            for (std::size_t i = 0; i < n; i += TILE) {
                for (std::size_t first = block * BLOCK;
                     first < std::min(columns(), (block + 1) * BLOCK); first += TILE) {
                    Tile tile = {};
                    for (std::size_t k = 0; k < TILE && first + k < columns(); ++k)
                        std::memcpy(&tile[k], &splits[sources[first + k] * n + i], TILE);
                    transpose(tile);
                    for (std::size_t k = 0; k < TILE && i + k < n; ++k)
                        std::memcpy(&cells_[(i + k) * pitch_ + first], &tile[k], TILE);
                }
            }
        });
    });
}

bool ReplyMatrix::serves(const Position& position) const {
    return position.constraints.imply(constraints_) &&
           std::all_of(position.answers.begin(), position.answers.end(),
                       [&](u16 answer) { return answers_[rows_[answer]] == answer; });
}

std::vector<u32> ReplyMatrix::legal_guesses(const Position& position) const {
    if (!position.constraints.any()) return guesses_;
    std::vector<u32> found;
    DISPATCH(list_allowed)({columns(), pitch_, guesses_.data(), counts_.data(), letters_.data(),
                            lists_.length, &position.constraints},
                           found);
    return found;
}

int ReplyMatrix::split(const Position& position, Candidate guess, u16* groups,
                       Scratch& scratch) const {
    if (!has_cells() || guess.column == NO_COLUMN)
        return Splitter(lists_, position.answers, scratch.groups).split(guess.guess, groups);
    for (const u16 answer : position.answers) *groups++ = row(answer)[guess.column];
    return counts_[guess.column];
}

int ReplyMatrix::perfect_answer(const Position& position, Scratch& scratch) const {
    if (position.size() > counts_[0]) return -1;
    if (!has_cells()) return Splitter(lists_, position.answers, scratch.groups).perfect_answer();
    for (const u16 answer : position.answers) {
        u64 seen[4] = {};
        const auto is_new = [&, column = columns_[answer]](u16 other) {
            const u8 group = row(other)[column];
            return (seen[group / 64] ^= u64{1} << group % 64) >> group % 64 & 1;
        };
        if (std::all_of(position.answers.begin(), position.answers.end(), is_new)) return answer;
    }
    return -1;
}

Cost ReplyMatrix::scan(const Position& position, Cost floor, Cost ceiling,
                       std::vector<Candidate>* found, Scratch& scratch, const Stop& stop) const {
    if (!bounds::can_exceed_merit(counts_[0], floor)) return floor;
    const int n = position.size();
    const HardConstraints* constraints =
        position.constraints.any() ? &position.constraints : nullptr;
    for (const u16 answer : position.answers)
        scratch.wins[columns_[answer]] = found || !bounds::needs_perfect_guess(position);
    if (has_cells() && n < rows()) {
        scratch.rows.assign(n + 3, row(position.answers[0]));
        for (int i = 0; i < n; ++i) scratch.rows[i] = row(position.answers[i]);
        floor = DISPATCH(scan)({columns(), pitch_, guesses_.data(), counts_.data(), letters_.data(),
                                lists_.length, constraints},
                               scratch.rows.data(), n, scratch.wins.data(), floor, ceiling, found);
    } else {
        Splitter splitter(lists_, position.answers, scratch.groups);
        std::vector<u16> unused(n);
        for (u32 column = 0; column < columns() && floor < ceiling; ++column) {
            if (!bounds::can_exceed_merit(counts_[column], floor) || stop.requested()) break;
            const u32 guess = guesses_[column];
            if (constraints && !constraints->allow(lists_.guess(guess))) continue;
            const int groups = n == rows() ? counts_[column] : splitter.split(guess, unused.data());
            const Cost merit = groups + scratch.wins[column];
            if (!found) {
                floor = std::max(floor, merit);
            } else if (floor < merit && merit <= ceiling) {
                found->push_back({guess, column, merit});
            }
        }
    }
    for (const u16 answer : position.answers) scratch.wins[columns_[answer]] = 0;
    check_stop(stop);
    return floor;
}

}  // namespace letterset::wordle
