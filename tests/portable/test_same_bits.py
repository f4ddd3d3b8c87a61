"""Each recording in tests/recordings has its baseline's states, pictures and sound everywhere."""
import unittest

import everywhere
from program import ROOT

RECORDINGS = sorted((ROOT / "tests/recordings").glob("*.agr"))


class SameBits(everywhere.EverywhereTest):
    def test_kept_recordings_match_their_baselines(self):
        self.assertTrue(RECORDINGS)
        for recording in RECORDINGS:
            self.afterglow("verify", recording, "--baseline", recording.with_suffix(".hashes"))

    def test_kept_recordings_on_every_processor(self):
        for recording in RECORDINGS:
            self.assert_same_everywhere(recording, recording.with_suffix(".hashes").read_text())


unittest.main()
