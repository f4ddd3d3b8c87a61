"""Builds the Nano's firmware, and runs it in tests/nano/rig."""
import json
from pathlib import Path

from processors import BUILD, ROOT, output_of
from report import Figure

FLASH_BYTES, UNTOUCHED_BYTES, PITCH_ERROR = 23920, 128, 0.01
WHOLE_GAME_TICKS = 12500
# Each kind of glass, as the rig is told of it: width, lines, offsets, and 1 for BGR.
PANELS = {"red": "160,160,0,0,1", "black": "160,160,0,0,0", "green": "160,162,2,1,1",
          "128x128": "128,160,0,0,1", "128x128,green": "128,162,2,1,1"}


def build(folder: Path, panel: str, *maps: Path) -> dict[str, object]:
    """Gives the rig's settings for a board with this firmware and these levels."""
    output_of(ROOT / "ports/nano/build.sh", folder, panel, *maps)
    return {"elf": folder / "sewer.elf", "eeprom": folder / "levels.bin", "panel": PANELS[panel]}


def record(folder: Path, ticks: int, *options: str | Path) -> Path:
    path = folder / "bot.agr"
    output_of(BUILD / "afterglow", "run", "sewer", "--headless", "--bot", "--ticks", str(ticks),
              "--record", path, *options)
    return path


def arguments(settings: dict[str, object]) -> list[str]:
    return [f"{name}={value}" for name, value in settings.items() if value is not None]


def run(rig: Path, settings: dict[str, object]) -> dict[str, Figure]:
    seen: dict[str, Figure] = json.loads(output_of(rig, *arguments(settings)))
    return seen
