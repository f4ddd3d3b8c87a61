"""PlatformIO runs this. A game's own C needs the flag too, or its floats would differ by board."""
from SCons.Script import DefaultEnvironment, Import  # type: ignore[import]

Import("env", "projenv")
for environment in (globals()["env"], globals()["projenv"], DefaultEnvironment()):
    environment.Append(CCFLAGS=["-ffp-contract=off"])
