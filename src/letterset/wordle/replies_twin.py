"""The twin of native/wordle/replies: `reply_to` for every answer at once, with NumPy."""

import numpy as np
from numpy.typing import NDArray


class Answers:
    def __init__(self, words: bytes, length: int) -> None:
        self._places = np.frombuffer(words, np.uint16).reshape(-1, length).T.copy()

    def replies(self, guess: bytes) -> list[int]:
        codes: list[int] = self._codes(np.frombuffer(guess, np.uint16)).tolist()
        return codes

    def split_sums(
        self, guesses: bytes, weights: list[int], threads: int
    ) -> tuple[list[int], list[int]]:
        table = np.array(weights, np.uint64)
        sums, largest = [], []
        for guess in np.frombuffer(guesses, np.uint16).reshape(-1, len(self._places)):
            _, sizes = np.unique(self._codes(guess), return_counts=True)
            sums.append(int(table[sizes].sum()))
            largest.append(int(sizes.max()))
        return sums, largest

    def _codes(self, guess: NDArray[np.uint16]) -> NDArray[np.int32]:
        green = self._places == guess[:, None]
        codes = np.zeros(green.shape[1], np.int32)
        for place, letter in enumerate(guess):
            # The answer's copies of the letter, less those that greens and earlier tiles take.
            spare = (self._places == letter).sum(axis=0, dtype=np.int8)
            for other in np.flatnonzero(guess == letter):
                spare -= True if other < place else green[other]
            codes += np.where(green[place], 2, spare > 0) * 3**place
        return codes
