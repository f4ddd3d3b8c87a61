"""Holds the baker to Tiled itself: to its pictures, and to the files that it saves."""
import base64
import gzip
import re
import shutil
import struct
import subprocess
import unittest
import zlib

from PIL import Image

from maps import ASSETS, DIAGONAL, FLIP_X, FLIP_Y, LEVELS, SewerTest, layer, noise, tmx


def zstd(data):
    """A frame of one stored block. Tiled compresses it properly when it saves."""
    block = (len(data) << 3 | 1).to_bytes(3, "little")
    return b"\x28\xb5\x2f\xfd\xa0" + struct.pack("<I", len(data)) + block + data


def encodings(gids):
    """What tells Tiled to save in each form, and what its XML and JSON then have in them."""
    data = struct.pack(f"<{len(gids)}I", *gids)
    yield "<data>" + "".join(f'<tile gid="{gid}"/>' for gid in gids), "<tile gid", '"data":['
    yield '<data encoding="csv">' + ",".join(map(str, gids)), '"csv"', '"data":['
    yield '<data encoding="base64">' + base64.b64encode(data).decode(), '"base64"', '"base64"'
    for name, compress in ("zlib", zlib.compress), ("gzip", gzip.compress), ("zstd", zstd):
        yield (f'<data encoding="base64" compression="{name}">' +
               base64.b64encode(compress(data)).decode(), f'"{name}"', f'"{name}"')


class WithTiled(SewerTest):
    def tiled(self, *command):
        subprocess.run(list(map(str, command)), cwd=self.folder, check=True, capture_output=True,
                       env={**self.env, "QT_QPA_PLATFORM": "offscreen"}, timeout=60)

    def assert_drawn_as_tiled_draws(self, path):
        self.tiled("tmxrasterizer", "--no-smoothing", path, "theirs.png")
        self.bake(path, "--preview", "ours.png")
        self.assert_same_picture("ours.png", "theirs.png")

    def saved(self, source, name, *options):
        self.tiled("tiled", "--export-map", *options, name.split(".")[1], source, name)
        return self.folder / name

    def test_our_levels_are_drawn_as_tiled_draws_them(self):
        self.assertGreaterEqual(len(LEVELS), 8)
        for path in *LEVELS, ASSETS / "starter.tmx":
            self.assert_drawn_as_tiled_draws(path)
            self.assertEqual(self.said.stderr, "")

    def test_a_level_saved_again_in_any_encoding_bakes_to_the_same_bytes(self):
        shutil.copytree(ASSETS, self.folder, dirs_exist_ok=True)
        baked = self.bake(LEVELS[5])
        text = LEVELS[5].read_text().replace('source="../', 'source="')
        data = re.search(r'<data encoding="csv">([^<]*)', text)
        for form, in_xml, in_json in encodings([int(gid) for gid in data[1].split(",")]):
            self.write("map.tmx", text.replace(data[0], form))
            for name, mark, options in (("again.tmx", in_xml, []), ("again.json", in_json, []),
                                        ("all.json", in_json, ["--embed-tilesets", "--minimize"])):
                with self.subTest(name=name, form=in_xml):
                    path = self.saved("map.tmx", name, *options)
                    self.assertIn(mark, path.read_text())
                    self.assertEqual(self.bake(path), baked)

    def test_groups_several_tilesets_spacing_keys_and_turns(self):
        shutil.copytree(ASSETS, self.folder, dirs_exist_ok=True)
        sheet = Image.new("RGB", (23, 14))
        sheet.paste(noise(1), (3, 3))
        sheet.paste(noise(1).transpose(Image.Transpose.ROTATE_90), (12, 3))
        sheet.save(self.folder / "spaced.bmp")
        noise(1).save(self.folder / "single.png")
        self.write("map.tmx", tmx(
            [[0] * 4] * 2, '<object id="1" gid="11" x="8" y="8" width="8" height="8"/>',
            '<tileset firstgid="1" name="a" tilewidth="8" tileheight="8" margin="3" spacing="1">'
            '<image source="spaced.bmp" trans="00285a"/></tileset>'
            '<tileset firstgid="3" name="b" tilewidth="8" tileheight="8">'
            '<tile id="5"><image source="single.png"/></tile></tileset>'
            '<tileset firstgid="11" source="sprites.tsx"/>',
            layer([[8, 8 | FLIP_Y, 0, 0], [1 | DIAGONAL | flips for flips in
                                           (0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y)]]) +
            f'<group><group>{layer([[2, 0, 2 | FLIP_X, 1], [0] * 4])}</group></group>'))
        self.assert_drawn_as_tiled_draws("map.tmx")
        self.assertEqual(self.bake(self.saved("map.tmx", "map.json")), self.bake("map.tmx"))

    def test_an_infinite_map_is_as_large_as_what_is_in_it(self):
        noise(2).save(self.folder / "own.png")
        finite = self.bake(self.write("map.tmx", tmx()))
        self.write("map.tmx", tmx(
            objects='<object id="1" name="Start" x="-8" y="-8"/><object id="2" name="End" y="-8"/>',
            layers='<layer name="Ground" width="3" height="2"><data encoding="csv"><chunk x="-1" '
            'y="-1" width="3" height="2">2,2,2,1,1,1</chunk></data></layer>'
        ).replace("<map ", '<map infinite="1" '))
        for name in "map.json", "map.tmx":
            self.assertRegex(self.saved("map.tmx", name).read_text(), r'(?s)chunk.*x\W+-16')
            self.assertEqual(self.bake(name), finite)


unittest.main()
