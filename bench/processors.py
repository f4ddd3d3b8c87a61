"""Builds freestanding programs for several compilers and processors, and runs them."""
import fcntl
import hashlib
import os
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
# Named for its core's description, so that a change to that makes it, and its objects, again.
XTENSA_CORE = hashlib.sha1((ROOT / "bench/xtensa/core.c").read_bytes()).hexdigest()[:10]
XTENSA_GCC = BUILD / f"xtensa-gcc-{XTENSA_CORE}"
FLAGS = ("-std=c11", "-fno-math-errno", "-ffp-contract=off", f"-I{ROOT}/engine/include",
         f"-I{ROOT}/games", f"-I{ROOT}/bench")
Argument = str | Path


@dataclass(frozen=True)
class Processor:
    name: str
    compiler: tuple[Argument, ...]
    emulator: tuple[Argument, ...] = ()


GCC = Processor("gcc", ("gcc", "-O2"))
GCC_UNOPTIMISED = Processor("gcc-O0", ("gcc", "-O0"))
CLANG = Processor("clang", ("clang", "-O2"))
AARCH64 = Processor("aarch64", ("aarch64-linux-gnu-gcc", "-O2", "-static"), ("qemu-aarch64",))
XTENSA = Processor(
    "xtensa",
    (XTENSA_GCC / "xtensa-gcc", "-O2", "-ffreestanding", "-fno-schedule-insns",
     "-freorder-blocks", "-fno-tree-scev-cprop", "-fno-tree-slp-vectorize"),
    ("qemu-system-xtensa", "-M", "sim", "-cpu", "de233_fpu", "-display", "none", "-monitor", "none",
     "-serial", "none", "-semihosting", "-icount", "shift=6,sleep=off", "-kernel"))


def output_of(*command: Argument, folder: Path | None = None) -> str:
    environment = {**os.environ, "XTENSA_GNU_CONFIG": str(XTENSA_GCC / "core.so")}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True,
                          stdin=subprocess.DEVNULL)
    if done.returncode != 0:
        raise RuntimeError(f"{command[0]} failed:\n{done.stdout[-2000:]}{done.stderr[-4000:]}")
    return done.stdout


def engine_sources() -> list[Path]:
    return sorted(ROOT.glob("engine/**/*.c"))


def game_sources(game: str) -> list[Path]:
    """With the engine, and the tables that `./play build` baked for it."""
    return [*engine_sources(), *sorted(ROOT.glob(f"games/{game}/**/*.c")),
            *sorted(BUILD.glob(f"baked/{game}_*.c"))]


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _is_current(made: Path) -> bool:
    try:
        _, needs = made.with_suffix(".d").read_text().replace("\\\n", " ").split(": ", 1)
        paths = [Path(need.replace("\0", " ")) for need in needs.replace("\\ ", "\0").split()]
        return all(path.stat().st_mtime < made.stat().st_mtime for path in paths)
    except FileNotFoundError:
        return False


def _name_for(*parts: object) -> str:
    return hashlib.sha1(repr(parts).encode()).hexdigest()[:10]


def _compile(processor: Processor, source: Path, defines: Sequence[str], folder: Path) -> Path:
    flags = [*processor.compiler, *FLAGS]
    if source.is_relative_to(ROOT / "bench") or source.is_relative_to(ROOT / "tests"):
        flags += defines
    if source.stem.endswith("avx2") and not processor.emulator and os.uname().machine == "x86_64":
        flags.append("-mavx2")
    made = folder / f"{source.stem}-{_name_for(source, flags)}.o"
    if _is_current(made):
        return made
    flags += ["-MMD", "-MF", made.with_suffix(".d"), source]
    if processor is XTENSA:
        # This GCC stops at assembly, which is worth reading anyway.
        output_of(*flags, "-E" if source.suffix == ".S" else "-S", "-o", made.with_suffix(".s"))
        output_of("xtensa-lx106-elf-as", made.with_suffix(".s"), "-o", made)
    else:
        output_of(*flags, "-c", "-o", made)
    return made


def build(processor: Processor, sources: Sequence[Path], defines: Sequence[str] = ()) -> Path:
    """Adds portable/system.h's functions. `defines` reach the files in bench/ and tests/."""
    folder = BUILD / "portable" / processor.name
    own = ROOT / "bench/xtensa"
    with _alone_in(folder):
        if processor is XTENSA and not (XTENSA_GCC / "xtensa-gcc").exists():
            output_of(own / "get-gcc.sh", XTENSA_GCC)
        system = ([own / "start.S", own / "system_xtensa.c"] if processor is XTENSA
                  else [ROOT / "bench/portable/system_hosted.c"])
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            objects = list(pool.map(lambda source: _compile(processor, source, defines, folder),
                                    [*system, *sources]))
        program = folder / f"program-{_name_for(objects)}"
        draft = program.with_suffix(".part")
        if processor is XTENSA:
            output_of("xtensa-lx106-elf-ld", "--no-relax", "-z", "noexecstack",
                      "--no-warn-rwx-segments", "-T", own / "link.ld", *objects, "-o", draft)
        else:
            output_of(*processor.compiler, *objects, "-lm", "-o", draft)
        return draft.replace(program)


def run(processor: Processor, program: Path, given: bytes = b"") -> str:
    """`given` is what system_read_input reads."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "input").write_bytes(given)
        return output_of(*processor.emulator, program, folder=Path(scratch))


def count_x86(program: Path, given: bytes = b"") -> tuple[str, dict[str, int]]:
    """Runs under callgrind. Gives the output, and each function's instructions with those of its
    callees, counted inside the functions whose names start with measured_."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "input").write_bytes(given)
        printed = output_of("valgrind", "--tool=callgrind", "--toggle-collect=measured_*",
                            "--compress-strings=no", "--compress-pos=no",
                            "--callgrind-out-file=counts", program, folder=folder)
        counts: dict[str, int] = {}
        function = ""
        for line in (folder / "counts").read_text().splitlines():
            if line.startswith("fn="):
                function = line[3:]
            elif line[:1].isdigit() and " " in line:
                counts[function] = counts.get(function, 0) + int(line.split()[1])
        return printed, counts
