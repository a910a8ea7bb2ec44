/* The hashes of "text/hash.h", and random numbers that are likewise the same on every machine. */
#ifndef VANTAGE_WORLD_HASH_H
#define VANTAGE_WORLD_HASH_H

#include "text/hash.h"

/* The number at `position` in a random stream (SplitMix64), from 0 up to but not including 1. */
static inline float random_at(uint64_t stream, uint64_t position)
{
    uint64_t bits = stream + (position + 1) * UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ (bits >> 30U)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27U)) * UINT64_C(0x94D049BB133111EB);
    return (float)(bits >> 40U) / 16777216.0f;
}

#endif
