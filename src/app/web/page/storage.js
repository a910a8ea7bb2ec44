// Keeps the user's folder, which the program has in memory, in the browser's IndexedDB.
//
// A tab writes only the files that it has changed or removed itself. Emscripten's IDBFS would make
// the store match one tab's folder, and so delete the presets saved in another.
import {showFault} from './messages.js';

const STORE = 'files';

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/**
 * Each file under a folder, with a text that changes whenever the file does.
 * @param {import('./vantage.js').FileSystem} files
 * @param {string} root ends in a slash; the names that result start after it
 * @returns {[string, string][]}
 */
function versionsUnder(files, root, folder = '') {
    const names = files.readdir(root + folder).filter((name) => name !== '.' && name !== '..');
    return names.flatMap((name) => {
        const {ino, mode, mtime, size} = files.stat(root + folder + name);
        return files.isDir(mode)
            ? versionsUnder(files, root, `${folder}${name}/`)
            : [[folder + name, `${ino} ${mtime.getTime()} ${size}`]];
    });
}

/** @param {unknown} cause */
function showLoss(cause) {
    showFault(`This browser is not keeping your files, so download those that you need. ${cause}`);
}

/**
 * Fills the user's folder from the store. Returns a function that stores what has changed since.
 * @param {import('./game.js').Game} game
 */
export async function restoreFiles({files, home}) {
    /** @type {IDBDatabase} */
    let database;
    try {
        const opening = indexedDB.open('vantage');
        opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, {keyPath: 'name'});
        database = await resultOf(opening);
        const stored = await resultOf(database.transaction(STORE).objectStore(STORE).getAll());
        for (const {name, bytes} of stored) files.writeFile(home + name, bytes);
    } catch (error) {
        showLoss(error);
        return () => {};
    }

    let kept = new Map(versionsUnder(files, home));
    return () => {
        const present = new Map(versionsUnder(files, home));
        // One transaction a file, so that a capture too large to keep loses no preset.
        for (const name of new Set([...kept.keys(), ...present.keys()])) {
            if (present.get(name) === kept.get(name)) continue;
            const transaction = database.transaction(STORE, 'readwrite');
            const store = transaction.objectStore(STORE);
            if (present.has(name)) store.put({name, bytes: files.readFile(home + name)});
            else store.delete(name);
            transaction.onabort = () => showLoss(`${name}: ${transaction.error}`);
            transaction.commit(); // at once, since the page may be closing
        }
        kept = present;
    };
}
