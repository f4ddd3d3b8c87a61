"""Lines, triangles, textures, sprites and text, beside SDL2's software renderer and pixman."""
import functools
import os

import processors
from report import Benchmarks, Result

PROGRAM = processors.BUILD / "bench/primitives"
ROUNDS = 200
# In the order of the jobs in primitives/work.h.
MOST_INSTRUCTIONS = {"lines": 555_000, "smooth-lines": 2_000_000, "triangles": 2_640_000,
                     "cube": 770_000, "add": 240_000, "text": 275_000}


def instructions(job: int, extra_seed: int) -> int:
    _, counts = processors.count_x86(PROGRAM, bytes([job, 1, extra_seed]))
    return counts["measured_submit"] + counts["measured_paint"]


def measure(job: int, target: int) -> Result:
    printed = processors.run(processors.GCC, PROGRAM, bytes([job, ROUNDS, 0]))
    peers = {name: (int(ns), int(pixels), checksum)
             for name, ns, pixels, checksum in map(str.split, printed.splitlines())}
    own_ns, own_pixels, checksum = peers.pop("afterglow")
    result = Result({"checksum": checksum, "pixels": own_pixels})
    for name, (ns, pixels, _) in peers.items():
        result.figures[f"{name}_pixels"] = pixels
        result.figures[f"times_as_fast_as_{name}"] = round(ns / own_ns, 2)
        result.at_least[f"times_as_fast_as_{name}"] = 2
    if os.uname().machine == "x86_64":
        result.figures["x86_mean"] = instructions(job, 0)
        result.figures["x86_other_seed"] = instructions(job, 77)
        result.at_most["x86_mean"] = target
    return result


BENCHMARKS: Benchmarks = {f"primitive.{name}": functools.partial(measure, job, target)
                          for job, (name, target) in enumerate(MOST_INSTRUCTIONS.items())}
