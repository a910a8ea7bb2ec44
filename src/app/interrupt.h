/* Turns SIGINT, SIGTERM and SIGHUP into a request to stop, so that files are finished first. */
#ifndef VANTAGE_APP_INTERRUPT_H
#define VANTAGE_APP_INTERRUPT_H

#include <stdbool.h>

void interrupt_listen(void);

bool interrupt_requested(void);

/* Call it only after a request: the program dies by that signal, so that its parent sees why. */
void interrupt_obey(void);

#endif
