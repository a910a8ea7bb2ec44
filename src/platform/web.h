/* What only a browser has: the calls between this program and the page that runs it. The page's
 * side of those that it provides is in app/web/imports.js. */
#ifndef VANTAGE_PLATFORM_WEB_H
#define VANTAGE_PLATFORM_WEB_H

#include "platform/platform.h"

/* Marks a function that JavaScript calls. Emscripten exports whatever has this attribute. */
#define WEB_EXPORT __attribute__((used))

/* Passes a request to the page, which acts on it once the present call has returned. */
void web_tell_page(const char *request, const char *text);

/* Starts a worker on a copy of this program's memory. The worker calls web_worker_main. */
void web_worker_start(os_thread *thread);
void web_worker_end(os_thread *thread);
WEB_EXPORT void web_worker_main(os_thread *thread);

/* In a worker: copies these bytes to the same address in the page's memory. */
void web_worker_send(const void *bytes, size_t size);

#endif
