"""Each page in Chromium. Any console error, or any request to another address, fails a test."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from serving import Server
from support import needs_native

from letterset import Game
from letterset.web.app import PAGES

pytestmark = needs_native
expect.set_options(timeout=60_000)

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
MARKUP = "<img src=x onerror=alert(1)>"
RELEASES = Path(__file__).parents[1] / "releases"


@pytest.fixture(scope="module")
def browser():
    names = os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"
    path = next(filter(None, (shutil.which(name) for name in names if name)), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no chromium on PATH or in CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


@pytest.fixture
def page(browser, server):
    faults = []
    with browser.new_context(base_url=server.address) as context:
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        context.on("console", lambda line: line.type == "error" and faults.append(line.text))
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("request", lambda sent: server.address in sent.url or faults.append(sent.url))
        yield context.new_page()
    assert not faults


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def heading(page, name):
    return page.get_by_role("heading", name=name)


def upload(page, name, text):
    page.locator("summary").click()
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_label("File").set_input_files(file)


def saved(page, name):
    with page.expect_download() as download:
        press(page, name)
    return Path(download.value.path()).read_bytes()


def test_play_with_both_keyboards_through_a_reload_to_the_share_grid(page):
    page.goto("/")
    number = int(heading(page, re.compile(r"Puzzle \d+")).inner_text().split()[1])
    game = Game(seed=number)
    page.keyboard.type("zzzzz\n")
    expect(page.locator("#error")).to_contain_text("'zzzzz' is not in the word list")
    expect(page.locator(".current")).to_have_text("ZZZZZ")
    for key in ["Delete"] * 5 + [*"SALET", "Enter"]:
        press(page, key)
    game.guess("salet")
    expect(page.get_by_role("img", name="salet: S ")).to_be_visible()
    page.get_by_label("Letters", exact=True).check()
    expect(heading(page, "What you know")).to_be_visible()
    expect(heading(page, " left")).to_have_count(0)
    page.get_by_label("Words", exact=True).check()
    page.reload()
    expect(page.get_by_role("list", name="Words left")).to_contain_text(game.answer)
    page.keyboard.type(f"{game.answer}\n")
    game.guess(game.answer)
    page.get_by_label("High contrast").check()
    press(page, "Copy to share")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == game.share_text(high_contrast=True)
    press(page, "New game")
    expect(page.locator("#rows [data-reply]")).to_have_count(0)


def test_a_version_1_game_is_taken_up_and_hard_mode_is_enforced(page):
    page.add_init_script("""
        localStorage["letterset.game."] =
            '{"version":1,"value":{"number":2022,"played":["purse"]}}';
        localStorage["letterset.play"] = '{"version":1,"value":{"hard":"1"}}';""")
    page.goto("/play")
    expect(heading(page, "Puzzle 2022")).to_be_visible()
    page.keyboard.type("crane\n")
    expect(page.locator("#error")).to_contain_text("hard mode: letter 1 must be p")


def test_play_on_a_list_of_another_alphabet(page):
    page.goto("/play")
    upload(page, "greek.txt", "ΦΩΣ\n")
    for key in [*"ΦΩΣ", "Enter"]:
        press(page, key)
    expect(heading(page, "Solved in 1 guess")).to_be_visible()


def test_assist_by_keyboard_to_a_proof_and_a_link_that_reproduces_it(page):
    page.goto("/assist")
    page.get_by_label("Next guess").fill("Watch")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Letter 1, W: not there").focus()
    for _ in range(4):
        for key in ("Tab", "Space", "Space"):
            page.keyboard.press(key)
    expect(page.get_by_role("img", name="Pattern: unknown, A, T, C, H")).to_be_visible()
    assert "batch" not in page.content()
    press(page, "Show the words and the best guess")
    expect(page.get_by_text("proved best", exact=True)).to_be_visible()
    expect(heading(page, "6 words left")).to_be_visible()
    assert page.url.endswith("/assist?rows=watch:bgggg&spoilers=1")
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator("#results")).to_have_text(page.locator("#results").text_content())


def test_assist_takes_guesses_typed_before_the_server_replies(page):
    held = []
    page.route("**/api/assist?*", lambda route: held.append(route))
    page.goto("/assist")
    page.get_by_label("Next guess").press_sequentially("crane\nmoist\n")
    page.unroute_all(behavior="ignoreErrors")
    expect(page).to_have_url(re.compile(r"rows=crane:bbbbb\+moist:bbbbb$"))
    expect(page.get_by_label("Next guess")).to_have_value("")


def test_assist_mends_a_typo_and_keeps_a_refused_guess(page):
    page.goto("/assist?rows=crane:ggggy")
    press(page, "Row 1: make letter 5 grey")
    expect(heading(page, "What you know")).to_be_visible()
    page.get_by_label("Next guess").fill("cat")
    press(page, "Add")
    expect(page.locator("#error")).to_contain_text("has 3 letters")
    expect(page.get_by_label("Next guess")).to_have_value("cat")
    page.get_by_label("Next guess").fill("crank 🟩🟩🟩🟩🟩")
    press(page, "Add")
    expect(heading(page, "Solved in 2 guesses")).to_be_visible()
    press(page, "Undo")
    expect(page).to_have_url(re.compile(r"rows=crane:ggggb$"))


def test_review_charts_cost_and_luck_and_its_link_reproduces_it(page):
    page.goto("/review")
    upload(page, "traps.txt", "ball call hall")
    expect(page.get_by_text("Now using traps.txt")).to_be_visible()
    page.get_by_label("Your guesses").fill("ball call hall")
    press(page, "Review")
    expect(page.locator(".sum strong")).to_have_text(["2.00", "+ 0.00", "+ 1.00", "= 3"])
    page.goto(page.url)
    expect(page.get_by_text("unlucky: lost 0.50")).to_have_count(2)


def test_openers_sort_and_show_a_split_and_the_letters(page):
    page.goto("/openers?guesses=wordle-2021")
    first = page.locator("tbody th").first
    expect(first).to_have_text("roate")
    press(page, "Removes")
    expect(first).to_have_text("immix")
    press(page, "Bits")
    expect(first).to_have_text("soare")
    page.get_by_label("Look up a word").fill("trace")
    press(page, "Look up")
    expect(page.locator(".skyline span")).to_have_count(150)
    expect(page.locator("#letters li")).to_have_count(26)


def test_cover_counts_lists_downloads_and_explains(page):
    page.goto("/cover")
    expect(heading(page, "538 covers")).to_be_visible()
    assert saved(page, "CSV").count(b"\n") == 539
    page.get_by_label("Keep").fill("fjord")
    press(page, "Find covers")
    line = page.locator(".covers li").first
    expect(line).to_contain_text("fjord glyph muntz swack/wacks vibex")
    expect(line.get_by_role("img", name="Unused: q")).to_be_visible()
    page.get_by_label("Avoid").fill("j")
    press(page, "Find covers")
    expect(page.locator("#error")).to_contain_text("“Keep” 'fjord' is ruled out by “Avoid”")
    expect(page.get_by_label("Keep")).to_have_value("fjord")


def test_deck_shows_cards_and_prints_them(page):
    page.goto("/deck")
    expect(page.get_by_role("img", name="audio")).to_be_visible()
    expect(page.locator(".cards svg")).to_have_count(14)
    for pdf in (saved(page, "PDF, A4"), page.pdf(format="Letter")):
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 3
    before = page.locator(".cards").text_content()
    press(page, "Another")
    expect(page.locator(".cards")).not_to_have_text(before)


@pytest.mark.parametrize("name", PAGES)
def test_markup_in_a_link_or_a_file_name_stays_text(page, name):
    fields = "&".join(f"{field}={MARKUP}" for field in ("words", "answers", "played"))
    page.goto(f"/{name}?{fields}")
    expect(page.locator("#error")).to_contain_text(MARKUP)
    page.goto(f"/{name}")
    upload(page, MARKUP, f"crane\nmoist\n{MARKUP}\n")
    expect(page.locator("#upload-note")).to_contain_text(f"Now using {MARKUP}")
    expect(page.locator("main img")).to_have_count(0)


@pytest.mark.parametrize(
    ("path", "ready"),
    [
        ("/play?help=words&length=12", "What you know"),
        ("/assist?rows=abbreviation&spoilers=1&length=12", "No word fits"),
        ("/review?played=crane+sloth+moist", "Guess by guess"),
        ("/openers", "Letter weights"),
        ("/cover", "538 covers"),
        ("/deck", "full deck"),
    ],
)
def test_at_phone_width_nothing_overflows_and_every_control_has_a_name(page, path, ready):
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(path)
    expect(heading(page, ready)).to_be_visible()
    page.locator("details").evaluate("details => details.open = true")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    tree = page.locator("body").aria_snapshot()
    controls = re.findall(
        r"- '?(?:button|link|textbox|checkbox|radio|combobox|spinbutton)(.?.?)", tree
    )
    assert len(controls) > 10 and set(controls) == {' "'}


@pytest.mark.parametrize(
    "file", sorted(RELEASES.glob("*/storage.json")), ids=lambda f: f.parent.name
)
def test_what_a_release_kept_in_the_browser_opens_whole(page, file):
    page.goto("/cover")
    page.evaluate("kept => Object.assign(localStorage, kept)", json.loads(file.read_text()))
    page.goto("/play")
    expect(heading(page, "Puzzle 528548")).to_be_visible()
    expect(page.get_by_label("Guess 3 of 6, 5 letters")).to_be_enabled()
    expect(page.get_by_label("High contrast")).to_be_checked()
    expect(page.get_by_label("Letters", exact=True)).to_be_checked()
    expect(page.locator("[name=answers] option", has_text="pets.txt")).to_have_count(1)
    page.goto("/play?length=6")
    expect(heading(page, "Puzzle 163338")).to_be_visible()
    expect(page.get_by_label("Guess 2 of 6, 6 letters")).to_be_enabled()
