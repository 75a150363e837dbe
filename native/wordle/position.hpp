// What the solver knows of a game: its word lists, and a position in it.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <span>
#include <vector>

#include "core/threads.hpp"
#include "wordle/replies.hpp"

namespace letterset::wordle {

// A number of guesses, summed over the answers of a position.
using Cost = std::int64_t;
constexpr Cost INFEASIBLE = Cost{1} << 60;  // the cost where no strategy wins in the turns left

// Guesses are numbered in the order that breaks ties. So are answers, among themselves.
struct WordLists {
    std::vector<u16> letters;
    std::vector<u32> answers;  // the number of each as a guess
    int length;
    bool hard;

    u32 guesses() const { return letters.size() / length; }
    Word guess(u32 number) const {
        return {&letters[std::size_t(number) * length], std::size_t(length)};
    }
    Word answer(u16 number) const { return guess(answers[number]); }
};

// What hard mode asks of a guess. No letter is 0.
struct HardConstraints {
    std::array<u16, MOST_LETTERS> greens{};  // by place
    std::array<u16, MOST_LETTERS> held{};    // each as often as it is needed, largest first

    bool any() const { return held[0]; }

    bool allow(Word guess) const {
        for (std::size_t i = 0; i < guess.size(); ++i) {
            if (greens[i] && greens[i] != guess[i]) return false;
            if (held[i] && copies(guess, held[i]) < copies(held, held[i])) return false;
        }
        return true;
    }

    // Whether every guess that these allow is allowed by the others too.
    bool imply(const HardConstraints& others) const {
        for (int i = 0; i < MOST_LETTERS; ++i) {
            if (others.greens[i] && others.greens[i] != greens[i]) return false;
            const u16 letter = others.held[i];
            if (letter && copies(held, letter) < copies(others.held, letter)) return false;
        }
        return true;
    }

    // The constraints once `answer` has replied to `guess`.
    HardConstraints after(Word guess, Word answer) const {
        HardConstraints next = *this;
        for (std::size_t place = 0; place < guess.size(); ++place) {
            const u16 letter = guess[place];
            if (letter == answer[place]) next.greens[place] = letter;
            if (copies(next.held, letter) < std::min(copies(guess, letter), copies(answer, letter)))
                *std::find(next.held.begin(), next.held.end(), 0) = letter;
        }
        std::sort(next.held.begin(), next.held.end(), std::greater());
        return next;
    }

  private:
    static int copies(Word word, u16 letter) {
        return std::count(word.begin(), word.end(), letter);
    }
};

struct Position {
    std::span<const u16> answers;  // ascending
    int turns;                     // guesses left
    HardConstraints constraints;

    int size() const { return answers.size(); }
};

// A strategy: for each answer of a position, the guesses that find it.
using Paths = std::vector<std::vector<u32>>;

// Thrown through a search that is told to stop, so that no half-made result is stored.
struct Stopped : std::exception {};

inline void check_stop(const Stop& stop) {
    if (stop.requested()) throw Stopped{};
}

}  // namespace letterset::wordle
