"""What a user waits for. These are times, so run them on an idle machine."""
import json
import os
import subprocess
import tempfile
import time
import zlib
from dataclasses import dataclass
from pathlib import Path

import processors
from frames import Scene
from report import Benchmarks, Figure, Result
from suites import phantom

MINUTE_TICKS = 3600
BOARD_INSTRUCTIONS_PER_S = 240e6 / 1.3


@dataclass
class Run:
    seconds: float
    processor_seconds: float
    peak_mb: int
    output: bytes


def afterglow(folder: str, *arguments: object) -> Run:
    """With SDL's stand-ins for a display and a sound card."""
    began = time.perf_counter()
    done = subprocess.run(
        ["time", "-f", "%U %S %M", processors.BUILD / "afterglow", *map(str, arguments)],
        cwd=folder, capture_output=True, check=True,
        env={**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy",
             "XDG_DATA_HOME": folder})
    user_s, system_s, peak_kb = map(float, done.stderr.split()[-3:])
    return Run(round(time.perf_counter() - began, 3), user_s + system_s, round(peak_kb / 1024),
               done.stdout)


def record(folder: str, minutes: int) -> Path:
    path = Path(folder, f"{minutes}.agr")
    afterglow(folder, "run", "phantom", "--scene", "fight", "--bot", "--headless", "--seed", 5,
              "--ticks", minutes * MINUTE_TICKS, "--record", path)
    return path


def start() -> Result:
    figures: dict[str, Figure] = {}
    with tempfile.TemporaryDirectory() as folder:
        for game in ("phantom", "tanks", "sewer", "testcard"):
            figures[f"first_frame_s.{game}"] = afterglow(folder, "run", game, "--ticks", 1).seconds
        short, long = (afterglow(folder, "run", "phantom", "--scene", "pause", "--ticks", ticks)
                       for ticks in (60, 360))
        figures["paused_processor_percent"] = round(
            100 * (long.processor_seconds - short.processor_seconds)
            / (long.seconds - short.seconds), 1)
        figures["bake_canopy_s"] = afterglow(
            folder, "canopy", processors.ROOT / "assets/canopy/aegis.png", "-o", "a.c").seconds
        checksum = zlib.crc32(Path(folder, "a.c").read_bytes())
    for sky, name in enumerate(("nebula", "galaxy", "cluster")):
        _, frame = phantom.play(Scene("fight", 1, holds={"sortie.sky": sky}))[0]
        figures[f"board_sky_s.{name}"] = round(frame["submit"] / BOARD_INSTRUCTIONS_PER_S, 3)
    return Result({"checksum": f"{checksum:08x}", **figures},
                  at_most={name: 0.25 if "sky" in name else 0.3
                           for name in figures if "_s." in name})


def drawing() -> Result:
    with tempfile.TemporaryDirectory() as folder:
        path = record(folder, 30)
        times = json.loads(
            processors.output_of(processors.BUILD / "bench/phantom-desktop-times", path))
        data = path.read_bytes()
    small, large = times["frame_ms.480.threads1"], times["frame_ms.1440.threads1"]
    return Result({"checksum": f"{zlib.crc32(data):08x}", **times,
                   "recording_bytes_a_frame": round(len(data) / (30 * MINUTE_TICKS), 2),
                   "times_real_time": round(1000 / 60 / times["frame_ms.480.threads2"]),
                   "two_threads_ratio.1440": round(large / times["frame_ms.1440.threads2"], 2),
                   "cost_of_nine_times_the_pixels": round(large / small, 1)},
                  at_most={"longest_seek_ms": 200, "recording_bytes_a_frame": 8,
                           "cost_of_nine_times_the_pixels": 9},
                  at_least={"times_real_time": 50, "two_threads_ratio.1440": 1.6})


def commands() -> Result:
    """Time should be in proportion to a recording's length, and memory flat."""
    figures: dict[str, Figure] = {}
    with tempfile.TemporaryDirectory() as folder:
        for minutes in (1, 30):
            path = record(folder, minutes)
            runs = {"hash": afterglow(folder, "hash", path)}
            Path(folder, "hashes").write_bytes(runs["hash"].output)
            runs["verify"] = afterglow(folder, "verify", path, "--baseline", "hashes")
            runs["render_wav"] = afterglow(folder, "render", path, "-o", "out.wav")
            runs["render_last_png"] = afterglow(folder, "render", path, "-o", "out.png",
                                                "--frame", minutes * MINUTE_TICKS - 1)
            if minutes == 1 or os.environ.get("AFTERGLOW_BENCH_LONG"):
                runs["render_mp4"] = afterglow(folder, "render", path, "-o", "out.mp4")
            for name, run in runs.items():
                figures[f"{name}.{minutes}min_s"] = run.seconds
                figures[f"{name}.{minutes}min_mb"] = run.peak_mb
    return Result({"checksum": f"{zlib.crc32(runs['hash'].output):08x}",
                   **dict(sorted(figures.items()))})


BENCHMARKS: Benchmarks = {"waits.start": start, "waits.drawing": drawing,
                          "waits.commands": commands}
