// What the JavaScript binding adds to the C API: values, exceptions, memory and types. A line that
// expects a TypeScript error also tests that the types refuse it.
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {test} from 'node:test';
import {AUTO, GROUND_ID, loadVantage, PLAYER, VantageError} from 'vantage-camera';

const wasmPath = createRequire(import.meta.url).resolve('vantage-camera/vantage.wasm');
const vantage = await loadVantage();
const dt = 0.02;

/** @param {Partial<import('vantage-camera').PipelineOptions>} options */
function open(options = {}, library = vantage) {
    const camera = library.createPipeline({axes: 'y_up_left_handed', ...options});
    camera.load('[rig.default]\ndistance = 400\n');
    return camera;
}

/** @param {number} actual @param {number} expected */
function near(actual, expected) {
    assert.ok(Math.abs(actual - expected) < 0.01, `${actual} is not ${expected}`);
}

test("the package has its module's version, and loads from bytes too", async () => {
    const {version} = JSON.parse(
        readFileSync(wasmPath.replace(/vantage.wasm$/, 'package.json'), 'utf8'),
    );
    assert.equal((await loadVantage(readFileSync(wasmPath))).version, version);
});

test('presets load in order, and a bad one changes nothing', () => {
    const camera = open();
    camera.load('\ufeff[chase]\r\narm = 700\r\nfov = 50', '', '[chase]\narm = 800');
    assert.throws(() => camera.load('', '[chase]\n\narm = weit über'), {
        line: 3,
        message: /^preset 2:3: .*weit über/,
    });
    assert.throws(() => camera.load('[chase'), {status: 'bad_file'});
    assert.deepEqual(
        ['chase.arm', 'chase.fov', 'chase.leg'].map((key) => camera.get(key)),
        ['800', '50', null],
    );
});

test("refusals carry the library's words", () => {
    assert.throws(() => open().request(1, 'chace'), {status: 'not_found', message: /chase/});
    assert.throws(() => open({camera: 'drone'}), VantageError);
    assert.equal(open().release(PLAYER), 'refused');
    assert.equal(open().update({dt: NaN}).status, 'invalid_argument');
});

test('a value of the wrong type is named', () => {
    const camera = open();
    // @ts-expect-error
    assert.throws(() => vantage.createPipeline({}), /axes must be one of y_up_right_handed, /);
    // @ts-expect-error
    assert.throws(() => camera.update({dt: '1'}), /dt must be a number/);
    // @ts-expect-error
    assert.throws(() => camera.snap({subject: {position: [1, 2]}}), /position must be an object/);
    // @ts-expect-error
    assert.throws(() => camera.update({targets: {id: 1}}), /targets must be an array/);
    // @ts-expect-error
    assert.throws(() => camera.set('chase.arm', 700), /value must be a string/);
    assert.throws(() => camera.holdTarget(1.5), /target must be a whole number/);
    assert.throws(() => camera.update({targets: [{id: 1}], targetValues: [1, 2]}), /length of 1/);
    assert.equal(camera.update({dt}).status, 'ok');
});

test('the nearest hit wins in any order, unless it is ignored', () => {
    const normal = {x: 0, y: 0, z: 1};
    const hits = Array.from({length: 40}, (_, i) => ({
        id: 100 + i,
        fraction: 0.89 - 0.01 * i,
        normal,
    }));
    hits.push({id: GROUND_ID - 1, fraction: 0.25, normal});
    const camera = open({scene: {sweep: ({from, to}) => (to.z < from.z - 1 ? hits : [])}});
    near(camera.update({dt, subject: {id: GROUND_ID - 1}}).arm, 4 * 0.5);
});

test("a scene's exception comes out of update, and the pipeline runs on", () => {
    /** @type {() => unknown} */
    let act = () => assert.fail('from the scene');
    const camera = open({scene: {sweep: () => (act(), [])}});
    assert.throws(() => camera.update({dt}), /from the scene/);
    act = () => camera.destroy();
    assert.throws(() => camera.update({dt}), /may not call its own pipeline/);

    const other = open();
    act = () => other.update({dt});
    near(camera.update({dt}).arm, 4);
    camera.destroy();
    camera.destroy();
    assert.throws(() => camera.update({dt}), /destroyed/);
});

test('lists, texts and reports cross over', () => {
    const camera = open({camera: 'chase'});
    camera.load('[rule.near]\nwhen = danger > 2\nrig = default\npriority = -3');
    const cameraSubjects = [{camera: 'chase', hasSubject: true, subject: {position: {x: 30}}}];
    const pan = {touches: [{id: 2 ** 40}], pointer: {buttons: [false, true]}};
    const result = camera.update({dt, cameraSubjects, pan});
    near(result.pose.position.x, 30);
    assert.equal(camera.getReport().camera, 'chase');
    assert.equal(camera.requested(PLAYER), 'chase');

    camera.setDriver('danger', 3);
    camera.update({dt});
    const rule = camera.ruleAt(0);
    assert.deepEqual([rule?.name, rule?.met, rule?.settings.priority], ['near', true, -3]);
    assert.equal(camera.ruleAt(1), null);
    near(camera.matrices('opengl', 1, 3).projection.m[10], -(3 + 1) / (3 - 1));
    assert.equal(camera.matrices('opengl', AUTO, 0).status, 'invalid_argument');
});

test('the top-down camera follows trackers, and then the subject', () => {
    const camera = open({camera: 'topdown'});
    camera.set('topdown.tracking', 'follow');
    assert.equal(
        camera.setTracker({id: 9, bounds: {min: {x: 10}, max: {x: 14, y: 2, z: 2}}}),
        'ok',
    );
    near(camera.update({dt: 60}).pivot.x, 12);
    assert.equal(camera.removeTracker(9), 'ok');
    near(camera.update({dt: 60}).pivot.x, 0);
});

test('a copy runs on alike', async () => {
    const [camera, copy] = [open(), open()];
    camera.update({dt, look: {degrees: {x: 40}}});
    assert.equal(copy.copyFrom(camera), 'ok');
    near(copy.update({dt}).steerYaw, 40);
    const stranger = open({}, await loadVantage());
    assert.throws(() => copy.copyFrom(stranger), /one call of loadVantage/);
});

test('the memory grows for many pipelines, but not with use', async (t) => {
    const instantiate = t.mock.method(WebAssembly, 'instantiate');
    const library = await loadVantage();
    const {exports} = /** @type {any} */ (await instantiate.mock.calls[0].result);
    const size = () => exports.memory.buffer.byteLength;

    const first = size();
    const cameras = [];
    while (size() === first) cameras.push(open({}, library));
    near(cameras[0].update({dt}).arm, 4);
    for (const camera of cameras) camera.destroy();

    const grown = size();
    const targets = Array.from({length: 256}, (_, i) => ({id: i + 1}));
    for (let bytes = 0; bytes < grown; bytes += 256 * 32) {
        const camera = open({}, library);
        camera.update({dt, targets});
        camera.destroy();
    }
    assert.equal(size(), grown);
});
