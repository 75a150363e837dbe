// What the solver knows of a game: its words, and a position in it.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "core/threads.hpp"
#include "wordle/replies.hpp"

namespace letterset::wordle {

using Word = std::span<const u16>;

// Guesses are numbered in the order that breaks ties. So are answers, among themselves.
struct WordLists {
    std::vector<u16> letters;
    std::vector<u32> answers;  // the number of each as a guess
    int length;
    bool hard;

    Word guess(u32 number) const {
        return {&letters[std::size_t(number) * length], std::size_t(length)};
    }
    Word answer(u16 number) const { return guess(answers[number]); }
};

// What hard mode asks of a guess. No letter is 0.
struct HardConstraints {
    std::array<u16, MOST_LETTERS> greens{};  // by place
    std::array<u16, MOST_LETTERS> held{};    // each as often as it is needed, largest first

    bool allow(Word guess) const {
        for (std::size_t i = 0; i < guess.size(); ++i) {
            if (greens[i] && greens[i] != guess[i]) return false;
            if (held[i] && std::ranges::count(guess, held[i]) < std::ranges::count(held, held[i]))
                return false;
        }
        return true;
    }

    HardConstraints after(Word guess, Word answer) const {
        HardConstraints next = *this;
        for (std::size_t place = 0; place < guess.size(); ++place) {
            const u16 letter = guess[place];
            if (letter == answer[place]) next.greens[place] = letter;
            const auto found =
                std::min(std::ranges::count(guess, letter), std::ranges::count(answer, letter));
            if (std::ranges::count(next.held, letter) < found)
                *std::ranges::find(next.held, 0) = letter;
        }
        std::ranges::sort(next.held, std::greater());
        return next;
    }
};

struct Position {
    std::span<const u16> answers;  // ascending
    int turns;                     // guesses left
    HardConstraints constraints;

    int size() const { return answers.size(); }
};

// Thrown through a search that is told to stop, so that no half-made result is stored.
struct Stopped : std::exception {};

inline void check_stop(const Stop& stop) {
    if (stop.requested()) throw Stopped{};
}

}  // namespace letterset::wordle
