import pytest

from letterset import verify_covers


def faults(line, words=None):
    [check] = verify_covers([line], words)
    return check.faults


@pytest.mark.parametrize(
    "layout",
    [
        "{} {} {}",
        "{}\t{}\t{}   \r\n",
        '"{}";"{}";"{}"',
        "['{}', '{}', '{}']",
        "12. {} | {} | {}  # found late",
        '{{ "words": ["{}", "{}", "{}"]}}',
    ],
)
def test_other_solvers_layouts_are_understood(layout):
    assert faults(layout.format("FJORD", "waltz", "nymph")) == ()
    assert faults(layout.format("FJORD", "waltz", "lymph")) == (
        "'l' is repeated, in 'waltz', 'lymph'",
    )


def test_a_repeat_within_a_word_counts():
    assert faults("moon") == ("'o' is repeated, in 'moon'",)


def test_every_spelling_of_a_group_is_checked():
    assert faults("act/cat dog", ["act", "dog"]) == ("'cat' is not in the list",)
    assert faults("act|cot dog") == ("'cot' is not an anagram of 'act'",)


def test_letters_are_those_of_the_list_reader():
    assert faults("bär tag") == faults("KIŞ BİN") == faults(("cat", "dog")) == ()
    assert faults("KIR ılgaz") == ("'ı' is repeated, in 'KIR', 'ılgaz'",)
    assert faults("ως σε") == ("'σ' is repeated, in 'ως', 'σε'",)


@pytest.mark.parametrize(
    "line", ["123", "ca7 dog", '{"words": 3}', '{"words": [[]]}', '{"words": "cat"}']
)
def test_a_line_that_cannot_be_read_is_a_fault(line):
    assert faults(line)


def test_lines_keep_their_numbers_and_the_unused_column_is_no_word():
    checks = verify_covers(["word1,word2,unused", "", "cat,dog,xyz"], ["cat", "dog"])
    assert [(check.line, check.faults) for check in checks] == [(3, ())]
