"""The command line's manners, and `run` without a window."""
import json
import re
import unittest

from program import ProgramTest


class Commands(ProgramTest):
    def test_version_and_help_for_every_command(self):
        self.assertRegex(self.afterglow("--version").stdout, r"^afterglow \d+\.\d+\.\d+\n$")
        commands = self.afterglow("--help").stdout.split("\n\n")[1]
        names = re.findall(r"^  (\w+) ", commands, re.MULTILINE)
        self.assertLessEqual({"run", "replay", "render", "hash", "verify", "cost", "canopy"},
                             set(names))
        for name in names:
            self.assertIn(f"afterglow {name}", self.afterglow(name, "--help").stdout)

    def test_wrong_usage_names_the_cause(self):
        for arguments, words in ((["fly"], "fly"), (["run", "chess"], "phantom"),
                                 (["run", "--colour"], "--colour"), (["hash"], "FILE"),
                                 (["run", "--seed", "many"], "--seed"),
                                 (["run", "--seed"], "--seed"),
                                 (["run", "phantom", "--size", 100], "240 to 2160"),
                                 (["run", "--scene", "attic"], "--scene list"),
                                 (["render", "f.agr", "-o", "f.avi"], ".mp4")):
            with self.subTest(arguments):
                self.refused(*arguments, saying=[words], status=2)

    def test_no_display_points_to_headless_and_spoils_nothing(self):
        (self.folder / "old.agr").write_text("precious")
        self.refused("run", "phantom", "--record", "old.agr", saying=["--headless"])
        self.assertEqual((self.folder / "old.agr").read_text(), "precious")

    def test_every_scene_starts_and_draws_at_the_least_size(self):
        scenes = self.afterglow("run", "PHANTOM", "--scene", "list").stdout.split()
        self.assertLessEqual({"title", "course", "fight", "wall"}, set(scenes))
        for scene in scenes:
            hashes = self.afterglow("hash", self.record("f.agr", "--scene", scene, ticks=2),
                                    "--size", 240).stdout
            self.assertEqual(hashes.count("\n"), 2)

    def test_any_bands_threads_or_kernels_draw_the_same(self):
        fight = self.record("f.agr", "--scene", "fight", ticks=20)
        for size in 480, 251, 1000:
            usual = self.afterglow("hash", fight, "--size", size).stdout
            self.assertEqual(len({line.split()[2] for line in usual.splitlines()}), 20)
            for way in (["--band-rows", 8], ["--band-rows", 1], ["--threads", 1], ["--scalar"]):
                self.assertEqual(self.afterglow("hash", fight, "--size", size, *way).stdout, usual)

    def test_cost_keeps_scenes_apart(self):
        flight = self.record("f.agr", "--scene", "versus", ticks=70)
        costs = json.loads(self.afterglow("cost", flight, "--json").stdout)
        self.assertEqual(set(costs), {"versus", "launch"})
        self.assertIn("worst", self.afterglow("cost", flight).stdout)

    def test_a_full_disk_is_an_error(self):
        self.refused("run", "--headless", "--ticks", 100, "--record", "/dev/full",
                     saying=["/dev/full", "No space"])


unittest.main()
