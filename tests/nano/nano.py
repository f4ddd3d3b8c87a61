"""What the Nano's tests share."""
import json
import pathlib
import re
import subprocess

from PIL import Image

import nano_rig
from program import AFTERGLOW, ROOT, ProgramTest

RIG = pathlib.Path(AFTERGLOW).with_name("nano-rig")
STARTER = ROOT / "assets/sewer/starter.tmx"
LETTERS = {tuple(json.loads(f"[{columns}]")): letter for letter, columns in re.findall(
    r"\['\\?(.)' - ' '\] = \{(.*?)\}", (ROOT / "games/sewer/content/art.c").read_text())}


class NanoTest(ProgramTest):
    def run_board(self, board, **settings):
        seen = nano_rig.run(RIG, {**board, "picture": self.folder / "glass.png", **settings})
        self.assertEqual(seen["fault"], "")
        self.assertGreaterEqual(seen["untouched_bytes"], nano_rig.UNTOUCHED_BYTES)
        return seen

    def assert_plays_as_the_desktop(self, board, ticks, *options, **settings):
        seen = self.run_board(board, recording=nano_rig.record(self.folder, ticks, *options),
                              **settings)
        self.assertEqual(seen["frames"], ticks + settings.get("monkey", 0))
        for fault in "frames_wrong", "frames_missed", "overdrawn_pixels", "notes_wrong":
            self.assertEqual(seen[fault], 0, seen)
        self.assertGreater(seen["notes_measured"], ticks / 3)
        self.assertLess(seen["pitch_error"], nano_rig.PITCH_ERROR)
        self.assertAlmostEqual(seen["ticks_per_s"], 60, delta=0.01)
        self.assertLessEqual(seen["flash_bytes"], nano_rig.FLASH_BYTES)
        return seen

    def assert_glass_says(self, words, top_px):
        """Reads the label that has this top, in the middle of a 160x128 panel's view."""
        left = 16 + (144 - 6 * len(words) - 3) // 2 + 2
        with Image.open(self.folder / "glass.png") as glass:
            columns = [sum((max(glass.getpixel((x, top_px + 2 + y))) > 99) << y for y in range(5))
                       for x in range(left, left + 6 * len(words))]
        self.assertEqual("".join(LETTERS.get(tuple(columns[x:x + 5]), " ")
                                 for x in range(0, len(columns), 6)), words)

    def plug_in(self, board, **settings):
        """Gives the board's serial port."""
        self.rig = subprocess.Popen([RIG, *nano_rig.arguments({**board, "serial": 1, **settings})],
                                    stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.addCleanup(self.rig.wait)
        self.addCleanup(self.rig.kill)
        return self.rig.stdout.readline().strip()

    def unplug(self):
        seen = json.loads(self.rig.communicate(timeout=60)[0])
        self.assertEqual(seen["fault"], "")
        return seen
