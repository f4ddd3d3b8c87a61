/* Start-up for qemu-system-xtensa -M sim -cpu de233_fpu, windowed ABI.
   Written to assemble with both GNU as and LLVM's assembler. */

        .section .reset, "ax"           /* the CPU starts here, not at ENTRY */
        j       .Lgo
        .org    4
.Lstart: .long  _start
.Lgo:   l32r    a0, .Lstart
        jx      a0

        .section .vectors, "ax"
        .p2align 10
vectors:
        /* Spill and reload of register windows, as the ABI lays frames out. */
        .macro  four op, ptr, at, r0, r1, r2, r3
        \op     \r0, \ptr, \at
        \op     \r1, \ptr, \at+4
        \op     \r2, \ptr, \at+8
        \op     \r3, \ptr, \at+12
        .endm

        .org    0x000                   /* overflow, call4 */
        four    s32e, a5, -16, a0, a1, a2, a3
        rfwo
        .org    0x040                   /* underflow, call4 */
        four    l32e, a5, -16, a0, a1, a2, a3
        rfwu
        .org    0x080                   /* overflow, call8 */
        four    s32e, a9, -16, a0, a1, a2, a3
        l32e    a0, a1, -12
        four    s32e, a0, -32, a4, a5, a6, a7
        rfwo
        .org    0x0c0                   /* underflow, call8 */
        four    l32e, a9, -16, a0, a1, a2, a3
        l32e    a7, a1, -12
        four    l32e, a7, -32, a4, a5, a6, a7
        rfwu
        .org    0x100                   /* overflow, call12 */
        four    s32e, a13, -16, a0, a1, a2, a3
        l32e    a0, a1, -12
        four    s32e, a0, -48, a4, a5, a6, a7
        four    s32e, a0, -32, a8, a9, a10, a11
        rfwo
        .org    0x140                   /* underflow, call12 */
        four    l32e, a13, -16, a0, a1, a2, a3
        l32e    a11, a1, -12
        four    l32e, a11, -48, a4, a5, a6, a7
        four    l32e, a11, -32, a8, a9, a10, a11
        rfwu
        .org    0x300                   /* kernel exception */
        j       trap
        .org    0x340                   /* user exception */
        j       trap
        .org    0x3c0                   /* double exception */
        j       trap

        .p2align 2
.Lvectors: .long vectors
.Lstack:   .long __stack_top - 32
.Lps:      .long 0x40020                /* windows on, user mode, level 0 */
.Lmain:    .long rt_start
.Lfault:   .long rt_fault

        .global _start
_start: l32r    a2, .Lvectors
        wsr     a2, vecbase
        movi    a2, 1
        wsr     a2, cpenable            /* turn the FPU on */
        movi    a2, 0x15                /* s32c1i faults until it is allowed */
        wsr     a2, atomctl
        l32r    a6, .Lmain
        j       enter
trap:   l32r    a6, .Lfault
enter:  rsr     a2, windowbase          /* make this the only live window */
        ssl     a2
        movi    a2, 1
        sll     a2, a2
        wsr     a2, windowstart
        movi    a0, 0
        l32r    a1, .Lstack
        addi    a2, a1, 32              /* a call8 spill looks for the */
        addi    a3, a1, -12             /* caller's sp at sp-12 */
        s32i    a2, a3, 0
        l32r    a2, .Lps
        wsr     a2, ps
        rsync
        rsr     a10, exccause
        rsr     a11, epc1
        callx8  a6

        .macro  func name
        .p2align 2
        .global \name
\name:  entry   a1, 32
        .endm

        .text
        func    sim_call                /* (number, a, b, c) */
        .byte   0x00, 0x51, 0x00        /* simcall, which LLVM 22 lacks */
        retw

        func    system_clock
        rsr     a2, ccount
        retw

        /* QEMU ONLY. Real hardware needs a sequence of about 30 instructions
           for each of these; QEMU does all the work in one of them. The nops
           stand for the rest so that counts stay realistic. */
        func    __divsf3
        wfr     f1, a2
        wfr     f0, a3
        mkdadj.s f0, f1
        .rept   24
        nop
        .endr
        rfr     a2, f0
        retw

        func    sqrtf
        wfr     f1, a2
        mksadj.s f0, f1
        .rept   29
        nop
        .endr
        rfr     a2, f0
        retw
