"""Replays a recording with other compilers and on emulated processors."""
import re

import processors
from program import ROOT, ProgramTest

PROCESSORS = (processors.GCC_UNOPTIMISED, processors.GCC, processors.CLANG, processors.AARCH64,
              processors.XTENSA)


def game_of(recording):
    header = recording.read_bytes()[17:]
    return header[1:1 + header[0]].decode()


def replayer(processor, game):
    symbol = re.search(r"afterglow_game\(\w+ \"?(\w+)",
                       (ROOT / "games" / game / "CMakeLists.txt").read_text())[1]
    return processors.build(processor, [ROOT / "bench/portable/replay.c",
                                        *processors.game_sources(game)], [f"-DGAME={symbol}"])


class EverywhereTest(ProgramTest):
    def assert_same_everywhere(self, recording, hashes):
        expected = hashes.splitlines()
        self.assertTrue(expected)
        for processor in PROCESSORS:
            with self.subTest(recording=recording.name, processor=processor.name):
                lines = processors.run(processor, replayer(processor, game_of(recording)),
                                       recording.read_bytes()).splitlines()
                for line, wanted in zip(lines, expected):
                    self.assertEqual(line, wanted)
                self.assertEqual(len(lines), len(expected))
