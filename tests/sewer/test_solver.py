"""The solve command."""
import unittest

from maps import SewerTest, noise, tmx


class Solver(SewerTest):
    def pit(self, width):
        noise(2).save(self.folder / "own.png")
        return self.write("pit.tmx", tmx(
            [[2] * (width + 4), [1, 1] + [2] * width + [1, 1]],
            f'<object name="Start"/><object name="End" x="{8 * (width + 3)}"/>'))

    def test_it_jumps_a_pit_and_reports_one_that_is_too_wide(self):
        self.assertIn("finished in", self.afterglow("solve", self.pit(4)).stdout)
        self.refused("solve", self.pit(8), saying=["pit.tmx", "no way through level 1"])


unittest.main()
