"""The commands that talk to a board, and ./play device, against the simulated board."""
import json
import os
import pathlib
import pty
import subprocess
import time
import unittest

from program import AFTERGLOW, ROOT, ProgramTest

SIMULATOR = pathlib.Path(AFTERGLOW).with_name("simulated-board")


class BoardTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.by_id = self.folder / "dev/serial/by-id"
        self.by_id.mkdir(parents=True)
        self.env["AFTERGLOW_DEVICES"] = str(self.folder / "dev")

    def plug_in(self, *words, serial="A"):
        self.board = subprocess.Popen([SIMULATOR, *words], stdin=subprocess.PIPE,
                                      stdout=subprocess.PIPE, text=True)
        self.addCleanup(self.unplug, self.board)
        return self.name(self.board.stdout.readline().strip(), serial)

    def name(self, terminal, serial):
        port = self.by_id / f"usb-Espressif_USB_JTAG_serial_debug_unit_{serial}-if00"
        port.symlink_to(terminal)
        return str(port)

    def unplug(self, board):
        board.stdin.close()
        board.stdout.close()
        self.assertEqual(board.wait(), 0)

    def keyboard(self, typed):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        os.write(ours, typed.encode())
        return theirs


class Commands(BoardTest):
    def test_verify_and_cost_get_through_log_text_and_lost_requests(self):
        port = self.plug_in("noisy")
        tape = self.record("fight.agr", "--scene", "fight", ticks=30)
        self.assertIn("and with the board", self.afterglow("verify", tape, "--port", port).stdout)
        costs = json.loads(self.afterglow("cost", tape, "--json", "--port", "auto").stdout)
        here = json.loads(self.afterglow("cost", tape, "--json").stdout)
        self.assertEqual({scene: cost["frames"] for scene, cost in costs.items()},
                         {scene: cost["frames"] for scene, cost in here.items()})

    def test_trial_says_whether_the_pixels_are_ours_and_how_fast(self):
        self.plug_in("st7796")
        lines = self.afterglow("trial", "--laps", 1).stdout.splitlines()
        rates = {line.split()[0]: float(line.split()[1]) for line in lines[2:-1]}
        self.assertIn("the same pixels", lines[-1])
        self.assertLessEqual({"phantom.fight", "tanks.title", "sewer.title"}, set(rates))
        card = next(rate for name, rate in rates.items() if name.startswith("testcard."))
        self.assertAlmostEqual(card, 80e6 / (480 * 320 * 16), delta=1)

    def test_a_board_that_draws_wrongly_is_caught(self):
        port = self.plug_in("wrong")
        tape = self.record("fight.agr", "--scene", "fight", ticks=5)
        self.refused("verify", tape, "--port", port, saying=["frame 0", "the board's"])
        self.refused("trial", "--laps", 1, saying=["the board's"])

    def test_monitor_shows_faults_and_stages_and_sets_the_clock(self):
        self.plug_in("no-touch", "playing")
        shown = self.afterglow("monitor", "--seconds", 1).stdout
        for words in ("amoled216, panel at 80 MHz", "battery 80%", "fault: the touch chip",
                      " a second;", "submit"):
            self.assertIn(words, shown)
        self.refused("monitor", "--mhz", 60, saying=["40 or 80"])
        self.afterglow("monitor", "--mhz", 40, "--seconds", 0)
        self.assertIn("at 40 MHz", self.afterglow("monitor", "--seconds", 0).stdout)

    def test_a_recording_from_the_board_plays_here(self):
        self.plug_in("noisy")
        self.afterglow("record", "tanks", "-o", "play.agr", "--seconds", 1)
        self.assertGreater(int(self.afterglow("verify", "play.agr").stdout.split()[0]), 0)

    def test_unplugging_keeps_what_was_recorded_and_the_older_file(self):
        self.plug_in()
        (self.folder / "play.agr").write_text("older")
        with subprocess.Popen([AFTERGLOW, "record", "tanks", "-o", "play.agr"], cwd=self.folder,
                              env=self.env, text=True, stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE) as recording:
            recording.stdout.readline()
            time.sleep(1)
            self.unplug(self.board)
            self.assertIn("unplugged", recording.stderr.read())
        self.assertEqual(recording.returncode, 1)
        self.assertEqual((self.folder / "play.agr").read_text(), "older")
        self.assertTrue((self.folder / "play.agr.cut-1.agr").exists())

    def test_a_canopy_is_timed_on_the_board(self):
        port = self.plug_in()
        shown = self.afterglow("canopy", ROOT / "assets/canopy/lance.png", "--port", port).stdout
        self.assertIn("on the board", shown)

    def test_finding_a_board(self):
        self.refused("port", saying=["no board was found"])
        self.refused("port", "--port", "nowhere", saying=["nowhere", "No such file"])
        first = self.plug_in(serial="A")
        self.assertEqual(self.afterglow("port").stdout, first + "\n")
        with subprocess.Popen(["cat"], stdin=subprocess.PIPE,
                              stdout=(held := os.open(first, os.O_RDWR | os.O_NOCTTY))):
            os.close(held)
            self.refused("port", saying=["held by process", "close cat first"])
        second = self.plug_in(serial="B")
        self.assertIn("2 boards", self.afterglow("port", status=1, stdin=subprocess.DEVNULL).stderr)
        for keyboard in (self.keyboard("7\n2\n"), subprocess.DEVNULL):
            self.assertEqual(self.afterglow("port", stdin=keyboard).stdout, second + "\n")


