"""PHANTOM in a real window under Xvfb, with real key and mouse events."""
import unittest

from PIL import Image, ImageChops, ImageStat

import recording_reader
from program import AFTERGLOW
from window import WindowTest

STORY, CALLSIGN, PAUSE = 1, 2, 11
FIRE, GUN = 1, 2
REPLAYS_ITEM = 4


class Window(WindowTest):
    def open(self, *arguments):
        self.game = self.start(AFTERGLOW, *arguments, "--size", 480)
        self.until(lambda: self.seen().getbbox())
        self.window = self.do("search", "--onlyvisible", "--name", "Afterglow").split()[-1]
        self.do("windowfocus", "--sync", self.window)

    def play(self, *options):
        self.ticks_seen = 0
        self.open("run", "phantom", "--record", "f.agr", *options)

    def expect(self, holds):
        """Waits for a later tick than the last one expected. The recording grows as play does."""
        def found():
            for tick, script in enumerate(
                    recording_reader.ticks((self.folder / "f.agr").read_bytes())):
                if tick >= self.ticks_seen and holds(script):
                    self.ticks_seen = tick + 1
                    return True
            return False
        self.until(found)

    def test_keys_and_mouse_fly_with_sound_and_losing_the_focus_pauses(self):
        self.env.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE="sound.raw")
        self.play("--scene", "fight")
        self.do("keydown", "Left", "keydown", "w", "keydown", "space")
        self.expect(lambda s: s["yaw"] < -20 and s["throttle"] > 40 and s["buttons"] == FIRE)
        self.do("keyup", "Left", "keyup", "w", "keyup", "space", "sleep", 0.5,
                "mousemove_relative", 100, 0, "mousedown", 3)
        self.expect(lambda s: s["yaw"] > 5 and s["buttons"] == GUN)
        self.do("mouseup", 3, "search", "--maxdepth", 0, "", "windowfocus")
        self.expect(lambda s: s["menu.screen"] == PAUSE)
        self.assertTrue(any((self.folder / "sound.raw").read_bytes()))

    def test_the_mouse_works_menus_and_progress_is_saved_with_no_sound_device(self):
        self.play()
        title = self.seen()
        lit_row = next(y for y in range(200, 480)
                       if all(title.getpixel((x, y))[0] > 200 for x in range(70, 130)))
        self.do("mousemove", 100, lit_row + 9, "click", 1)
        self.expect(lambda s: s["menu.screen"] == STORY)
        self.do("click", 3)
        self.expect(lambda s: s["menu.screen"] == CALLSIGN)
        self.game.kill()
        self.record("next.agr", "--data-dir", "data/afterglow", ticks=1)
        first = next(recording_reader.ticks((self.folder / "next.agr").read_bytes()))
        self.assertEqual(first["player.knows_story"], 1)

    def test_the_replay_viewer_pauses_steps_and_shows_renders_pixels_at_any_size(self):
        self.record("f.agr", "--scene", "fight", ticks=600)
        self.open("replay", "f.agr")

        def shows(frame, size):
            self.afterglow("render", "f.agr", "-o", "f.png", "--frame", frame, "--size", size)
            above_controls = (0, 0, size, size * 2 // 3)
            with Image.open(self.folder / "f.png") as true:
                wanted = true.convert("RGB").crop(above_controls)
            self.until(lambda: max(ImageChops.difference(self.seen(), wanted).tobytes()) < 8)

        self.do("key", "--delay", 300, "space", "Home", "Right", "period")
        shows(301, 480)
        self.do("windowsize", self.window, 360, 360, "key", "comma")
        shows(300, 360)
        self.do("key", "Escape")
        self.assertEqual(self.game.wait(60), 0)

    def test_a_canopy_is_reloaded_when_it_is_saved(self):
        Image.new("RGB", (8, 8)).save(self.folder / "mine.png")
        self.play("--scene", "fight", "--canopy", "mine.png")
        self.do("key", "Escape")
        self.expect(lambda s: s["menu.screen"] == PAUSE)
        before = sum(self.seen().tobytes())
        Image.new("RGB", (8, 8), (255, 0, 0)).save(self.folder / "mine.png")
        self.until(lambda: sum(self.seen().tobytes()) > 1.5 * before)
        self.do("key", "Escape")
        self.expect(lambda s: s["menu.screen"] != PAUSE)
        self.afterglow("render", "f.agr", "-o", "f.png", "--frame", self.ticks_seen - 1)
        with Image.open(self.folder / "f.png") as replayed:  # the drawing is in the recording
            self.assertGreater(ImageStat.Stat(replayed.convert("RGB")).median[2], 100)

    def test_the_replays_menu_saves_a_kept_run_as_video(self):
        self.afterglow("run", "phantom", "--scene", "fight", "--headless", "--ticks", 30,
                       "--data-dir", "kept")
        self.play("--data-dir", "kept")
        self.do("key", "--delay", 200, "Down", "Down")
        self.expect(lambda s: s["menu.cursor"] == REPLAYS_ITEM)
        self.do("key", "--delay", 500, "Return", "Right", "Return")
        self.until(lambda: list(self.folder.glob("kept/phantom/videos/*.mp4")))


unittest.main()
