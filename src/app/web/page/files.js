// Files that come in, by a drop or the chooser, and files that go out as downloads.
import {Refusal, showNotice} from './messages.js';

/** @typedef {import('./game.js').Game} Game */

const MAX_DROP_BYTES = 64 * 1024 * 1024;
const KNOWN_ENDING = /\.(ini|vcap|png|csv)$/i;
const MESH_ENDING = /\.(gltf|glb|obj|fbx)$/i;
const DOWNLOAD_MS = 60_000; // that a download has to start in

/** @type {(game: Game, path: string) => void} */
export function download({files}, path) {
    const anchor = document.createElement('a');
    anchor.download = path.slice(path.lastIndexOf('/') + 1);
    anchor.href = URL.createObjectURL(
        new Blob([files.readFile(path)], {type: 'application/octet-stream'}),
    );
    anchor.click();
    setTimeout(() => URL.revokeObjectURL(anchor.href), DOWNLOAD_MS);
}

/**
 * Puts bytes at a path, or with null removes the file, and returns what was there. A replay that is
 * reading the old file keeps it.
 * @param {Game} game
 * @param {string} path
 * @param {Uint8Array | null} bytes
 */
export function replaceFile({files}, path, bytes) {
    const before = files.analyzePath(path).exists ? files.readFile(path) : null;
    if (before) files.unlink(path);
    if (bytes) files.writeFile(path, bytes);
    return before;
}

/**
 * Opens a capture or a map of the working folder.
 * @type {(game: Game, name: string) => Promise<void>}
 */
export async function openFile(game, name) {
    showNotice(`Opening ${name}…`);
    await new Promise((resolve) => setTimeout(resolve, 50)); // lets the notice show
    if (/\.vcap$/i.test(name)) game.open('replay', `./${name}`);
    else game.open('--map', `./${name}`);
    showNotice('');
}

/** @param {File[]} dropped */
async function readDropped(dropped) {
    for (const {name} of dropped) {
        if (MESH_ENDING.test(name))
            throw new Refusal(`${name}: only the desktop game reads meshes`);
        if (!KNOWN_ENDING.test(name) || /\p{Cc}/u.test(name)) {
            throw new Refusal(
                `${name}: this is not a preset or a map (.ini), or a capture (.vcap)`,
            );
        }
    }
    if (dropped.reduce((sum, file) => sum + file.size, 0) > MAX_DROP_BYTES) {
        throw new Refusal(`a browser takes at most ${MAX_DROP_BYTES / 1024 / 1024} MB at a time`);
    }
    const read = async (/** @type {File} */ file) => {
        const buffer = await file.arrayBuffer().catch(() => {
            throw new Refusal(`${file.name}: it cannot be read; drop files, not their folder`);
        });
        return /** @type {const} */ ([
            file.name.replace(/\.ini$/i, '.ini'),
            new Uint8Array(buffer),
        ]);
    };
    return new Map(await Promise.all(dropped.map(read)));
}

/**
 * Puts files in the working folder. Of those, it replays the capture; or else opens the map and adds
 * the presets. Whatever is refused leaves the folder as it was.
 * @type {(game: Game, dropped: File[]) => Promise<void>}
 */
export async function takeFiles(game, dropped) {
    const arrived = await readDropped(dropped);
    const names = [...arrived.keys()];
    const toRestore = new Map(
        [...arrived].map(([name, bytes]) => [name, replaceFile(game, name, bytes)]),
    );
    try {
        const capture = names.find((name) => /\.vcap$/i.test(name));
        const documents = names.filter((name) => name.endsWith('.ini'));
        const map = documents.find(game.isMap);
        const presets = capture ? [] : documents.filter((name) => !game.isMap(name));

        const opened = capture ?? map;
        if (opened) await openFile(game, opened);
        else showNotice(presets.length ? '' : `Kept ${names.join(', ')} for a file that names it.`);
        // A preset is copied to the presets' own folder, so only the others stay here.
        for (const name of names) if (!presets.includes(name)) toRestore.delete(name);
        for (const name of presets) game.addPreset(name);
    } finally {
        for (const [name, bytes] of toRestore) replaceFile(game, name, bytes);
    }
}
