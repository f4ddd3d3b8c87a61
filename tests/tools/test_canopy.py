"""The canopy baker, as a command and as a step of the build."""
import pathlib
import struct
import subprocess
import unittest
import zlib

from PIL import Image, ImageDraw

from program import AFTERGLOW, ROOT, ProgramTest

SIZE = 16
ADAM7 = (0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), \
    (0, 1, 1, 2)


def drawing():
    image = Image.new("RGB", (SIZE, SIZE), (0, 3, 0))
    pen = ImageDraw.Draw(image)
    pen.rectangle((8, 0, 15, 15), (0, 2, 0))
    pen.rectangle((7, 0, 8, 15), (200, 1, 0))
    return image


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png(size, depth, interlaced, rows, extra=b""):
    header = struct.pack(">IIBBBBB", size, size, depth, 2, 0, 0, interlaced)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + extra +
            chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))


def deep_interlaced_with_gamma(image):
    rows = b"".join(b"\0" + b"".join(struct.pack(">3H", *(v * 257 for v in image.getpixel((x, y))))
                                     for x in range(left, SIZE, across))
                    for left, top, across, down in ADAM7 for y in range(top, SIZE, down))
    return png(SIZE, 16, 1, rows, chunk(b"gAMA", struct.pack(">I", 250000)))


class Canopy(ProgramTest):
    def bake_folder(self, status=0):
        done = subprocess.run([pathlib.Path(AFTERGLOW).with_name("bake-canopies"), self.folder,
                               self.folder / "out.c"], capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr if status else (self.folder / "out.c").read_text()

    def test_every_way_of_saving_bakes_the_same(self):
        path = self.folder / "aegis.png"
        drawing().save(path)
        clean = self.bake_folder()
        for save in (lambda: drawing().convert("RGBA").save(path),
                     lambda: drawing().quantize(3).save(path),
                     lambda: drawing().save(path, icc_profile=b"any profile"),
                     lambda: drawing().resize((1024, 1024), Image.NEAREST).save(path),
                     lambda: path.write_bytes(deep_interlaced_with_gamma(drawing()))):
            save()
            self.assertEqual(self.bake_folder(), clean)

    def test_names_in_the_folder(self):
        drawing().save(self.folder / "LaNcE.PNG")
        self.assertIn("{NULL, &ph_canopy_1, NULL, NULL, }", self.bake_folder())
        drawing().save(self.folder / "lancer.png")
        self.assertRegex(self.bake_folder(1), "lancer.png.*AEGIS, LANCE, CHARIOT, BALLISTA")

    def test_the_template_bakes_with_a_report_and_a_preview(self):
        report = self.afterglow("canopy", ROOT / "docs/canopy-template.png", "-o", "out.c",
                                "--preview", "seen.png").stdout
        self.assertRegex(report, r"(?s)balance row.*runs \d+, bytes \d+, regions 6.*cost \d")
        self.assertIn("ag_glow canopy", (self.folder / "out.c").read_text())
        with Image.open(self.folder / "seen.png") as seen:
            self.assertEqual(seen.size, (480, 480))

    def test_what_cannot_be_baked_is_refused_and_the_output_is_left(self):
        (self.folder / "out.c").write_text("precious")
        path = self.folder / "in.png"
        Image.new("L", (30, 20)).save(path)
        for content, cause in ((path.read_bytes(), "30x20"), (path.read_bytes()[:45], "whole PNG"),
                               (b"BM" + bytes(99), "PNG"), (png(60000, 8, 0, b""), "4096")):
            path.write_bytes(content)
            self.refused("canopy", "in.png", "-o", "out.c", saying=["in.png", cause])
        self.assertEqual((self.folder / "out.c").read_text(), "precious")
        self.refused("canopy", "in.png", "--preview", "./in.png", saying=["input"], status=2)
        self.refused("canopy", "in.png", "-o", "art.png", saying=["--preview"], status=2)


unittest.main()
