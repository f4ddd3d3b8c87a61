#include "system.h"

#include <stdio.h>

int system_read_input(void *into, int most_bytes) {
    FILE *file = fopen("input", "rb");
    if (!file) {
        return -1;
    }
    int count = (int)fread(into, 1, (size_t)most_bytes, file);
    fclose(file);
    return count;
}

void system_print(const char *text) { fputs(text, stdout); }
uint32_t system_clock(void) { return 0; }
