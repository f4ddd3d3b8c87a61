"""Whole frames of a linked game on the board's processor, with the link doing its most."""
import itertools
import os
from concurrent.futures import ThreadPoolExecutor

import frames
import processors
from frames import Frame
from report import Benchmarks, Result

ROLLBACK_TICKS = 16
# A lone frame may take 1,900 thousand in the 11.52 ms of the panel's wire. A tick is longer.
WHOLE_TICK = round(1_900_000 * (1000 / 60) / 11.52, -3)
SNAPSHOTS_MOST_BYTES = 10 * 1024
# As delay and burst, in ticks: always at the limit, and then a whole rollback confirmed at once.
WIRES = ((ROLLBACK_TICKS + 4, 1), (0, ROLLBACK_TICKS + 4))


def fights(game: str, symbol: str, seeds: range) -> list[Frame]:
    sources = [processors.ROOT / "bench/link/rollback.c", *processors.game_sources(game)]
    program = processors.build(processors.XTENSA, sources, [f"-DGAME={symbol}"])

    def play(job: bytes) -> list[tuple[str, Frame]]:
        return frames.read(processors.run(processors.XTENSA, program, job))

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = pool.map(play, (bytes([seed, *WIRES[seed % 2]]) for seed in seeds))
    return [frame for scene, frame in itertools.chain(*runs) if scene in ("fight", "wall")]


def rollback(game: str, symbol: str, seeds: range) -> Result:
    played = fights(game, symbol, seeds)

    def most(*names: str) -> int:
        return max(sum(frame[name] for name in names) for frame in played)

    deep = [frame for frame in played if frame["rerun"] >= ROLLBACK_TICKS - 1]
    return Result({"checksum": frames.checksum(played),
                   "frames": len(played),
                   "most_rerun": most("rerun"),
                   "most_confirmed": most("confirmed"),
                   "xtensa_mean": frames.mean(deep, "frame"),
                   "xtensa_worst": most("frame"),
                   "xtensa_worst_with_sound": most("frame", "sound"),
                   "xtensa.update": frames.mean(deep, "update"),
                   "xtensa.update_worst": most("update"),
                   "packet_bytes": most("packet_bytes"),
                   "snapshot_bytes": most("snapshot_bytes"),
                   "ram_bytes": 2 * most("snapshot_bytes") + most("session_bytes")},
                  at_least={"most_rerun": ROLLBACK_TICKS, "most_confirmed": ROLLBACK_TICKS},
                  at_most={"xtensa_worst_with_sound": int(WHOLE_TICK),
                           "ram_bytes": SNAPSHOTS_MOST_BYTES})


BENCHMARKS: Benchmarks = {
    "link.phantom": lambda: rollback("phantom", "ph_game", range(6)),
    "link.tanks": lambda: rollback("tanks", "tk_game", range(2)),
}
