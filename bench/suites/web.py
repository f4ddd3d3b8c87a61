"""The site's size, and a fight in Chromium beside the same fight in the desktop program."""
import gzip
import json
import tempfile
import zlib

from processors import BUILD, ROOT, output_of
from report import Benchmarks, Result

TICKS = 600


def site() -> Result:
    output_of(ROOT / "ports/web/check.sh")
    files = [path.read_bytes() for path in sorted(BUILD.glob("site/*"))]
    return Result({"checksum": f"{zlib.crc32(b''.join(files)):08x}",
                   "bytes": sum(map(len, files)),
                   "compressed_bytes": sum(len(gzip.compress(file)) for file in files)},
                  at_most={"compressed_bytes": 500_000})


def fight(size_px: int) -> Result:
    output_of(ROOT / "ports/web/check.sh")
    with tempfile.TemporaryDirectory() as folder:
        recording = f"{folder}/fight.agr"
        output_of(BUILD / "afterglow", "run", "phantom", "--scene", "fight", "--seed", "1", "--bot",
                  "--headless", "--ticks", str(TICKS), "--record", recording)
        timed = json.loads(output_of("env", f"PYTHONPATH={ROOT}/tests", "/usr/bin/python3", "-B",
                                     ROOT / "tests/web/time_frames.py", recording, str(size_px)))
    return Result({"checksum": f"{zlib.crc32(timed['hashes'].encode()):08x}",
                   "times_the_desktops_time": round(timed["browser_s"] / timed["desktop_s"], 2),
                   "fps": round(TICKS / timed["browser_s"])})


BENCHMARKS: Benchmarks = {
    "web.site": site,
    "web.fight": lambda: fight(480),
    "web.fight-phone": lambda: fight(1170),
}
