"""PlatformIO runs this first. By itself it would miss an edited asset or a new source file."""
from pathlib import Path

from SCons.Script import DefaultEnvironment  # type: ignore[import]

# Without this file it runs CMake again, which bakes the assets and lists the sources.
Path(DefaultEnvironment().subst("$BUILD_DIR/build.ninja")).unlink(missing_ok=True)
