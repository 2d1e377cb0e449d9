#!/usr/bin/env python3
"""Runs every command in the code blocks of the users' manual, page by page in an empty folder, against a hall of its own.

One that is still at work after a few seconds, as a match of 200 games is, has taken its arguments and is stopped.
CHESSHALL_BIN names the program. Arguments name other pages, such as those of an earlier release.
"""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
CHESSHALL = Path(os.environ.get("CHESSHALL_BIN", ROOT / "target/debug/chesshall"))
LONG = re.compile(r"chesshall (serve|match|army (duel|weigh|balance)|cards balance)")
SECONDS = {"long": 1.5, "short": 60}
# They change the computer.
NOT_RUN = ("docker ", "sudo ")
FILES = {
    "game.pgn": '[Variant "shogi"]\n\n1. g3g4 *\n',
    "game.kif": "手合割：平手\n手数----指手---------消費時間--\n1 ７六歩(77)\n",
}


def commands(page: Path) -> Iterator[str]:
    for kind, block in re.findall(r"^```(sh|console)\n(.*?)^```", page.read_text(), re.M | re.S):
        lines = block.replace("\\\n", " ").splitlines()
        yield from lines if kind == "sh" else (line[2:] for line in lines if line.startswith("$ "))


def furnish(folder: Path) -> None:
    for name, text in FILES.items():
        (folder / name).write_text(text)
    for place in ["bin", "928a09c", "target/release"]:
        (folder / place).mkdir(parents=True)
        (folder / place / "chesshall").symlink_to(CHESSHALL)


def tokens_in(output: str) -> dict[str, str]:
    """What a reader copies from one answer into the next command."""
    made = json.loads(output) if output.startswith('{"id"') else {}
    if "seats" in made:
        return {"ID": made["id"], "WHITE": made["seats"]["white"], "BLACK": made["seats"]["black"]}
    return {"ID": made["id"], "ORGANISER": made["organiser"]} if "organiser" in made else {}


def run(command: str, folder: Path, environment: dict[str, str]) -> tuple[bool, str]:
    is_long = bool(LONG.search(command))
    script = f'set -o pipefail; curl() {{ command curl --noproxy "*" --fail-with-body -sS "$@"; }}\n{command}'
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    process = subprocess.Popen(["bash", "-c", script], cwd=folder, env=environment, text=True, start_new_session=True, **streams)
    try:
        output = process.communicate(timeout=SECONDS["long" if is_long else "short"])[0]
        return process.returncode == 0, output
    except subprocess.TimeoutExpired:
        os.killpg(process.pid, signal.SIGKILL)
        return is_long, process.communicate()[0]


def main() -> None:
    failures, count = [], 0
    with tempfile.TemporaryDirectory() as scratch:
        base = os.environ | {"CHESSHALL_DATABASE": f"{scratch}/hall.db", "CHESSHALL_LISTEN": "0"}
        hall = subprocess.Popen([CHESSHALL, "serve"], env=base, stdout=subprocess.PIPE, text=True)
        try:
            url = hall.stdout.readline().split()[-1]
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{url}/api/events", b'{"name": "Winter open"}')
            for page in map(Path, sys.argv[1:]) if sys.argv[1:] else sorted([*ROOT.glob("docs/guide/*/*.md"), *ROOT.glob("docs/reference/*.md")]):
                folder = Path(tempfile.mkdtemp(dir=scratch))
                furnish(folder)
                environment = base | {"PATH": f"{folder}/bin:{base['PATH']}"}
                for command in commands(page):
                    if command.startswith(NOT_RUN):
                        continue
                    own = {"CHESSHALL_DATABASE": f"{folder}/hall.db"} if "chesshall serve" in command else {}
                    passed, output = run(command.replace("localhost:8064", url), folder, environment | own)
                    environment |= tokens_in(output)
                    count += 1
                    if not passed:
                        failures.append(f"{page.name}: {command}\n{output[-400:]}")
        finally:
            hall.terminate()
            hall.wait()
    print(*failures, f"manual: {count - len(failures)} commands passed, {len(failures)} failed", sep="\n")
    sys.exit(bool(failures) or count == 0)


if __name__ == "__main__":
    main()
