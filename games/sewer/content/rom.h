/* Everything in content/, rules/ and view/scene.c also runs where an int has 16 bits, and where
 * constants stay out of RAM only if marked. Such a port defines SW_ROM as its mark. */
#ifndef SEWER_ROM_H
#define SEWER_ROM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef SW_ROM
#define SW_ROM
#endif

/* A string that stays out of RAM. */
#define SW_WORDS(text)                                                                             \
    __extension__({                                                                                \
        static const SW_ROM char words[] = text;                                                   \
        &words[0];                                                                                 \
    })

#endif
