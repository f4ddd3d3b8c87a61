"""What ./play asks of Homebrew and of MSYS2's pacman, which stand-ins note down."""
import subprocess
import unittest

from program import ROOT, ProgramTest

INSTALL = """. scripts/common.sh
             need_listed "to build" scripts/packages.txt tools/assets/*/packages.txt \\
                 ports/web/packages.txt"""


class OtherSystems(ProgramTest):
    def installed_with(self, **stand_ins):
        for name, script in stand_ins.items():
            (self.folder / name).write_text(f"#!/bin/sh\ncd '{self.folder}'\n{script}\n")
            (self.folder / name).chmod(0o755)
        self.env["PATH"] = f"{self.folder}:{self.env['PATH']}"
        done = subprocess.run(["bash", "-euc", INSTALL], cwd=ROOT, env=self.env, text=True,
                              capture_output=True, check=True)
        self.assertRegex(done.stderr, r"^Installing what is needed to build: .*\n\Z")
        return (self.folder / "asked").read_text().split()

    def test_homebrew_gets_what_is_missing(self):
        (self.folder / "opt/cmake").mkdir(parents=True)
        asked = self.installed_with(uname="echo Darwin",
                                    brew='[ $1 = --prefix ] && pwd || echo "$@" >asked')
        self.assertEqual(asked[0], "install")
        self.assertLessEqual({"sdl2", "ninja", "llvm"}, set(asked))
        self.assertFalse({"cmake", "gcc", "-"} & set(asked))

    def test_pacman_gets_what_is_missing(self):
        self.env["MINGW_PACKAGE_PREFIX"] = "ucrt"
        asked = self.installed_with(pacman='[ $1 = -Qq ] && echo ucrt-cmake || echo "$@" >asked')
        self.assertLessEqual({"ucrt-gcc", "ucrt-SDL2", "ucrt-libserialport"}, set(asked))
        self.assertNotIn("ucrt-cmake", asked)


unittest.main()
