"""Runs programs in real windows, on an Xvfb display of the test's own."""
import os
import subprocess
import time

from PIL import ImageGrab

from program import ProgramTest


class WindowTest(ProgramTest):
    display = "480x480x24"
    game = None  # the process that `until` expects to stay alive

    def setUp(self):
        super().setUp()
        reading, writing = os.pipe()
        self.start("Xvfb", "-displayfd", writing, "-screen", 0, self.display, "-noreset",
                   pass_fds=[writing], stderr=subprocess.DEVNULL)
        os.close(writing)
        with open(reading) as pipe:
            self.env["DISPLAY"] = f":{int(pipe.readline())}"
        # The display's libraries keep memory to the end, and its software OpenGL is slow.
        self.env.update(ASAN_OPTIONS="detect_leaks=0", SDL_RENDER_DRIVER="software",
                        SDL_FRAMEBUFFER_ACCELERATION="0", SDL_AUDIODRIVER="none")

    def start(self, *command, **options):
        process = subprocess.Popen(list(map(str, command)), cwd=self.folder, env=self.env,
                                   **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process

    def do(self, *actions):
        return subprocess.run(["xdotool", *map(str, actions)], env=self.env, check=True, timeout=60,
                              capture_output=True, text=True).stdout

    def until(self, holds):
        deadline = time.monotonic() + 60
        while not holds():
            self.assertLess(time.monotonic(), deadline)
            self.assertIsNone(self.game.poll())
            time.sleep(0.1)

    def seen(self):
        return ImageGrab.grab(xdisplay=self.env["DISPLAY"])

    def enter(self, title):
        """Waits for a window to show something, and gives it the focus."""
        def found():
            return subprocess.run(["xdotool", "search", "--onlyvisible", "--name",
                                   f"^Afterglow: {title}$", "windowfocus", "--sync"], env=self.env,
                                  capture_output=True, timeout=60).returncode == 0
        self.until(lambda: self.seen().getbbox() and found())
