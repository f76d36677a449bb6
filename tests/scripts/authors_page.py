"""Runs every command of docs/authors.md on the example engine, each cut short.

Usage: authors_page.py FOLDER_OF_THE_PROGRAMS
"""

import importlib.util
import os
import pathlib
import re
import subprocess
import sys
import tempfile

DOCS = pathlib.Path(__file__).parents[2] / "docs"

# For each command in turn: flags that replace its own, and what it must print.
STEPS = [
    ("--depth 2", r"\b19 passed, 0 failed"),
    ("--random 2", r"Games: 2, .*\nBoth engines agree"),
    ("--nodes 20 --st 60", r"\neasy: [1-9]\d+ of 100\n.*\n.*\n.* solved \d+ of 300"),
    ("--games 2 --nodes 50 --tc 600", r"\n +\d mine .*Forfeits: 0"),
    ("--count 2", r"\A\Z"),
    ("--games 4 --nodes 50 --tc 600", r"Score of new vs old: .*SPRT: llr .*Forfeits: 0"),
]


def main() -> None:
    if importlib.util.find_spec("chess") is None:
        print("python-chess is missing")
        sys.exit(77)
    commands = re.findall(r"```sh\n(.*?)\n```", (DOCS / "authors.md").read_text("utf-8"), re.S)
    path = os.pathsep.join([sys.argv[1], os.path.dirname(sys.executable), os.environ["PATH"]])
    with tempfile.TemporaryDirectory() as folder:
        pathlib.Path(folder, "example_engine.py").symlink_to(DOCS / "example_engine.py")
        for command, (flags, expected) in zip(commands, STEPS, strict=True):
            output = subprocess.run(f"{command} {flags}", shell=True, cwd=folder, check=True,
                                    env={**os.environ, "PATH": path}, text=True,
                                    stdout=subprocess.PIPE).stdout
            assert re.search(expected, output, re.S), f"{command}\n{output}"


main()
