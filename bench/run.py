"""Runs the benchmarks. Each file in suites/ names its own in BENCHMARKS."""
import argparse
import importlib
import json
import sys
from pathlib import Path

from report import Benchmarks, Result


def all_benchmarks() -> Benchmarks:
    found: Benchmarks = {}
    for path in sorted(Path(__file__).parent.glob("suites/[a-z]*.py")):
        found.update(importlib.import_module(f"suites.{path.stem}").BENCHMARKS)
    return found


def show(name: str, result: Result) -> None:
    print(name)
    for key, value in result.figures.items():
        figure = value if isinstance(value, str) else f"{value:,}"
        verdict = "MISSED" if key in result.missed() else "met"
        target = f"{verdict:6} {result.target(key)}" if result.target(key) else ""
        print(f"  {key:34} {figure:>12}  {target}".rstrip(), flush=True)


def main() -> int:
    benchmarks = all_benchmarks()
    parser = argparse.ArgumentParser(prog="./play bench", description="Measures, beside targets.",
                                     epilog="The benchmarks: " + ", ".join(benchmarks))
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("names", nargs="*", help="a benchmark, or the part before its dot")
    asked = parser.parse_intermixed_args()
    for name in asked.names:
        if not any(name in (each, each.split(".")[0]) for each in benchmarks):
            parser.error(f"no benchmark is named {name}; there are {', '.join(benchmarks)}")
    figures: dict[str, dict[str, object]] = {}
    for name, benchmark in benchmarks.items():
        if not asked.names or {name, name.split(".")[0]} & set(asked.names):
            result = benchmark()
            figures[name] = {**result.figures, "missed": result.missed()}
            if not asked.json:
                show(name, result)
    if asked.json:
        print(json.dumps(figures, indent=2))
    return 0


if __name__ == "__main__":
    sys.exit(main())
