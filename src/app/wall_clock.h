/* The clock that paces frames and times work. */
#ifndef VANTAGE_APP_WALL_CLOCK_H
#define VANTAGE_APP_WALL_CLOCK_H

/* Seconds from some fixed moment. It never runs back. */
double wall_clock(void);

#endif
