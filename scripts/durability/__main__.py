"""Shows that a move is on disk before it is shown, by cutting a busy hall off many times.

Usage: python3 scripts/durability MODE COUNT. CHESSHALL_BIN names the binary.

  kills    SIGKILL at random moments
  power    power cuts, which throw away what was not synced; needs 64-bit Linux and cc
  control  power cuts on a disk that ignores syncs; passes only if a loss is reported
"""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from faults import Fault, Lost
from kills import Kills
from ledger import Tally
from power import PowerCuts
from process import Place
from trial import Cutter, Trial

# A hall reads its whole file at each start, so one that only grew would make the lives ever slower.
CUTS_PER_HALL = 200


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("durability", description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("mode", choices=("kills", "power", "control"))
    parser.add_argument("count", type=int, help="the number of cuts")
    parser.add_argument("--seed", type=int, default=1, help="for the choices; the timing differs from run to run")
    parser.add_argument(
        "--long-life",
        type=float,
        default=8,
        metavar="SECONDS",
        help="how long the last life and every hundredth last, for the hall's background work (default: %(default)s)",
    )
    given = parser.parse_args()
    if given.count < 1:
        parser.error("the count must be 1 or more")
    return given


def causes(error: BaseException) -> list[BaseException]:
    if isinstance(error, BaseExceptionGroup):
        return [cause for part in error.exceptions for cause in causes(part)]
    return [error]


def try_halls(given: argparse.Namespace, scratch: Path, tally: Tally) -> list[BaseException]:
    """Gives the faults of the first life that has any."""
    random, faults = Random(given.seed), []
    try:
        for done in range(0, given.count, CUTS_PER_HALL):
            place = Place(scratch / str(done))
            place.folder.mkdir(parents=True)
            lies = given.mode == "control"
            cutter: Cutter = Kills(random) if given.mode == "kills" else PowerCuts(place, random, tally, lies)
            trial = Trial(place, cutter, random, tally, given.long_life)
            asyncio.run(trial.run(min(CUTS_PER_HALL, given.count - done)))
            shutil.rmtree(place.root)
    except* Fault as group:
        faults = causes(group)
    return faults


def main() -> None:
    given, tally, began = arguments(), Tally(), time.monotonic()
    scratch = Path(tempfile.mkdtemp(prefix="durability-")).resolve()
    faults = try_halls(given, scratch, tally)
    print(f"{given.mode}, seed {given.seed}, {time.monotonic() - began:.0f} s")
    for what, count in sorted(tally.items()):
        print(f"{count:>9,}  {what}")
    for fault in faults:
        print(f"{type(fault).__name__.upper()}: {fault}")
    if given.mode != "control" and faults:
        sys.exit(f"Failed. The hall's files are in {scratch}")
    shutil.rmtree(scratch)
    if given.mode != "control":
        print("Nothing was lost or doubled.")
    elif any(isinstance(fault, Lost) for fault in faults):
        print("The loss was noticed, as it must be.")
    else:
        sys.exit("Failed: the disk ignored syncs, and no loss was noticed.")


main()
