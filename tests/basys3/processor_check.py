"""Runs a program on our processor and on QEMU's."""
import pathlib
import resource
import signal
import subprocess

from program import AFTERGLOW, ROOT, ProgramTest
from random_program import OUTPUT_BYTES, Program


class ProcessorCheck(ProgramTest):
    def run_tool(self, *command):
        return subprocess.run(command, cwd=self.folder, capture_output=True, timeout=300)

    def tool(self, *command):
        done = self.run_tool(*command)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def assemble(self, text, for_qemu):
        (self.folder / "program.s").write_text(text)
        self.tool("riscv64-unknown-elf-as", "-march=rv32im", "-mabi=ilp32", "--defsym",
                  f"QEMU={int(for_qemu)}", "program.s", "-o", "program.o")
        self.tool("riscv64-unknown-elf-ld", "-m", "elf32lriscv",
                  "--section-start=.program=0x100000", "program.o", "-o", "program")

    def on_ours(self, text):
        self.assemble(text, False)
        self.tool(ROOT / "ports/basys3/image.sh", "program", "firmware.hex")
        return self.tool(pathlib.Path(AFTERGLOW).with_name("basys3-run-image"))

    def on_qemu(self, text):
        self.assemble(text, True)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        done = self.run_tool("qemu-riscv32", "program")
        return done.stdout, signal.Signals(-done.returncode)

    def agree(self, seeds):
        for seed in seeds:
            with self.subTest(seed=seed):
                text = Program(seed).text(rounds=20)
                expected, ending = self.on_qemu(text)
                self.assertEqual((len(expected), ending), (OUTPUT_BYTES, signal.SIGTRAP))
                self.assertEqual(self.on_ours(text).hex(" ", -4), expected.hex(" ", -4))
