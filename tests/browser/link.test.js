// The page's links, from seeded random text and damage. It needs no build of the game.
import assert from 'node:assert/strict';
import {after, test} from 'node:test';
import {deflateSync, inflateSync} from 'node:zlib';
import {launch, newPage, serve} from './harness.js';

const MAX_LINK_LENGTH = 32_000;
const MAX_TUNING_BYTES = 256 * 1024;
const FLAGS = ['map', 'mode', 'players', 'quality', 'resolution'];
const PRESET = '# Zoë\n[rig.default]\ndistance = 350\nfov = 55\n[chase]\narm = 900\n';

const site = await serve('src/app/web/page');
const browser = await launch();
after(async () => {
    site.close();
    await browser.close();
});
const {page} = await newPage(browser);
await page.goto(`${site.url}link.js`);

/** Gives a function that picks a whole number below its argument (Park and Miller's generator). */
const seeded = (seed) => (count) => (seed = (seed * 48271) % 0x7fffffff) % count;

/** Characters of every UTF-8 length, of which half are ASCII, control characters included. */
function randomText(pick, length) {
    const ends = [0x80, 0x80, 0x80, 0x800, 0x10000, 0x110000];
    const text = String.fromCodePoint(...Array.from({length}, () => pick(ends[pick(ends.length)])));
    return text.replace(/\p{Surrogate}/gu, '?'); // UTF-8 cannot hold half of a pair
}

const linkTo = (preset) =>
    `#map=flat&mode=hero&tuning=${deflateSync(preset).toString('base64url')}`;

/** What the page makes of each fragment, or its `refusal`. Any other exception fails the test. */
function follow(fragments) {
    return page.evaluate(async (all) => {
        const {readLink, unpackTuning} = await import('./link.js');
        const {Refusal} = await import('./messages.js');
        const decoder = new TextDecoder('utf-8', {ignoreBOM: true});
        const one = async (fragment) => {
            // As the address bar passes it on.
            const {hash} = Object.assign(new URL(location.href), {hash: fragment});
            try {
                const {flags, tour, tuning} = readLink(hash);
                const preset = tuning === null ? null : decoder.decode(await unpackTuning(tuning));
                return {flags, tour, preset};
            } catch (error) {
                if (error instanceof Refusal) return {refusal: error.message};
                throw error;
            }
        };
        return Promise.all(all.map(one));
    }, fragments);
}

/** The fragment of the link that the page makes for each preset, or else the cause. */
function make(presets) {
    return page.evaluate(async (all) => {
        const {makeLink} = await import('./link.js');
        const one = (preset) =>
            makeLink({linkContents: () => `flat\nhero\n${preset}`}).then(
                (link) => new URL(link).hash,
                (error) => error.message,
            );
        return Promise.all(all.map(one));
    }, presets);
}

test('any text comes back from a link, which is zlib in URL-safe base64', async () => {
    const pick = seeded(1);
    const presets = ['', '\n', '\ufeff\r\n', PRESET];
    while (presets.length < 200) presets.push(randomText(pick, pick(2 ** pick(13))));
    const fragments = await make(presets);
    const results = await follow(fragments);
    presets.forEach((preset, i) => {
        const [, packed] = fragments[i].match(/^#map=flat&mode=hero&tuning=([\w-]+)$/);
        assert.equal(inflateSync(Buffer.from(packed, 'base64url')).toString(), preset);
        const flags = ['--map', 'flat', '--mode', 'hero'];
        assert.deepEqual(results[i], {flags, tour: null, preset});
    });
});

test('a link that is cut anywhere in its tuning, or goes on after it, is refused', async () => {
    const link = linkTo(PRESET);
    const fragments = ['.', ')', 'AAAA', '%00'].map((ending) => link + ending);
    for (let end = link.indexOf('tuning') + 'tuning'.length; end < link.length; end++)
        fragments.push(link.slice(0, end));
    for (const [i, {refusal}] of (await follow(fragments)).entries())
        assert.match(refusal ?? fragments[i], /cut short or damaged/);
});

test('a damaged link is refused in one short line, or gives plain words and its tuning', async () => {
    const pick = seeded(2);
    const pieces = ['&', '=', '%', '+', '%0A', '%00', '%E2%80%AE', '%FF', '--', '../', '<b>'];
    pieces.push('&tour', '&tour=', '&__proto__=', ...FLAGS.map((name) => `&${name}=1`));
    const fragments = Array.from({length: 2000}, () => {
        let link = linkTo(PRESET);
        for (let edits = 1 + pick(3); edits > 0; edits--) {
            // Most damage goes among the fields, since nearly any in the tuning ends the same way.
            const at = 1 + pick(pick(3) ? 'map=flat&mode=hero&'.length : link.length);
            const piece = pick(3) ? pieces[pick(pieces.length)] : randomText(pick, pick(90));
            link = link.slice(0, at) + piece + link.slice(at + pick(2));
        }
        return link;
    });
    let accepted = 0;
    for (const [i, {refusal, flags, tour, preset}] of (await follow(fragments)).entries()) {
        if (refusal) {
            assert.match(refusal, /^[^\p{C}\p{Zl}\p{Zp}]{10,160}$/u, fragments[i]);
            continue;
        }
        accepted++;
        assert.ok(preset === null || preset === PRESET, fragments[i]);
        assert.match(tour ?? '', /^\w*$/, fragments[i]);
        const names = flags.filter((_, index) => index % 2 === 0);
        assert.equal(new Set(names).size, names.length, fragments[i]);
        const flag = `--(${FLAGS.join('|')})\\n\\w+\\n`;
        assert.match(flags.map((word) => `${word}\n`).join(''), new RegExp(`^(${flag})*$`));
    }
    assert.ok(accepted > 20 && accepted < 1000, `${accepted} links were accepted`);
});

test('a refusal names its cause', async () => {
    const cases = {
        '#record=x': /^'record' is not one of map, mode, .*tuning$/,
        '#map=flat&map=hills': /gives map twice/,
        '#map=../demo.ini': /map takes one plain word, not '..\/demo.ini'/,
        '#tour=a%0Ab': /tour takes one plain word, not 'a\?b'/,
    };
    const results = await follow(Object.keys(cases));
    Object.values(cases).forEach((cause, i) => assert.match(results[i].refusal, cause));
});

test('each limit is the same for making a link and for following one', async () => {
    const [largest, over] = [0, 1].map((extra) => '#'.repeat(MAX_TUNING_BYTES + extra));
    const noise = randomText(seeded(3), MAX_LINK_LENGTH);
    const [made, ...refused] = await make([largest, over, noise]);
    for (const cause of refused) assert.match(cause, /too large; save it/);

    const padded = (length) => '#map=flat'.padEnd(length, '&');
    const results = await follow([
        made,
        padded(MAX_LINK_LENGTH),
        padded(MAX_LINK_LENGTH + 1),
        linkTo(over),
        linkTo(Buffer.alloc(20_000_000)), // about the most that a link can hold
    ]);
    assert.equal(results[0].preset, largest);
    assert.deepEqual(results[1].flags, ['--map', 'flat']);
    assert.match(results[2].refusal, /over 32000 characters/);
    assert.match(results[3].refusal, /over 256 KB/);
    assert.match(results[4].refusal, /over 256 KB/);
});
