"""`letterset web`"""

import click

from letterset.cli.console import notice
from letterset.cli.options import mention_fallback
from letterset.cli.wordle_options import no_cache_option
from letterset.engine import thread_count
from letterset.extras import require

PORT = 8526


@click.command("web")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"0 takes any that is free.  [default: {PORT}, if it is free]",
)
@click.option("--no-browser", is_flag=True, help="Print the address, and do not open it.")
@no_cache_option
@click.option("--engine", type=click.Choice(["native", "python"]), help="Native if it is built.")
@click.option("--threads", type=int, metavar="N", help="For each search; all cores but one.")
def command(
    port: int | None, no_browser: bool, no_cache: bool, engine: str | None, threads: int | None
) -> None:
    """Open all of it as a web page, served to this machine alone.

    \b
    Example:
      letterset web --port 0 --no-browser
    """
    for module in ("starlette", "uvicorn"):
        require(module, "web", "the web page")
    from letterset.web.server import listen, serve

    threads = max(1, thread_count(None) - 1) if threads is None else thread_count(threads)
    mention_fallback(engine)
    with listen([PORT, 0] if port is None else [port]) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/"

        def announce() -> None:
            print(address, flush=True)
            notice("the page is at this address until you press Ctrl-C")
            if not no_browser:
                _open(address)

        serve(listener, engine, threads, not no_cache, announce)


def _open(address: str) -> None:
    """Without a display, Python would start a text browser on top of this terminal."""
    import os
    import sys
    import threading
    import webbrowser

    if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & os.environ.keys():
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
