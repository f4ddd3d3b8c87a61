"""For the benchmark: time_frames.py RECORDING SIZE prints, as JSON, what Chromium and the desktop
program take to hash the same frames, and the hashes."""
import json
import pathlib
import subprocess
import sys
import time

from browser import Browser
from program import AFTERGLOW, ROOT

TRIES = 5


def timed(work):
    began_s = time.perf_counter()
    made = work()
    return time.perf_counter() - began_s, made


def main(recording, size_px):
    page = Browser(ROOT / "build/site")
    try:
        page.open("?game=phantom&scene=settings")
        page.run("site.stage.present(undefined);")
        command = [AFTERGLOW, "hash", "--sound", "--threads", "1", "--size", size_px, recording]
        tries = [(timed(lambda: page.hashes(pathlib.Path(recording), int(size_px))),
                  timed(lambda: subprocess.check_output(command, text=True))) for _ in range(TRIES)]
    finally:
        page.close()
    (browser_s, hashes), (desktop_s, wanted) = map(min, zip(*tries))
    if hashes != wanted:
        sys.exit("the browser's frames are not the desktop's")
    print(json.dumps({"browser_s": browser_s, "desktop_s": desktop_s, "hashes": hashes}))


main(*sys.argv[1:])
