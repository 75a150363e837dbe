import json
from pathlib import Path

import pytest
from support import Terminal, letterset, needs_native, refusal


@needs_native
@pytest.mark.parametrize("form", ["text", "json"])
def test_the_bare_command_gives_a_deck_that_passes_the_check(form):
    deck = letterset("deck", "--format", form).stdout
    done = letterset("verify", "--as", "deck", "--words", "common", stdin=deck)
    assert (done.returncode, done.stdout) == (0, "13 cards checked: any two share one letter\n")


def test_verify_names_each_pair_that_breaks_the_rule():
    done = letterset("verify", "--as", "deck", stdin="Cat\r\ncow\r\ntow\r\nbus # new\r\n")
    assert done.returncode == 1
    assert "'cow' and 'tow' share 2 letters: o w" in done.stdout
    assert done.stdout.count("'bus' share no letter") == 3


def test_verify_takes_a_folded_deck_s_letters_and_checks_what_json_claims():
    options = "--words", "-", "--size", 3, "--fold-accents", "--format", "json"
    deck = letterset("deck", *options, stdin="thé\nbed\nbat\n").stdout
    assert letterset("verify", "--as", "deck", stdin=deck).returncode == 0
    false = json.loads(deck) | {"complete": True}
    false["cards"][0]["extra"], false["cards"][1]["letters"] = "b", ["b", "e", "z"]
    assert letterset("verify", "--as", "deck", stdin=json.dumps(false)).stdout.splitlines() == [
        "the extra 'b' must be on 'bat' and no other card",
        "'bed' does not have the letters 'bez'",
        "it is marked complete, but is not a full deck of size 3",
        "3 cards checked: 3 faults",
    ]


def test_a_partial_deck_is_called_proved_and_can_be_printed():
    arguments = ("deck", "--words", "-", "--size", 3, "--format", "json", "--print", "cards.pdf")
    done = letterset(*arguments, stdin="cat\ncow\ntop\n")
    record = json.loads(done.stdout)
    assert (len(record["cards"]), record["complete"], record["proved"]) == (3, False, True)
    assert "proved: there is no full deck of 7" in done.stderr
    assert Path("cards.pdf").read_bytes().startswith(b"%PDF")


def test_ctrl_c_gives_the_best_found():
    with Terminal("deck", "--words", "english", "--size", 6, "--time-limit", 600) as terminal:
        terminal.expect("%")
        terminal.type("\x03")
        assert terminal.status() == 130
        assert "the best found" in terminal.text


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        ("deck --size 7", "", "3 to 6"),
        ("deck --words -", "ab\n", "no usable word of 4"),
        ("deck --print cards.png", "", ".pdf or .svg"),
        ("deck --time-limit nan", "", "no time limit"),
        ("deck --count --time-limit 0", "", "not done in time"),
        ("verify --as deck", "", "not a deck"),
        ("verify --as deck", '{"cards": [3]}', "not a deck"),
        ("verify --as deck", "{", "not a deck"),
        ("verify --as deck", '[{"word": "cat", "letters": 3}]', "not a deck"),
        ("deck --avoid aeiouy", "", "change --avoid"),
        ("verify --as deck", '// mine\n{"cards": ["cat"]}', "JSON is not a deck"),
    ],
)
def test_bad_input_gets_one_line(arguments, stdin, cause):
    assert cause in refusal(*arguments.split(), stdin=stdin)
