/* Debug builds of Chipmunk, which distributions ship, greet standard output when the process makes
 * its first space. That stream is for results alone. */
#ifndef VANTAGE_WORLD_CHIPMUNK_GREETING_H
#define VANTAGE_WORLD_CHIPMUNK_GREETING_H

/* Call this before making a space. The first call makes one with standard output shut. */
void swallow_chipmunk_greeting(void);

#endif
