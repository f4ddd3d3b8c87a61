import itertools
import signal
import unittest

from processor_check import ProcessorCheck
from random_program import BEGINNING, BRANCHES, EDGES, ENDING, OUTPUT_BYTES, REGISTER_OPS


def sending(lines):
    """A program that sends out `data` after running the lines."""
    return "\n".join([BEGINNING, f".skip {OUTPUT_BYTES}", "begin: la s0, data", *lines, ENDING,
                      "ebreak", ""])


class Processor(ProcessorCheck):
    def test_random_programs_agree_with_qemu(self):
        self.agree(range(10))

    def test_every_pair_of_edge_values_agrees_with_qemu(self):
        lines = []
        for a, b in itertools.product(EDGES, repeat=2):
            lines += [f"li a0, {a}", f"li a1, {b}", "call all"]
        lines += ["j done", "all:"]
        for index, name in enumerate(f"{REGISTER_OPS} {BRANCHES}".split()):
            lines += ([f"li a2, 0; {name} a0, a1, 1f; li a2, 1; 1:"] if name[0] == "b"
                      else [f"{name} a2, a0, a1"])
            lines += [f"lw t0, {4 * index}(s0)", "slli t1, t0, 5", "srli t2, t0, 7",
                      "add t0, t0, t1", "xor t0, t0, t2", "add t0, t0, a2",
                      f"sw t0, {4 * index}(s0)"]
        text = sending([*lines, "ret", "done:"])
        self.assertEqual(self.on_ours(text), self.on_qemu(text)[0])

    def test_it_halts_where_qemu_traps(self):
        traps = {"ebreak": signal.SIGTRAP, "lw a0, (x0)": signal.SIGSEGV,
                 "sw a0, (x0)": signal.SIGSEGV, "jr x0": signal.SIGSEGV}
        # Zeros, then an unused funct3 or funct7 of load, store, branch, jalr, shift and add.
        for word in (0, 0x00047503, 0x00A47023, 0x00002263, 0x00001067, 0x7E051513, 0x7EA50533):
            traps[f".word {word}"] = signal.SIGILL
        for line, trap in traps.items():
            with self.subTest(line):
                self.assertEqual(self.on_qemu(sending([line])), (b"", trap))
                self.assertEqual(self.on_ours(sending([line])), b"")

    def test_it_halts_at_what_an_operating_system_would_serve(self):
        self.assertEqual(len(self.on_ours(sending(["nop"]))), OUTPUT_BYTES)
        for line in ("ecall", "lw a0, 2(s0)", "sh a0, 1(s0)", "la a0, 1f; jr 2(a0); 1: nop"):
            with self.subTest(line):
                self.assertEqual(self.on_ours(sending([line])), b"")


unittest.main()
