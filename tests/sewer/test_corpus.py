"""Other people's files: rs-tiled's maps and PngSuite, in $AFTERGLOW_CORPUS/tiled and /png."""
import os
import pathlib
import sys
import unittest
from xml.etree import ElementTree

from maps import SewerTest

if "AFTERGLOW_CORPUS" not in os.environ:
    sys.exit(77)
CORPUS = pathlib.Path(os.environ["AFTERGLOW_CORPUS"])


class Corpus(SewerTest):
    def test_each_map_is_read_through_and_refused_for_the_size_of_its_tiles(self):
        paths = sorted(CORPUS.glob("tiled/**/*.tmx"))
        self.assertTrue(paths)
        for path in paths:
            size = "{tilewidth}x{tileheight}".format(**ElementTree.parse(path).getroot().attrib)
            self.refused("levels", path, saying=[path.name, f"its tiles are {size} pixels"])

    def test_interlacing_changes_nothing(self):
        paths = sorted(CORPUS.glob("png/basi*.png"))
        self.assertTrue(paths)
        for path in paths:
            twin = path.with_name(path.name.replace("basi", "basn"))
            self.assertEqual(self.tiles(path, "--quantize"), self.tiles(twin, "--quantize"))

    def test_what_has_few_colours_is_drawn_as_pillow_draws_it(self):
        for name in "0g01", "0g02", "0g04", "3p01", "3p02", "3p04":
            self.tiles(CORPUS / f"png/basn{name}.png", "--preview", "ours.png")
            self.assert_same_picture("ours.png", CORPUS / f"png/basn{name}.png")


unittest.main()
