/* The firmware writes these to a spare register, at a cycle each, for a simulator to watch. */
#ifndef NANO_MARKS_H
#define NANO_MARKS_H

enum {
    MARK_WANTS_BUTTONS = 1,
    MARK_TICKED,
    MARK_SHOWN,
    MARK_COMPLAINED, /* a message is on the screen in place of the game */
};

#endif
