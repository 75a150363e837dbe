"""Optional libraries."""

from importlib.util import find_spec

from letterset.errors import LettersetError


def require(module: str, extra: str, purpose: str) -> None:
    if find_spec(module) is None:
        raise LettersetError(
            f"{purpose} needs {module}; in a clone of letterset, run: pip install '.[{extra}]'"
        )
