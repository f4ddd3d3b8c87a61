/* The items on each menu, worked out from the script. The director and the view both ask, so what
 * is drawn is always what can be pressed. */
#ifndef PHANTOM_PAGE_H
#define PHANTOM_PAGE_H

#include "../script.h"
#include "layout.h"

enum { PH_MAX_ITEMS = 48, PH_VALUE_CHARS = 10 };

typedef enum {
    PH_DO_OPEN, /* the screen in `argument` */
    PH_DO_BACK,
    PH_DO_NEXT,
    PH_DO_CHANGE, /* a choice: `argument` is the offset of its value in the script */
    PH_DO_NEW_ENTRY,
    PH_DO_COURSE,
    PH_DO_REPLAYS,
    PH_DO_QUIT,
    PH_DO_TYPE,
    PH_DO_ERASE,
    PH_DO_COLOUR,
    PH_DO_SHUFFLE,
    PH_DO_REPAIR,
    PH_DO_BIND,
    PH_DO_USUAL_KEYS,
    PH_DO_LEAVE_FLIGHT,
    PH_DO_OPEN_WIRE, /* the ag_wire in `argument` */
} ph_action;

typedef struct {
    ph_action action;
    int argument;
    int least, choices; /* a choice has this many values, from `least` up */
    bool disabled;
    ag_box box;
    const char *label; /* may be empty */
    char value[PH_VALUE_CHARS + 1];
} ph_item;

typedef struct {
    const char *heading;
    int count;
    int first; /* where the cursor starts */
    ph_item items[PH_MAX_ITEMS];
} ph_page;

void ph_page_of(ph_page *page, const ph_script *script);

/* A choice's arrows are at the ends of this. */
ag_box ph_value_box(const ph_item *item);

#endif
