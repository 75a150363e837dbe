"""Checks the arguments of a cover search, and turns them into letter sets and a plan."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence

from letterset.cover.plan import Plan, make_plan
from letterset.errors import InputError, arg, quoted
from letterset.words import WordList
from letterset.words.columns import columns, hitting_letters, members
from letterset.words.shape import Shape, parse_shape, without as shape_without
from letterset.words.spelling import is_word
from letterset.words.word_filter import WordFilter, as_words
from letterset.words.wordlist import MAX_LETTERS

ANAGRAMS = ("group", "expand", "first")


class Puzzle:
    """Everything about a search that is settled before it starts.

    `plan` is None where no search is needed: either `obstacle` says why there is no cover, or
    the `fixed` words are the only one. `labels` says how to print each of the plan's letter sets.
    """

    def __init__(
        self,
        words: WordList,
        shape: str | Sequence[int] = "5x5",
        *,
        min_length: int = 1,
        with_words: Iterable[str] = (),
        without: Iterable[str] = (),
        use: Iterable[str] = "",
        avoid: Iterable[str] = "",
        anagrams: str = "group",
        engine: str | None = None,
    ) -> None:
        if anagrams not in ANAGRAMS:
            raise InputError(
                f"{arg('anagrams')} cannot be {quoted(anagrams)}; use group, expand or first"
            )
        self.words = words
        self.engine = engine
        self.pangram = isinstance(shape, str) and shape == "pangram"
        self.shape: Shape = () if self.pangram else parse_shape(shape)
        if min_length < 1:
            raise InputError(
                f"a least length of {quoted(min_length)} is no use; give 1 or more", "min_length"
            )
        if min_length > 1 and not self.pangram:
            raise InputError(
                f"{arg('min_length')} is for pangrams; ask for {arg('pangram')}, or leave it out"
            )
        self.lengths = set(self.shape or range(min_length, len(words.alphabet) + 1))

        word_filter = WordFilter(words, without, avoid)
        self.notices = [*words.notices, *word_filter.notices]
        self.avoided = word_filter.avoided
        self.free = (1 << len(words.alphabet)) - 1 ^ self.avoided
        self.fixed: list[str] = []
        self.rest = self.shape
        for word in as_words(with_words, "with_words"):
            self._fix(word, word_filter)
        required, strangers = word_filter.mask(use, "use")
        if clash := required & word_filter.avoided:
            raise InputError(
                f"{self.spell(clash)} is in both {arg('use')} and {arg('avoid')}; drop it from one"
            )
        self.required = self.free if self.pangram else self.free & required

        lengths = self.lengths if self.pangram else set(self.rest)
        sets = word_filter.narrowed(words.letter_sets(lengths), self.free)
        self.masks, self.labels = _spelled(sets.masks, sets.labels, anagrams, words.joint)
        self._columns = columns(self.masks, len(words.alphabet), engine)
        self.obstacle = f"no word holds {' '.join(strangers)}" if strangers else self._obstacle()
        self.plan: Plan | None = None
        if not self.obstacle and (self.free if self.pangram else self.rest):
            self.plan = make_plan(self.masks, self._columns, self.rest, self.required)

    def spell(self, letters: int) -> str:
        return " ".join(self.words.alphabet[letter] for letter in members(letters))

    def most_words(self) -> int:
        if not self.pangram:
            return len(self.shape)
        return len(self.fixed) + self.free.bit_count() // min(self.lengths, default=1)

    def why_none(self) -> str | None:
        """The plain reason that a search found nothing, if there is one."""
        if self.pangram and (strays := self._strays()):
            return strays
        if self.obstacle:
            return self.obstacle
        hit = [letter for letter, _ in hitting_letters(self._columns, len(self.masks))]
        if len(hit) < len(self.rest):
            return (
                f"every usable word holds one of {self.spell(sum(1 << h for h in hit))}, "
                f"so {len(self.rest)} of them must share a letter"
            )
        return None

    def _strays(self) -> str | None:
        """Names any letters that a pangram must use though only a few foreign words hold them."""
        from letterset.words.strays import alphabet_to_type, own_letters

        strays = sorted(set(self.spell(self.free).split()).difference(own_letters(self.words)))
        if not strays:
            return None
        return (
            f"a pangram must use {' '.join(strays)}, which hardly any word holds; "
            f"leave those out with {arg('alphabet')} {alphabet_to_type(self.words, MAX_LETTERS)}"
        )

    def _fix(self, text: str, word_filter: WordFilter) -> None:
        word, letters = self.words.spell(text), self.words.letters(text)
        name = f"{arg('with_words')} {quoted(text)}"
        if not is_word(text, self.words.spelling.symbols):
            raise InputError(f"{name} is not one word; give each word separately")
        if strangers := " ".join(sorted(set(letters) - set(self.words.alphabet))):
            raise InputError(f"{name} holds {strangers}, which the list lacks; choose another word")
        mask, _ = word_filter.mask(text, "with_words")
        if mask.bit_count() < len(letters):
            raise InputError(f"{name} repeats a letter, which no cover does; choose another word")
        if mask & word_filter.avoided or letters in word_filter.unwanted:
            raise InputError(
                f"{name} is ruled out by {arg('avoid')} or {arg('without')}; drop one of them"
            )
        if shared := mask & ~self.free:
            raise InputError(f"{name} shares {self.spell(shared)} with another; drop one of them")
        if not self.pangram:
            if len(letters) not in self.rest:
                raise InputError(
                    f"the shape has no room for {name}, of {len(letters)} letters; "
                    f"change {arg('shape')}"
                )
            self.rest = shape_without(self.rest, len(letters))
        if text not in self.words:
            self.notices.append(f"{quoted(word)} is not in the list, but is used as you asked")
        self.fixed.append(word)
        self.free ^= mask

    def _obstacle(self) -> str | None:
        needed, offered = sum(self.shape), len(self.words.alphabet) - self.avoided.bit_count()
        if needed > offered:
            return f"the shape takes {needed} different letters, and there are only {offered}"
        if not offered:
            return "every letter is avoided"
        if not self.lengths:
            return f"{arg('min_length')} is more than the list's {len(self.words.alphabet)} letters"
        # One length needs no pass over the words.
        found = {mask.bit_count() for mask in self.masks[: None if len(self.lengths) > 1 else 1]}
        for length in sorted(set(self.rest) - found):
            if not self.words.words(length):
                raise InputError(
                    f"{quoted(self.words.name)} has no word of {length} letters; "
                    f"choose another {arg('shape')} or list"
                )
            return f"every word of {length} letters repeats a letter or is ruled out"
        usable = sum(1 << letter for letter, column in enumerate(self._columns) if column)
        if missing := self.required & ~usable:
            return f"no usable word holds {self.spell(missing)}"
        if sum(self.rest) > usable.bit_count():
            return (
                f"the words to find take {sum(self.rest)} different letters, "
                f"and the usable words hold only {usable.bit_count()}"
            )
        if not self.pangram and self.required.bit_count() > sum(self.rest):
            return f"{arg('use')} names more letters than the shape has room for"
        return None


def _spelled(
    masks: array[int], labels: Sequence[str], anagrams: str, joint: str
) -> tuple[array[int], Sequence[str]]:
    if anagrams == "first":
        return masks, [label.partition(joint)[0] for label in labels]
    if anagrams == "expand":
        pairs = [(m, w) for m, label in zip(masks, labels, strict=True) for w in label.split(joint)]
        return array("Q", [mask for mask, _ in pairs]), [word for _, word in pairs]
    return masks, labels
