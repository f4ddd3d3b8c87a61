import unittest

from processor_check import ProcessorCheck


class Processor(ProcessorCheck):
    def test_many_random_programs_agree_with_qemu(self):
        self.agree(range(1000, 1500))


unittest.main()
