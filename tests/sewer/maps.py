"""Makes small Tiled maps, and reads what they bake to."""
import random
import struct
import zlib
from types import SimpleNamespace

from PIL import Image

from program import ROOT, ProgramTest

ASSETS = ROOT / "assets/sewer"
LEVELS = sorted(ASSETS.glob("levels/*.tmx"))
FLIP_X, FLIP_Y, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
KINDS = ("Start End Checkpoint Sign Coin Health Key Spring Raft Lift Slime Bug Rat Bat Fish Drip "
         "King").split()
TILESET = ('<tileset firstgid="1" name="own" tilewidth="8" tileheight="8"><image source="own.png"/>'
           '<tile id="0"><properties><property name="Solid" type="bool" value="true"/></properties>'
           '</tile></tileset>')
DOORS = '<object id="1" name="Start" x="0" y="0"/><object id="2" name="End" x="8" y="0"/>'


def noise(tiles, colours=4):
    """A row of tiles that are all different."""
    pick = random.Random(1)
    image = Image.new("RGB", (8 * tiles, 8))
    image.putdata([(pick.randrange(colours) * 8, 40, 90) for _ in range(64 * tiles)])
    return image


def layer(rows, attributes=""):
    cells = ",".join(str(gid) for row in rows for gid in row)
    return (f'<layer name="Ground" width="{len(rows[0])}" height="{len(rows)}" {attributes}>'
            f'<data encoding="csv">{cells}</data></layer>')


def tmx(rows=((2, 2, 2), (1, 1, 1)), objects=DOORS, tilesets=TILESET, layers=None):
    return (f'<map orientation="orthogonal" width="{len(rows[0])}" height="{len(rows)}" '
            f'tilewidth="8" tileheight="8">{tilesets}{layers or layer(rows)}'
            f'<objectgroup name="Things">{objects}</objectgroup></map>')


def unpack(image):
    magic, version, count, size, crc = struct.unpack_from("<4sBBHI", image)
    assert (magic, version, size) == (b"SEWR", 1, len(image))
    assert crc == zlib.crc32(image[:8] + image[12:])
    levels = []
    for i in range(count):
        name, at, columns, things, texts = struct.unpack_from("<18sHBBB", image, 2174 + 27 * i)
        things_at = at + 16 * columns
        levels.append(SimpleNamespace(
            name=name.rstrip(b"\0").decode(), cells=image[at:things_at],
            traits=[image[62 + cell % 64] for cell in image[at:things_at]],
            things=[(KINDS[kind % 64] + ("", " down", " left", " down left")[kind // 64], x, y)
                    for kind, x, y in struct.iter_unpack("BBBx", image[things_at:][:4 * things])],
            texts=image[things_at + 4 * things:][:18 * texts]))
    return levels


class SewerTest(ProgramTest):
    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def bake(self, *arguments, command="levels"):
        self.said = self.afterglow(command, *arguments, "-o", "baked")
        return (self.folder / "baked").read_bytes()

    def tiles(self, *arguments):
        return self.bake(*arguments, command="tiles")

    def assert_same_picture(self, ours, theirs):
        def pixels(name):
            with Image.open(self.folder / name) as image:
                plain = image.convert("RGBA")
            return plain.size, Image.alpha_composite(Image.new("RGBA", plain.size, "magenta"),
                                                     plain).tobytes()
        self.assertTrue(pixels(ours) == pixels(theirs), f"{ours} differs from {theirs}")
