"""The tiles command."""
import subprocess
import unittest

from PIL import Image, ImageOps

from maps import SewerTest, noise


class Tiles(SewerTest):
    def test_every_kind_of_png_and_bmp_is_drawn_back_the_same(self):
        for mode, endings in (("RGB", "png bmp"), ("RGBA", "png bmp"), ("P", "png bmp"),
                              ("L", "png bmp"), ("1", "png bmp"), ("LA", "png")):
            for ending in endings.split():
                with self.subTest(mode=mode, ending=ending):
                    image = noise(3).quantize() if mode == "P" else noise(3).convert(mode)
                    image.save(self.folder / f"in.{ending}")
                    self.tiles(f"in.{ending}", "--preview", "out.png")
                    self.assert_same_picture("out.png", f"in.{ending}")

    def test_an_indexed_image_keeps_its_palettes_order_and_clear_is_not_black(self):
        palette = bytes([9, 9, 9, 200, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 250])
        image = Image.frombytes("P", (8, 8), bytes([4, 3, 2, 1] * 16))
        image.putpalette(palette)
        image.save(self.folder / "in.png", transparency=3)
        baked = self.tiles("in.png")
        self.assertEqual((baked[1], baked[2:17], baked[114:116]), (3, palette, b"\x43\x21"))

    def test_flips_and_repeats_are_found(self):
        tile = noise(1)
        sheet = Image.new("RGB", (40, 8))
        for i, each in enumerate([tile, ImageOps.mirror(tile), ImageOps.flip(tile),
                                  tile.rotate(180), tile]):
            sheet.paste(each, (8 * i, 0))
        sheet.save(self.folder / "in.png")
        baked = self.tiles("in.png")
        self.assertEqual((baked[0], list(baked[-5:])), (1, [0, 0x80, 0x40, 0xC0, 0]))

    def test_margin_spacing_and_a_colour_key(self):
        sheet = Image.new("RGB", (21, 12), "white")
        sheet.paste((255, 0, 255), (2, 2, 10, 10))
        sheet.paste((0, 0, 0), (11, 2, 19, 10))
        sheet.save(self.folder / "in.bmp")
        self.refused("tiles", "in.bmp", saying=["21x12", "--margin"])
        baked = self.tiles("in.bmp", "--margin", 2, "--spacing", 1, "--transparent", "#FF00FF")
        self.assertEqual((baked[0], baked[1], baked[114:178]), (2, 0, bytes(32) + b"\x11" * 32))

    def test_too_much_gives_the_count_and_the_place(self):
        noise(64, 16).save(self.folder / "full.png")
        self.assertEqual(self.tiles("full.png")[0], 64)
        noise(70).save(self.folder / "tiles.png")
        self.refused("tiles", "tiles.png", saying=["tiles.png", "of 70", "pixel 512,0"])
        image = Image.new("L", (8, 8))
        image.putdata([i % 20 for i in range(64)])
        image.save(self.folder / "colours.png")
        self.refused("tiles", "colours.png", saying=["of 20 colours", "pixel 0,2", "--quantize"])

    def test_quantizing_stays_near_and_keeps_what_is_clear(self):
        image = noise(4, 32).convert("RGBA")
        image.putpixel((0, 0), (0, 0, 0, 9))
        image.save(self.folder / "in.png")
        self.tiles("in.png", "--quantize", "--preview", "out.png")
        with Image.open(self.folder / "out.png") as out:
            self.assertEqual(len(out.getcolors()), 16)
            self.assertEqual(out.getpixel((0, 0))[3], 0)
            self.assertLessEqual(max(abs(a - b) for a, b in
                                     zip(out.tobytes()[4:], image.tobytes()[4:])), 16)

    def test_its_c_compiles_and_bad_input_costs_no_file(self):
        noise(2).save(self.folder / "in.png")
        self.afterglow("tiles", "in.png", "-o", "out.c")
        subprocess.run(["gcc", "-Wall", "-Werror", "-fsyntax-only", self.folder / "out.c"],
                       check=True)
        source = (self.folder / "out.c").read_text()
        for name, data in (("cut.png", (self.folder / "in.png").read_bytes()[:60]),
                           ("cut.bmp", b"BM" + bytes(20)), ("empty.png", b""), ("text.png", b"no")):
            self.refused("tiles", self.write(name, data), "-o", "out.c", saying=[name])
        self.assertEqual((self.folder / "out.c").read_text(), source)
        self.refused("tiles", "in.png", "--preview", "in.png", saying=["in.png"], status=2)


unittest.main()
