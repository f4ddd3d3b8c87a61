"""Making a level, in a real window under Xvfb."""
import subprocess
import unittest

from PIL import Image

from maps import tmx
from program import AFTERGLOW
from window import WindowTest

FLOOR_PX, HERO_Y_PX = (60, 372), 350


class Window(WindowTest):
    def hero_px(self):
        """The level's background is plain, so the hero is whatever is on it."""
        seen = self.seen()
        return next((x for x in range(48, 400) if max(seen.getpixel((x, HERO_Y_PX))) > 99), 0)

    def test_a_map_is_played_at_once_and_reloaded_where_the_hero_stands(self):
        sheet = Image.new("RGB", (16, 8), (255, 0, 0))
        sheet.paste((0, 0, 255), (8, 0, 16, 8))
        sheet.save(self.folder / "own.png")
        path = self.folder / "map.tmx"
        things = '<object name="Start"/><object name="End" x="312"/>'
        path.write_text(tmx([[0] * 6 + [1] + [0] * 33, [1] * 40], things))
        self.game = self.start(AFTERGLOW, "run", "sewer", "--levels", path, "--size", 480,
                               stderr=subprocess.PIPE, text=True)
        self.addCleanup(self.game.stderr.close)
        self.enter("sewer")
        self.do("keydown", "Right")
        self.until(lambda: 160 < self.hero_px() < 192)
        self.do("keyup", "Right")
        path.write_text("<map")
        self.assertIn("map.tmx: line 1", self.game.stderr.readline())
        path.write_text(tmx([[0] * 40, [2] + [1] * 39], things))
        self.until(lambda: self.seen().getpixel(FLOOR_PX) == (0, 0, 255))
        self.assertGreater(self.hero_px(), 160)


unittest.main()
