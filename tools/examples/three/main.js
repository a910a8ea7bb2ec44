// A third-person camera in three.js. level.js has the scenery, and nothing about the camera.
import {Box3, MathUtils, PerspectiveCamera, Ray, Vector2, Vector3} from 'three';
import {loadVantage, PLAYER} from 'vantage-camera';
import {canvas, draw, fade, hero, moveHero, solids} from './level.js';

/** Ask your physics here. This is a ray against each box, grown by the sphere's radius.
 * @type {import('vantage-camera').Scene['sweep']} */
function sweep({from, to, radius}) {
    const [start, path] = [new Vector3().copy(from), new Vector3().copy(to).sub(from)];
    const ray = new Ray(start, path.clone().normalize());
    return [...solids].flatMap(([id, {bounds}]) => {
        const box = new Box3().copy(bounds).expandByScalar(radius);
        const startedInside = box.containsPoint(start);
        const point = startedInside ? start : ray.intersectBox(box, new Vector3());
        if (!point || point.distanceTo(start) > path.length()) return [];
        // The normal is the axis along which the point is farthest from the box's middle.
        const offset = box.getParameter(point, new Vector3()).subScalar(0.5).toArray();
        const [x, y, z] = offset.map((n) => Math.trunc(n / Math.max(...offset.map(Math.abs))) || 0);
        const fraction = point.distanceTo(start) / path.length() || 0;
        return {id, fraction, normal: {x, y, z}, startedInside};
    });
}

const scene = {sweep, bounds: (/** @type {number} */ id) => solids.get(id)?.bounds};
export const pipeline = (await loadVantage()).createPipeline({axes: 'y_up_right_handed', scene});
pipeline.load(await (await fetch('feel.ini')).text());

const [keys, mouse] = [new Set(), new Vector2(0, -40)]; // it opens looking a little down
canvas.onpointermove = (e) => e.buttons && mouse.add({x: e.movementX, y: -e.movementY});
onkeyup = ({code}) => keys.delete(code);
onblur = () => keys.clear();
onkeydown = ({code, repeat}) => {
    if (repeat) return;
    keys.add(code);
    const other = pipeline.requested(PLAYER) === 'hero' ? 'topdown' : 'hero';
    if (code === 'KeyT') pipeline.request(PLAYER, other);
    if (code === 'Space') pipeline.shake(hero.position, 1, 0);
};

export const camera = new PerspectiveCamera();
let [steerYaw, lastTime] = [0, 0];
requestAnimationFrame(function frame(time) {
    const dt = Math.min((time - lastTime) / 1000, 0.1);
    const velocity = moveHero(keys, MathUtils.degToRad(steerYaw), dt);
    const result = pipeline.update({
        dt,
        viewport: {width: innerWidth, height: innerHeight},
        subject: {position: hero.position, heading: MathUtils.radToDeg(hero.rotation.y), velocity},
        look: {mouse},
        aiming: keys.has('ShiftLeft'),
    });
    [steerYaw, lastTime, mouse.x, mouse.y] = [result.steerYaw, time, 0, 0];

    const {position, rotation, fov} = result.pose;
    camera.position.copy(position);
    camera.quaternion.set(rotation.x, rotation.y, rotation.z, rotation.w);
    Object.assign(camera, {fov, near: result.nearDepth, aspect: innerWidth / innerHeight});
    camera.updateProjectionMatrix();
    fade(result.occluders, result.subjectAlpha, dt);
    draw(camera);
    requestAnimationFrame(frame);
});