class Flashing(BoardTest):
    """ESP-IDF is a stand-in that notes how it was called, so this tests only our own script."""

    def setUp(self):
        super().setUp()
        self.env.pop("IDF_PATH", None)
        self.log = self.folder / "calls"
        self.log.touch()

    def script(self, path, text):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{text}\n")
        path.chmod(0o755)

    def make_idf(self, name, minor=5):
        idf = self.folder / name
        self.script(idf / "tools/cmake/version.cmake",
                    f"set(IDF_VERSION_MAJOR 5)\nset(IDF_VERSION_MINOR {minor})")
        self.script(idf / "export.sh", 'PATH="$IDF_PATH/tools:$PATH" IDF_PYTHON_ENV_PATH=venv')
        self.script(idf / "tools/idf.py", f'echo "$*" >>"{self.log}"')
        self.script(idf / "install.sh", f'echo "install $*" >>"{self.log}"')
        return idf

    def device(self, *arguments, status=0, typed=None):
        done = subprocess.run([ROOT / "play", "device", *arguments], env=self.env, text=True,
                              stdin=self.keyboard(typed) if typed else subprocess.DEVNULL,
                              capture_output=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr

    def test_our_own_firmware_is_replaced_without_a_question(self):
        self.env["IDF_PATH"] = str(self.make_idf("my idf"))
        self.assertIn("no board was found", self.device(status=1))
        self.assertIn("--fast is not an option", self.device("--fast", status=2))
        port = self.plug_in("st7796")
        self.device("ST7796")
        self.assertRegex(self.log.read_text(), f"AFTERGLOW_BOARD=st7796 .* -p {port} flash\n$")

    def test_other_firmware_is_replaced_only_by_consent(self):
        self.make_idf("esp/esp-idf")
        silent, terminal = pty.openpty()
        self.addCleanup(os.close, silent)
        port = self.name(os.ttyname(terminal), "A")
        os.close(terminal)
        self.assertIn("replaces the program", self.device(status=1, typed="\n"))
        self.assertEqual(self.log.read_text(), "")
        self.device("--yes", f"--port={port}")
        self.assertIn("AFTERGLOW_BOARD=amoled216", self.log.read_text())

    def test_a_missing_esp_idf_is_installed_only_by_consent(self):
        self.plug_in()
        self.env["IDF_PATH"] = str(self.make_idf("older", minor=4))
        download = self.make_idf("download")
        self.script(self.folder / "bin/git",
                    f'for last; do :; done; mkdir -p "$last"; cp -r "{download}"/* "$last"')
        self.script(self.folder / "bin/dpkg-query",
                    'shift 2; for package; do echo "installed $package"; done')
        self.env["PATH"] = f"{self.folder}/bin:{self.env['PATH']}"
        self.assertIn("ESP-IDF 5.5 was not found", self.device(status=1))
        self.device(typed="y\n")
        self.assertRegex(self.log.read_text(), "^install esp32s3\n.* build\n.* flash\n$")


if __name__ == "__main__":
    unittest.main()
