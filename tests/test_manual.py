"""The examples in the docs and in each --help run, and print what they claim."""

import doctest
import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from support import COMMAND, letterset, needs_native

import letterset as package
from letterset import engine
from letterset.cli.group import COMMANDS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def shell(line):
    script = f'letterset() {{ {shlex.join(COMMAND)} "$@"; }}; set -o pipefail; {line}'
    return subprocess.run(
        ["bash", "-c", script], input="", capture_output=True, encoding="utf-8", timeout=300
    )


@needs_native
@pytest.mark.parametrize("page", [p for p in PAGES if ">>>" in p.read_text()], ids=lambda p: p.name)
def test_python_examples(page):
    text = page.read_text().replace("```", "")
    runner = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE)
    assert runner.run(doctest.DocTestParser().get_doctest(text, {}, page.name, None, 0)).failed == 0


@needs_native
@pytest.mark.parametrize(
    ("line", "shown"),
    [
        pytest.param(line, shown, id=line)
        for page in PAGES
        for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.DOTALL)
        for line, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE)
    ],
)
def test_console_examples(line, shown):
    done = shell(line)
    assert doctest.OutputChecker().check_output(
        shown, done.stderr + done.stdout, doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    ), done.stderr + done.stdout


@needs_native
@pytest.mark.parametrize("command", ["", *(name for name in COMMANDS if name != "web")])
def test_help_examples(command):
    """That of `web` never ends; it is how the page's tests start their server."""
    examples = re.findall(
        r"^    (.*letterset .*)", letterset(*command.split(), "--help").stdout, re.M
    )
    assert examples
    for example in examples:
        done = shell(example)
        assert done.returncode == 0, f"{example}\n{done.stderr}"


def test_every_public_name_exists_and_is_documented():
    manual = (ROOT / "docs" / "library.md").read_text()
    for name in package.__all__:
        assert getattr(package, name) and name in manual


@needs_native
def test_the_version_names_the_engine_and_a_forced_instruction_set():
    best = os.environ.get("LETTERSET_SIMD") or engine.instruction_sets()[-1]
    assert f"(native engine, {best})" in letterset("--version").stdout
    assert "portable" in letterset("--version", LETTERSET_SIMD="portable").stdout
    assert letterset("cover", LETTERSET_SIMD="mmx").returncode == 2
