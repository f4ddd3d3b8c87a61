"""A whole tournament, from the title screen, has the same hashes everywhere."""
import json
import unittest

import everywhere


class Tournament(everywhere.EverywhereTest):
    def test_whole_tournament(self):
        recording = self.record("whole.agr", "--seed", 3, ticks=15100)
        self.assertIn("champion", json.loads(self.afterglow("cost", recording, "--json").stdout))
        self.assert_same_everywhere(recording, self.afterglow("hash", "--sound", recording).stdout)


unittest.main()
