// Plays tools/examples/three, on the packed library.
import assert from 'node:assert/strict';
import {mkdtempSync, readdirSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {test} from 'node:test';
import {checkout, launch, newPage, run, screenshot, serve} from './harness.js';

const example = path.join(checkout, 'tools/examples/three');

test('the three.js example follows, aims, keeps out of walls and blends', async (t) => {
    const project = mkdtempSync(path.join(tmpdir(), 'vantage-three-'));
    t.after(() => rmSync(project, {recursive: true}));
    run(
        'tests/bindings/install-package',
        project,
        ...readdirSync(example).map((name) => path.join(example, name)),
    );
    const site = await serve(project);
    t.after(site.close);
    const browser = await launch();
    t.after(() => browser.close());
    const {page, errors} = await newPage(browser);

    // The test runs the frames itself, and draws only the last of each run.
    await page.addInitScript(() => {
        Object.assign(window, {time: 0, drawing: true});
        window.requestAnimationFrame = (frame) => (window.nextFrame = frame);
        const {drawElements} = WebGL2RenderingContext.prototype;
        WebGL2RenderingContext.prototype.drawElements = function (...values) {
            if (window.drawing) drawElements.apply(this, values);
        };
    });
    await page.goto(site.url);

    /** Plays at 30 frames a second with these keys held, and tells where things are then. */
    async function play(seconds, ...keys) {
        for (const key of keys) await page.keyboard.down(key);
        const state = await page.evaluate(
            async (frames) => {
                const [{camera, pipeline}, {hero, solids}] = [
                    await import('./main.js'),
                    await import('./level.js'),
                ];
                let inside = 0;
                for (let left = frames; left > 0; left--) {
                    window.drawing = left === 1;
                    window.nextFrame((window.time += 1000 / 30));
                    inside += [...solids.values()].some(({bounds}) =>
                        bounds.containsPoint(camera.position),
                    );
                }
                const {x, y} = hero.position.clone().setY(1.5).project(camera);
                const [eye, feet] = [{...camera.position}, {...hero.position}];
                const {problem} = pipeline.getReport();
                return {
                    eye,
                    feet,
                    fov: camera.fov,
                    inPicture: Math.abs(x) < 1 && Math.abs(y) < 1,
                    inside,
                    problem,
                };
            },
            Math.round(seconds * 30),
        );
        for (const key of keys) await page.keyboard.up(key);
        assert.deepEqual([state.inPicture, state.inside, state.problem], [true, 0, '']);
        return {
            ...state,
            reach: Math.hypot(state.eye.x - state.feet.x, state.eye.z - state.feet.z),
        };
    }

    const start = await play(0.5);
    assert.equal(start.fov, 55);
    assert.ok(start.eye.z > 5, 'the eye starts behind the hero');
    const opening = await screenshot(page, 'three-start');
    assert.ok(opening.length > 20_000, 'a blank picture compresses to far less');

    const aimed = await play(1, 'ShiftLeft');
    assert.ok(Math.abs(aimed.fov - 42) < 0.01 && aimed.reach < 3);
    await screenshot(page, 'three-aim');

    const inGate = await play(4, 'KeyW');
    assert.ok(Math.abs(inGate.feet.z + 20) < 0.01, 'the hero runs north at 5 m/s');

    // 360 pixels are a quarter turn, which brings the gate's wall behind the eye, 1.8 m away.
    await page.mouse.move(300, 270);
    await page.mouse.down();
    for (let x = 330; x <= 660; x += 30) await page.mouse.move(x, 270);
    await page.mouse.up();
    const turned = await play(1);
    assert.ok(turned.eye.x < 0 && turned.reach < 3, JSON.stringify(turned));
    await screenshot(page, 'three-wall');

    await play(2, 'KeyD');
    const above = await play(2, 'KeyT');
    assert.ok(above.eye.y > 10);
    await screenshot(page, 'three-above');
    assert.deepEqual(errors, []);
});
