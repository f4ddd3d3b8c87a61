"""Sewer on a simulated Nano, in the engine on other processors, and its two baking tools."""
import tempfile
import zlib
from pathlib import Path

import frames
import nano_rig
import processors
from processors import BUILD, ROOT
from report import Benchmarks, Result

RAM_BYTES, TICK_CYCLES = 2048, 16_000_000 // 60
SHOWN = ("checksum", "frames", "frames_wrong", "frames_missed", "levels_cleared", "deaths",
         "cycles_mean", "cycles_worst", "longest_load_cycles", "panel_bytes_mean",
         "overdrawn_pixels", "pitch_error", "notes_wrong", "flash_bytes", "untouched_bytes")


def nano(panel: str, monkey_ticks: int = 0) -> Result:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        seen = nano_rig.run(BUILD / "bench/nano-rig", {
            **nano_rig.build(folder, panel), "monkey": monkey_ticks,
            "recording": nano_rig.record(folder, nano_rig.WHOLE_GAME_TICKS)})
    on_time = 1 - int(seen["frames_missed"]) / int(seen["play_ticks"])
    return Result({**{name: seen[name] for name in SHOWN},
                   "ram_bytes": RAM_BYTES - int(seen["untouched_bytes"]),
                   "fps": round(float(seen["ticks_per_s"]) * on_time, 2)},
                  at_least={"fps": 60, "levels_cleared": 8,
                            "untouched_bytes": nano_rig.UNTOUCHED_BYTES},
                  at_most={"frames_wrong": 0, "frames_missed": 0, "notes_wrong": 0,
                           "cycles_worst": TICK_CYCLES, "pitch_error": nano_rig.PITCH_ERROR,
                           "flash_bytes": nano_rig.FLASH_BYTES})


def play() -> Result:
    """At 480x480, as on the AMOLED board."""
    program = frames.program(processors.XTENSA, "sewer", "sw_sewer")
    printed = processors.run(processors.XTENSA, program, frames.Scene("level6", 900).job())
    played = [frame for scene, frame in frames.read(printed) if scene == "play"]
    return Result({"checksum": frames.checksum(played), "xtensa_mean": frames.mean(played, "frame"),
                   "xtensa_worst": max(frame["frame"] for frame in played)})


def bake() -> Result:
    """Whole runs of the program, without the start-up that every command has."""
    assets = ROOT / "assets/sewer"
    jobs: dict[str, list[str | Path]] = {
        "tiles": ["tiles", assets / "tiles.png"], "starter": ["levels", assets / "starter.tmx"],
        "eight_levels": ["levels", *sorted(assets.glob("levels/*.tmx"))]}
    counts, crc = {}, 0
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, job in jobs.items():
            processors.output_of("valgrind", "--tool=callgrind", "--toggle-collect=main",
                                 "--callgrind-out-file=counts", BUILD / "afterglow", *job,
                                 "-o", "baked", folder=folder)
            counts[f"x86_{name}"] = int((folder / "counts").read_text().split()[-1])
            crc = zlib.crc32((folder / "baked").read_bytes(), crc)
    return Result({"checksum": f"{crc:08x}", **counts})


BENCHMARKS: Benchmarks = {
    "sewer.nano": lambda: nano("red"),
    "sewer.nano-128": lambda: nano("128x128,green"),
    "sewer.nano-random": lambda: nano("red", 24000),
    "sewer.play": play,
    "sewer.bake": bake,
}
