"""Measure every speed and memory target, side by side in one run, and print Markdown tables.

    python scripts/benchmark.py [--quick] [PART ...]

Needs the `bench` extra. Run it on a quiet machine; only ratios within one run mean anything.
"""

import argparse
import importlib
import platform
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
PARTS = sorted(path.stem for path in (HERE / "bench").glob("[!_]*.py"))
ON_REQUEST = ["auto_fit", "systems", "tables"]  # each takes from five minutes to an hour


def describe_machine() -> None:
    from lmbp_gui.core.blas import blas_libraries
    from lmbp_gui.core.executor import usable_cores

    print(f"Python {platform.python_version()}, {platform.machine()}, {usable_cores()} cores")
    for blas in blas_libraries().info():
        kernel = blas.get("architecture", "unknown")
        print(f"{blas['prefix']} {blas['version']}: {kernel} kernel, {blas['num_threads']} threads")


def print_part(name: str, quick: bool) -> None:
    part = importlib.import_module(f"bench.{name}")
    heads = getattr(part, "HEADINGS", ("What", "Measured", "Target"))
    print(f"\n## {name}\n\n{part.__doc__}\n\n| {' | '.join(heads)} |\n|{' --- |' * len(heads)}")
    for row in part.measure(quick):
        print(f"| {' | '.join(row)} |", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--quick", action="store_true", help="smaller inputs and fewer repeats")
    parser.add_argument("--here", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    if options.here:
        print_part(options.parts[0], options.quick)
        return 0
    describe_machine()
    sys.stdout.flush()
    # A process each, so that what one part imports or allocates cannot colour the next.
    command = [sys.executable, __file__, "--here", *["--quick"] * options.quick]
    parts = options.parts or [part for part in PARTS if part not in ON_REQUEST]
    return max(subprocess.run([*command, part], check=False).returncode for part in parts)


if __name__ == "__main__":
    sys.exit(main())
