"""Suggested guesses, as `assist` and `play` show them: one-step ones at once, then the proof."""

import sys
from collections.abc import Callable, Iterator

from letterset import Advice, Position, Solver, advise
from letterset.cli.console import Bar, notices
from letterset.cli.options import Shared, default_of, time_limit_option

proof_option = time_limit_option(
    default_of(advise, "time_limit"), "For proving the best guess; 0 skips that."
)


def suggestion_lines(advice: Advice) -> Iterator[str]:
    yield "Good next guesses, looking one step ahead:"
    for each in advice.suggestions:
        if len(advice.remaining) == 1:
            yield f"  {each.word}  is the only word left"
        else:
            kind = "could win" if each.possible else "a probe"
            yield f"  {each.word}  leaves {each.left:.2f} words on average; {kind}"


class Adviser:
    """Gives advice on the positions of one game, with one solver for all of them."""

    def __init__(self, time_limit: float, cache: bool, shared: Shared) -> None:
        self._time_limit, self._cache, self._shared = time_limit, cache, shared
        self._solver: Solver | None = None

    def advise(
        self, position: Position, show: Callable[[Advice], object] = lambda _: None
    ) -> Advice:
        """The advice with its proof.

        `show` is given the advice without it, as soon as that is ready.
        """
        self._solver = self._solver or Solver(position.lexicon, **self._shared.running)

        def on_best(advice: Advice) -> None:
            bar.hide()
            notices(set(advice.notices).difference(position.notices))
            show(advice)
            sys.stdout.flush()
            bar.label = "proving"

        with Bar("scoring") as bar:
            return advise(
                position,
                time_limit=self._time_limit,
                cache=self._cache,
                solver=self._solver,
                progress=bar,
                on_best=on_best,
                **self._shared.running,
            )

    def verdict(self, advice: Advice, position: Position) -> str | None:
        """What the proof has to add to the suggestions."""
        best = advice.best
        if not self._time_limit or not advice.suggestions or len(advice.remaining) == 1:
            return None
        if advice.last_guess:
            return "This is the last guess, so play any word that could win."
        if not best:
            return f"No guess was proved best in {self._time_limit:g} s; --time-limit allows more."
        verdict = f"Proved best: {best.word}, which needs {best.mean:.3f} more guesses on average."
        unsure = f"\nThat is with no limit: no strategy is sure to win {position.rules}."
        return verdict + unsure * (not best.sure)
