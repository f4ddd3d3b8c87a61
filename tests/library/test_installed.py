"""`cmake --install`, and the examples built from outside the tree against what it installed."""
import json
import os
import pathlib
import re
import shlex
import tempfile
import unittest

from PIL import Image

from browser import Browser
from building import STRICT, build_project, run
from program import GAMES, ROOT
from window import WindowTest


def setUpModule():
    global WORK, PREFIX, EXAMPLES, BRICKS
    scratch = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(scratch.cleanup)
    WORK = pathlib.Path(scratch.name)
    run("cmake", "--install", ROOT / "build", "--prefix", WORK / "first")
    PREFIX = (WORK / "first").rename(WORK / "moved since")
    EXAMPLES = PREFIX / "share/afterglow/examples"
    BRICKS = build_project(EXAMPLES / "bricks", WORK / "bricks",
                           f"-DCMAKE_PREFIX_PATH={PREFIX}") / "bricks"


def record_bricks(ticks):
    path = WORK / f"bricks-{ticks}.agr"
    run(BRICKS, "run", "--headless", "--bot", "--ticks", ticks, "--record", path)
    return path


def pkg_config(*arguments):
    folder = next(PREFIX.glob("lib*/**/pkgconfig"))
    return shlex.split(run("pkg-config", *arguments,
                           env={**os.environ, "PKG_CONFIG_PATH": str(folder)}))


class Library(unittest.TestCase):
    def test_nothing_installed_names_the_checkout(self):
        for path in [*PREFIX.rglob("*.cmake"), *PREFIX.rglob("*.pc")]:
            self.assertNotIn(f"{ROOT}/", path.read_text(), path)

    def test_every_manifest_has_the_programs_version(self):
        version = run(PREFIX / "bin/afterglow", "--version").split()[1]
        self.assertEqual(pkg_config("--modversion", "afterglow"), [version])
        self.assertEqual(json.loads((ROOT / "library.json").read_text())["version"], version)
        self.assertIn(f'version: "{version}"', (ROOT / "idf_component.yml").read_text())

    def test_the_game_records_and_makes_video(self):
        recording = record_bricks(300)
        run(BRICKS, "verify", recording)
        run(BRICKS, "render", recording, "--from", 290, "--size", 240, "-o", WORK / "bricks.gif")
        with Image.open(WORK / "bricks.gif") as film:
            self.assertEqual(film.n_frames, 5)
        self.assertIn("usage: bricks run", run(BRICKS, "run", "--help"))

    def test_the_game_is_the_same_in_a_browser(self):
        run("ninja", "-C", BRICKS.parent, "bricks-site")
        page = Browser(BRICKS.parent / "bricks-site")
        self.addCleanup(page.close)
        page.open()
        page.key("Space")
        page.until("game.value('best') > 0")
        page.screenshot("bricks")
        recording = record_bricks(120)
        self.assertEqual(page.hashes(recording), run(BRICKS, "hash", "--sound", recording))
        self.assertEqual(page.errors(), [])

    def test_the_panel_shows_the_desktops_picture_and_keeps_time(self):
        firmware = build_project(
            EXAMPLES / "st7789", WORK / "st7789", f"-DCMAKE_PREFIX_PATH={PREFIX}",
            f"-DBOARD={ROOT}/tests/library/st7789_board.c") / "firmware"
        last = WORK / "last.png"
        run(BRICKS, "render", record_bricks(300), "--frame", 299, "--size", 240, "-o", last)
        wanted = b"".join((r >> 3 << 11 | g >> 2 << 5 | b >> 3).to_bytes(2, "big")
                          for r, g, b in Image.open(last).convert("RGB").getdata())
        for megabits_per_s, frames_per_s in ((62, 60), (20, 21.7)):
            said = run("sh", "-c", f'"$0" {megabits_per_s} 300 2>&1 >shown', firmware, cwd=WORK)
            pictures, elapsed_us = map(int, said.split())
            self.assertEqual((WORK / "shown").read_bytes(), wanted)
            self.assertAlmostEqual(elapsed_us / 1e6, 5, delta=0.1)
            self.assertAlmostEqual(pictures / 5, frames_per_s, delta=1)

    def test_pkg_config_builds_the_game(self):
        (WORK / "games.c").write_text("""#include <afterglow/program.h>
            extern const ag_game bricks_game;
            const char ag_program_name[] = "bricks";
            const ag_game *const ag_program_games[] = {&bricks_game, NULL};""")
        run("cc", EXAMPLES / "bricks/bricks.c", WORK / "games.c", "-o", WORK / "by-hand",
            *pkg_config("--cflags", "--libs", "afterglow-player"))
        recording = record_bricks(120)
        self.assertEqual(run(WORK / "by-hand", "hash", recording), run(BRICKS, "hash", recording))

    def test_each_header_stands_alone_in_cpp_and_every_function_links(self):
        headers = sorted(PREFIX.glob("include/afterglow/*.h"))
        flags = ["-std=c++11", "-pedantic", *STRICT.split(), *pkg_config("--cflags", "afterglow")]
        for header in headers:
            (WORK / f"{header.stem}.cpp").write_text(f"#include <afterglow/{header.name}>\n")
        run("c++", *flags, "-fsyntax-only", *WORK.glob("*.cpp"))

        defined = run("nm", "--defined-only", "-g", next(PREFIX.rglob("libafterglow_engine.a")))
        declared = re.findall(r"^\w.*\b(ag_\w+)\(", "".join(map(pathlib.Path.read_text, headers)),
                              re.MULTILINE)
        functions = sorted(set(declared) & set(defined.split()))
        self.assertGreater(len(functions), 100)
        (WORK / "all.cc").write_text(
            "".join(f"#include <afterglow/{header.name}>\n" for header in headers) +
            "".join(f"auto *address_of_{name} = {name};\n" for name in functions) +
            'int main() { return ag_text_length(ag_format("%d", 123).chars) - 3; }\n')
        run("c++", *flags, WORK / "all.cc", "-o", WORK / "all", *pkg_config("--libs", "afterglow"))
        run(WORK / "all")


