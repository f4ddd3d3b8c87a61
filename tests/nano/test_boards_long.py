"""Every panel through the whole game, and flashing through both of Arduino's bootloaders."""
import pathlib
import subprocess
import unittest

import nano_rig
from nano import STARTER, NanoTest
from program import ROOT

BOOTLOADERS = pathlib.Path("/usr/share/arduino/hardware/arduino/avr/bootloaders")


class Boards(NanoTest):
    def test_every_panel_with_random_play_in_every_level(self):
        for panel in nano_rig.PANELS:
            with self.subTest(panel):
                seen = self.assert_plays_as_the_desktop(nano_rig.build(self.folder, panel),
                                                        nano_rig.WHOLE_GAME_TICKS, monkey=12500)
                self.assertGreater(seen["deaths"], 0)

    def flash(self, bootloader, baud, *maps):
        image = nano_rig.build(self.folder, "red", *maps)["eeprom"].read_bytes()
        eeprom = self.folder / "eeprom"
        eeprom.touch()
        port = self.plug_in({"bootloader": BOOTLOADERS / bootloader, "eeprom": eeprom})
        done = subprocess.run([ROOT / "play", "device", "nano", "--port", port,
                               *(["--levels", *maps] if maps else [])],
                              capture_output=True, text=True, timeout=600)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn(f"at {baud} baud\nLoading", done.stderr)
        self.unplug()
        self.assertEqual(eeprom.read_bytes()[:len(image)], image)

    def test_the_new_bootloader(self):
        self.flash("optiboot/optiboot_atmega328.hex", 115200)

    def test_the_old_bootloader_with_levels_of_ones_own(self):
        self.flash("atmega/ATmegaBOOT_168_atmega328.hex", 57600, STARTER, STARTER)


unittest.main()
