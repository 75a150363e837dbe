import json
import re
from pathlib import Path

import pytest

from letterset import InputError, read_lexicon, solve, verify_tree, write_tree

LEXICON = read_lexicon(guesses=["bhm"], answers=["bat", "cat", "hat"])
FULL = "bat GGG1\nbat BGG1 cat GGG2\nbat BGG1 cat BGG2 hat GGG3\n"
VERSION_1 = """{"format": "letterset-tree", "version": 1, "rows": [], "hard": false,
"max_guesses": 6, "answers": 3, "total": 6, "proved": true, "tree": {"guess": "bat",
"replies": {".gg": {"guess": "cat", "replies": {".gg": {"guess": "hat"}}}}}}"""


def written(form, rows=()):
    write_tree(solve(rows, LEXICON), f"tree.{form}")
    return Path(f"tree.{form}").read_text()


def test_each_format_holds_the_strategy():
    assert sorted(written("txt").splitlines()) == sorted(FULL.splitlines())
    assert json.loads(written("json")) == json.loads(VERSION_1)
    assert re.findall(r'label="(.*)"', written("dot")) == ["bat", ".gg", "cat", ".gg", "hat"]


@pytest.mark.parametrize(
    "text",
    [
        FULL,
        VERSION_1,
        "bat\nbat,cat\nBAT, CAT, HAT\n",
        "\ufeff" + FULL.upper().replace("\n", " \r\n\r\n"),
        "bat BGG1 cat BGG2 hat GGG3\n             GGG2\n    GGG1\n",
    ],
)
def test_a_right_tree_is_totalled(text):
    check = verify_tree(text, LEXICON)
    assert (check.answers, check.total, check.worst, check.faults) == (3, 6, 3, ())


@pytest.mark.parametrize("form", ["json", "txt"])
def test_a_mid_game_tree_counts_from_its_position(form):
    check = verify_tree(written(form, ["bat:.gg"]), LEXICON)
    assert (check.answers, check.total, check.faults) == (2, 3, ())


@pytest.mark.parametrize(
    ("text", "rules", "fault"),
    [
        (FULL.replace("bat BGG1 cat BGG2 hat GGG3\n", ""), {}, "'hat' is not found"),
        (FULL.replace("bat GGG1\n", ""), {}, "no line ends with 'bat'"),
        (FULL.replace("BGG2", "BYG2"), {}, "'hat' is not found"),
        (FULL.replace("GGG3", "GGG4"), {}, "numbers guess 3 as 4"),
        (FULL + "hat GGG1", {}, "line 4 plays 'hat' where"),
        (FULL.replace("cat", "cot"), {}, "not a legal guess"),
        ("bat\nbat,cat\nbat,hat", {}, "line 3 plays 'hat' where"),
        ("bat\nbat,cat", {}, "'hat' is not found"),
        (FULL, {"max_guesses": 2}, "'hat' takes 3 guesses"),
        (
            "bat GGG1\nbat BGG1 bhm BBB2 cat GGG3\nbat BGG1 bhm BYB2 hat GGG3",
            {"hard": True},
            "'bhm', played after bat:.gg, breaks hard mode",
        ),
        (VERSION_1.replace('"total": 6', '"total": 5'), {}, "claims a total of 5"),
        (VERSION_1.replace('"answers": 3', '"answers": 4'), {}, "for 4 answers"),
        (VERSION_1.replace('"max_guesses": 6', '"max_guesses": 2'), {}, "takes 3 guesses"),
    ],
)
def test_a_fault_is_named(text, rules, fault):
    assert fault in "\n".join(verify_tree(text, LEXICON, **rules).faults)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no tree"),
        ("bat cat hat", "line 1 is not part of a tree"),
        (VERSION_1[:-5], "damaged"),
        ("[" * 100_000, "damaged"),
        (VERSION_1.replace('"hat"', "7"), "damaged"),
        (VERSION_1.replace('"version": 1', '"version": 2'), "upgrade"),
    ],
    ids=range(6),
)
def test_what_is_no_tree_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        verify_tree(text, LEXICON)
