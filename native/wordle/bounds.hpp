// Every fact that lets the solver skip work, each with its proof.
// Reference: letterset/wordle/solver/bounds.py, which has the same functions.
//
// A position has n answers. A guess splits them into groups, one for each reply. Its merit is the
// number of groups, plus one if the guess is itself an answer. A guess is perfect if every group
// is a single answer.
#pragma once

#include "wordle/position.hpp"

namespace letterset::wordle::bounds {

// One answer needs a turn. Two or more need two, since a guess finds only one of them.
inline bool has_enough_turns(int n, int turns) { return turns >= std::min(n, 2); }

// Turns beyond n change nothing. A guess that leaves every answer together is never worth playing,
// so each guess of a best strategy removes at least one answer.
inline int turns_that_matter(const Position& position) {
    return std::min(position.turns, position.size());
}

// The least that any position can cost. The next guess finds at most one answer, and each of the
// others takes two guesses or more.
inline Cost size_bound(const Position& position) { return 2 * position.size() - 1; }

// One or two answers are played in turn, which meets the size bound.
inline bool is_trivial(const Position& position) { return position.size() <= 2; }

// A perfect guess that is an answer meets the size bound: it wins at once, or leaves one word.
inline Cost cost_with_perfect_answer(const Position& position) { return size_bound(position); }

// Nothing else meets it. Any other guess either cannot win, or leaves two answers together, and
// then one of them takes a third guess.
inline Cost bound_without_perfect_answer(const Position& position) { return 2 * position.size(); }

// Three answers with no perfect one can be played in turn, for 1 + 2 + 3 guesses, which meets the
// bound above. An answer is always legal in hard mode.
inline bool is_three_in_turn(const Position& position) {
    return position.size() == 3 && position.turns >= 3;
}

// The least that a guess of this merit can cost. All n answers pay for the guess. A group of s
// then costs at least 2s - 1, so k groups cost at least n + 2n - k. A group that the guess has
// won costs nothing more, which is one less.
inline Cost merit_bound(const Position& position, Cost merit) {
    return 3 * position.size() - merit;
}

// By the merit bound, only a guess with more merit than this can cost less than the cutoff. A guess
// of merit 1 cannot win and leaves every answer together, so it is never tried.
inline Cost merit_to_exceed(const Position& position, Cost cutoff) {
    return std::max<Cost>(1, 3 * position.size() - cutoff);
}

// Merit n means all single words, or a possible answer that leaves one pair. Both cost exactly 2n,
// given three turns. With no perfect answer, that is the position's cost.
inline bool merit_bound_is_met(const Position& position, Cost merit) {
    return merit == position.size();
}

// With two turns left, the second guess must win whatever the reply, so the first must be perfect.
inline bool needs_perfect_guess(const Position& position) { return position.turns == 2; }

// Two guesses that split the answers alike, neither of them an answer, lead to the same positions,
// so only the first need be tried. In hard mode they leave different constraints, so both must.
inline bool equal_splits_cost_alike(const WordLists& lists) { return !lists.hard; }

// A guess makes no more groups of some answers than of a set that holds them. So its merit below a
// position is at most one more than its count of groups in that position.
inline bool can_exceed_merit(int groups_of_superset, Cost merit) {
    return groups_of_superset >= merit;
}

}  // namespace letterset::wordle::bounds
