"""PlatformIO runs this. A game's own C needs the flag too, or its floats would differ by board."""
from SCons.Script import DefaultEnvironment, Flatten, Import  # type: ignore[import]

Import("env", "projenv")
# Under ESP-IDF, the game's objects already have environments of their own.
objects = Flatten(DefaultEnvironment().get("PIOBUILDFILES", []))
for environment in (globals()["env"], globals()["projenv"], DefaultEnvironment(),
                    *(each.env for each in objects if each.env)):
    environment.AppendUnique(CCFLAGS=["-ffp-contract=off"])
