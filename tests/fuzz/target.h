/* What the fuzz targets share. Each fuzz_NAME.c defines the entry point below, and is linked with
 * libFuzzer by tools/fuzz, or else with replay.c, which feeds it the files in inputs/NAME. */
#ifndef VANTAGE_TESTS_FUZZ_TARGET_H
#define VANTAGE_TESTS_FUZZ_TARGET_H

#include "support/support.h"

/* Aborts on a fault, and otherwise returns 0. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Aborts with the detail, which is read only after the condition has failed. */
#define require(condition, detail)                                                                 \
    ((condition) ? (void)0 : report_fault(__FILE__, __LINE__, #condition, detail))

_Noreturn void report_fault(const char *file, int line, const char *condition, const char *detail);

/* A refusal gives a cause, on one line that cannot drive a terminal. */
void require_good_cause(const vt_error *error);

/* That of a file starts with its name. */
void require_good_refusal(const vt_error *error, const char *file);

/* For the parsers that read files a line at a time. */
scratch_path input_as_file(const char *name, const uint8_t *bytes, size_t size);

#endif
