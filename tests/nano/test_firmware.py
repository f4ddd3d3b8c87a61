"""The real firmware in simavr, on models of its panel and EEPROM."""
import subprocess
import unittest

import nano_rig
from nano import STARTER, NanoTest
from program import ROOT

HEADLINE_PX, TITLE_NAME_PX = 50, 47
RIGHT, JUMP = 2, 16


class Firmware(NanoTest):
    def test_the_whole_game_is_the_desktops_and_its_progress_is_saved(self):
        board = nano_rig.build(self.folder, "red")
        board["saves"] = self.folder / "saves"
        board["saves"].touch()
        seen = self.assert_plays_as_the_desktop(board, nano_rig.WHOLE_GAME_TICKS, monkey=1500)
        self.assertEqual(seen["levels_cleared"], 8)
        self.run_board(board, seconds=2)
        self.assert_glass_says("BEST 13/13", TITLE_NAME_PX + 9)

    def test_a_square_panel_with_offsets_and_the_larger_memory(self):
        board = nano_rig.build(self.folder, "128x128,green")
        self.assert_plays_as_the_desktop(board, 1200, monkey=1000)

    def test_the_judge_sees_a_panel_that_is_one_pixel_out(self):
        seen = self.run_board(nano_rig.build(self.folder, "green"), panel="160,162,1,1,1",
                              recording=nano_rig.record(self.folder, 20))
        self.assertEqual(seen["frames_wrong"], 20)

    def test_each_fault_of_the_eeprom_has_its_message(self):
        board = nano_rig.build(self.folder, "red")
        good = board["eeprom"].read_bytes()
        self.afterglow("levels", STARTER, "-o", "other.bin")
        for image, settings, words in (
                (good, {"eeprom": None}, "NO EEPROM"), (b"", {}, "EEPROM IS BLANK"),
                (good[:9000] + bytes([good[9000] ^ 1]) + good[9001:], {}, "LEVELS DAMAGED"),
                (good[:4] + b"\2" + good[5:], {}, "LEVELS TOO NEW"),
                ((self.folder / "other.bin").read_bytes(), {}, "TILES DIFFER"),
                (good, {"unplug": 5, "buttons": JUMP | RIGHT}, "NO EEPROM")):
            with self.subTest(words, **settings):
                board["eeprom"].write_bytes(image)
                self.assertTrue(self.run_board(board, seconds=5, **settings)["complained"])
                self.assert_glass_says(words, HEADLINE_PX)

    def test_the_eeprom_is_found_at_any_address_and_on_a_stuck_bus(self):
        board = nano_rig.build(self.folder, "red")
        for settings in {"address": 0x50}, {"address": 0x57}, {"stuck": 7}:
            self.assertFalse(self.run_board(board, seconds=2, **settings)["complained"])
            self.assert_glass_says("DOWN THE DRAIN", TITLE_NAME_PX)

    def test_levels_load_over_the_serial_port_and_a_failure_says_why(self):
        board = nano_rig.build(self.folder, "red", STARTER)
        image = board["eeprom"].read_bytes()
        board["eeprom"].write_bytes(b"")
        for settings, words in ({"eeprom": None}, "finds no EEPROM"), ({"protected": 1}, "WP low"):
            self.refused("levels", STARTER, "--port", self.plug_in(board, **settings),
                         saying=[words])
            self.unplug()
        self.afterglow("levels", STARTER, "--port", self.plug_in(board))
        self.assertGreaterEqual(self.unplug()["untouched_bytes"], nano_rig.UNTOUCHED_BYTES)
        self.assertEqual(board["eeprom"].read_bytes()[:len(image)], image)
        self.run_board(board, seconds=2)
        self.assert_glass_says("MY FIRST LEVEL", TITLE_NAME_PX)

    def test_the_device_command_refuses_what_it_cannot_do(self):
        for options, status, words in (([], 1, "no such serial port"),
                                       (["--panel", "Blue"], 2, '"blue" is not'),
                                       (["--panel=column=2"], 2, "lines=162"),
                                       (["--levels"], 2, "needs a value")):
            done = subprocess.run([ROOT / "play", "device", "nano", "--port", self.folder / "none",
                                   *options], capture_output=True, text=True)
            self.assertEqual((done.returncode, done.stderr.count("\n")), (status, 1))
            self.assertIn(words, done.stderr)


unittest.main()
