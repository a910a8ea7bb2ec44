// The folder that `tools/cross web` builds, played in a browser.
import assert from 'node:assert/strict';
import {mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {after, test} from 'node:test';
import {deflateSync} from 'node:zlib';
import {checkout, launch, newPage, run, screenshot, serve} from './harness.js';
import {Player, fieldsOf} from './player.js';

const folder = run('tools/cross', 'web').trim();
const desktopGame = run('bash', '-c', 'source tools/common.sh && build_game').trim();
const site = await serve(folder);
const browser = await launch(['--autoplay-policy=document-user-activation-required']);
after(async () => {
    site.close();
    await browser.close();
});

const MARKUP = '<img src=x onerror=alert(1)>';
const YARD = '[map]\nsize = 8000 8000\n[body.hero]\nkind = hero\n[rig.default]\nfollow_speed = 4\n';

const shipped = (name) => readFileSync(path.join(checkout, 'assets', name));
const linkTo = (preset) => `#map=flat&tuning=${deflateSync(preset).toString('base64url')}`;

/** Of a screenshot's pixels, the share that differs from another's, and how many colours it has. */
function comparePictures(page, first, second) {
    return page.evaluate(
        async (files) => {
            const [a, b] = await Promise.all(
                files.map(async (file) => {
                    const image = await createImageBitmap(
                        await (await fetch(`data:;base64,${file}`)).blob(),
                    );
                    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
                    context.drawImage(image, 0, 0);
                    return new Uint8Array(
                        context.getImageData(0, 0, image.width, image.height).data.buffer,
                    );
                }),
            );
            const differing = a.filter(
                (value, i) => i % 4 === 1 && Math.abs(value - b[i]) > 24,
            ).length;
            return {
                share: differing / (a.length / 4),
                colours: new Set(new Uint32Array(a.buffer)).size,
            };
        },
        [first.toString('base64'), second.toString('base64')],
    );
}

/** Records what `play` does, and returns the capture's text. */
async function record(player, play) {
    await player.press('F9');
    await play();
    return (await player.downloadFrom(() => player.press('F9'))).bytes.toString();
}

test('it loads behind a bar, sounds after a click, and follows the size of the window', async (t) => {
    const player = await Player.create(t, browser);
    const {page} = player;
    const held = new Promise((resolve) => page.route('**/vantage.wasm', resolve));
    await page.goto(site.url);
    const download = await held;
    const bar = () => page.locator('#loading').evaluate(({value, max}) => [value, max]);
    const size = readFileSync(path.join(folder, 'vantage.wasm')).length;
    assert.ok(await page.locator('#loading').isVisible());
    assert.deepEqual(await bar(), [0, size]);
    await screenshot(page, 'game-loading');
    await download.continue();
    await player.started();
    assert.deepEqual(await bar(), [size, size]);
    assert.ok(await page.locator('#cover').isHidden());
    const picture = await screenshot(page, 'game-start');
    assert.ok((await comparePictures(page, picture, picture)).colours > 1000);

    // The driver's own calls count as a user's, so the browser's first state cannot be relied on.
    await page.evaluate(() => window.game.sound().suspend());
    await page.mouse.click(480, 300);
    await player.until(() => window.game.sound().state === 'running');
    await page.evaluate(() => {
        window.meter = window.game.sound().createAnalyser();
        window.game.program.SDL2.audio.scriptProcessorNode.connect(window.meter);
    });
    await player.until(() => {
        const samples = new Float32Array(window.meter.fftSize);
        window.meter.getFloatTimeDomainData(samples);
        return samples.some((sample) => sample !== 0);
    });

    await player.press('Escape');
    assert.equal(await player.find('menu/Quit'), null);
    await player.placeOf('menu/Files and links');
    await screenshot(page, 'game-menu');
    const screen = await page.context().newCDPSession(page);
    for (const [width, height, deviceScaleFactor] of [
        [700, 400, 1],
        [500, 300, 2],
    ]) {
        await screen.send('Emulation.setDeviceMetricsOverride', {
            width,
            height,
            deviceScaleFactor,
            mobile: false,
        });
        const pixels = `${width * deviceScaleFactor} ${height * deviceScaleFactor}`;
        await player.until(
            (wanted) => `${window.canvas.width} ${window.canvas.height}` === wanted,
            pixels,
        );
        await player.frames();
        assert.deepEqual(await player.find('menu/card'), [width / 2, height / 2]);
    }
    const saved = await player.downloadFrom(() => player.click('menu/Screenshot'));
    assert.deepEqual([saved.bytes.readUInt32BE(16), saved.bytes.readUInt32BE(20)], [1000, 600]);
});

test('it captures the mouse, and its recording passes on the desktop and replays here', async (t) => {
    const player = await Player.create(t, browser);
    const {page} = player;
    await player.visit(`${site.url}#mode=hero`);
    const isLocked = () => page.evaluate(() => document.pointerLockElement !== null);
    // The browser's own Escape, which the page never sees.
    const release = async () => {
        await page.evaluate(
            () =>
                new Promise((resolve) => {
                    document.addEventListener('pointerlockchange', resolve);
                    document.exitPointerLock();
                }),
        );
        await player.frames(2);
    };
    const capture = async () => {
        await page.mouse.click(480, 300);
        await player.frames();
        await player.until(() => document.pointerLockElement);
        await player.frames();
    };
    await capture();
    await release();
    assert.equal(await isLocked(), false);
    await capture();

    const text = await record(player, async () => {
        await page.keyboard.down('w');
        await player.frames(4, 200);
        await page.evaluate(() =>
            window.canvas.dispatchEvent(new MouseEvent('mousemove', {movementX: 120})),
        );
        await player.frames(4, 200);
        await page.keyboard.up('w');
        await player.press('F10');
    });
    assert.match(text, / mouse 120 0\n/);
    assert.match(text, / key W down\n/);
    await screenshot(page, 'game-hero');
    await player.press('F2');
    await player.until(() => !document.pointerLockElement);

    // The desktop's check compares the trace and the picture that the browser made with its own.
    const scratch = mkdtempSync(path.join(tmpdir(), 'vantage-'));
    t.after(() => rmSync(scratch, {recursive: true}));
    await player.click('panel/tab/Presets');
    await player.click('panel/presets/Files and links');
    const rows = await page.locator('#own li').all();
    const names = [];
    for (const row of rows) {
        const file = await player.downloadFrom(() => row.getByText('Download').click());
        writeFileSync(path.join(scratch, file.name), file.bytes);
        names.push(file.name);
    }
    assert.deepEqual(names.map(path.extname).sort(), ['.csv', '.png', '.vcap']);
    run(desktopGame, 'check', scratch);
    await screenshot(page, 'game-files');

    await page.keyboard.press('Escape');
    await player.drop({'walk.vcap': text});
    await player.placeOf('timeline/play');
    await screenshot(page, 'game-replay');
    await player.press('Escape');
    await player.click('menu/Back to live');
    await player.frames();
    assert.equal(await player.find('timeline/play'), null);
});

test('fingers move the map, work the interface and drive the car', async (t) => {
    const phone = {viewport: {width: 740, height: 360}, hasTouch: true, isMobile: true};
    const player = await Player.create(t, browser, phone);
    const {page} = player;
    await player.visit(site.url);
    const screen = await page.context().newCDPSession(page);
    const touch = async (type, ...touchPoints) => {
        await screen.send('Input.dispatchTouchEvent', {type, touchPoints});
        await player.frames();
    };
    const text = await record(player, async () => {
        await touch('touchStart', {x: 250, y: 150});
        await touch('touchMove', {x: 300, y: 190});
        await touch('touchEnd');
        assert.ok(await page.locator('#sticks').isHidden());
        await player.tap('p1/mode/Car');
        await player.frames();
        const {x, y, width} = await page.locator('#move').boundingBox();
        await touch('touchStart', {x: x + width / 2, y: y + width / 2});
        await touch('touchMove', {x: x + width / 2, y: y - 20});
        await player.frames(4, 250);
        await screenshot(page, 'game-touch');
        await touch('touchEnd');
    });
    assert.match(text, / touch \S+ down 250 150\n[^]* touch \S+ move 300 190\n/);
    assert.match(text, / trigger right 1\n[^]* trigger right 0\n/);
    assert.equal(await page.evaluate(() => document.pointerLockElement), null);
});

test('a tuning outlasts the page as a preset, and travels by a link', async (t) => {
    const player = await Player.create(t, browser);
    const {page} = player;
    await player.visit(`${site.url}#map=flat`);
    const otherTab = new Player(await page.context().newPage());
    await otherTab.visit(`${site.url}#map=flat`);
    await page.bringToFront();

    await player.press('F2');
    await player.enter('panel/search', 'topdown.speed');
    await player.enter('panel/topdown.speed/value', '1234');
    await player.click('panel/tab/Presets');
    await player.click('panel/presets/name');
    await page.evaluate(() => navigator.clipboard.writeText('déjà vu'));
    await player.press('Control+a');
    await player.press('Control+v');
    await player.press('Enter');
    await player.click('panel/presets/Copy link');
    await page.getByText('Copied a link').waitFor();
    await screenshot(page, 'game-presets');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.deepEqual(fieldsOf(link), {
        map: 'flat',
        mode: 'topdown',
        tuning: '[topdown]\nspeed = 1234\n',
    });

    await player.click('panel/tab/Settings');
    await player.enter('panel/search', 'topdown.speed');
    await player.enter('panel/topdown.speed/value', '555');
    await player.frames(2, 1000);
    await player.untilStored(/unsaved/);
    await player.enter('panel/search', 'bind.sharing');
    assert.equal(await player.find('panel/bind.sharing.share/value'), null);
    await player.enter('panel/search', 'bind.car.handbrake');
    await player.placeOf('panel/bind.car.handbrake/value');

    // A tab that has never seen that preset must not remove it from the store.
    await player.untilStored(/déjà vu\.ini/);
    await otherTab.drop({'other.ini': '[chase]\nmax_pitch = 31\n'});
    await otherTab.untilStored(/other\.ini/);
    await otherTab.page.close();
    await player.visit(`${site.url}#map=flat`);
    await player.click('recovery/Restore');
    assert.match(await player.state(), /^(?=[^]*max_pitch = 31)(?=[^]*speed = 555)/);
    await player.press('F2');
    await player.click('panel/tab/Presets');
    await player.click('panel/presets/load/déjà vu');
    assert.match(await player.state(), /speed = 1234/);
    await player.click('panel/presets/Files and links');
    const row = page.locator('#own li', {hasText: 'déjà vu.ini'});
    const saved = await player.downloadFrom(() => row.getByText('Download').click());
    assert.match(saved.bytes.toString(), /\[topdown\]\nspeed = 1234\n/);

    const friend = await Player.create(t, browser);
    await friend.visit(link);
    assert.equal(await friend.state(), 'flat\ntopdown\n[topdown]\nspeed = 1234\n');
    assert.equal(friend.page.url(), site.url);
});

test('a bad link or file is refused with its cause, as text, and changes nothing', async (t) => {
    const player = await Player.create(t, browser);
    const {page} = player;
    await player.visit(site.url + linkTo(`[topdown]\nspeed = ${MARKUP}\n`));
    assert.match(await player.message(), /from_link\.ini:2: .*<img src=x/);
    await screenshot(page, 'game-bad-link');
    const state = await player.state();
    assert.equal(state, 'flat\ntopdown\n');

    const links = [
        [linkTo('[topdown]\nspeed = 900\n').slice(0, -6), /cut short or damaged/],
        [linkTo(`# ${' '.repeat(5_000_000)}`), /over 256 KB/],
        ['#map=clifs', /did you mean 'cliffs'/],
        ['#map=flat&tour=wals', /no stop called 'wals'/],
        [`#${MARKUP}`, /'<img src' is not one of/],
    ];
    for (const [fragment, cause] of links) {
        await page.locator('#message').click();
        await page.evaluate((hash) => (location.hash = hash), fragment);
        await page.locator('#message').waitFor();
        assert.match(await player.message(), cause);
    }
    const drops = [
        [{[`${MARKUP}.ini`]: '[topdown]\n\nspeed = fast\n'}, /<img src=x.*\.ini:3: /],
        [{'hills.ini': shipped('maps/hills.ini')}, /hills\.png/],
        [{'bad.vcap': 'vantage 2\n0 dance\n'}, /bad\.vcap:2: /],
        [{'long.vcap': 'vantage 2\n7200 end\n'}, /at most 20 minutes/],
        [{'room.glb': 'glTF'}, /only the desktop game reads meshes/],
        [{'notes.txt': 'speed'}, /notes\.txt: this is not a preset/],
    ];
    for (const [files, cause] of drops) {
        await player.drop(files);
        assert.match(await player.message(), cause);
    }
    assert.equal(await page.locator('img').count(), 0);
    assert.equal(await player.state(), state);
    await player.press('Escape');
    await player.click('menu/Files and links');
    assert.equal(await page.locator('#own li').count(), 0);
});

test('dropped maps and presets open, and come back as they went in', async (t) => {
    const player = await Player.create(t, browser);
    const {page} = player;
    await player.visit(`${site.url}#map=flatt`);
    assert.match(await player.message(), /did you mean 'flat'/);
    const before = await page.screenshot();
    const map = shipped('maps/hills.ini');
    await player.drop({'hills.ini': map, 'hills.png': shipped('maps/hills.png')});
    assert.equal(await player.message(), '');
    assert.ok(
        (await comparePictures(page, before, await screenshot(page, 'game-hills'))).share > 0.1,
    );

    // As Notepad saves it. A second preset of the same name must not replace the first.
    const first = Buffer.from('\ufeff[chase]\r\nmax_pitch = 21\r\n', 'utf16le');
    await player.drop({[`${MARKUP}.INI`]: first});
    assert.match(await player.state(), /max_pitch = 21/);
    await player.drop({[`${MARKUP}.ini`]: '[chase]\nmax_pitch = 22\n'});
    assert.match(await player.state(), /max_pitch = 22/);

    await player.press('Escape');
    await player.click('menu/Files and links');
    assert.deepEqual(await page.locator('#own span').allTextContents(), [
        `${MARKUP}-2.ini`,
        `${MARKUP}.ini`,
        'hills.ini',
        'hills.png',
    ]);
    const fetchRow = (list, name) =>
        player.downloadFrom(() =>
            page.locator(`${list} li`, {hasText: name}).getByText('Download').click(),
        );
    assert.deepEqual((await fetchRow('#own', '>.ini')).bytes, first);
    assert.deepEqual((await fetchRow('#own', 'hills.ini')).bytes, map);
    await page.getByText('Built-in files').click();
    assert.deepEqual((await fetchRow('#shipped', 'cliffs.ini')).bytes, shipped('maps/cliffs.ini'));

    page.once('dialog', (question) => question.accept());
    await page.locator('#own li', {hasText: '-2.ini'}).getByText('Delete').click();
    await page
        .locator('#chooser')
        .setInputFiles({name: 'yard.ini', mimeType: 'text/plain', buffer: Buffer.from(YARD)});
    await player.untilStored(/yard\.ini/);
    await player.visit(`${site.url}#map=flat`);
    await player.press('Escape');
    await player.click('menu/Files and links');
    assert.deepEqual(await page.locator('#own span').allTextContents(), [
        `${MARKUP}.ini`,
        'hills.ini',
        'hills.png',
        'yard.ini',
    ]);
});

test('a dropped file may have any name', async (t) => {
    const player = await Player.create(t, browser, {viewport: {width: 480, height: 270}});
    await player.visit(`${site.url}#map=flat&quality=low`);
    const names = ['--help', 'flat', 'a.b', ' a; "b" #c ', '%s%n', 'a\\b', '日本'.repeat(40)];
    for (const [i, name] of names.entries()) {
        await player.drop({[`${name}.ini`]: `${YARD}distance = ${300 + i}\n`});
        assert.equal(await player.message(), '', name);
        await player.drop({[`${name}.ini`]: `[chase]\nmax_pitch = ${20 + i}\n`});
        assert.equal(await player.message(), '', name);
        assert.match(await player.state(), new RegExp(`max_pitch = ${20 + i}\n`), name);
        await player.drop({[`${name}.vcap`]: 'vantage 2\nmap flat\n1 end\n'});
        assert.equal(await player.message(), '', name);
        await player.placeOf('timeline/play');
    }
});

test('F4 reviews recent play, and Solve searches while the frames go on', async (t) => {
    const player = await Player.create(t, browser, {viewport: {width: 960, height: 760}});
    const {page} = player;
    await player.visit(`${site.url}#map=flat&resolution=50`);
    await player.drop({'yard.ini': YARD});
    await player.click('p1/mode/Hero');
    await player.frames(3, 250);
    await page.keyboard.down('w');
    await player.frames(6, 250);
    await page.keyboard.up('w');
    await player.frames(10, 250);
    await player.press('F4');
    await player.until(() => !document.pointerLockElement);
    await player.frames();
    await player.click('panel/tab/Solve');
    await player.enter('panel/solve/settle_time/limit', '0.5');
    await player.click('panel/solve/rig.default.follow_speed');
    const followSpeed = async () => Number((await player.state()).match(/follow_speed = (\S+)/)[1]);

    // While the worker's script is held back the search cannot end, yet the game must answer.
    const held = new Promise((resolve) => page.context().route('**/worker.js', resolve));
    await player.click('panel/solve/button');
    const script = await held;
    await player.click('panel/tab/Presets');
    await player.placeOf('panel/presets/save');
    await player.click('panel/tab/Solve');
    assert.equal(await followSpeed(), 4);

    await script.continue();
    for (let tries = 0; tries < 600 && (await followSpeed()) === 4; tries++) {
        await page.waitForTimeout(500);
        await player.frames();
        assert.equal(await player.message(), '');
    }
    assert.ok((await followSpeed()) > 4);
    await screenshot(page, 'game-solve');
});

test('a link opens the guided tour, with its two pictures', async (t) => {
    const player = await Player.create(t, browser);
    await player.visit(`${site.url}#tour=walls&quality=medium`);
    assert.equal(await player.find('p1/mode/Car'), null);
    await player.frames(2, 250);
    await screenshot(player.page, 'game-tour');
    await player.drop({'mine.ini': '[chase]\nmax_pitch = 31\n'});
    await player.placeOf('p1/mode/Car');
});

test('without WebGL 2 it says so', async (t) => {
    const plain = await launch(['--disable-webgl2']);
    t.after(() => plain.close());
    const {page, errors} = await newPage(plain);
    await page.goto(site.url);
    assert.match(await page.locator('#status').innerText(), /needs WebGL 2/);
    assert.deepEqual(errors, []);
});
