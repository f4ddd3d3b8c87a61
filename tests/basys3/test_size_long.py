import unittest

from suites.basys3 import BLOCK_RAMS, LUTS, size


class Size(unittest.TestCase):
    def test_it_takes_under_a_quarter_of_the_luts_and_fits_the_block_ram(self):
        figures = size()
        # Much less would mean that synthesis had thrown the processor or its memory away.
        self.assertTrue(1000 < figures["luts"] < LUTS / 4, figures)
        self.assertTrue(16 <= figures["block_rams"] <= BLOCK_RAMS, figures)


unittest.main()
