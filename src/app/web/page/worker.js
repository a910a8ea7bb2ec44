// One thread of the C program, on a copy of its memory: see platform/web_threads.c.
import {startProgram} from './program.js';

onmessage = async ({data: {code, memory, thread}}) => {
    try {
        const program = await startProgram(code, {
            INITIAL_MEMORY: memory.length,
            host: {
                send(address, size) {
                    postMessage({address, bytes: program.HEAPU8.slice(address, address + size)});
                },
            },
        });
        program.HEAPU8.set(memory);
        program.ccall('web_worker_main', null, ['number'], [thread]);
    } catch (error) {
        reportError(error); // a rejected promise would not reach the page
    }
};
