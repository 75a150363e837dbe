"""The real server, on a port of its own."""

import json
import signal
import subprocess
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

from support import COMMAND


class Server:
    def __init__(self, *arguments):
        self.process = subprocess.Popen(
            [*COMMAND, "web", "--port", "0", "--no-browser", "--no-cache", *arguments],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.address = self.process.stdout.readline().strip().rstrip("/")
        self.port = urlsplit(self.address).port

    def __enter__(self):
        return self

    def __exit__(self, *_):
        """Whatever was asked of it, it ends on Ctrl-C and has printed only its own notices."""
        self.process.send_signal(signal.SIGINT)
        try:
            _, errors = self.process.communicate(timeout=60)
        finally:
            self.process.kill()
        assert all(line.startswith("letterset: ") for line in errors.splitlines()), errors
        assert self.process.returncode == 130

    def send(self, path, body=None, headers=None, **fields):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        method = "GET" if body is None else "POST"
        connection.request(method, f"{path}?{urlencode(fields)}", body, headers or {})
        return connection

    def get(self, path, body=None, headers=None, **fields):
        """The status, and the record or bytes."""
        connection = self.send(path, body, headers, **fields)
        try:
            response = connection.getresponse()
            content = response.read()
        finally:
            connection.close()
        is_record = response.getheader("content-type") == "application/json"
        return response.status, json.loads(content) if is_record else content
