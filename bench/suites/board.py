"""PHANTOM on the AMOLED board: a model of ports/esp32s3/core/display.c, on one core."""
import functools
from collections import deque
from collections.abc import Sequence

import frames
import processors
from frames import Frame
from report import Benchmarks, Result
from suites import phantom

US_PER_INSTRUCTION = 1.3 / 240
TRANSACTION_US = 26  # charged to the wire and to the processor alike
BUFFERS = 3
HEADER_CLOCKS = 32
RANGE_CLOCKS = HEADER_CLOCKS + 4 * 8
ROW_CLOCKS = 480 * 4


def frame_times_us(played: Sequence[Frame], mhz: int) -> list[float]:
    """From the end of one frame on the wire to the end of the next, with no cap on the rate."""
    core_us = wire_us = 0.0
    buffers_free_us = deque([0.0] * BUFFERS)
    times = []

    def send(clocks: float) -> None:
        nonlocal core_us, wire_us
        wire_us = max(wire_us, core_us) + TRANSACTION_US + clocks / mhz
        core_us += TRANSACTION_US

    for frame in played:
        last_us = wire_us
        core_us += (frame["update"] + frame["submit"]) * US_PER_INSTRUCTION
        send(RANGE_CLOCKS)
        send(RANGE_CLOCKS)
        bands = [(int(key.split(".")[1]), instructions) for key, instructions in frame.items()
                 if key.startswith("band")]
        for number, (rows, instructions) in enumerate(bands):
            core_us += frame[f"chores{number}"] * US_PER_INSTRUCTION
            core_us = max(core_us, buffers_free_us.popleft()) + instructions * US_PER_INSTRUCTION
            send(HEADER_CLOCKS + rows * ROW_CLOCKS)
            buffers_free_us.append(wire_us)
        times.append(wire_us - last_us)
    return times[1:]  # the first fills the pipeline


def rate(times_us: Sequence[float]) -> float:
    return round(1e6 * len(times_us) / sum(times_us), 2)


@functools.cache
def memory() -> dict[str, int]:
    root = processors.ROOT
    program = processors.build(
        processors.XTENSA, [root / "bench/board/memory.c", *processors.game_sources("phantom")],
        [f"-I{root}/drivers", f"-I{root}/ports/esp32s3/core"])
    lines = processors.run(processors.XTENSA, program).splitlines()
    return {name: int(value) for name, value in map(str.split, lines)}


def scene(name: str) -> Result:
    program = frames.program(processors.XTENSA, "phantom", "ph_game",
                             [processors.ROOT / "ports/esp32s3/core/chores.c"],
                             ["-DFIRMWARE_BANDS"])
    printed = processors.run(processors.XTENSA, program, phantom.SCENES[name].job())
    played = [frame for _, frame in frames.read(printed)[1:]]
    times = frame_times_us(played, 80)
    spare = memory()["ram_bytes"] - sum(value for key, value in memory().items()
                                        if key.startswith("ram."))
    return Result({"checksum": frames.checksum(played),
                   "fps": rate(times),
                   "fps_slowest_frame": rate([max(times)]),
                   "busy_percent_at_60": round(frames.mean(played, "frame") * US_PER_INSTRUCTION
                                               * 60 / 1e4),
                   "fps_at_40_mhz": rate(frame_times_us(played, 40)),
                   **memory(), "ram.spare": spare},
                  at_least={"fps": 83, "fps_slowest_frame": 60, "ram.spare": 0},
                  at_most={"ram_bytes": 160 * 1024})


BENCHMARKS: Benchmarks = {
    "board.fight": lambda: scene("fight"),
    "board.wall": lambda: scene("wall"),
}
