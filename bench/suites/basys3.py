"""Tanks on the Basys 3: its frames in simulated cycles, and its size by yosys."""
import json
from collections import Counter

from processors import BUILD, ROOT, output_of
from report import Benchmarks, Figure, Result

# The XC7A35T's.
LUTS, BLOCK_RAMS, MULTIPLIERS = 20800, 50, 90
RAM_BYTES = 65536
TICK_CYCLES = 12500000 // 60
ROLLBACK_TICKS = 16
# Small memories and inverters are made of LUTs too.
LUTS_IN = {"INV": 1, "RAM32M": 4, "RAM64M": 4, "RAM32X1D": 2, "RAM64X1D": 2, "RAM128X1D": 4,
           "SRL16E": 1, "SRLC32E": 1, **{f"LUT{inputs}": 1 for inputs in range(1, 7)}}


def size() -> dict[str, Figure]:
    output_of("make", "-s", "cells", folder=ROOT / "ports/basys3")
    counted = json.loads((BUILD / "basys3/cells.json").read_text())
    cells = Counter[str](counted["design"]["num_cells_by_type"])
    sizes = output_of("riscv64-unknown-elf-size", BUILD / "basys3/firmware.elf").splitlines()[1]
    return {"luts": sum(count * LUTS_IN.get(cell, 0) for cell, count in cells.items()),
            "flip_flops": sum(count for cell, count in cells.items() if cell.startswith("FD")),
            "block_rams": cells["RAMB36E1"] + cells["RAMB18E1"] / 2,
            "multipliers": cells["DSP48E1"],
            "ram_bytes": int(sizes.split()[3])}


def frames(scene: str) -> dict[str, Figure]:
    figures: dict[str, Figure] = json.loads(output_of(BUILD / "bench/basys3-frames", scene))
    return figures


def linked() -> Result:
    return Result({**frames("link"), **size()},
                  at_least={"fps": 60, "deepest_rollback_ticks": ROLLBACK_TICKS - 1},
                  at_most={"cycles_worst": TICK_CYCLES, "luts": LUTS // 4 - 1,
                           "block_rams": BLOCK_RAMS, "multipliers": MULTIPLIERS,
                           "ram_bytes": RAM_BYTES})


def against_computer() -> Result:
    return Result(frames("computer"), at_least={"fps": 60}, at_most={"cycles_worst": TICK_CYCLES})


BENCHMARKS: Benchmarks = {"tanks.basys3": linked, "tanks.basys3-computer": against_computer}
