"""The test card in a real window, and its recordings."""
import unittest

from PIL import Image, ImageChops

from program import AFTERGLOW, ROOT
from window import WindowTest

TOUR = ROOT / "tests/recordings/testcard.agr"
COUNTERS = (398, 10, 474, 98)
WHITE_BAR = (20, 100), (20, 101)


class Card(WindowTest):
    display = "480x320x24"

    def shades(self, picture):
        return [round(picture.getpixel(place)[0] / 255 * 31) for place in WHITE_BAR]

    def test_keys_switch_scanlines_and_the_counters_stay_out_of_the_recording(self):
        self.game = self.start(AFTERGLOW, "run", "testcard", "--scene", "off", "--size", 480,
                               "--record", "card.agr")
        self.enter("testcard")
        self.until(lambda: self.seen().getpixel(COUNTERS[:2])[2] < 64)  # a plate on the blue bar
        self.assertEqual(self.shades(self.seen()), [31, 31])
        self.do("key", "s")
        self.until(lambda: self.shades(self.seen()) == [31, 17])
        self.do("key", "i")
        self.until(lambda: self.shades(self.seen()) == [31, 15])
        live = self.seen()
        self.do("key", "Escape")
        self.assertEqual(self.game.wait(60), 0)

        last = len(self.afterglow("hash", "card.agr").stdout.splitlines()) - 1
        self.afterglow("render", "card.agr", "-o", "card.png", "--frame", last)
        with Image.open(self.folder / "card.png") as replayed:
            self.assertEqual(self.shades(replayed), [31, 15])
            self.assertEqual(len(replayed.crop(COUNTERS).getcolors()), 3)  # two bars, one dimmed
            self.assertIsNotNone(
                ImageChops.difference(live, replayed.convert("RGB")).crop(COUNTERS).getbbox())

    def test_one_worker_and_two_draw_every_setting_alike(self):
        alone = self.afterglow("hash", TOUR, "--threads", 1, "--scalar").stdout
        self.assertGreater(len(set(line.split()[2] for line in alone.splitlines())), 40)
        for band_rows in 5, 32:
            shared = self.afterglow("hash", TOUR, "--threads", 2, "--band-rows", band_rows).stdout
            self.assertEqual(shared, alone)


unittest.main()
