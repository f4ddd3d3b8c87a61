"""Runs the afterglow program as a user does, in a folder of its own."""
import os
import pathlib
import socket
import subprocess
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parent.parent
GAMES = sorted(path.parent.name for path in ROOT.glob("games/*/CMakeLists.txt"))
AFTERGLOW = os.environ.get("AFTERGLOW", str(ROOT / "build/afterglow"))


def free_address():
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return f"127.0.0.1:{probe.getsockname()[1]}"


class ProgramTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = pathlib.Path(scratch.name)
        self.env = {k: v for k, v in os.environ.items() if "DISPLAY" not in k}
        self.env.update(HOME=scratch.name, XDG_DATA_HOME=f"{scratch.name}/data",
                        XDG_RUNTIME_DIR=scratch.name)

    def afterglow(self, *arguments, status=0, **options):
        done = subprocess.run([AFTERGLOW, *map(str, arguments)], cwd=self.folder, env=self.env,
                              capture_output=True, text=True, timeout=300, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def refused(self, *arguments, saying, status=1):
        """Checks that the error is one line with each of the words in it."""
        said = self.afterglow(*arguments, status=status).stderr
        self.assertEqual(said.count("\n"), 1, said)
        for words in saying:
            self.assertIn(words, said)

    def record(self, name, *options, game="phantom", ticks=120):
        self.afterglow("run", game, "--headless", "--bot", "--seed", 1, "--ticks", ticks,
                       "--record", self.folder / name, *options)
        return self.folder / name
