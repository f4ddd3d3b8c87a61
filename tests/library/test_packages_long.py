"""Packages made from a clone that is then removed, and the library through FetchContent."""
import shutil
import unittest

from building import build_project, run
from program import GAMES, ROOT, ProgramTest

FETCHING = f"""
cmake_minimum_required(VERSION 3.20)
project(bricks C)
include(FetchContent)
FetchContent_Declare(afterglow GIT_REPOSITORY {ROOT.as_uri()}
                     GIT_TAG {run("git", "rev-parse", "HEAD", cwd=ROOT).strip()})
FetchContent_MakeAvailable(afterglow)
"""


class Packages(ProgramTest):
    def test_the_packages_play_with_the_checkout_gone(self):
        clone = self.folder / "a clone"
        run("git", "clone", ROOT.as_uri(), clone)
        run(clone / "play", "package")
        run("dpkg", "--extract", next(clone.glob("build/packages/*.deb")), self.folder / "deb")
        shutil.unpack_archive(next(clone.glob("build/packages/*.tar.gz")), self.folder / "archive")
        shutil.rmtree(clone)
        programs = list(self.folder.glob("*/*/bin/afterglow"))
        self.assertEqual(len(programs), 2)
        for program in programs:
            for game in GAMES:
                played = self.folder / "played.agr"
                run(program, "run", game, "--headless", "--bot", "--ticks", 200, "--record", played)
                self.assertEqual(run(program, "hash", played),
                                 self.afterglow("hash", played).stdout)

    def fetching(self, rest, *options):
        shutil.copytree(ROOT / "examples", self.folder, dirs_exist_ok=True)
        (self.folder / "CMakeLists.txt").write_text(FETCHING + rest)
        return build_project(self.folder, self.folder / "build", *options)

    def test_fetch_content_gives_a_program_and_a_site(self):
        built = self.fetching("afterglow_program(bricks bricks_game bricks/bricks.c)")
        played = built / "played.agr"
        run(built / "bricks", "run", "--headless", "--bot", "--ticks", 99, "--record", played)
        self.assertEqual(len(run(built / "bricks", "hash", played).splitlines()), 99)
        run("ninja", "-C", built, "bricks-site")
        self.assertTrue((built / "bricks-site/afterglow.wasm").exists())

    def test_fetch_content_gives_the_engine_alone_with_no_other_library(self):
        built = self.fetching(f"""
            add_executable(firmware st7789/port.c bricks/bricks.c
                           "{ROOT}/tests/library/st7789_board.c")
            target_include_directories(firmware PRIVATE st7789)
            target_link_libraries(firmware afterglow::engine)""", "-DAFTERGLOW_DESKTOP=OFF",
                              "-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON")
        self.assertEqual(run("sh", "-c", '"$0" 62 9 | wc -c', built / "firmware"), "115200\n")


unittest.main()
