"""Time Assist's updates, alone and beside a proof, and load the server with 20 clients. Linux."""

import json
import random
import re
import signal
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import islice
from pathlib import Path
from statistics import quantiles
from threading import Event
from urllib.parse import urlencode, urlsplit

import harness
from harness import LETTERSET, duration, require, row

import letterset

ANSWERS = letterset.read_lexicon().answers
CLIENTS, SECONDS, PAUSE = 20, 60, 1.0

Call = tuple[str, dict[str, object]]


def ask(connection: HTTPConnection, call: Call) -> tuple[float, bool]:
    """The seconds taken, and whether it was answered."""
    started = time.perf_counter()
    connection.request("GET", f"/api/{call[0]}?{urlencode(call[1])}")
    response = connection.getresponse()
    answered = "error" not in json.loads(response.read()) and response.status == 200
    return time.perf_counter() - started, answered


def positions(rng: random.Random) -> Iterator[dict[str, object]]:
    """Games of one to three random guesses, with every spoiler asked for."""
    while True:
        answer, guesses = rng.choice(ANSWERS), rng.sample(ANSWERS, rng.randint(1, 3))
        rows = " ".join(f"{guess}:{letterset.reply(guess, answer)}" for guess in guesses)
        yield {"rows": rows, "spoilers": 1}


def updates(port: int) -> str:
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        asked = [ask(connection, ("assist", p)) for p in islice(positions(random.Random(0)), 500)]
    require(all(answered for _, answered in asked), "an update was refused")
    cuts = quantiles([seconds for seconds, _ in asked], n=20)
    return f"{duration(cuts[18])} (median {duration(cuts[9])})"


def prove_until(port: int, done: Event) -> None:
    """The opening position, which always takes a proof's whole time."""
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        while not done.is_set():
            require(ask(connection, ("proof", {}))[1], "a proof was refused")


def client(port: int, seed: int) -> list[bool]:
    """Acts about once a second, mostly in Assist and Play."""
    rng, end, answered = random.Random(seed), time.monotonic() + SECONDS, []
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        for position in positions(rng):
            word = rng.choice(ANSWERS)
            acts: list[list[Call]] = [
                [("assist", position), ("proof", position)],
                [("play", {"number": seed, "played": word, "help": "words"})],
                [("ranking", {"by": "entropy"}), ("split", {"word": word}), ("letters", {})],
                [("covers", {"avoid": word[0]}), ("count", {"avoid": word[0]})],
                [("review", {"played": word, "glance": 1})],
                [("deck", {"seed": seed})],
            ]
            time.sleep(rng.uniform(0, 2 * PAUSE))
            if time.monotonic() > end:
                break
            [act] = rng.choices(acts, [20, 12, 3, 3, 1, 1])
            answered += [ask(connection, call)[1] for call in act]
    return answered


def megabytes(pid: int) -> int:
    return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) // 1024


def measure(port: int, pid: int, pool: ThreadPoolExecutor) -> None:
    row("an Assist update, 95th percentile", updates(port))
    done = Event()
    prover = pool.submit(prove_until, port, done)
    row("the same, while another client's proof runs", updates(port))
    done.set()
    prover.result()

    clients, memory = [pool.submit(client, port, seed) for seed in range(CLIENTS)], []
    for _ in range(4):
        samples = [time.sleep(SECONDS / 40) or megabytes(pid) for _ in range(10)]
        memory.append(sorted(samples)[5])
    answered = [each for done in clients for each in done.result()]
    row(
        f"{CLIENTS} clients for {SECONDS} s",
        f"{len(answered):,} requests, {answered.count(False)} failed",
        "",
        f"median memory in each quarter: {', '.join(map(str, memory))} MB",
    )


def main() -> None:
    harness.heading()
    command = [LETTERSET, "web", "--port", "0", "--no-browser", "--no-cache"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = urlsplit(server.stdout.readline()).port
            with ThreadPoolExecutor(CLIENTS) as pool:
                measure(port, server.pid, pool)
        finally:
            server.send_signal(signal.SIGINT)


if __name__ == "__main__":
    main()
