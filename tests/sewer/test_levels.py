"""The levels command, on maps made here."""
import base64
import subprocess
import unittest
import zlib

from PIL import Image

from maps import (DIAGONAL, DOORS, FLIP_X, FLIP_Y, TILESET, SewerTest, layer, noise, tmx, unpack)

FLOOR = 14  # the row that the first of a map's two becomes


class Levels(SewerTest):
    def setUp(self):
        super().setUp()
        noise(70).save(self.folder / "own.png")

    def level(self, text, *options):
        return unpack(self.bake(self.write("map.tmx", text), *options))[0]

    def test_a_kind_is_a_class_a_type_or_a_name_in_any_case(self):
        level = self.level(tmx(objects='<object class="START" name="hero" x="0" y="0"/>'
                               '<object type="slime" name="Bug" x="8" y="0"/>'
                               '<object type="7" name="eNd" x="16" y="0" width="8" height="8"/>'))
        self.assertEqual(level.things,
                         [("Start", 0, FLOOR), ("Slime", 1, FLOOR), ("End", 2, FLOOR)])
        self.assertEqual((level.name, level.traits[14:16], self.said.stderr), ("MAP", [0, 1], ""))

    def test_a_map_with_numbered_types_a_bmp_and_no_properties_bakes(self):
        noise(64, 16).save(self.folder / "old.bmp")
        names = "Start", "End", "Slime", "Bug", "Health"
        level = self.level(tmx(
            [[1 + (x + 50 * y) % 64 for x in range(50)] for y in range(15)],
            "".join(f'<object name="{name}" type="{i}" x="{8 * i}" y="16" width="8" height="8"/>'
                    for i, name in enumerate(names)),
            '<tileset firstgid="1" tilewidth="8" tileheight="8">'
            '<image source="old.bmp"/></tileset>'))
        self.assertEqual(level.things, [(name, i, 3) for i, name in enumerate(names)])
        self.assertIn('property "solid"', self.said.stderr)

    def test_flips_of_cells_and_tile_objects(self):
        level = self.level(tmx([[2, 2 | FLIP_X, 2 | FLIP_Y], [1, 1, 1]],
                               DOORS + f'<object name="Rat" gid="{2 | FLIP_X}" x="16" y="8"/>'))
        self.assertEqual([cell ^ level.cells[FLOOR] for cell in level.cells[FLOOR::16]],
                         [0, 0x80, 0x40])
        self.assertEqual(level.things[2], ("Rat left", 2, FLOOR))

    def test_templates_and_paths_are_relative_to_the_file_that_names_them(self):
        self.write("art/sets/own.tsx", '<tileset tilewidth="8" tileheight="8">'
                   '<image source="../../own.png"/><tile id="2" class="Bat"/></tileset>')
        self.write("art/bat.tx", '<template><tileset firstgid="1" source="sets/own.tsx"/>'
                   '<object gid="3" width="8" height="8"/></template>')
        self.write("art/sign.tj", '{"type": "template", "object": {"type": "Sign", "properties":'
                   '[{"name": "text", "value": "Mind the gap"}]}}')
        level = unpack(self.bake(self.write("maps/a.tmx", tmx(
            tilesets='<tileset firstgid="1" source="../art/sets/own.tsx"/>',
            objects=DOORS + '<object template="../art/bat.tx" x="16" y="8"/>'
            '<object template="../art/sign.tj" x="0" y="0"/>'))))[0]
        self.assertEqual(level.things[2:], [("Bat", 2, FLOOR), ("Sign", 0, FLOOR)])
        self.assertEqual(level.texts.rstrip(b"\0"), b"MIND THE GAP")

    def test_what_is_hidden_is_left_out_with_a_warning(self):
        layers = layer([[2] * 3, [1] * 3]) + layer([[1] * 3] * 2, 'visible="0"')
        level = self.level(tmx(objects=DOORS + '<object name="Rat" visible="0"/>', layers=layers))
        self.assertEqual((len(level.things), level.traits[FLOOR]), (2, 0))
        self.assertRegex(self.said.stderr, '"Ground" is a hidden layer.*"Rat" is a hidden object')

    def test_what_a_level_cannot_hold_is_named(self):
        bomb = base64.b64encode(zlib.compress(bytes(1 << 24))).decode()
        plain = tmx()
        cases = [
            (tmx([[1, 1, 1], [1, 1, 2 | DIAGONAL]]), 'layer "Ground", cell 2,1', "diagonal"),
            (tmx([[1, 99, 1]]), "cell 1,0", "no tile 98"),
            (tmx([range(1, 71)]), 'layer "Ground", cell 64,0', "of 70 different tiles"),
            (tmx([[1] * 251]), "251x1", "250x16"),
            (tmx([[1, 1]] * 17), "2x17"),
            (tmx(objects=""), "Start"),
            (tmx(objects=DOORS + DOORS), 'layer "Things"', "second Start"),
            (tmx(objects=DOORS + '<object name="Dragon" x="16" y="8"/>'), "cell 2,1", "Dragon"),
            (tmx(objects=DOORS + '<object name="Rat" x="99" y="0"/>'), "cell 12,0", "outside"),
            (tmx(objects=DOORS + '<object name="Rat" rotation="90"/>'), "rotated"),
            (tmx(objects=DOORS + '<object name="Coin"/>' * 63), "64 objects"),
            (tmx(objects=DOORS + '<object name="Sign"/>'), '"text"'),
            (tmx(layers=layer([[1] * 3] * 2, 'opacity="0.5"')), "Ground", "opacity"),
            (tmx(layers=layer([[1] * 3] * 2, 'offsetx="3"')), "Ground", "offset"),
            (tmx(layers='<imagelayer name="Sky"><image source="own.png"/></imagelayer>'), "Sky"),
            (tmx(tilesets='<tileset firstgid="1" source="gone.tsx"/>'), "gone.tsx"),
            (tmx(tilesets=TILESET.replace("own.png", "gone.png")), "gone.png"),
            (tmx(tilesets=TILESET.replace("true", "maybe")), "neither true nor false"),
            (plain.replace("orthogonal", "isometric"), "isometric"),
            (plain.replace("2,2,2,", "2,2,"), "Ground", "fewer"),
            (plain.replace("2,2,2,", "2,x,2,"), "entry 2"),
            (plain.replace('"csv">2,2,2,1,1,1', f'"base64" compression="zlib">{bomb}'), "more"),
            (plain.replace('Ground" width="3"', 'Ground" width="9000000"'), "over 4194304 cells"),
            (plain[:200], "line 1"),
            ('<!DOCTYPE map [<!ENTITY a "b">]>' + plain, "DOCTYPE"),
            ("<map " + "".join(f'a{i}="" ' for i in range(300)) + "/>", "256 attributes"),
            ("<map>" + "<group>" * 99, "64 deep"),
            ('{"type": "map",\n"width": }', "line 2"),
            (TILESET, "not a Tiled map")]
        self.write("kept", "as it was")
        for text, *words in cases:
            with self.subTest(words):
                self.refused("levels", self.write("bad.tmx", text), "-o", "kept",
                             saying=["bad.tmx", *words])
        self.assertEqual((self.folder / "kept").read_text(), "as it was")

    def test_too_many_colours_bytes_or_levels(self):
        self.write("long.tmx", tmx([[1] * 250]))
        self.refused("levels", *["long.tmx"] * 4, saying=["long.tmx", "18314 bytes", "16384"])
        self.refused("levels", *[self.write("short.tmx", tmx())] * 17, saying=["16 levels"])
        noise(2, 20).save(self.folder / "own.png")
        self.refused("levels", "short.tmx", saying=["Ground", "of 20 colours"])

    def test_no_source_is_overwritten(self):
        self.write("map.tmx", tmx())
        for option, path in ("-o", "map.tmx"), ("-o", "other.tmx"), ("--preview", "own.png"):
            self.refused("levels", "map.tmx", option, path, saying=[path], status=2)
        with Image.open(self.folder / "own.png") as image:
            self.assertEqual(image.size, (560, 8))

    def test_the_c_array_is_the_image_and_an_image_is_checked(self):
        image = self.bake(self.write("map.tmx", tmx()))
        self.afterglow("levels", "baked", "-o", "levels.h")
        self.write("main.c", '#include "levels.h"\n#include <stdio.h>\n'
                   "int main(void) { fwrite(sewer_levels, sizeof sewer_levels, 1, stdout); }")
        subprocess.run(["gcc", "main.c", "-o", "print"], cwd=self.folder, check=True)
        self.assertEqual(subprocess.check_output([self.folder / "print"]), image)
        for bad, words in ((image[:-1] + b"\1", "damaged"), (image[:99], "damaged"),
                           (image[:4] + b"\2" + image[5:], "newer")):
            self.refused("levels", self.write("bad.bin", bad), saying=["bad.bin", words])

    def test_a_recording_carries_its_levels(self):
        recording = self.record("own.agr", "--levels", self.write("map.tmx", tmx()), game="sewer")
        (self.folder / "map.tmx").unlink()
        self.afterglow("render", recording, "-o", "frame.png", "--frame", 30, "--size", 160)
        with Image.open(self.folder / "frame.png") as frame:
            self.assertAlmostEqual(frame.getpixel((20, 124))[2], 90, delta=7)


unittest.main()
