// The functions of platform/web.h that the page provides. Emscripten links them into vantage.js.
/* global mergeInto, LibraryManager, Module, UTF8ToString */
mergeInto(LibraryManager.library, {
    web_tell_page: function (request, text) {
        Module.host.tell(UTF8ToString(request), UTF8ToString(text));
    },
    web_worker_start: function (thread) {
        Module.host.startWorker(thread);
    },
    web_worker_end: function (thread) {
        Module.host.endWorker(thread);
    },
    web_worker_send: function (address, size) {
        Module.host.send(address, size);
    },
});
