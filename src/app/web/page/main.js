// Loads the game, opens what the address names, and runs the frames.
import {attachKeyboard, attachMouse, attachSound} from './devices.js';
import {attachDialog} from './dialog.js';
import {download, replaceFile} from './files.js';
import {IS_RECORDING, WANTS_MOUSE, WANTS_STICKS, WANTS_TEXT, loadGame} from './game.js';
import {readLink, unpackTuning} from './link.js';
import {attempt, element, showFault, showStopped} from './messages.js';
import {attachSticks} from './sticks.js';
import {restoreFiles} from './storage.js';

/** @typedef {import('./game.js').Game} Game */

const KEEP_MS = 1000; // between looks for files to store
const LINK_PRESET = 'from_link.ini';

const canvas = /** @type {HTMLCanvasElement} */ (element('canvas'));

/** @type {Record<string, (text: string) => unknown>} */
let requests = {};
let stopped = false;

/** @param {string} text */
function stop(text) {
    if (!stopped) showStopped(text);
    stopped = true;
}

/** The graphics device's name; null without WebGL 2. */
function probeGraphics() {
    const gl = document.createElement('canvas').getContext('webgl2');
    const names = gl?.getExtension('WEBGL_debug_renderer_info');
    return gl && String(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
}

/** SDL follows the pixel ratio at a resize, but a move to another screen need not cause one. */
function watchPixelRatio() {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    const onChange = () => {
        dispatchEvent(new UIEvent('resize'));
        watchPixelRatio();
    };
    query.addEventListener('change', onChange, {once: true});
}

/**
 * Opens the map and the tuning of the page's address. Returns whether a game was opened.
 * @param {Game} game
 * @param {string[]} defaults flags that the link's own override
 */
async function followLink(game, defaults) {
    const fragment = location.hash;
    // Otherwise a reload would put the link's tuning over whatever was done since.
    history.replaceState(null, '', location.pathname + location.search);
    let opened = false;
    await attempt('This link cannot be used: ', async () => {
        const {flags, tour, tuning} = readLink(fragment);
        const preset = tuning === null ? null : await unpackTuning(tuning);
        game.open(...defaults, ...flags);
        opened = true;
        if (tour !== null) game.startTour(tour);
        if (!preset) return;
        const before = replaceFile(game, LINK_PRESET, preset);
        try {
            game.addPreset(LINK_PRESET);
        } finally {
            replaceFile(game, LINK_PRESET, before);
        }
    });
    return opened;
}

/** @type {(game: Game, keepFiles: () => void) => void} */
function takeRequests(game, keepFiles) {
    requests = {
        ...attachDialog(game, keepFiles),
        keepFiles,
        warn: showFault,
        copy: (text) =>
            navigator.clipboard?.writeText(text).catch((error) => showFault(`${error}`)),
        async play(map) {
            // The user may have deleted that map since.
            if (!(await attempt('Not opened: ', () => game.open('--map', map)))) game.open();
        },
        download(path) {
            if (!game.files.analyzePath(path).exists) return; // deleted while it was being recorded
            download(game, path);
            if (path.endsWith('.png')) game.files.unlink(path);
            keepFiles();
        },
        fullScreen() {
            const change = document.fullscreenElement
                ? document.exitFullscreen()
                : document.documentElement.requestFullscreen?.();
            (change ?? Promise.reject()).catch(() =>
                showFault('This browser refuses full screen.'),
            );
        },
    };
}

/** @param {string} deviceName */
async function start(deviceName) {
    const bar = /** @type {HTMLProgressElement} */ (element('loading'));
    element('status').textContent = 'Loading…';
    const game = await loadGame(
        canvas,
        (bytes) => (bar.value = bytes),
        (request, text) => requests[request](text),
    );
    const keepFiles = await restoreFiles(game);
    const wantText = attachKeyboard(game);
    takeRequests(game, keepFiles);

    // A phone has many pixels for its graphics device.
    const quality = game.qualityFor(deviceName);
    const isPhone = matchMedia('(pointer: coarse)').matches;
    const defaults = ['--quality', isPhone && quality === 'high' ? 'medium' : quality];
    if (!(await followLink(game, defaults))) game.open(...defaults);
    addEventListener('hashchange', () => location.hash && followLink(game, defaults));

    const wantMouse = attachMouse(game, canvas);
    const wantSticks = attachSticks(game);
    attachSound(game);
    watchPixelRatio();

    let state = 0;
    /** @type {number | undefined} */
    let previous;
    /** @param {number} now */
    function frame(now) {
        if (stopped) return;
        state = game.frame((now - (previous ?? now)) / 1000);
        previous = now;
        wantMouse(Boolean(state & WANTS_MOUSE));
        wantText(Boolean(state & WANTS_TEXT));
        wantSticks(Boolean(state & WANTS_STICKS));
        element('cover').hidden = true;
        requestAnimationFrame(frame);
    }
    requestAnimationFrame(frame);

    // A recording in progress would be stored whole each time.
    setInterval(() => state & IS_RECORDING || keepFiles(), KEEP_MS);
    document.addEventListener('visibilitychange', keepFiles);
    return game;
}

/** @param {unknown} error */
function stopOnError(error) {
    stop(`The game has stopped. Reload the page to start it again.\n${error}`);
}

// An error in another script, such as an extension's, does not stop the game.
addEventListener('error', ({error, filename}) => {
    const isOurs = filename.startsWith(new URL('.', import.meta.url).href);
    if (isOurs || error instanceof WebAssembly.RuntimeError) stopOnError(error);
});
addEventListener('unhandledrejection', ({reason}) => {
    if (reason instanceof WebAssembly.RuntimeError) stopOnError(reason);
});
canvas.addEventListener('webglcontextlost', () => stopOnError('The graphics device was lost.'));

const device = probeGraphics();
if (device === null) {
    stop(
        'Vantage needs WebGL 2, which this browser lacks or has switched off. Turn on graphics ' +
            'acceleration in its settings, or try another browser.',
    );
}

/** For tests, and for a look from the browser's console. Nothing if it did not start. */
export const started = device === null ? undefined : start(device).catch(stopOnError);
