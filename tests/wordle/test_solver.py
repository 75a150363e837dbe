import random
from collections import defaultdict
from functools import cache

import pytest
from hypothesis import given, settings, strategies as st
from support import needs_native, trap_lists

from letterset import InputError, read_lexicon, reply, solve, verify_tree
from letterset.engine import use_native
from letterset.pool import new_flag
from letterset.wordle.position import Position
from letterset.wordle.solver.problem import EVERY, INFEASIBLE, NONE, Problem, new_report
from letterset.wordle.solver.trees import tree_file


def exhaustive(lexicon, hard, turns):
    """Each first guess's least total, with no cut: every legal guess is tried everywhere."""
    replies = cache(reply)

    def allowed(word, guess, colours):
        found = [letter for letter, tile in zip(guess, colours, strict=True) if tile != "."]
        greens = all(a == b for a, b, tile in zip(word, guess, colours, strict=True) if tile == "g")
        return greens and all(word.count(letter) >= found.count(letter) for letter in found)

    @cache
    def totals(answers, legal, turns):
        found = {}
        for guess in legal if turns else ():
            groups = defaultdict(tuple)
            for answer in set(answers) - {guess}:
                groups[replies(guess, answer)] += (answer,)
            found[guess] = len(answers)
            for colours, group in groups.items():
                rest = tuple(w for w in legal if not hard or allowed(w, guess, colours))
                later = totals(frozenset(group), rest, turns - 1)
                found[guess] += min(later.values(), default=float("inf"))
        return found

    return totals(frozenset(lexicon.answers), lexicon.guesses, turns)


def replayed(solution, lexicon, rows=(), hard=False, turns=6, form="json"):
    position = Position.of(rows, lexicon, hard, None)
    text = tree_file(solution, position, turns, form).decode()
    check = verify_tree(text, lexicon, hard=hard, max_guesses=turns)
    assert (check.faults, check.worst) == ((), solution.worst)
    return check.total


@settings(max_examples=120)
@given(st.integers(), st.integers(1, 14), st.integers(2, 8), st.booleans(), st.integers(1, 5))
def test_each_engine_agrees_with_an_uncut_search(any_engine, seed, size, length, hard, turns):
    lexicon = read_lexicon(**trap_lists(seed, size, size, length))
    totals = exhaustive(lexicon, hard, turns)
    total, guess = min((total, guess) for guess, total in totals.items())
    options = {"hard": hard, "max_guesses": turns, "engine": any_engine, "memory": 1}
    best = solve([], lexicon, **options)
    assert best.proved
    if total == float("inf"):
        assert (best.guess, best.total, best.lower_bound) == (None, None, None)
    else:
        assert (best.guess, best.total, best.lower_bound) == (guess, total, total)
        assert replayed(best, lexicon, hard=hard, turns=turns) == total
    opener = random.Random(seed).choice(lexicon.guesses)
    assert (solve([], lexicon, opener=opener, **options).total or float("inf")) == totals[opener]


def solver_of(problem, engine, memory, threads=1):
    """The memory is in bytes, to go below what a user may ask for."""
    native = use_native(engine)
    if native:
        from letterset._native import Solver
    else:
        from letterset.wordle.solver.reference import Solver
    rules = problem.letters, problem.answers, problem.length, problem.hard, problem.turns
    return Solver(*rules, memory, threads, new_flag(native))


def least(solver, engine, below=INFEASIBLE, width=EVERY, threads=1):
    report, stop = new_report(engine == "native"), new_flag(engine == "native")
    total = solver.best(below, width, threads, report, stop)
    if total < below and width != NONE:
        assert sum(map(len, solver.paths(report.guess, width, threads, stop))) <= total
    return total, report.guess


@cache
def by_the_twin(problem):
    return least(solver_of(problem, "python", 1 << 26), "python")


