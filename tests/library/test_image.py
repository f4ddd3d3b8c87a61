"""`afterglow image`: what it writes is compiled, and drawn by the engine."""
import random
import subprocess
import unittest

from PIL import Image

from building import STRICT, run
from program import ROOT, ProgramTest

SIDE = 32
BLUE = (0, 0, 255)
PAINTER = """
#include "baked.h"
#include <afterglow/font.h>
#include <afterglow/image.h>
#include <stdio.h>
static _Alignas(8) uint8_t memory[2][40000];
static _Alignas(4) ag_colour pixels[32 * 32];
int main(void) {
    ag_list list;
    ag_list_init(&list, &(ag_list_desc){32, 32, 64, 1024, 32}, memory[0]);
    ag_list_begin(&list);
    ag_draw_clear(&list, AG_RGB(0, 0, 255));
    %s
    ag_paint(&list, &(ag_band){pixels, 32, 0, 32}, ag_kernels_best());
    fwrite(pixels, sizeof pixels, 1, stdout);
    return list.dropped;
}
"""


def as_565(picture):
    return [round(r * 31 / 255) << 11 | round(g * 63 / 255) << 5 | round(b * 31 / 255)
            for r, g, b in picture.convert("RGB").getdata()]


def over_blue(picture):
    whole = Image.new("RGB", (SIDE, SIDE), BLUE)
    alpha = picture.convert("RGBA").getchannel("A")
    whole.paste(picture, mask=alpha.point(lambda a: a // 128 * 255))
    return as_565(whole)


def noise(size, alphas=(255,), seed=1):
    dice = random.Random(seed)
    picture = Image.new("RGBA", size)
    picture.putdata([(*dice.choice([(0, 0, 0), dice.randbytes(3)]), dice.choice(alphas))
                     for _ in range(size[0] * size[1])])
    return picture


class ImageCommand(ProgramTest):
    def bake(self, picture, *options, name="art.png"):
        picture.save(self.folder / name, "png")
        self.said = self.afterglow("image", name, "-o", "baked.h", *options).stdout
        return (self.folder / "baked.h").read_text()

    def drawn(self, code):
        (self.folder / "main.c").write_text(PAINTER % code)
        run("cc", *STRICT.split(), f"-I{ROOT}/engine/include", "main.c",
            ROOT / "build/engine/libafterglow_engine.a", cwd=self.folder)
        shown = subprocess.check_output([self.folder / "a.out"])
        return [int.from_bytes(shown[i:i + 2], "big") for i in range(0, len(shown), 2)]

    def test_a_sprite_keeps_its_black_and_loses_its_clear_pixels(self):
        picture = noise((27, 19), alphas=(0, 127, 128, 255))
        self.bake(picture)
        self.assertEqual(self.drawn("ag_draw_image(&list, &art_image, 0, 0, AG_SOLID);"),
                         over_blue(picture))

    def test_a_sheet_gives_its_cells(self):
        picture = noise((30, 14), alphas=(0, 255))
        self.bake(picture, "--cell", "10X7")
        self.assertIn("6 cells", self.said)
        shown = self.drawn("""
            ag_image cell = ag_image_cell(&art_image, art_image_cell_width_px,
                                          art_image_cell_height_px, 4);
            ag_draw_image(&list, &cell, 0, 0, AG_SOLID);""")
        self.assertEqual(shown, over_blue(picture.crop((10, 7, 20, 14))))

    def test_a_texture_covers_a_polygon(self):
        picture = noise((SIDE, SIDE))
        self.bake(picture, "--texture", "--name", "Wall")
        shown = self.drawn("""
            ag_corner corners[4];
            for (int i = 0; i < 4; i++) {
                ag_vec2 at = ag_v2(i == 1 || i == 2 ? 32 : 0, i >= 2 ? 32 : 0);
                corners[i] = (ag_corner){.at = ag_point_at(at.x, at.y), .texel = at};
            }
            ag_draw_surface(&list, corners, 4, &(ag_surface){.texture = &wall_image});""")
        self.assertEqual(shown, as_565(picture))

    def test_a_font_is_the_same_in_any_ink_on_any_paper(self):
        dice = random.Random(2)
        shapes = Image.new("1", (16 * 5, 6 * 7))
        shapes.putdata([255 * (dice.random() < 0.3) for _ in range(80 * 42)])
        sources = set()
        for paper, ink in (("white", "black"), ("magenta", "yellow"), ("#0000", "navy")):
            sheet = Image.new("RGBA", shapes.size, paper)
            sheet.paste(ink, mask=shapes)
            sources.add(self.bake(sheet, "--font", "--cell", "5x7"))
        self.assertEqual(len(sources), 1)
        wanted = Image.new("RGB", (SIDE, SIDE), BLUE)
        for place, letter in enumerate("Ag~"):
            y, x = divmod(ord(letter) - 32, 16)
            wanted.paste("white", (place * 5, 0), shapes.crop((x * 5, y * 7, x * 5 + 5, y * 7 + 7)))
        self.assertEqual(self.drawn("""
            ag_font font;
            ag_pool pool = ag_pool_over(memory[1], ag_bitmap_font_bytes(&art_font));
            ag_font_from_bitmap(&font, &art_font, &pool);
            ag_draw_text(&list, &font, 0, 0, "Ag~", AG_WHITE);"""), as_565(wanted))

        whole = Image.new("1", (80, 16 * 7))
        whole.paste(shapes, (0, 2 * 7))
        self.assertIn(self.bake(whole, "--font", "--cell", "5x7", "--first", 0), sources)
        self.refused("image", "art.png", "-o", "f.h", "--font", "--cell", "5x7",
                     saying=["art.png", "--first"])

    def test_any_kind_of_png_gives_the_same_source(self):
        grey = noise((9, 9)).convert("L")
        self.assertEqual(len({self.bake(grey.convert(mode))
                              for mode in ("L", "LA", "P", "RGB", "RGBA")}), 1)

    def test_any_file_name_gives_c_that_compiles(self):
        for name in ("if.PNG", '2 "big" ships\n#error.png', "Ünï*\\.png"):
            noise((2, 2)).save(self.folder / name, "png")
            self.afterglow("image", name, "-o", "baked.c")
            run("cc", *STRICT.split(), f"-I{ROOT}/engine/include", "-c", "baked.c", cwd=self.folder)

    def test_the_preview_shows_what_was_baked(self):
        picture = noise((8, 8))
        self.bake(picture, "--preview", "seen.png")
        self.assertEqual(as_565(Image.open(self.folder / "seen.png")), as_565(picture))

    def test_bad_input_is_named_and_leaves_the_output_alone(self):
        before = self.bake(noise((12, 8)))
        noise((8, 8), alphas=(0, 255)).save(self.folder / "holes.png")
        Image.new("RGB", (8, 8)).save(self.folder / "blank.png")
        (self.folder / "cut.png").write_bytes((self.folder / "art.png").read_bytes()[:90])
        for name, options, cause in (("art.png", ["--texture"], "12x8"),
                                     ("art.png", ["--cell", "5"], "5x5"),
                                     ("holes.png", ["--texture"], "clear"),
                                     ("blank.png", ["--font", "--cell", "4"], "blank"),
                                     ("cut.png", [], "PNG"), ("none.png", [], "No such")):
            self.refused("image", name, "-o", "baked.h", *options, saying=[name, cause])
        for options in (["--cell", "0x4"], ["--cell", "4x"], ["--font"], ["--preview", "art.png"]):
            self.refused("image", "art.png", "-o", "baked.h", *options, saying=[], status=2)
        self.assertEqual((self.folder / "baked.h").read_text(), before)


unittest.main()
