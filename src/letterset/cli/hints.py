"""Suggested guesses, as `assist` and `play` show them: one-step ones at once, then the proof."""

from collections.abc import Iterator

from letterset.cli.console import Bar
from letterset.cli.options import time_limit_option
from letterset.engine import checked_seconds
from letterset.wordle.assist.advice import PROOF_SECONDS, Advice, last_guess, with_proof
from letterset.wordle.play.game import TURNS
from letterset.wordle.position import Position
from letterset.wordle.solver.evaluator import Evaluator

proof_option = time_limit_option(
    PROOF_SECONDS, f"For proving the best guess; 0 skips that.  [default: {PROOF_SECONDS:g}]"
)


def suggestion_lines(advice: Advice) -> Iterator[str]:
    yield "Good next guesses, looking one step ahead:"
    for each in advice.suggestions:
        kind = "could win" if each.possible else "a probe"
        yield f"  {each.word}  leaves {each.left:.2f} words on average; {kind}"


class Prover:
    def __init__(self, time_limit: float, threads: int, cache: bool) -> None:
        self._time_limit, self._threads, self._cache = checked_seconds(time_limit), threads, cache

    def prove(self, advice: Advice, position: Position) -> Advice:
        with Bar("proving") as bar:
            evaluator = Evaluator(self._time_limit, self._threads, cache=self._cache, progress=bar)
            return with_proof(advice, position, evaluator)

    def verdict(self, advice: Advice, position: Position) -> str | None:
        if not self._time_limit or not advice.suggestions:
            return None
        if last_guess(position):
            return "This is the last guess, so play any word that could win."
        best = self.prove(advice, position).best
        if not best:
            return f"No guess was proved best in {self._time_limit:g} s; --time-limit allows more."
        verdict = f"Proved best: {best.word}, which needs {best.mean:.3f} more guesses on average."
        unsure = f"\nThat is with no limit: no strategy is sure to win within {TURNS} guesses."
        return verdict + unsure * (not best.sure)