@pytest.mark.parametrize("memory", [0, 600, 5000, 1 << 24])
@pytest.mark.parametrize("seed", range(12))
def test_native_agrees_with_the_twin_on_longer_lists_in_any_memory(native, seed, memory):
    lexicon = read_lexicon(**trap_lists(seed, 45, 50, (4, 5, 7)[seed % 3]))
    position = Position(lexicon, [], hard=seed % 2 == 1)
    problem, threads = Problem.of(position, (None, 4, 5, 3)[seed // 3]), 1 + seed % 3
    total, guess = by_the_twin(problem)
    solver = solver_of(problem, native, memory, threads)
    # Bounds and narrow searches go first, to leave in the table whatever could mislead.
    assert least(solver, native, width=NONE)[0] <= total <= least(solver, native, width=1)[0]
    assert least(solver, native, below=total)[0] == total
    assert least(solver, native, threads=threads) == (total, guess)


def test_a_full_table_changes_no_result_in_the_twin():
    problem = Problem.of(Position(read_lexicon(**trap_lists(1, 25, 20, 4)), [], hard=True), None)
    assert least(solver_of(problem, "python", 4000), "python") == by_the_twin(problem)


@needs_native
@pytest.mark.parametrize(
    ("rows", "opener", "hard", "turns", "total"),
    [
        ([], "salet", False, 6, 7920),
        ([], "salet", True, 6, 8122),
        ([], "salet", False, 5, 7920),
        ([], "salet", False, 4, None),
        ([], "palet", True, 5, 8206),
        (["crane:....."], None, False, 6, 735),
        (["crane:....."], None, True, 6, 737),
        (["adieu:...y."], None, False, 6, 542),
        (["audio:y...."], None, False, 6, 1307),
    ],
)
def test_published_totals_each_with_a_verified_tree(rows, opener, hard, turns, total):
    lexicon = read_lexicon(guesses="wordle-2021")
    best = solve(rows, lexicon, opener=opener, hard=hard, max_guesses=turns, time_limit=None)
    assert (best.total, best.proved) == (total, True)
    if total:
        assert replayed(best, lexicon, rows, hard, turns, "txt" if hard else "json") == total
        assert sum(turn * n for turn, n in enumerate(best.distribution, 1)) == total


def test_every_instruction_set_thread_count_and_memory_gives_one_strategy(native):
    lexicon = read_lexicon(guesses="wordle-2021")
    first, *others = (
        solve(["crane:....."], lexicon, threads=threads, memory=memory, time_limit=None)
        for threads, memory in [(1, 640), (3, 640), (2, 16)]
    )
    assert (first.guess, first.total) == ("sloth", 735)
    assert others == [first, first]


@needs_native
@pytest.mark.parametrize("hard", [False, True])
def test_long_words_with_more_groups_than_a_byte_holds(hard):
    lexicon = read_lexicon(read_lexicon("common", length=9).answers[::9])
    ours, twins = (solve([], lexicon, hard=hard, engine=name) for name in ("native", "python"))
    assert (ours.guess, ours.total, ours.proved) == (twins.guess, twins.total, True)
    assert replayed(ours, lexicon, hard=hard) == ours.total


def test_any_alphabet(any_engine):
    lexicon = read_lexicon(["γάτα", "πάτα", "μάτα", "γπμω", "λόγος"], length=4)
    best = solve([], lexicon, engine=any_engine)
    assert (best.guess, best.total) == ("γπμω", 7)
    assert replayed(best, lexicon, form="txt") == 7


@needs_native
def test_a_search_cut_short_gives_a_real_strategy_and_a_true_bound():
    lexicon = read_lexicon(guesses="wordle-2021")
    found = solve([], lexicon, time_limit=0)
    assert not found.proved and 2 * 2315 < found.lower_bound <= 7920 <= found.total < 8100
    assert replayed(found, lexicon) == found.total


def test_rows_count_towards_the_limit():
    rows = ["watch:.gggg"]
    assert solve(rows, hard=True, max_guesses=7).worst == 6
    assert solve(rows, hard=True).guess is solve(rows, max_guesses=1).guess is None


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rows": ["crane:ggggg"]}, "already won"),
        ({"rows": ["crane:g...."], "opener": "moist", "hard": True}, "hard mode"),
        ({"opener": "zzzzz"}, "not in the word list"),
        ({"max_guesses": 0}, "1 to 100"),
        ({"memory": 0}, "1 MB"),
        ({"time_limit": float("nan")}, "no time limit"),
    ],
)
def test_bad_input_is_named(options, cause):
    with pytest.raises(InputError, match=cause):
        solve(**options)


def test_a_total_that_meets_its_lower_bound_is_proved_though_time_is_up(any_engine):
    lexicon = read_lexicon(["cat", "dog"])
    found = solve([], lexicon, time_limit=0, engine=any_engine)
    assert (found.total, found.lower_bound, found.proved) == (3, 3, True)
