"""What counts as a letter, and the letter sets that follow from it."""

import pytest

from letterset.errors import InputError
from letterset.words import read_words


def test_sharp_s_stays_one_letter():
    assert read_words(["Straße", "MAẞ"]).words() == ["maß", "straße"]


def test_an_accented_letter_is_not_its_base():
    assert read_words(["bär", "bar"]).alphabet == ("a", "b", "r", "ä")


def test_a_tamil_syllable_is_one_letter():
    wordlist = read_words(["முகம்", "மரம்", "கல்"])
    assert wordlist.letters("முகம்") == ("மு", "க", "ம்")
    assert wordlist.words(3) == ["மரம்", "முகம்"]
    assert [mask.bit_count() for mask in wordlist.letter_sets([3]).masks] == [3, 3]


def test_hangul_jamo_compose_into_syllables():
    assert read_words(["\u1112\u1161\u11ab\u1100\u1173\u11af"]).words(2) == ["한글"]


@pytest.mark.parametrize(("twice", "once"), [("σοφός", "φως"), ("מים", "שלום")])
def test_a_final_form_is_its_ordinary_letter_and_keeps_its_spelling(twice, once):
    wordlist = read_words([twice, once])
    assert wordlist.letter_sets(range(9)).labels == [once]
    assert not {"ς", "ם"} & set(wordlist.alphabet)


def test_typed_text_gets_the_spelling_of_the_list():
    wordlist = read_words(["ΟΔΟΣ"])
    assert (wordlist.spell("οδοσ"), wordlist.spell("ΝΕΡΟ")) == ("οδος", "νερο")


def test_a_list_with_dotless_i_gets_turkish_casing():
    wordlist = read_words(["ISIK", "İZMİR", "kız"])
    assert wordlist.words() == ["izmir", "kız", "ısık"]
    assert wordlist.letters("Iİ") == ("ı", "i")


def test_one_stray_dotless_i_does_not_make_a_list_turkish():
    wordlist = read_words(["FIGHT"] * 200 + ["kız", "İzmir"] + ["with"] * 200)
    assert wordlist.words() == ["fight", "izmir", "kız", "with"]


def test_a_zero_width_non_joiner_is_spelling_but_no_letter():
    assert read_words(["می\u200cرو"]).words(4) == ["می\u200cرو"]


def test_membership_goes_by_letters():
    wordlist = read_words(["café"])
    assert "CAFE\u0301" in wordlist
    assert "cafe" not in wordlist
    assert "" not in wordlist


def test_an_alphabet_drops_words_with_other_letters():
    assert read_words(["niño", "café", "sol"], alphabet="a-zñ").words() == ["niño", "sol"]


def test_an_alphabet_may_be_in_capitals_and_parted_by_commas():
    assert read_words(["kız", "iş", "göz"], alphabet="A-Z, ı, Ş").words() == ["iş", "kız"]


def test_an_alphabet_may_name_letters_of_several_code_points():
    assert read_words(["முகம்", "மரம்"], alphabet="முகம்").words() == ["முகம்"]


def test_folding_spares_the_letters_of_the_alphabet():
    wordlist = read_words(["añejó", "straße"], alphabet="a-zñ", fold_accents=True)
    assert wordlist.alphabet == ("a", "e", "j", "o", "ñ")
    assert wordlist.words() == ["añejó"]
    assert "AÑEJO" in wordlist


def test_folding_without_an_alphabet_takes_every_accent():
    assert read_words(["żółw"], fold_accents=True).alphabet == ("l", "o", "w", "z")


def test_folding_stops_at_the_nearest_letter_of_the_alphabet():
    assert read_words(["ậ"], alphabet="aâ", fold_accents=True).alphabet == ("â",)


def test_folding_leaves_vowel_signs_alone():
    assert read_words(["மும்"], fold_accents=True).alphabet == ("மு", "ம்")


def test_folded_letters_count_as_repeats():
    assert read_words(["élève", "thé"], fold_accents=True).letter_sets([3, 5]).labels == ["thé"]


@pytest.mark.parametrize("alphabet", ["", "z-a", "a-9"])
def test_a_malformed_alphabet_is_refused(alphabet):
    with pytest.raises(InputError, match="cannot read the alphabet"):
        read_words(["a"], alphabet=alphabet)


def test_an_alphabet_that_leaves_no_word_says_so():
    with pytest.raises(InputError, match="keeps to the alphabet"):
        read_words(["café"], alphabet="a-z")


def test_anagrams_share_a_letter_set_in_the_order_of_first_words():
    sets = read_words(["cab", "bd", "abc", "add", "abcd"]).letter_sets([2, 3])
    assert (list(sets.masks), sets.labels) == ([0b0111, 0b1010], ["abc/cab", "bd"])


def test_64_letters_fit_a_letter_set():
    word = "".join(chr(0x4E00 + index) for index in range(64))
    assert list(read_words([word]).letter_sets([64]).masks) == [2**64 - 1]


def test_65_letters_are_refused_for_letter_sets_only():
    wordlist = read_words(chr(0x4E00 + index) for index in range(65))
    assert len(wordlist.words(1)) == 65
    with pytest.raises(InputError, match=r"65 letters.*64.*`alphabet`.*`fold_accents`"):
        wordlist.letter_sets([1])


def test_an_endless_run_of_marks_is_no_word():
    assert read_words(["a" + "\u0301\u0323" * 50_000, "b"]).words() == ["b"]
