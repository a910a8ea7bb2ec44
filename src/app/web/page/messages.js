// What the page itself tells the user. It is always set as text, never as markup.

const NOTICE_MS = 4000;

/** Bad input, as against a fault of the program's. Its message is for the user. */
export class Refusal extends Error {}

/** @param {string} id */
export function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

let timer = 0;

/** @type {(text: string, isFault: boolean) => void} */
function show(text, isFault) {
    const box = element('message');
    (document.querySelector('dialog[open]') ?? document.body).append(box); // a dialog covers all else
    box.textContent = text;
    box.hidden = !text;
    box.classList.toggle('fault', isFault);
    box.onclick = () => show('', false);
    clearTimeout(timer);
    if (text && !isFault) timer = window.setTimeout(() => show('', false), NOTICE_MS);
}

/**
 * Shows a line for a few seconds. "" takes down what is showing.
 * @param {string} text
 */
export function showNotice(text) {
    show(text, false);
}

/**
 * Shows a line until it is clicked or replaced.
 * @param {string} text
 */
export function showFault(text) {
    show(text, true);
}

/**
 * Does something that may be refused, and shows the cause if it is. Returns whether it was done.
 * @param {string} context put before the cause
 * @param {() => unknown} action
 */
export async function attempt(context, action) {
    try {
        await action();
        return true;
    } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        showFault(context + error.message);
        return false;
    }
}

/**
 * Covers the page with the reason that the game cannot go on.
 * @param {string} text
 */
export function showStopped(text) {
    document.querySelector('dialog')?.close();
    document.exitPointerLock?.();
    element('cover').hidden = false;
    element('loading').hidden = true;
    element('status').textContent = text;
}
