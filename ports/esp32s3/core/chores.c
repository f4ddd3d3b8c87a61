#include "chores.h"

bool fw_chores_add(fw_chores *chores, ag_chore *chore, int ready_rows) {
    if (chores->count == FW_MOST_CHORES) {
        return false;
    }
    int slot = chores->count++;
    __atomic_store_n(&chores->slots[slot].ready_rows, ready_rows, __ATOMIC_RELAXED);
    __atomic_store_n(&chores->slots[slot].unclaimed, chore, __ATOMIC_RELEASE);
    return true;
}

static bool is_ready(const fw_chores *chores, int slot, int rows) {
    return __atomic_load_n(&chores->slots[slot].ready_rows, __ATOMIC_ACQUIRE) >= rows;
}

/* Each step is made known, so that the first bands need not wait for the whole of a chore. */
static bool work(fw_chores *chores, int slot, int rows) {
    ag_chore *chore = __atomic_exchange_n(&chores->slots[slot].unclaimed, NULL, __ATOMIC_ACQUIRE);
    if (!chore) {
        return false;
    }
    int ready_rows;
    do {
        ready_rows = chore->step(chore);
        __atomic_store_n(&chores->slots[slot].ready_rows, ready_rows, __ATOMIC_RELEASE);
    } while (ready_rows < rows);
    if (ready_rows != AG_CHORE_DONE) {
        __atomic_store_n(&chores->slots[slot].unclaimed, chore, __ATOMIC_RELEASE);
    }
    return true;
}

bool fw_chores_do(fw_chores *chores, int rows) {
    bool ready = true;
    for (int slot = 0; slot < chores->count; slot++) {
        ready &= is_ready(chores, slot, rows) || work(chores, slot, rows);
    }
    if (ready && rows == AG_CHORE_DONE) {
        chores->count = 0;
    }
    return ready;
}

bool fw_chores_help(fw_chores *chores) {
    bool helped = false;
    for (int slot = 0; slot < FW_MOST_CHORES; slot++) {
        helped |= work(chores, slot, AG_CHORE_DONE);
    }
    return helped;
}
