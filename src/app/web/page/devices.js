// What SDL does not do in a browser: capturing the mouse, text entry, and waking the sound.
// Attach these before the game's window opens, so that their listeners come before SDL's.
import {element} from './messages.js';

/** @typedef {import('./game.js').Game} Game */

const MAX_TYPED_LENGTH = 4096;

/**
 * Returns a function to call each frame with whether the game wants the mouse.
 * @param {Game} game
 * @param {HTMLCanvasElement} canvas
 */
export function attachMouse(game, canvas) {
    let wanted = false;
    let usesTouch = false;
    const report = () => game.setMouseCaptured(document.pointerLockElement === canvas);
    const request = () => {
        if (usesTouch || !canvas.requestPointerLock) report();
        else canvas.requestPointerLock()?.catch(() => {}); // pointerlockerror reports a refusal
    };
    document.addEventListener('pointerlockchange', report);
    document.addEventListener('pointerlockerror', report);
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('pointerdown', (event) => {
        usesTouch = event.pointerType === 'touch';
        window.focus(); // SDL cancels the click, which would leave a framed page without the keys
    });
    return (/** @type {boolean} */ wants) => {
        if (wants && !wanted) request();
        if (!wants && document.pointerLockElement) document.exitPointerLock();
        wanted = wants;
    };
}

/**
 * While one of the game's fields is being edited, a hidden one has the keyboard, for pasting, input
 * methods and a phone's keys. Returns a function to call each frame with whether one is.
 * @param {Game} game
 */
export function attachKeyboard(game) {
    const field = /** @type {HTMLInputElement} */ (element('typing'));
    const passText = () => {
        game.type(field.value.slice(0, MAX_TYPED_LENGTH));
        field.value = '';
    };
    field.addEventListener('input', (event) => {
        if (!(/** @type {InputEvent} */ (event).isComposing)) passText();
    });
    field.addEventListener('compositionend', passText);

    /** @param {KeyboardEvent} event */
    function filter(event) {
        const isShortcut = (event.ctrlKey || event.metaKey) && /^[vrlI0=+-]$/.test(event.key);
        const isGames =
            !isShortcut && !event.isComposing && !document.querySelector('dialog[open]');
        // A phone's keys have no place, which is all that SDL goes by.
        const needsPlace = !event.code && (event.key === 'Backspace' || event.key === 'Enter');
        if (!isGames || needsPlace) event.stopImmediatePropagation();
        if (isGames && needsPlace) dispatchEvent(new KeyboardEvent(event.type, {code: event.key}));
    }
    addEventListener('keydown', filter);
    addEventListener('keypress', filter);
    addEventListener('keyup', (event) => {
        // The game must see the release of a key that was down before Ctrl was.
        if (!event.ctrlKey && !event.metaKey) filter(event);
    });

    return (/** @type {boolean} */ wants) => {
        const hasFocus = document.activeElement === field;
        if (wants && !hasFocus) field.focus();
        if (!wants && hasFocus) field.blur();
    };
}

/**
 * A browser allows sound only after a click, a tap or a key. A hidden page falls silent.
 * @param {Game} game
 */
export function attachSound(game) {
    const update = () => (document.hidden ? game.sound()?.suspend() : game.sound()?.resume());
    for (const type of ['pointerup', 'keydown', 'visibilitychange']) {
        document.addEventListener(type, update);
    }
}
