"""The test card with scanlines on, over one turn of the cube. The targets are for drawing the
stored picture, as the original's times are, so doubling its columns is shown apart."""
import frames
import processors
from frames import Frame
from report import Benchmarks, Result

HOLD_ON, USUAL_INTENSITY = 2, 112
BY_INKS, BY_PASS = 0, 1
FULL, FIELD, HALF_PACKED = 0, 2, 5
AFFINE, PERSPECTIVE, LIT, COLOURED = range(4)


def play(method: int, layout: int, cube: int = AFFINE, labels: bool = False,
         game: str = "tc_game") -> list[Frame]:
    """The first picture may make stripes for its layout, and is left out."""
    sources = [processors.ROOT / "bench/testcard/fields.c", *processors.game_sources("testcard")]
    program = processors.build(processors.XTENSA, sources, [f"-DGAME={game}"])
    job = bytes([HOLD_ON, USUAL_INTENSITY, method, layout, cube, not labels])
    return [frame for _, frame in frames.read(processors.run(processors.XTENSA, program, job))[1:]]


def result(method: int, layout: int, target: int) -> Result:
    played = [{**frame, "drawing": frame["frame"] - frame["scan_out"]}
              for frame in play(method, layout)]
    return Result({"checksum": frames.checksum(played),
                   "xtensa_mean": frames.mean(played, "drawing"),
                   "xtensa_worst": max(frame["drawing"] for frame in played),
                   "xtensa_with_scan_out": frames.mean(played, "frame"),
                   "xtensa_with_scan_out_and_labels":
                       frames.mean(play(method, layout, labels=True), "frame"),
                   "dropped_items": sum(frame["dropped"] for frame in played)},
                  at_most={"xtensa_mean": target, "dropped_items": 0})


def others() -> Result:
    played = {"perspective": play(BY_INKS, FULL, PERSPECTIVE), "lit": play(BY_INKS, FULL, LIT),
              "colours": play(BY_INKS, FULL, COLOURED), "full_width_field": play(BY_INKS, FIELD),
              "square": play(BY_INKS, FULL, game="tc_square_game")}
    return Result({"checksum": frames.checksum([frame for run in played.values() for frame in run]),
                   **{f"xtensa_{name}": frames.mean(run, "frame") for name, run in played.items()}})


BENCHMARKS: Benchmarks = {
    "testcard.full": lambda: result(BY_INKS, FULL, 750_000),
    "testcard.field": lambda: result(BY_INKS, HALF_PACKED, 220_000),
    "testcard.full-pass": lambda: result(BY_PASS, FULL, 1_400_000),
    "testcard.field-pass": lambda: result(BY_PASS, HALF_PACKED, 550_000),
    "testcard.others": others,
}
