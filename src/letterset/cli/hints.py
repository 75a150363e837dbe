"""Suggested guesses, as `assist` and `play` show them: one-step ones at once, then the proof."""

import sys
from collections.abc import Callable, Sequence

import click

from letterset import Advice, Position, Solver, advise
from letterset.cli.advice_text import verdict_lines
from letterset.cli.console import Bar, notices
from letterset.cli.options import Shared, default_of, time_limit_option

proof_option = time_limit_option(
    default_of(advise, "time_limit"), "For proving the best guess; 0 skips that."
)
suggest_option = click.option(
    "--suggest", metavar="LIST", multiple=True, help="Suggest only these words; all stay legal."
)


class Adviser:
    """Gives advice on the positions of one game, with one solver for all of them."""

    def __init__(
        self,
        time_limit: float,
        cache: bool,
        suggest: Sequence[str],
        allow_offensive: bool,
        shared: Shared,
    ) -> None:
        self._suggest = shared.read(suggest) if suggest else None
        self._allow_offensive = allow_offensive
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
            notices(line for line in advice.notices if line not in position.notices)
            show(advice)
            sys.stdout.flush()
            bar.label = "proving"

        with Bar("scoring") as bar:
            return advise(
                position,
                suggest=self._suggest,
                explain=True,
                allow_offensive=self._allow_offensive,
                time_limit=self._time_limit,
                cache=self._cache,
                solver=self._solver,
                progress=bar,
                on_best=on_best,
                **self._shared.running,
            )

    def verdict(self, advice: Advice, position: Position) -> str:
        return "\n".join(verdict_lines(advice, position, self._time_limit))
