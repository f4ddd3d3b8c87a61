"""Recordings that are whole, cut off, damaged or not ours, and `verify`."""
import unittest

import recording_reader as reader
from program import ROOT, ProgramTest


class Recordings(ProgramTest):
    def setUp(self):
        super().setUp()
        self.path = self.record("f.agr", "--scene", "fight", ticks=130)
        self.bytes = self.path.read_bytes()
        self.blocks = list(reader.blocks(self.bytes))

    def test_the_documented_format_holds_both_pilots_and_the_tuning(self):
        self.assertEqual(reader.joined(self.blocks), self.bytes)
        self.assertEqual("".join(kind for kind, _ in self.blocks)[:4], "HNCT")
        scripts = [dict(script) for script in reader.ticks(self.bytes)]
        self.assertEqual(len(scripts), 130)
        self.assertEqual(scripts[0]["ship.magazine"], 6)
        for name in "yaw", "yaw[1]":
            self.assertGreater(len({script[name] for script in scripts}), 3)

    def test_play_takes_under_eight_bytes_a_frame(self):
        fight = self.record("long.agr", "--scene", "fight", ticks=1800)
        self.assertLess(fight.stat().st_size, 8 * 1800)

    def test_one_of_each_format_still_plays(self):
        kept = sorted((ROOT / "tests/recordings/formats").glob("*.agr"))
        self.assertEqual([path.stem for path in kept],
                         [f"format-{n + 1}" for n in range(self.blocks[0][1][0])])
        for path in kept:
            self.assertIn("agree", self.afterglow("verify", path).stdout)

    def test_a_cut_off_one_plays_what_is_whole_and_says_so(self):
        self.path.write_bytes(self.bytes[:-15])
        done = self.afterglow("verify", "f.agr")
        self.assertIn("cut off", done.stderr)
        self.assertRegex(done.stdout, r"^12\d frames agree")

    def test_others_are_refused_in_a_line_and_the_output_is_left(self):
        header = self.blocks[0][1]
        middle = len(self.bytes) - 40
        cases = {
            "not an Afterglow recording": b"GIF89a" + bytes(100),
            "damaged": self.bytes[:middle] + bytes([self.bytes[middle] ^ 1]) +
            self.bytes[middle + 1:],
            "newer": reader.joined([("H", b"\2" + header[1:]), *self.blocks[1:]]),
            "update": reader.joined([("H", header[:2] + b"\xff" + header[3:]), *self.blocks[1:]]),
            "chess": reader.joined([("H", header[:4] + b"\5chess"), *self.blocks[1:]]),
            "before its first frame": self.bytes[:100]}
        (self.folder / "out.png").write_text("precious")
        for cause, content in cases.items():
            self.path.write_bytes(content)
            self.refused("render", "f.agr", "-o", "out.png", saying=["f.agr", cause])
        self.refused("hash", "absent.agr", saying=["absent.agr", "No such file"])
        self.refused("hash", ".", saying=["directory"])
        with open(self.path, "wb") as file:
            file.truncate(1 << 30)
        self.refused("hash", "f.agr", saying=["limit"])
        self.assertEqual((self.folder / "out.png").read_text(), "precious")

    def test_a_divergence_is_named_with_its_tick(self):
        at = [i for i, (kind, _) in enumerate(self.blocks) if kind == "T"][-2]
        payload = self.blocks[at][1]
        self.blocks[at] = ("T", payload[:1] + bytes([payload[1] ^ 1]) + payload[2:])
        self.path.write_bytes(reader.joined(self.blocks))
        self.refused("verify", "f.agr", saying=["tick 12"])

    def test_baselines_as_editors_save_them_and_where_they_differ(self):
        self.record("f.agr", "--scene", "fight", ticks=6)
        lines = self.afterglow("hash", "f.agr").stdout.splitlines()
        baseline = self.folder / "f.hashes"
        for encoding, end in ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("ascii", "\r"):
            baseline.write_bytes(end.join(lines).upper().encode(encoding))
            self.afterglow("verify", "f.agr", "--baseline", baseline)
        baseline.write_text("\n".join(lines[:5]))
        self.refused("verify", "f.agr", "--baseline", baseline, saying=["frame 5", "past the end"])
        number, state, picture = lines[3].split()
        lines[3] = f"{number} {state} {picture[:8]}{int(picture[8:16], 16) ^ 0x10001:08x}" \
                   f"{picture[16:]}"
        baseline.write_text("\n".join(lines))
        self.refused("verify", "f.agr", "--baseline", baseline, saying=["frame 3", "bands 2 3"])


unittest.main()
