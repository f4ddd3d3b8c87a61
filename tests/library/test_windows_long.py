"""The Windows zip and play.cmd, under Wine."""
import os
import pathlib
import shutil
import subprocess
import tempfile
import unittest

from building import install_for_this_test, run
from program import AFTERGLOW, GAMES, ROOT, free_address
from window import WindowTest

# It stands in for MSYS2's bash and for ffmpeg, and notes how it was run.
WITNESS = r"""
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
    FILE *out = fopen("witness", "wb");
    long bytes = 0;
    for (_setmode(0, _O_BINARY); getchar() != EOF; bytes++) {}
    fprintf(out, "%s\n%ld\n", getenv("MSYSTEM"), bytes);
    for (int i = 1; i < argc; i++) fprintf(out, "%s\n", argv[i]);
    return getenv("MSYSTEM") ? 7 : 0;
}
"""


def setUpModule():
    global WORK, PROGRAM
    install_for_this_test("wine", "wine64")
    scratch = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(scratch.cleanup)
    WORK = pathlib.Path(scratch.name)
    os.environ.update(WINEPREFIX=f"{WORK}/wine", WINEDEBUG="-all", LC_ALL="C.UTF-8",
                      WINEDLLOVERRIDES="mscoree=;mshtml=;winemenubuilder.exe=")
    shutil.unpack_archive(run(ROOT / "play", "package", "windows").strip(), WORK / "un zipped")
    PROGRAM = next(WORK.glob("un zipped/*/afterglow.exe"))
    run("x86_64-w64-mingw32-gcc", "-xc", "-", "-o", WORK / "witness.exe", input=WITNESS)


class Windows(WindowTest):
    display = "1000x600x24"

    def wine(self, *command, status=0):
        # Wine's own services would hold a pipe open.
        with tempfile.TemporaryFile() as out, tempfile.TemporaryFile("w+") as said:
            done = subprocess.run(["wine", *map(str, command)], cwd=self.folder, env=self.env,
                                  stdin=subprocess.DEVNULL, stdout=out, stderr=said, timeout=600)
            out.seek(0)
            said.seek(0)
            self.said = said.read()
            self.assertEqual(done.returncode, status, self.said)
            return out.read().decode()

    def setUp(self):
        super().setUp()
        self.addCleanup(subprocess.run, ["wineserver", "--kill"], env=self.env)  # of this prefix

    def witnessed(self):
        return (self.folder / "witness").read_text().splitlines()

    def test_every_game_records_the_same_bytes_and_hashes(self):
        for game in GAMES:
            with self.subTest(game):
                here = self.record(f"{game}.agr", game=game, ticks=1500)
                self.assertEqual(self.wine(PROGRAM, "hash", "--sound", here.name),
                                 self.afterglow("hash", "--sound", here).stdout)
                self.wine(PROGRAM, "run", game, "--headless", "--bot", "--seed", 1, "--ticks", 1500,
                          "--record", "запись 日本.agr")
                self.assertEqual((self.folder / "запись 日本.agr").read_bytes(), here.read_bytes())

    def test_it_hosts_a_match_for_linux(self):
        address = free_address()
        playing = ["run", "tanks", "--headless", "--bot", "--ticks", 600, "--record"]
        self.wine(PROGRAM, "--version")  # Wine is slow to start the first time
        guest = self.start(AFTERGLOW, *playing, "guest.agr", "--join", address)
        self.wine(PROGRAM, *playing, "host.agr", "--host", address)
        self.assertEqual(guest.wait(60), 0)
        host_states, guest_states = (
            [line.split()[1] for line in self.afterglow("hash", name).stdout.splitlines()]
            for name in ("host.agr", "guest.agr"))
        self.assertGreater(len(set(host_states)), 300)
        self.assertEqual(host_states, guest_states)

    def test_files_are_replaced_and_inputs_are_not(self):
        self.record("a.agr")
        (self.folder / "in here").mkdir()
        self.afterglow("render", "a.agr", "--frame", 9, "-o", "wanted.png")
        for frame in (1, 9):
            self.wine(PROGRAM, "render", "a.agr", "--frame", frame, "-o", r"in here\a.png")
        self.assertEqual(os.listdir(self.folder / "in here"), ["a.png"])
        self.assertEqual((self.folder / "in here/a.png").read_bytes(),
                         (self.folder / "wanted.png").read_bytes())
        self.wine(PROGRAM, "image", "wanted.png", "-o", r".\WANTED.PNG", status=2)

    def test_video_is_piped_to_ffmpeg(self):
        self.record("a.agr", ticks=10)
        self.wine(PROGRAM, "render", "a.agr", "-o", "a film.mp4", status=1)
        self.assertIn("winget install ffmpeg", self.said)
        shutil.copy(WORK / "witness.exe", self.folder / "ffmpeg.exe")
        self.wine(PROGRAM, "render", "a.agr", "-o", "a film.mp4")
        self.assertEqual(self.witnessed()[1], str(10 * 480 * 480 * 2))
        self.assertRegex(self.witnessed()[-1], r"^file:.:/.*\.part$")

    def test_the_launcher_starts_a_game_that_saves(self):
        self.game = self.start("wine", PROGRAM)
        self.enter("games")
        self.do("key", "Return")
        self.enter("phantom")

        def saved():
            self.do("key", "Return")
            return list(WORK.glob("wine/drive_c/users/*/AppData/Roaming/afterglow/*/save.ags"))
        self.until(saved)

    def test_play_cmd_hands_its_arguments_and_status_on(self):
        msys2 = self.folder / "my msys"
        self.env["MSYS2_ROOT"] = "Z:" + str(msys2).replace("/", "\\")
        shutil.copy(ROOT / "play.cmd", self.folder)
        self.wine("cmd", "/c", "play.cmd", status=1)
        self.assertIn("install MSYS2", self.said)
        (msys2 / "usr/bin").mkdir(parents=True)
        shutil.copy(WORK / "witness.exe", msys2 / "usr/bin/bash.exe")
        self.wine("cmd", "/c", "play.cmd", "tanks", "--record", "a b.agr", status=7)
        self.assertEqual(self.witnessed(), ["UCRT64", "0", "--login", f"Z:{self.folder}/play",
                                            "tanks", "--record", "a b.agr"])


unittest.main()
