// The least total of guesses that finds every answer. Reference:
// letterset/wordle/solver/reference.py, which describes this interface and is the place to learn
// the method.
#pragma once

#include "wordle/reply_matrix.hpp"
#include "wordle/table.hpp"

namespace letterset::wordle {

constexpr int INFEASIBLE = 1 << 30;  // the total where no strategy fits

// Read by another thread while a search runs.
struct Report {
    std::atomic<double> share = 0;
    std::atomic<int> guess = -1;  // the best so far
};

class Solver {
  public:
    Solver(WordLists lists, int turns, std::size_t bytes, int threads, const Stop& stop);

    int best(int below, int width, int threads, Report& report, const Stop& stop);
    int total(u32 guess, int below, int width, int threads, Report& report, const Stop& stop);
    std::vector<std::vector<u32>> paths(u32 guess, int width, int threads, const Stop& stop);

  private:
    class Search;

    const WordLists lists_;
    const std::vector<u16> answers_;
    const Position root_;
    const std::size_t matrix_bytes_;  // for each matrix below the first
    const ReplyMatrix matrix_;
    TranspositionTable table_;
};

}  // namespace letterset::wordle
