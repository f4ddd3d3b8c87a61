"""Plays a game's scene through portable/frames.c, and reads its figures."""
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import processors

Frame = dict[str, int]


@dataclass(frozen=True)
class Scene:
    name: str
    ticks: int
    seed: int = 1
    holds: Mapping[str, int] = field(default_factory=dict)  # by script field, as NAME or NAME INDEX

    def job(self, by_stage: bool = False) -> bytes:
        holds = [f"{name if ' ' in name else name + ' 0'} {value}"
                 for name, value in self.holds.items()]
        return " ".join([self.name, str(self.seed), str(self.ticks), str(int(by_stage)),
                         *holds]).encode()


def program(processor: processors.Processor, game: str, symbol: str,
            extra: Sequence[Path] = (), defines: Sequence[str] = ()) -> Path:
    sources = [processors.ROOT / "bench/portable/frames.c", *processors.game_sources(game), *extra]
    return processors.build(processor, sources, [f"-DGAME={symbol}", *defines])


def read(printed: str) -> list[tuple[str, Frame]]:
    """Each frame's scene and figures. `frame` is the sum of update, submit and paint."""
    frames = []
    for line in printed.splitlines():
        scene, *pairs = line.split()
        frame = {name: int(value) for name, value in (pair.split("=") for pair in pairs)}
        frame["frame"] = frame["update"] + frame["submit"] + frame["paint"]
        frames.append((scene, frame))
    return frames


def mean(frames: Sequence[Frame], name: str) -> int:
    return round(sum(frame[name] for frame in frames) / len(frames))


def checksum(frames: Sequence[Frame], name: str = "hash") -> str:
    return f"{zlib.crc32(repr([frame[name] for frame in frames]).encode()):08x}"
