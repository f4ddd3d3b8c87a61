/* Supplies fw_vector_span by interpreting the text of spans.S, with each instruction's meaning as
 * Espressif publishes it. An access outside the span's own blocks of 16 bytes ends the program. */
#ifndef TESTS_BOARD_PIE_H
#define TESTS_BOARD_PIE_H

#include "vector.h"

/* Reads the file again, taking the `nth` instruction, from 0, to do nothing. -1 is none.
 * Returns that instruction's name, or NULL if there are not so many. */
const char *pie_load_without(int nth);

#endif
