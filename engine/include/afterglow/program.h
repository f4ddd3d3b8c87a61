/* What the desktop's and the browser's ports need to know of a program. CMake's afterglow_program
 * writes the file that defines these. In any other build, define them yourself. */
#ifndef AFTERGLOW_PROGRAM_H
#define AFTERGLOW_PROGRAM_H

#include "afterglow/game.h"

AG_BEGIN_C

/* As it is typed, for --help. */
extern const char ag_program_name[];
/* NULL ends them. The first is the one that runs when none is named. One with a hyphen in its
 * name is a variant of another, and is left out of the launcher and the site's front page. */
extern const ag_game *const ag_program_games[];

AG_END_C

#endif
