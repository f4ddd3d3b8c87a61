/* Only configuration starts the processor, and it has just zeroed the variables. */
    .section .start, "ax"
    .globl _start
_start:
    .option norelax
    la gp, __global_pointer$
    la sp, stack_top
    call main
    ebreak
