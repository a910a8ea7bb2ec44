// Plays the browser game as a person would. The game draws a frame only when a test asks for one,
// and each lasts as long as the test says, so no result depends on the machine's speed.
import assert from 'node:assert/strict';
import {readFile} from 'node:fs/promises';
import {inflateSync} from 'node:zlib';
import {newPage} from './harness.js';

function takeOverFrames() {
    let waiting = [];
    let now = 0;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.runFrame = (ms) => {
        const due = waiting;
        waiting = [];
        now += ms;
        for (const callback of due) callback(now);
    };
}

/** A link's fields, with the tuning as text. */
export function fieldsOf(link) {
    const fields = Object.fromEntries(new URLSearchParams(new URL(link).hash.slice(1)));
    return {...fields, tuning: inflateSync(Buffer.from(fields.tuning, 'base64url')).toString()};
}

export class Player {
    /** A page with storage of its own, which closes with the test and must have had no errors. */
    static async create(t, browser, options) {
        const {page, errors} = await newPage(browser, options);
        // WebGL reports a misuse only as a warning.
        page.on('console', (line) => /INVALID_/.test(line.text()) && errors.push(line.text()));
        await page.context().addInitScript(takeOverFrames);
        await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
        t.after(async () => {
            await page.context().close();
            assert.deepEqual(errors, []);
        });
        return new Player(page);
    }

    constructor(page) {
        this.page = page;
    }

    /** Loads the page afresh, even if it is showing already. */
    async visit(url) {
        await this.page.goto('about:blank');
        await this.page.goto(url);
        await this.started();
    }

    async started() {
        const failure = await this.page.evaluate(async () => {
            window.game = await (await import('./main.js')).started;
            return window.game ? '' : document.getElementById('status').textContent;
        });
        assert.equal(failure, '');
        await this.frames(2);
    }

    async frames(count = 1, ms = 50) {
        for (let i = 0; i < count; i++)
            await this.page.evaluate((step) => window.runFrame(step), ms);
    }

    /** Waits, with no frames, until a function of the page gives something true. */
    until(condition, argument) {
        return this.page.waitForFunction(condition, argument, {polling: 50});
    }

    /** The middle of one of the game's widgets as [x, y]; null if it does not show. */
    async find(widget) {
        const place = await this.page.evaluate((name) => window.game.findWidget(name), widget);
        return place ? place.split(' ').map(Number) : null;
    }

    async placeOf(widget) {
        return (await this.find(widget)) ?? assert.fail(`${widget} does not show`);
    }

    async click(widget) {
        await this.page.mouse.click(...(await this.placeOf(widget)));
        await this.frames();
    }

    async tap(widget) {
        await this.page.touchscreen.tap(...(await this.placeOf(widget)));
        await this.frames();
    }

    async press(key) {
        await this.page.keyboard.press(key);
        await this.frames();
    }

    /** Replaces a field's text. */
    async enter(widget, text) {
        await this.click(widget);
        await this.page.keyboard.press('Control+a');
        await this.page.keyboard.type(text);
        await this.press('Enter');
    }

    /** What the page's message box shows; "" for nothing. */
    message() {
        return this.page.locator('#message').textContent();
    }

    /** Drops files, given as {name: text or bytes}, and waits until the page has dealt with them. */
    async drop(files) {
        const list = Object.entries(files).map(([name, body]) => [name, [...Buffer.from(body)]]);
        await this.page.evaluate((dropped) => {
            const dataTransfer = new DataTransfer();
            for (const [name, bytes] of dropped) {
                dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
            }
            document.getElementById('message').textContent = 'Opening';
            const event = new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true});
            document.getElementById('canvas').dispatchEvent(event);
        }, list);
        await this.until(
            () => !document.getElementById('message').textContent.startsWith('Opening'),
        );
        await this.frames();
    }

    /** The name and the bytes of the download that an action starts. */
    async downloadFrom(action) {
        const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
        return {name: download.suggestedFilename(), bytes: await readFile(await download.path())};
    }

    /** The present map, mode and tuning, as a link would hold them. */
    state() {
        return this.page.evaluate(() => window.game.linkContents());
    }

    /** Waits until the browser's store has a file whose name matches. */
    async untilStored(pattern) {
        const names = () =>
            new Promise((resolve) => {
                indexedDB.open('vantage').onsuccess = ({target}) => {
                    const keys = target.result
                        .transaction('files')
                        .objectStore('files')
                        .getAllKeys();
                    keys.onsuccess = () => resolve(keys.result);
                };
            });
        for (let tries = 0; tries < 1000; tries++) {
            if ((await this.page.evaluate(names)).some((name) => pattern.test(name))) return;
            await this.page.waitForTimeout(100);
        }
        assert.fail(`nothing like ${pattern} was stored`);
    }
}