class Desktop(WindowTest):
    display = "1000x600x24"

    def test_the_desktop_entry_and_the_manual_are_sound(self):
        entry = PREFIX / "share/applications/afterglow.desktop"
        self.assertEqual(run("desktop-file-validate", entry), "")
        self.assertEqual(re.findall(r"Exec=afterglow run (\w+)", entry.read_text()), GAMES)
        self.assertTrue(list(PREFIX.glob("share/icons/hicolor/*/apps/afterglow.svg")))
        manual = PREFIX / "share/man/man6/afterglow.6"
        self.assertEqual(run("sh", "-c", 'groff -man -ww -z "$0" 2>&1', manual), "")
        for words in ("afterglow image PNG", ".B \\-\\-headless", ".B phantom"):
            self.assertIn(words, manual.read_text())
        self.assertNotRegex(manual.read_text(), r"\S   +\S")  # a column of --help, left as it was

    def test_the_launcher_starts_each_game_and_comes_back(self):
        self.game = self.start(PREFIX / "bin/afterglow")
        for name in GAMES:
            self.enter("games")
            self.do("key", "Return")
            self.enter(name)
            self.game.terminate()  # which SDL takes as the window being closed
            self.enter("games")
            self.do("key", "Down", "sleep", 0.1)
        self.do("key", "Return")
        self.assertEqual(self.game.wait(60), 0)

    def test_the_example_opens_its_window_with_no_command(self):
        self.game = self.start(BRICKS)
        self.enter("bricks")
        self.do("key", "space")
        self.until(lambda: (self.folder / "data/afterglow/bricks/save.ags").exists())
        self.do("key", "Escape")
        self.assertEqual(self.game.wait(60), 0)


unittest.main()
