// The solver's inner loop: how many groups each guess makes of some answers.
// Reference: `_candidates` in letterset/wordle/solver/reference.py
//
// A matrix holds the replies of a position's answers (rows) to its useful guesses (columns), and
// serves every position below that one. A cell is the number of the answer's group, so a byte holds
// it. Columns are sorted by their count of groups, so a scan can stop early. Where bytes or memory
// would not suffice, a matrix has no cells, and works replies out as it goes.
#pragma once

#include "core/zeroed.hpp"
#include "wordle/position.hpp"

namespace letterset::wordle {

constexpr u32 NO_COLUMN = ~u32{0};

// A guess to try, with its merit as bounds.hpp defines it.
struct Candidate {
    u32 guess, column = NO_COLUMN;
    Cost merit = 0;
};

// One thread's working space.
struct Scratch {
    explicit Scratch(const WordLists& lists);
    std::vector<u8> wins;     // by column; zero between calls
    std::vector<u16> groups;  // by reply; zero between calls
    std::vector<const u8*> rows;
};

class ReplyMatrix {
  public:
    ReplyMatrix(const WordLists& lists, const Position& position, std::span<const u32> guesses,
                std::size_t bytes, int threads, const Stop& stop);

    static bool has_room(const WordLists& lists, std::size_t answers, std::size_t guesses,
                         std::size_t bytes);
    bool has_cells() const { return cells_.size(); }
    int rows() const { return answers_.size(); }
    std::size_t columns() const { return guesses_.size(); }

    // Whether the matrix holds all of the position's answers and legal guesses.
    bool serves(const Position& position) const;

    std::vector<u32> legal_guesses(const Position& position) const;

    // Numbers each answer's group, and returns a number above them all.
    int split(const Position& position, Candidate guess, u16* groups, Scratch& scratch) const;

    // The first of the answers that, as a guess, tells them all apart; or -1.
    int perfect_answer(const Position& position, Scratch& scratch) const;

    // The highest merit, but at least `floor`. The search for it ends once it reaches `ceiling`.
    // With two turns left a win earns nothing, since only a perfect guess will do.
    Cost best_merit(const Position& position, Cost floor, Cost ceiling, Scratch& scratch,
                    const Stop& stop) const {
        return scan(position, floor, ceiling, nullptr, scratch, stop);
    }

    // The guesses with a merit above `floor` and up to `ceiling`, in no order.
    std::vector<Candidate> candidates(const Position& position, Cost floor, Cost ceiling,
                                      Scratch& scratch, const Stop& stop) const {
        std::vector<Candidate> found;
        scan(position, floor, ceiling, &found, scratch, stop);
        return found;
    }

  private:
    Cost scan(const Position&, Cost floor, Cost ceiling, std::vector<Candidate>* found, Scratch&,
              const Stop&) const;
    const u8* row(u16 answer) const { return &cells_[rows_[answer] * pitch_]; }

    const WordLists& lists_;
    const std::vector<u16> answers_;  // by row
    const HardConstraints constraints_;
    std::vector<u32> guesses_;  // by column
    std::vector<u16> counts_;   // by column
    std::vector<u16> rows_;     // by answer
    std::vector<u32> columns_;  // by answer, as a guess
    std::vector<u8> letters_;   // in hard mode: for each place, a row of low bytes and one of high
    std::size_t pitch_;
    Zeroed<u8> cells_;
};

}  // namespace letterset::wordle
