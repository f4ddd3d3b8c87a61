/* Everything is in one RAM, which the bitstream fills. The stack comes first, so that overflowing
 * it leaves the RAM and halts the processor; only the start-up code, done with by then, lies below it. */
MEMORY { ram (rwx) : ORIGIN = 0x00100000, LENGTH = 64K }
ENTRY(_start)

SECTIONS {
    .text : {
        KEEP(*(.start))
        . = 4K;
        stack_top = .;
        *(.text .text.*)
    } > ram
    .data : {
        *(.rodata .rodata.* .data .data.*)
        __global_pointer$ = . + 0x800;
        *(.srodata .srodata.* .sdata .sdata.*)
    } > ram
    .bss : { *(.sbss .sbss.* .bss .bss.* COMMON) } > ram
    /DISCARD/ : { *(.eh_frame) }
}
