/* SPDX-License-Identifier: MIT */
/* Host plug-in that retargets the lx106 GCC and binutils (XTENSA_GNU_CONFIG).
   The options are those that ESP32-S3 and QEMU's de233_fpu have in common. */
#include "xtensa-config.h"
#define XTENSA_CONFIG_DEFINITION
#include "xtensa-dynconfig.h"

/* GCC asks each plug-in to state this. This file and the opcode tables are MIT. */
int plugin_is_GPL_compatible;

#ifndef MUL_HIGH
#define MUL_HIGH 0 /* the real chip has mulsh/muluh; de233_fpu does not */
#endif

const struct xtensa_config_v1 xtensa_config_v1 = {
    .xchal_have_density = 1,
    .xchal_have_abs = 1,
    .xchal_have_addx = 1,
    .xchal_have_l32r = 1,
    .xchal_have_mul16 = 1,
    .xchal_have_mul32 = 1,
    .xchal_have_div32 = 1,
    .xchal_have_nsa = 1,
    .xchal_have_minmax = 1,
    .xchal_have_sext = 1,
    .xchal_have_loops = 1,
    .xchal_have_s32c1i = 1,
    .xchal_have_booleans = 1,
    .xchal_have_fp = 1,
    .xchal_have_fp_postinc = 1,
    .xchal_have_windowed = 1,
    .xchal_num_aregs = 32,
    .xchal_have_mul32_high = MUL_HIGH,
    .xchal_max_instruction_size = 3,
    .xchal_inst_fetch_width = 4,
    .xshal_abi = 0,
    .xthal_abi_windowed = 0,
    .xthal_abi_call0 = 1,
};
const struct xtensa_config_v3 xtensa_config_v3 = {.xchal_have_clamps = 1};
const char *const xtensa_config_strings[] = {0};
