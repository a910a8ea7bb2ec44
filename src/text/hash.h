/* Hashes of bytes and names, and random numbers, that are the same on every machine. */
#ifndef VANTAGE_TEXT_HASH_H
#define VANTAGE_TEXT_HASH_H

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(14695981039346656037)

/* FNV-1a, going on from `hash`. */
static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(1099511628211);
    return hash;
}

/* The same in any ASCII letter case, which differ only in this one bit. */
static inline uint64_t hash_name(const char *name)
{
    uint64_t hash = HASH_START;
    for (; *name; name++)
        hash = hash_bytes(hash, &(unsigned char){(unsigned char)*name | 0x20U}, 1);
    return hash;
}

/* The number at `position` in a random stream (SplitMix64), from 0 up to but not including 1. */
static inline float random_at(uint64_t stream, uint64_t position)
{
    uint64_t bits = stream + (position + 1) * UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ (bits >> 30U)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27U)) * UINT64_C(0x94D049BB133111EB);
    return (float)(bits >> 40U) / 16777216.0f;
}

#endif
