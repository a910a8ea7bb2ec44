// The page that `vantage audit --report` writes, opened from the disk as its reader would open it.
import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {test} from 'node:test';
import {pathToFileURL} from 'node:url';
import {launch, newPage, run, screenshot} from './harness.js';

// Markup and shell syntax, which must both stay text.
const MAP_NAME = `<img src=x onerror=alert(1)> yard.ini`;
const FOLDER = `Bob's $HOME <b>report`;

// Avoid is off, so the arm snaps at these walls.
const MAP = `[map]
size = 4000 4000
edge = -1000 -1000, 1000 -1000, 1000 1000, -1000 1000
[solid.wall]
at = 0 -550, 0 550
size = 200 900 400
[body.hero]
kind = hero
at = 500 300
`;

test('an audit report shows each finding, and its commands run', async (t) => {
    const folder = mkdtempSync(path.join(tmpdir(), 'vantage-'));
    t.after(() => rmSync(folder, {recursive: true}));
    const programs = path.dirname(run('bash', '-c', 'source tools/common.sh && build_game'));
    const env = {...process.env, PATH: programs + path.delimiter + process.env.PATH};
    writeFileSync(path.join(folder, MAP_NAME), MAP);
    const flags = ['--map', MAP_NAME, '--minutes', '2', '--report', FOLDER, '--figures', 'figures.json'];
    const audit = spawnSync('vantage', ['audit', ...flags], {cwd: folder, env, encoding: 'utf8'});
    assert.equal(audit.status, 1, audit.stderr);
    const {findings} = JSON.parse(readFileSync(path.join(folder, 'figures.json'), 'utf8'));
    assert.ok(findings >= 2);

    const browser = await launch();
    t.after(() => browser.close());
    const {page, errors} = await newPage(browser, {viewport: {width: 1280, height: 720}});
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    const url = pathToFileURL(path.join(folder, FOLDER, 'index.html')).href;
    await page.goto(url);
    await screenshot(page, 'audit_report');

    await t.test('it needs no other file, and names stay text', async () => {
        assert.deepEqual(errors, []);
        assert.equal(requests.filter((address) => !address.startsWith('data:')).length, 1);
        assert.ok((await page.innerText('.summary')).includes(MAP_NAME));
        assert.equal(await page.locator('b, [onerror]').count(), 0);
    });

    await t.test('each finding has a marker and a picture that decodes', async () => {
        assert.equal(await page.locator('.plan a').count(), findings);
        const widths = await page.$$eval('.findings img', (all) => all.map((one) => one.naturalWidth));
        assert.deepEqual(widths, Array(findings).fill(480));
    });

    await t.test('a marker leads to its finding', async () => {
        await page.click('.plan a[href="#finding-1"]');
        const top = await page.$eval(':target', (section) => section.getBoundingClientRect().top);
        assert.match(await page.innerText(':target h3'), /^1\. The /);
        assert.ok(top > -1 && top < 720);
    });

    await t.test("a finding's command names a capture that fails its limit", async () => {
        const command = (await page.innerText('#finding-1 code')).replace(' replay ', ' check ');
        const check = spawnSync('sh', ['-c', command], {cwd: folder, env, encoding: 'utf8'});
        assert.equal(check.status, 1, check.stderr);
        assert.match(check.stdout, /over its limit/);
    });

    await t.test('nothing overflows a phone', async () => {
        await page.setViewportSize({width: 380, height: 700});
        assert.ok((await page.$eval('html', (root) => root.scrollWidth)) <= 380);
    });
});
