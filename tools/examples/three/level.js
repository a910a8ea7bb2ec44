// The example's scenery and hero: a courtyard of boxes, in metres.
import * as THREE from 'three';
import {GROUND_ID} from 'vantage-camera';

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const renderer = new THREE.WebGLRenderer({canvas, antialias: true});
renderer.shadowMap.enabled = true;

const SKY = 0xbfdcf0;
const world = new THREE.Scene();
world.background = new THREE.Color(SKY);
world.fog = new THREE.Fog(SKY, 30, 90);
const sun = new THREE.DirectionalLight(0xffe9c8, 2.4);
sun.position.set(-9, 26, 20);
sun.castShadow = true;
sun.shadow.mapSize.set(2048, 2048);
sun.shadow.normalBias = 0.05;
Object.assign(sun.shadow.camera, {left: -32, right: 32, top: 32, bottom: -32});
world.add(sun, new THREE.HemisphereLight(0xcfe3ff, 0xd8bc98, 1.8));

/** @param {THREE.BufferGeometry} shape @param {number} color @param {number[]} place */
function part(shape, color, [x, y, z]) {
    const mesh = new THREE.Mesh(shape, new THREE.MeshLambertMaterial({color, transparent: true}));
    mesh.position.set(x, y, z);
    mesh.castShadow = mesh.receiveShadow = true;
    return mesh;
}

/** @type {Map<number, {mesh: ReturnType<typeof part>, bounds: THREE.Box3}>} */
export const solids = new Map();

/** @param {number} color @param {number[]} foot the middle of its base @param {number[]} size */
function addBox(color, [x, y, z], [width, height, depth], id = solids.size + 1) {
    const mesh = part(new THREE.BoxGeometry(width, height, depth), color, [x, y + height / 2, z]);
    solids.set(id, {mesh, bounds: new THREE.Box3().setFromObject(mesh)});
    world.add(mesh);
}

const [GRASS, LEAVES, SAND, STONE, CLAY, WOOD] = [0x86ab5c, 0x4f8a4c, 0xe0c9a0, 0xf3ead8, 0xd0704a, 0x7c5a40];
addBox(GRASS, [0, -1, 0], [400, 1, 400], GROUND_ID);
world.add(part(new THREE.BoxGeometry(10, 0.02, 44), SAND, [0, 0, -10]));
for (const side of [-1, 1]) {
    for (let z = 2; z >= -14; z -= 4) addBox(STONE, [4 * side, 0, z], [0.45, 4, 0.45]);
    addBox(CLAY, [4 * side, 4, -6], [1, 0.4, 18]);
    addBox(STONE, [9.5 * side, 0, -20], [9, 4, 1]);
    addBox(STONE, [3.4 * side, 0, -20], [3.2, 7, 3]);
    addBox(CLAY, [3.4 * side, 7, -20], [3.8, 0.5, 3.6]);
    for (const [x, z, size] of [[9, -4, 3], [12, -12, 3.6], [15, 3, 2.6], [10, -27, 4.4]]) {
        addBox(WOOD, [x * side, 0, z + side], [0.4, size, 0.4]);
        addBox(LEAVES, [x * side, size, z + side], [size, size * 0.8, size]);
    }
}
addBox(CLAY, [0, 3.6, -20], [3.6, 1.4, 2]);

const heroParts = [
    part(new THREE.CapsuleGeometry(0.32, 0.7, 8, 24), 0x2f6fd0, [0, 0.67, 0]),
    part(new THREE.SphereGeometry(0.24), 0xf2c9a0, [0, 1.55, 0]),
    part(new THREE.ConeGeometry(0.36, 0.3), 0xf0b030, [0, 1.8, 0]),
    part(new THREE.BoxGeometry(0.4, 0.46, 0.2), WOOD, [0, 0.92, 0.34]),
];
for (const mesh of heroParts) mesh.receiveShadow = false;
export const hero = new THREE.Group().add(...heroParts);
world.add(hero);

/** Runs the hero by WASD, and returns their velocity.
 * @param {Set<string>} keys @param {number} forward a rotation about Y @param {number} dt */
export function moveHero(keys, forward, dt) {
    const [w, a, s, d] = [...'WASD'].map((key) => Number(keys.has(`Key${key}`)));
    const velocity = new THREE.Vector3(d - a, 0, s - w).setLength(5).applyAxisAngle(hero.up, forward);
    if (velocity.length() > 0) hero.rotation.y = Math.atan2(-velocity.x, -velocity.z);
    for (const axis of /** @type {const} */ (['x', 'z'])) {
        const waist = hero.position.clone().setY(1);
        waist[axis] += velocity[axis] * dt;
        if ([...solids.values()].some(({bounds}) => bounds.distanceToPoint(waist) < 0.4)) velocity[axis] = 0;
        hero.position[axis] += velocity[axis] * dt;
    }
    return velocity;
}

/** @param {{id: number}[]} occluders @param {number} heroOpacity @param {number} dt */
export function fade(occluders, heroOpacity, dt) {
    for (const [id, {mesh}] of solids) {
        const goal = occluders.some((each) => each.id === id) ? 0.25 : 1;
        mesh.material.opacity = THREE.MathUtils.damp(mesh.material.opacity, goal, 10, dt);
        mesh.renderOrder = mesh.material.opacity < 0.99 ? 2 : 0; // after what shows through it
    }
    for (const mesh of heroParts) [mesh.material.opacity, mesh.renderOrder] = [heroOpacity, 1];
}

/** @param {THREE.Camera} camera */
export function draw(camera) {
    const [width, height] = [innerWidth, innerHeight].map((side) => Math.floor(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
    renderer.render(world, camera);
}
