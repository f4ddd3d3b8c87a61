"""PHANTOM's frames, sound and balance."""
import functools
import itertools
import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import frames
import processors
from frames import Frame, Scene
from report import Benchmarks, Figure, Result

SCENES = {
    "fight": Scene("fight", 1800),
    "wall": Scene("wall", 600),
    "course": Scene("course", 600),
    "title": Scene("title", 600, holds={"menu.screen": 0}),
}
LOAD = ("line_pixels", "smooth_line_pixels", "canopy_pixels", "glyphs")
WORST_FRAME = 1_900_000
X86_PAINTERS = {"sky": ("sky",), "glow": ("glow",), "points": ("point",), "glyphs": ("glyph",),
                "lines": ("shallow_line", "steep_line", "shallow_crisp_line", "steep_crisp_line"),
                "fills": ("trapezoid", "plain_trapezoid")}


@functools.cache
def program(processor: processors.Processor) -> Path:
    return frames.program(processor, "phantom", "ph_game",
                          [processors.ROOT / "bench/phantom/missiles.c"],
                          ["-DEXTRA_FIGURE=missiles_in_flight"])


def play(scene: Scene, by_stage: bool = False) -> list[tuple[str, Frame]]:
    return frames.read(processors.run(processors.XTENSA, program(processors.XTENSA),
                                      scene.job(by_stage)))


@functools.cache
def on_xtensa(name: str) -> list[Frame]:
    """The first frame makes the sky, and is left out: waits.start measures it."""
    return [frame for _, frame in play(SCENES[name], by_stage=True)[1:]]


def on_x86(scene: Scene, checksum: str) -> dict[str, Figure]:
    printed, counts = processors.count_x86(program(processors.GCC), scene.job())
    if frames.checksum([frame for _, frame in frames.read(printed)[1:]]) != checksum:
        raise RuntimeError("x86 and Xtensa drew different frames")
    _, first = processors.count_x86(program(processors.GCC), Scene(scene.name, 1).job())

    def per_frame(*names: str) -> int:
        return sum(counts.get(name, 0) - first.get(name, 0) for name in names) // (scene.ticks - 1)

    return {"x86_mean": per_frame("measured_update", "measured_submit", "measured_paint"),
            **{f"x86.{part}": per_frame(f"measured_{part}")
               for part in ("update", "submit", "paint")},
            **{f"x86.paint.{stage}": per_frame(*(f"ag_paint_{name}" for name in names))
               for stage, names in X86_PAINTERS.items()}}


def scene_result(name: str, target: int) -> Result:
    played = on_xtensa(name)
    stages = [key for key in played[0] if key.split(".")[0] in ("update", "submit", "paint")]
    return Result({"checksum": frames.checksum(played),
                   "xtensa_mean": frames.mean(played, "frame"),
                   "xtensa_worst": max(frame["frame"] for frame in played),
                   **{f"xtensa.{key}": frames.mean(played, key) for key in stages
                      if frames.mean(played, key)},
                   **{key: frames.mean(played, key) for key in LOAD}},
                  at_most={"xtensa_mean": target, "xtensa_worst": WORST_FRAME})


def fight() -> Result:
    result = scene_result("fight", 1_390_000)
    played = on_xtensa("fight")
    busy = sum(frame["extra"] >= 2 for frame in played)
    result.figures["two_missiles_percent"] = 100 * busy // len(played)
    result.at_least = {"line_pixels": 9400, "canopy_pixels": 37_000, "glyphs": 40,
                       "two_missiles_percent": 51}
    if os.uname().machine == "x86_64":
        result.figures.update(on_x86(SCENES["fight"], str(result.figures["checksum"])))
        result.at_most["x86_mean"] = 910_000
    return result


def sound() -> Result:
    with_music = on_xtensa("fight")
    without = [frame for _, frame in play(Scene("fight", 1800, holds={"set.music_volume": 0}))]
    return Result({"checksum": frames.checksum(with_music, "sound_hash"),
                   "xtensa_mean": 60 * frames.mean(with_music, "sound"),
                   "xtensa_without_music": 60 * frames.mean(without, "sound")},
                  at_most={"xtensa_mean": 5_800_000, "xtensa_without_music": 3_900_000})


def hard_scenes() -> dict[str, Scene]:
    """Every ship in every arena, with skies and shading in turn, and the special moments."""
    first_seed = int(os.environ.get("AFTERGLOW_BENCH_SEED", "7000"))
    scenes = {}
    for seed, (ship, arena) in enumerate(itertools.product(range(4), range(3)), first_seed):
        holds = {"setup.ship": ship, "setup.ship 1": (ship + arena) % 4, "setup.arena": arena,
                 "sortie.sky": (ship + arena) % 3, "set.flat_shading": seed % 2}
        scenes[f"ship{ship}.arena{arena}"] = Scene("fight", 1200, seed, holds)
        scenes[f"arrival.ship{ship}"] = Scene("launch", 420, seed, {"setup.ship": ship})
    scenes["rear_view"] = Scene("fight", 900, first_seed, {"hands.looking_back": 1})
    scenes["close_explosion"] = Scene("kill", 1500, first_seed)
    scenes["bracket"] = Scene("bracket", 55, first_seed)
    scenes["pause"] = Scene("pause", 30, first_seed)
    return scenes


def worst() -> Result:
    scenes = hard_scenes()
    program(processors.XTENSA)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        played = dict(zip(scenes, pool.map(play, scenes.values())))
    # A change of scene may make a sky, which waits.start measures.
    steady = {name: [frame for (before, _), (scene, frame) in itertools.pairwise(run)
                     if scene == before or {scene, before} == {"fight", "wall"}]
              for name, run in played.items()}
    every = list(itertools.chain(*steady.values()))
    return Result({"checksum": frames.checksum(every),
                   "xtensa_worst": max(frame["frame"] for frame in every),
                   "dropped_items": sum(frame["dropped"] for frame in every),
                   "most_items": max(frame["items"] for frame in every),
                   **{name: max(frame["frame"] for frame in run) for name, run in steady.items()}},
                  at_most={"xtensa_worst": WORST_FRAME, "dropped_items": 0})


def balance() -> Result:
    figures = json.loads(processors.output_of(processors.BUILD / "bench/phantom-balance").lower())
    wins = [key for key in figures if key.endswith("_wins_percent") and "tiers" not in key]
    return Result(figures,
                  at_least={**dict.fromkeys(wins, 42), "duels": 2000, "median_s": 45,
                            "within_five_minutes_percent": 99, "two_tiers_up_wins_percent": 75,
                            "straight_hit_percent": 95},
                  at_most={**dict.fromkeys(wins, 58), "median_s": 120,
                           "wall_percent": 5, "slow_break_hit_percent": 30})


BENCHMARKS: Benchmarks = {
    "phantom.fight": fight,
    "phantom.wall": lambda: scene_result("wall", 1_500_000),
    "phantom.course": lambda: scene_result("course", 1_340_000),
    "phantom.title": lambda: scene_result("title", 700_000),
    "phantom.sound": sound,
    "phantom.worst": worst,
    "phantom.balance": balance,
}
