// Links: #map=NAME&mode=NAME&tuning=DATA, where DATA is a preset under zlib, in URL-safe base64.
// A browser does not send this part of an address to the host.
import {Refusal} from './messages.js';

const MAX_LINK_LENGTH = 32_000;
const MAX_TUNING_BYTES = 256 * 1024;

/** The fields that stand for the flag of the same name, and then all of them. */
const FLAGS = ['map', 'mode', 'players', 'quality', 'resolution'];
const FIELDS = [...FLAGS, 'tour', 'tuning'];

/**
 * The start of a link's text for a message, with nothing that could break or reorder the line.
 * @param {string} text
 */
function quoted(text) {
    return `'${text.slice(0, 60).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '?')}'`;
}

/**
 * The flags that an address's fragment gives, its stop of the tour, and its tuning, still packed.
 * @param {string} fragment
 */
export function readLink(fragment) {
    if (fragment.length > MAX_LINK_LENGTH) {
        throw new Refusal(`it is over ${MAX_LINK_LENGTH} characters long`);
    }
    const fields = new URLSearchParams(fragment.slice(1));
    const flags = [];
    for (const [name, value] of fields) {
        if (!FIELDS.includes(name)) {
            throw new Refusal(`${quoted(name)} is not one of ${FIELDS.join(', ')}`);
        }
        if (fields.getAll(name).length > 1) throw new Refusal(`it gives ${name} twice`);
        if (name === 'tuning' || (name === 'tour' && !value)) continue;
        // A plain word is never a path or another flag.
        if (!/^\w{1,32}$/.test(value)) {
            throw new Refusal(`${name} takes one plain word, not ${quoted(value)}`);
        }
        if (FLAGS.includes(name)) flags.push(`--${name}`, value);
    }
    return {flags, tour: fields.get('tour'), tuning: fields.get('tuning')};
}

/**
 * The preset's bytes. Unpacking stops as soon as it passes the limit.
 * @param {string} packed
 */
export async function unpackTuning(packed) {
    let size = 0;
    const limiter = new TransformStream({
        transform(chunk, output) {
            size += chunk.length;
            if (size > MAX_TUNING_BYTES) throw new RangeError();
            output.enqueue(chunk);
        },
    });
    try {
        const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
        const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
        const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
        return new Uint8Array(await new Response(unpacked.pipeThrough(limiter)).arrayBuffer());
    } catch {
        throw new Refusal(
            size > MAX_TUNING_BYTES
                ? `its tuning is over ${MAX_TUNING_BYTES / 1024} KB`
                : 'its tuning is cut short or damaged; ask for the whole link again',
        );
    }
}

/**
 * The page's address with the game's map, mode and tuning.
 * @param {import('./game.js').Game} game
 */
export async function makeLink(game) {
    const [map, mode, ...lines] = game.linkContents().split('\n');
    if (mode === undefined) throw new Refusal('out of memory');
    const preset = new Blob([lines.join('\n')]);
    const stream = preset.stream().pipeThrough(new CompressionStream('deflate'));
    const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
    const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
    const tuning = btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');

    const link = new URL(location.href);
    const fields = Object.entries({map, mode, tuning}).filter(([, value]) => value);
    link.hash = new URLSearchParams(fields).toString();
    if (preset.size > MAX_TUNING_BYTES || link.hash.length > MAX_LINK_LENGTH) {
        throw new Refusal('this tuning is too large; save it, and send the file');
    }
    return link.href;
}
