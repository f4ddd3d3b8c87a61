"""Two real programs, over loopback UDP and over pseudo-terminals."""
import math
import os
import select
import socket
import subprocess
import threading
import time
import tty
import unittest

import recording_reader
from program import AFTERGLOW, ProgramTest, free_address

MATCH_TICKS = {"tanks": 1500, "phantom": 20000}


class Cable:
    """Two pseudo-terminals, crossed. Each has a name that outlives unplugging it."""

    def __init__(self, folder):
        self.paths = [folder / "left", folder / "right"]
        self.plug()

    def plug(self, stops_after_bytes=math.inf):
        self.bytes_left = stops_after_bytes
        self.ends = [os.openpty() for _ in self.paths]
        for path, (outer, inner) in zip(self.paths, self.ends):
            tty.setraw(inner)
            os.set_blocking(outer, False)
            path.symlink_to(os.ttyname(inner))
        self.plugged = True
        self.thread = threading.Thread(target=self.carry)
        self.thread.start()

    def carry(self):
        left, right = (outer for outer, _ in self.ends)
        while self.plugged and self.bytes_left > 0:
            for end in select.select([left, right], [], [], 0.05)[0]:
                try:
                    self.bytes_left -= os.write(right if end == left else left, os.read(end, 4096))
                except BlockingIOError:
                    pass

    def unplug(self):
        self.plugged = False
        self.thread.join()
        for path, (outer, inner) in zip(self.paths, self.ends):
            path.unlink()
            os.close(outer)
            os.close(inner)


class TwoPrograms(ProgramTest):
    def start(self, game, *options):
        command = [AFTERGLOW, "run", game, "--headless", "--bot", *map(str, options)]
        process = subprocess.Popen(command, cwd=self.folder, env=self.env, text=True,
                                   stderr=subprocess.PIPE)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def ends(self, process, status=0, saying=""):
        said = process.communicate(timeout=120)[1]
        self.assertEqual(process.returncode, status, said)
        self.assertEqual(said.count("\n"), status != 0, said)
        self.assertIn(saying, said)

    def start_match(self, game, *wires):
        return [self.start(game, *wire, "--seed", 1, "--ticks", MATCH_TICKS[game],
                           "--record", f"{side}.agr") for side, wire in enumerate(wires)]

    def assert_same_match(self, game, players):
        for player in players:
            self.ends(player)
        first, second = (self.states(game, f"{side}.agr") for side in (0, 1))
        self.assertEqual(len(first), MATCH_TICKS[game])
        self.assertTrue(first == second)

    def states(self, game, name):
        """Asserts that a match was finished, and gives what decides the state at each tick."""
        if game == "tanks":
            self.assertIn("result", self.afterglow("cost", name, "--size", 192).stdout)
            lines = self.afterglow("hash", name, "--size", 192).stdout.splitlines()
            return [line.split()[1] for line in lines]
        # Drawing so many frames would be slow, so it is the controls and the last checksum.
        self.afterglow("verify", name)
        data = (self.folder / name).read_bytes()
        last = [payload[1:5] for kind, payload in recording_reader.blocks(data) if kind == "T"][-1]
        states = []
        for script in recording_reader.ticks(data):
            states.append([last, script["pitch"], script["yaw[1]"], script["setup.seed"]])
        self.assertGreater(script["terms.wins"] + script["terms.wins[1]"], 0)
        return states

    def wait_for(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.005)

    def wait_for_play(self, name):
        path = self.folder / name
        self.wait_for(lambda: path.exists() and path.stat().st_size > 1000)

    def test_a_match_over_udp(self):
        for game in MATCH_TICKS:
            address = free_address()
            by_name = address.replace("127.0.0.1", "localhost")
            self.assert_same_match(game, self.start_match(game, ["--host", address],
                                                          ["--join", by_name]))

    def test_a_match_over_a_cable_that_is_replugged(self):
        cable = Cable(self.folder)
        self.addCleanup(cable.unplug)
        for game in MATCH_TICKS:
            cable.unplug()
            cable.plug(stops_after_bytes=10000)
            players = self.start_match(game, *(["--serial", path] for path in cable.paths))
            self.wait_for(lambda: not cable.thread.is_alive())
            cable.unplug()
            time.sleep(0.5)
            waiting = [player.poll() for player in players]
            cable.plug()
            self.assertEqual(waiting, [None, None])
            self.assert_same_match(game, players)

    def test_another_game_is_named(self):
        address = free_address()
        host = self.start("tanks", "--host", address)
        self.ends(self.start("phantom", "--join", address), 1, "playing tanks, not phantom")
        self.ends(host, 1, "playing phantom, not tanks")

    def test_junk_does_not_take_the_guests_place(self):
        address = free_address()
        host = self.start("tanks", "--host", address, "--ticks", 300, "--record", "host.agr")
        self.wait_for((self.folder / "host.agr").exists)
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as stranger:
            for size in (0, 1, 51, 192, 193, 60000) * 20:
                stranger.sendto(b"H" * size, ("127.0.0.1", int(address.split(":")[1])))
            self.ends(self.start("tanks", "--join", address, "--ticks", 300))
            self.ends(host)
            self.assertEqual(select.select([stranger], [], [], 0)[0], [])

    def test_a_third_is_ignored_and_a_killed_peer_gives_a_message(self):
        address = free_address()
        host = self.start("tanks", "--host", address, "--record", "host.agr")
        guest = self.start("tanks", "--join", address)
        self.wait_for_play("host.agr")
        guest.kill()
        third = self.start("tanks", "--join", address)
        self.ends(host, 1, "the link was lost")
        self.ends(third, 1, "no answer")

    def test_leaving_is_told(self):
        address = free_address()
        host = self.start("tanks", "--host", address)
        self.ends(self.start("tanks", "--join", address, "--ticks", 100))
        self.ends(host, 1, "the other player left")

    def test_bad_wires_are_refused(self):
        (self.folder / "notes").write_text("kept")
        run = ["run", "tanks", "--headless", "--record", "notes"]
        self.refused(*run, "--serial", "notes", saying=["notes", "not a serial port"])
        self.refused(*run, "--serial", "absent", saying=["absent", "No such file"])
        for port in ("0", "65536", "12x", "127.0.0.1:"):
            self.refused(*run, "--host", port, saying=[port, "1 to 65535"])
        self.refused(*run, "--join", ":5", saying=["no IPv4 address"])
        self.refused(*run, "--host", 1, "--serial", "x", saying=["only one"], status=2)
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as taken:
            taken.bind(("127.0.0.1", 0))
            self.refused(*run, "--host", f"127.0.0.1:{taken.getsockname()[1]}", saying=["in use"])
        self.assertEqual((self.folder / "notes").read_text(), "kept")


if __name__ == "__main__":
    unittest.main()
