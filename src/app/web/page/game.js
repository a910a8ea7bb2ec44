// The C program as the rest of the page sees it. ../web.h describes its functions.
import {Refusal, showFault} from './messages.js';
import {startProgram} from './program.js';

/** The bits that `frame` returns. */
export const WANTS_MOUSE = 1;
export const WANTS_TEXT = 2;
export const WANTS_STICKS = 4;
export const IS_RECORDING = 8;

/** @typedef {Awaited<ReturnType<typeof loadGame>>} Game */

/** @param {(bytes: number) => void} showProgress */
async function downloadCode(showProgress) {
    const response = await fetch(new URL('vantage.wasm', import.meta.url));
    if (!response.ok || !response.body) throw new Error(`vantage.wasm: HTTP ${response.status}`);
    let received = 0;
    const counter = new TransformStream({
        transform(chunk, output) {
            showProgress((received += chunk.length));
            output.enqueue(chunk);
        },
    });
    // Compiling as it streams would need a content type that some hosts do not send.
    return WebAssembly.compile(
        await new Response(response.body.pipeThrough(counter)).arrayBuffer(),
    );
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(bytes: number) => void} showProgress
 * @param {(request: string, text: string) => void} takeRequest
 */
export async function loadGame(canvas, showProgress, takeRequest) {
    const code = await downloadCode(showProgress);
    /** @type {Map<number, Worker>} */
    const workers = new Map();
    const program = await startProgram(code, {
        canvas,
        printErr: console.info,
        host: {
            tell: (request, text) => queueMicrotask(() => takeRequest(request, text)),
            startWorker(thread) {
                const worker = new Worker(new URL('worker.js', import.meta.url), {type: 'module'});
                const memory = program.HEAPU8.slice();
                worker.onmessage = ({data}) => program.HEAPU8.set(data.bytes, data.address);
                worker.onerror = (event) => {
                    event.preventDefault();
                    showFault(
                        `The search cannot run: ${event.message ?? 'worker.js did not load'}`,
                    );
                };
                worker.postMessage({code, memory, thread}, [memory.buffer]);
                workers.set(thread, worker);
            },
            endWorker(thread) {
                const worker = /** @type {Worker} */ (workers.get(thread));
                worker.onmessage = null; // the memory that it writes is about to be freed
                worker.terminate();
                workers.delete(thread);
            },
        },
    });

    /** @type {(name: string, result: string | null, ...values: unknown[]) => any} */
    const call = (name, result, ...values) =>
        program.ccall(
            `web_${name}`,
            result,
            values.map((value) => typeof value),
            values,
        );
    /** @type {(name: string, value: string) => void} */
    const attempt = (name, value) => {
        const failure = call(name, 'string', value);
        if (failure) throw new Refusal(failure);
    };

    /** @type {string} */
    const home = call('prepare_folders', 'string');
    program.FS.chdir(`${home}files`);
    return {
        program,
        files: program.FS,
        home,
        sound: () => program.SDL2?.audioContext,
        /** @param {string[]} words */
        open: (...words) => attempt('open', words.join('\n')),
        /** @param {string} stop */
        startTour: (stop) => attempt('start_tour', stop),
        /** @type {(path: string) => boolean} */
        isMap: (path) => call('is_map', 'boolean', path),
        /** @param {string} path */
        addPreset: (path) => attempt('add_preset', path),
        /** @type {(device: string) => string} */
        qualityFor: (device) => call('quality_for', 'string', device),
        /** @type {() => string} */
        linkContents: () => call('link_contents', 'string'),
        /** @type {(seconds: number) => number} */
        frame: (seconds) => call('frame', 'number', seconds),
        /** @param {boolean} captured */
        setMouseCaptured: (captured) => call('set_mouse_captured', null, captured),
        /** @param {string} text */
        type: (text) => call('type', null, text),
        /** @type {(looks: boolean, right: number, forward: number) => void} */
        pushStick: (looks, right, forward) => call('push_stick', null, looks, right, forward),
        /** @param {boolean} down */
        pressAction: (down) => call('press_action', null, down),
        /** @type {(name: string) => string} */
        findWidget: (name) => call('find_widget', 'string', name),
    };
}
