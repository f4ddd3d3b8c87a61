/* Prints costs, scene by scene. */
#ifndef TOOLS_COST_REPORT_H
#define TOOLS_COST_REPORT_H

#include "desktop/costs.h"

void tool_print_costs(const dk_costs *costs, bool as_json);

#endif
