// Two sticks and a button, for the car and the hero on a touch screen. The top-down camera and the
// interface take fingers directly.
import {element} from './messages.js';

/**
 * @param {HTMLElement} control
 * @param {(finger: PointerEvent | null) => void} follow called with null when the finger lifts
 */
function onFinger(control, follow) {
    control.onpointerdown = (event) => {
        control.setPointerCapture(event.pointerId);
        follow(event);
    };
    control.onpointermove = (event) => control.hasPointerCapture(event.pointerId) && follow(event);
    control.onlostpointercapture = () => follow(null);
    control.oncontextmenu = (event) => event.preventDefault();
}

/**
 * Returns a function to call each frame with whether there is a body to steer.
 * @param {import('./game.js').Game} game
 */
export function attachSticks(game) {
    for (const id of ['move', 'look']) {
        const stick = element(id);
        const knob = /** @type {HTMLElement} */ (stick.firstElementChild);
        onFinger(stick, (finger) => {
            const {x, y, width} = stick.getBoundingClientRect();
            const radius = width / 2;
            const right = finger ? finger.clientX - x - radius : 0;
            const down = finger ? finger.clientY - y - radius : 0;
            const reach = Math.max(Math.hypot(right, down), radius, 1);
            knob.style.translate = `${(60 * right) / reach}% ${(60 * down) / reach}%`;
            game.pushStick(id === 'look', right / reach, -down / reach);
        });
    }
    onFinger(element('action'), (finger) => {
        if (finger?.type !== 'pointermove') game.pressAction(finger !== null);
    });

    let usesTouch = matchMedia('(pointer: coarse)').matches;
    addEventListener('pointerdown', (event) => (usesTouch = event.pointerType === 'touch'));
    const sticks = element('sticks');
    return (/** @type {boolean} */ steers) => (sticks.hidden = !(steers && usesTouch));
}
