"""Seeded random RV32IM programs, which end by sending out their registers and memory."""
import random

REGISTER_OPS = "add sub sll slt sltu xor srl sra or and mul mulh mulhsu mulhu div divu rem remu"
IMMEDIATE_OPS = "addi slti sltiu xori ori andi"
SHIFTS = "slli srli srai"
BRANCHES = "beq bne blt bge bltu bgeu"
ACCESSES = {"lb": 1, "lbu": 1, "sb": 1, "lh": 2, "lhu": 2, "sh": 2, "lw": 4, "sw": 4}
INSTRUCTIONS = [*f"{REGISTER_OPS} {IMMEDIATE_OPS} {SHIFTS} {BRANCHES}".split(), *ACCESSES,
                "lui", "auipc", "jal", "jalr", "fence"]
EDGES = [0, 1, 2, 31, 32, 0x7F, 0x80, 0xFFFF, 0x8000, 0x7FFFFFFF, 0x80000000, 0x80000001,
         0xFFFFFFFE, 0xFFFFFFFF]
DATA_BYTES = 256
OUTPUT_BYTES = DATA_BYTES + 4 * 32

BEGINNING = """
    .section .program, "awx"
    .option norelax
    .globl _start
_start: j begin
data:
"""

# Only the sending differs: a system call under QEMU, and the serial port on the board, once its
# switch has settled. It comes last, so that every other address is the same on both.
ENDING = f"""
    la a1, data
    li a2, {OUTPUT_BYTES}
.if QEMU
    li a0, 1
    li a7, 64
    ecall
.else
    li t0, 0x00200000
1:  lw t1, 8(t0)
    beqz t1, 1b
    lw t1, 24(t0)
    beqz t1, 1b
    lbu t1, (a1)
    sw t1, 20(t0)
    addi a1, a1, 1
    addi a2, a2, -1
    bnez a2, 1b
.endif
"""


class Program:
    """Every result is mixed into `total`, so that no wrong one is overwritten unseen."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.total, self.pointer, self.spare, *self.free = (
            f"x{n}" for n in self.random.sample(range(1, 32), 31))
        self.recent = ["x0"]

    def value(self):
        pick = self.random.choice
        return pick([pick(EDGES), self.random.getrandbits(32), self.random.getrandbits(8)])

    def immediate(self):
        return self.random.choice([0, -1, 1, 2047, -2048, self.random.randint(-2048, 2047)])

    def source(self):
        """Often one that has just been written."""
        return self.random.choice(self.random.choice([self.recent[-2:], [*self.free, "x0"]]))

    def access(self, name, rd, rs):
        place = self.random.randrange(0, DATA_BYTES, ACCESSES[name])
        offset = self.immediate()
        return [f"la {self.pointer}, data + {place - offset}",
                f"{name} {rs if name[0] == 's' else rd}, {offset}({self.pointer})"]

    def jump(self, name, rd, rs1, rs2):
        """Forwards or backwards, near or far, over an instruction that must then not run."""
        skipped = self.random.choice([f"addi {self.total}, {self.total}, 1", "sw x0, (x0)"
                                      if name[0] == "j" else f"div {self.total}, {rs1}, {rs2}"])
        gap = f".skip {4 * self.random.choice([1] * 40 + [self.random.randrange(1, 1000)])}"
        offset = self.immediate()
        odd = self.random.randrange(2)
        leap = {"jal": ["jal " + rd + ", {}"],
                "jalr": [f"la {self.pointer}, {{}} + {odd - offset}",
                         f"jalr {rd}, {offset}({self.pointer})"],
                }.get(name, [f"{name} {rs1}, {rs2}, {{}}"])
        if self.random.randrange(2):
            return [*(line.format("1f") for line in leap), skipped, "j 1f", gap, "1:"]
        return ["j 2f", "1: j 3f", gap, "2:", *(line.format("1b") for line in leap), skipped, "3:"]

    def instruction(self, name):
        rs1, rs2 = self.source(), self.source()
        rd = self.random.choice([*self.free, "x0", rs1, rs2])
        self.recent.append(rd)
        if name in ACCESSES:
            return self.access(name, rd, rs2)
        if name[0] in "bj":
            return self.jump(name, rd, rs1, rs2)
        if name == "fence":
            return [name]
        if name in ("lui", "auipc"):
            return [f"{name} {rd}, {self.value() >> 12}"]
        last = (self.immediate() if name in IMMEDIATE_OPS.split()
                else self.random.randrange(32) if name in SHIFTS.split() else rs2)
        return [f"{name} {rd}, {rs1}, {last}"]

    def mix(self, register):
        """A step that loses nothing: times 33, plus the register."""
        return [f"slli {self.spare}, {self.total}, 5",
                f"add {self.total}, {self.total}, {self.spare}",
                f"add {self.total}, {self.total}, {register}"]

    def text(self, rounds, last="ebreak"):
        """Each round holds every instruction once. `last` comes after the sending."""
        lines = [BEGINNING,
                 *(f".word {self.value()}" for _ in range(OUTPUT_BYTES // 4)), "begin:",
                 *(f"li x{n}, {self.value()}" for n in range(1, 32))]
        for _ in range(rounds):
            for name in self.random.sample(INSTRUCTIONS, len(INSTRUCTIONS)):
                lines += self.instruction(name)
                if self.random.randrange(2) or len(set(self.recent[-2:])) == 1:
                    lines += [line for register in self.recent for line in self.mix(register)]
                    self.recent = self.recent[-1:]
                    lines.append(f"li {self.random.choice(self.free)}, {self.value()}")
        lines += [f"la {self.pointer}, data",
                  *(f"sw x{n}, {DATA_BYTES + 4 * n}({self.pointer})" for n in range(32))]
        return "\n".join([*lines, ENDING, last, ""])
