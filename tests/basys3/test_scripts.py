"""The port's scripts and constraints, with a stand-in for Vivado."""
import re
import subprocess
import unittest

from program import ROOT, ProgramTest

PORT = ROOT / "ports/basys3"
CABLES = "localhost:3121/xilinx_tcf/Digilent/"
BOARDS = [CABLES + "210183000001A", CABLES + "210183000002A"]
OTHER_PRODUCT = CABLES + "210319000001A"


def top_ports():
    declared = re.findall(r"(?:input|output|inout) wire (?:\[(\d+):0\] )?(\w+)",
                          (PORT / "rtl/basys3.v").read_text())
    return [port for top, name in declared
            for port in ([f"{name}[{bit}]" for bit in range(int(top) + 1)] if top else [name])]


class Scripts(ProgramTest):
    def setUp(self):
        super().setUp()
        (self.folder / "vivado").symlink_to(ROOT / "tests/basys3/vivado.tcl")
        self.bitstream = self.folder / "out/tanks.bit"
        self.env.update(PATH=f"{self.folder}:{self.env['PATH']}",
                        MAKEFLAGS=f"OUT={self.folder}/out", CALLS=str(self.folder / "calls"),
                        PORTS=" ".join(top_ports()), SLACK="40.1",
                        TARGETS=" ".join([OTHER_PRODUCT, *BOARDS]))

    def run_script(self, *command, status=0):
        (self.folder / "calls").write_text("")
        done = subprocess.run(command, cwd=self.folder, env=self.env, capture_output=True,
                              text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr

    def device(self, *arguments, status=0):
        return self.run_script(ROOT / "play", "device", "basys3", *arguments, status=status)

    def calls(self, command):
        return re.findall(f"^{command} ?(.*)", (self.folder / "calls").read_text(), re.M)

    def test_check_lints_and_builds_with_a_pin_of_its_own_for_every_port(self):
        self.assertEqual(self.run_script(PORT / "check.sh"), "")
        self.assertTrue(self.bitstream.exists())
        pins, ports = zip(*map(str.split, self.calls("set_property PACKAGE_PIN")))
        self.assertCountEqual(ports, top_ports())
        self.assertCountEqual(pins, set(pins))
        self.assertEqual(self.calls("program_hw_devices"), [])

    def test_every_basys3_is_programmed_but_only_with_a_design_that_meets_timing(self):
        self.env["SLACK"] = "-0.5"
        self.assertIn("misses its setup time by 0.5 ns", self.device(status=1))
        self.assertFalse(self.bitstream.exists())
        self.assertEqual(self.calls("program_hw_devices"), [])

        self.env["SLACK"] = "0.1"
        self.device()
        self.assertEqual(self.calls("open_hw_target"), BOARDS)
        self.assertEqual(len(self.calls("program_hw_devices")), 2)

        self.run_script("make", "-C", PORT, "program", "SERIAL=210183000002")
        self.assertEqual(self.calls("open_hw_target"), BOARDS[1:])
        self.assertEqual(self.calls("synth_design"), [])

        self.env["TARGETS"] = OTHER_PRODUCT
        self.assertIn("no Basys 3 was found", self.device(status=1))

    def test_wrong_arguments_are_refused_before_any_work(self):
        self.assertEqual(self.device("--port", "calls", status=1),
                         "play: calls: not a USB serial port\n")
        for arguments in (["--port"], ["--port", ""], ["--fast"]):
            self.assertIn("usage", self.device(*arguments, status=2))
        self.assertFalse(self.bitstream.parent.exists())


unittest.main()
