"""Exact answers to letter puzzles, on any word list in any alphabet."""

from typing import TYPE_CHECKING

__version__ = "0.1.0"

# Names are imported on first use, so that each job pays only for its own start.
_HOMES = {
    "errors": ("Cancelled", "InputError", "LettersetError"),
    "words": ("WordList", "read_words"),
    "cover.covers": ("Cover", "count_covers", "find_covers"),
    "deck.decks": ("Card", "Deck", "count_decks", "find_deck"),
    "verify.decks": ("DeckCheck", "verify_deck"),
    "verify.covers": ("CoverCheck", "verify_covers"),
    "verify.trees": ("TreeCheck", "verify_tree"),
    "wordle.assist.advice": ("Advice", "advise"),
    "wordle.play.game": ("Game",),
    "wordle.analysis.letters": ("LetterWeights", "weigh_letters"),
    "wordle.lexicon": ("Lexicon", "read_lexicon"),
    "wordle.analysis.ranking": ("Ranked", "rank_guesses"),
    "wordle.analysis.reviews": ("Review", "review"),
    "wordle.rules": ("reply",),
    "wordle.solver.strategy": ("Solution", "solve"),
    "wordle.survey.run": ("Survey", "survey_openers"),
}

if TYPE_CHECKING:
    from letterset.cover.covers import (
        Cover as Cover,
        count_covers as count_covers,
        find_covers as find_covers,
    )
    from letterset.deck.decks import (
        Card as Card,
        Deck as Deck,
        count_decks as count_decks,
        find_deck as find_deck,
    )
    from letterset.errors import (
        Cancelled as Cancelled,
        InputError as InputError,
        LettersetError as LettersetError,
    )
    from letterset.verify.covers import CoverCheck as CoverCheck, verify_covers as verify_covers
    from letterset.verify.decks import DeckCheck as DeckCheck, verify_deck as verify_deck
    from letterset.verify.trees import TreeCheck as TreeCheck, verify_tree as verify_tree
    from letterset.wordle.analysis.letters import (
        LetterWeights as LetterWeights,
        weigh_letters as weigh_letters,
    )
    from letterset.wordle.analysis.ranking import Ranked as Ranked, rank_guesses as rank_guesses
    from letterset.wordle.analysis.reviews import Review as Review, review as review
    from letterset.wordle.assist.advice import Advice as Advice, advise as advise
    from letterset.wordle.lexicon import Lexicon as Lexicon, read_lexicon as read_lexicon
    from letterset.wordle.play.game import Game as Game
    from letterset.wordle.rules import reply as reply
    from letterset.wordle.solver.strategy import Solution as Solution, solve as solve
    from letterset.wordle.survey.run import Survey as Survey, survey_openers as survey_openers
    from letterset.words import WordList as WordList, read_words as read_words
else:
    __all__ = sorted(name for names in _HOMES.values() for name in names)

    def __getattr__(name: str) -> object:
        from importlib import import_module

        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"letterset.{home}"), name)
        raise AttributeError(f"module 'letterset' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
