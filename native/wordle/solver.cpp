#include "wordle/solver.hpp"

#include "wordle/splitter.hpp"

namespace letterset::wordle {

// Half of the memory is the table's, and a quarter the matrix's, which needs as much again only
// while it is built.
Solver::Solver(WordLists lists, std::size_t bytes, int threads)
    : space_{std::move(lists), TranspositionTable(bytes / 2), bytes / 16 / threads},
      matrix_bytes_(bytes / 4) {}

Root Solver::root(std::vector<u16> answers, int turns, std::span<const u16> played) const {
    HardConstraints constraints;
    for (std::size_t at = 0; lists().hard && at < played.size(); at += lists().length) {
        constraints =
            constraints.after(played.subspan(at, lists().length), lists().answer(answers[0]));
    }
    return {std::move(answers), turns, constraints};
}

Cost Solver::lower_bound(const Root& root, Opener opener, int threads, const Stop& stop) {
    const Position position = root.position();
    const auto matrix = matrix_for(position, threads, stop);
    Search search(space_, {}, threads, stop);
    if (opener) return search.bounded_split(*matrix, position, {*opener}, INFEASIBLE).cost;
    return search.quick_bound(*matrix, position, INFEASIBLE).cost;
}

Cost Solver::search(const Root& root, Opener opener, Cost cutoff, std::optional<Beam> beam,
                    const Top& top, int threads, const Stop& stop) {
    const Position position = root.position();
    if (!bounds::has_enough_turns(position.size(), position.turns)) return INFEASIBLE;
    if (const int answer = opener ? -1 : perfect_answer(position); answer >= 0) {
        top.report.guess = lists().answers[answer];
        return bounds::cost_with_perfect_answer(position);
    }
    const auto matrix = matrix_for(position, threads, stop);
    Search search(space_, beam, threads, stop);
    if (opener) return search.cost_of_guess(*matrix, position, {*opener}, cutoff, &top.report);
    const Bound bound = search.quick_bound(*matrix, position, cutoff);
    if (bound.cost >= cutoff) return bound.cost;
    if (bound.kind == Bound::exact && !beam) cutoff = bound.cost + 1;
    return search.best_guess(*matrix, position, cutoff, &top).cost;
}

Paths Solver::trace(const Root& root, u32 guess, std::optional<Beam> beam, int threads,
                    const Stop& stop) {
    const Position position = root.position();
    const int answer = perfect_answer(position);
    const auto matrix = answer >= 0 && lists().answers[answer] == guess
                            ? nullptr
                            : matrix_for(position, threads, stop);
    return wordle::trace(space_, matrix.get(), position, guess, beam, threads, stop);
}

// A perfect answer of a small position, or -1. Most small positions have one, and need no matrix.
int Solver::perfect_answer(const Position& position) const {
    if (position.size() > 64) return -1;
    Scratch scratch(lists());
    return Splitter(lists(), position.answers, scratch.groups).perfect_answer();
}

// The kept matrix if it serves the position, and else a new one. That is the position's own, until
// such matrices have cost a good part of one for all answers, which then serves every later call.
std::shared_ptr<const ReplyMatrix> Solver::matrix_for(const Position& position, int threads,
                                                      const Stop& stop) {
    const std::lock_guard lock(building_);
    if (matrix_ && matrix_->serves(position) &&
        (matrix_->has_cells() || matrix_->rows() == position.size()))
        return matrix_;
    matrix_.reset();

    std::vector<u16> everything(lists().answers.size());
    std::iota(everything.begin(), everything.end(), 0);
    const bool whole =
        rows_built_ > everything.size() / 4 &&
        ReplyMatrix::has_room(lists(), everything.size(), lists().guesses(), matrix_bytes_);
    const Position served = whole ? Position{everything, 0, {}} : position;
    rows_built_ += served.size() + 100;  // the fixed work for each guess is about that of 100 rows

    std::vector<u32> legal;
    for (u32 guess = 0; guess < lists().guesses(); ++guess) {
        if (!served.constraints.any() || served.constraints.allow(lists().guess(guess)))
            legal.push_back(guess);
    }
    return matrix_ =
               std::make_shared<ReplyMatrix>(lists(), served, legal, matrix_bytes_, threads, stop);
}

}  // namespace letterset::wordle
