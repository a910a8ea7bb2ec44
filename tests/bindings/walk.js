// walk.c in JavaScript. Usage: node walk.js PRESET < walk.txt
import {readFileSync} from 'node:fs';
import {loadVantage, PLAYER} from 'vantage-camera';

const RATE = 60;
const AXES = /** @type {const} */ (['x', 'y', 'z']);

/** @param {number[]} numbers */
const vectorOf = ([x, y, z]) => ({x, y, z});

/** @type {Map<number, import('vantage-camera').Bounds>} */
const boxes = new Map();

/**
 * A ray against the box grown by the radius: its hit, in a list of one or none.
 * @param {[number, import('vantage-camera').Bounds]} solid
 * @param {import('vantage-camera').Sweep} ball
 */
function sweepBox([id, {min, max}], {from, to, radius}) {
    let [enter, leave] = [-Infinity, Infinity];
    let normal = {x: 0, y: 1, z: 0};
    for (const axis of AXES) {
        const low = min[axis] - radius - from[axis];
        const high = max[axis] + radius - from[axis];
        const path = to[axis] - from[axis];
        if (path === 0) {
            if (low >= 0 || high <= 0) return [];
            continue;
        }
        leave = Math.min(leave, (path > 0 ? high : low) / path);
        if ((path > 0 ? low : high) / path > enter) {
            enter = (path > 0 ? low : high) / path;
            normal = {x: 0, y: 0, z: 0, [axis]: path > 0 ? -1 : 1};
        }
    }
    const hit = {id, fraction: Math.max(enter, 0), normal, startedInside: enter < 0};
    return enter <= 1 && enter < leave && leave > 0 ? [hit] : [];
}

const camera = (await loadVantage()).createPipeline({
    axes: 'y_up_right_handed',
    scene: {
        sweep: (ball) => [...boxes].flatMap((solid) => sweepBox(solid, ball)),
        bounds: (id) => boxes.get(id),
    },
});
camera.load(readFileSync(process.argv[2], 'utf8'));

/** @param {import('vantage-camera').Result} result @param {number} time */
function printRow({view, ...result}, time) {
    const lengths = [view.position.x, view.position.y, view.position.z, result.zoom, result.arm];
    const numbers = [
        ...lengths.map((metres) => metres * 100),
        view.yaw,
        view.pitch,
        view.roll,
        view.fov,
        result.subjectAlpha,
    ];
    const events = [];
    for (let event; (event = camera.pollEvent());) events.push(`${event.kind}:${event.name}`);
    const hidden = result.occluders.map(({id}) => `id${id}`);
    console.log(
        [
            time.toFixed(6),
            result.camera,
            ...numbers.map((n) => n.toFixed(4)),
            `id${result.target}`,
            hidden.join('|'),
            events.join('|'),
        ].join(),
    );
}

const position = {x: 0, y: 0, z: 0};
const targets = [];
let frames = 0;
console.log('t,mode,x,y,z,zoom,arm,yaw,pitch,roll,fov,subject_alpha,lock,hidden,events');
for (const line of readFileSync(0, 'utf8').split('\n')) {
    const [word, ...rest] = line.split(' ');
    const n = rest.map(Number);
    if (word === 'box') boxes.set(n[0], {min: vectorOf(n.slice(1)), max: vectorOf(n.slice(4))});
    if (word === 'target') targets.push({id: n[0], position: vectorOf(n.slice(1))});
    if (word === 'shake') camera.shake(position, n[0], 0);
    if (word === 'camera') camera.request(PLAYER, rest[0]);
    for (let i = 0; word === 'go' && i < n[0]; i++) {
        position.x += n[1] / RATE;
        position.z += n[2] / RATE;
        const subject = {position, velocity: {x: n[1], z: n[2]}, heading: n[3]};
        const result = camera.update({
            dt: 1 / RATE,
            subject,
            look: {stick: {x: n[4]}},
            aiming: n[5] !== 0,
            targets,
        });
        printRow(result, ++frames / RATE);
    }
}
