"""Kaitai's own compiler makes a parser of docs/sewer-pack.ksy, which then reads our levels."""
import json
import subprocess
import unittest

import yaml

from maps import LEVELS, SewerTest, unpack
from program import ROOT

INSTALL = """. "$0/scripts/common.sh"
command -v npm >/dev/null || need "to test" npm
npm install --silent --no-audit --no-fund --ignore-scripts --prefix . kaitai-struct-compiler@0.10.0
"""
COMPILE = """const Compiler = require("kaitai-struct-compiler");
new Compiler().compile("python", JSON.parse(process.argv[1]), null, false)
    .then((files) => console.log(files["sewer_pack.py"]));"""


class Kaitai(SewerTest):
    def test_the_description_reads_what_was_baked(self):
        subprocess.run(["bash", "-c", INSTALL, ROOT], cwd=self.folder, check=True)
        description = yaml.safe_load((ROOT / "docs/sewer-pack.ksy").read_text())
        parser = {}
        exec(subprocess.check_output(["node", "-e", COMPILE, json.dumps(description)],
                                     cwd=self.folder), parser)
        image = self.bake(*LEVELS)
        pack = parser["SewerPack"].from_bytes(image)
        self.assertEqual((pack.len_pack, len(pack.levels)), (len(image), len(LEVELS)))
        self.assertEqual(bytes(16 * tile.pixels[i] + tile.pixels[i + 1]
                               for tile in pack.tileset.tiles for i in range(0, 64, 2)),
                         image[126:2174])
        for theirs, ours in zip(pack.levels, unpack(image)):
            cells = [cell for column in theirs.body.columns for cell in column.cells]
            traits = [pack.tileset.traits[cell.tile] for cell in cells]
            self.assertEqual(theirs.name, ours.name)
            self.assertEqual(bytes(128 * cell.mirrored + 64 * cell.upside_down + cell.tile
                                   for cell in cells), ours.cells)
            self.assertEqual([each.solid + 2 * each.ladder + 4 * each.hazard + 8 * each.ledge +
                              16 * each.ripple for each in traits], ours.traits)
            self.assertEqual([(each.kind.name.title() + " left" * each.faces_left, each.column,
                               each.row) for each in theirs.body.things], ours.things)
            self.assertEqual("".join(text.ljust(18, "\0") for text in theirs.body.texts).encode(),
                             ours.texts)


unittest.main()
