// The dialog "Files and links".
import {download, openFile, takeFiles} from './files.js';
import {makeLink} from './link.js';
import {attempt, element, showNotice} from './messages.js';

/** @type {Record<string, string>} */
const KINDS = {vcap: 'capture', csv: 'trace', png: 'picture'};

/** @type {(label: string, action: () => unknown) => HTMLButtonElement} */
function button(label, action) {
    return Object.assign(document.createElement('button'), {textContent: label, onclick: action});
}

/**
 * Takes dropped files from now on, and returns what the game may ask of the dialog.
 * @param {import('./game.js').Game} game
 * @param {() => void} keepFiles
 */
export function attachDialog(game, keepFiles) {
    const dialog = /** @type {HTMLDialogElement} */ (element('files'));
    const linkField = /** @type {HTMLInputElement} */ (element('link'));
    const chooser = /** @type {HTMLInputElement} */ (element('chooser'));

    /** @param {() => unknown} action */
    async function openAndClose(action) {
        if (await attempt('Not opened: ', action)) dialog.close();
        keepFiles();
    }

    /** @type {(folder: string, name: string) => HTMLLIElement} */
    function row(folder, name) {
        const path = folder + name;
        const ending = name.slice(name.lastIndexOf('.') + 1).toLowerCase();
        const kind = KINDS[ending] ?? (game.isMap(path) ? 'map' : 'preset');
        const item = document.createElement('li');
        item.append(
            Object.assign(document.createElement('span'), {textContent: name}),
            Object.assign(document.createElement('small'), {textContent: kind}),
        );
        const isOwn = folder.startsWith(game.home);
        if (isOwn && (kind === 'map' || kind === 'capture')) {
            item.append(button('Open', () => openAndClose(() => openFile(game, name))));
        }
        item.append(button('Download', () => download(game, path)));
        if (isOwn) {
            item.append(
                button('Delete', () => {
                    if (!confirm(`Delete ${name} from this browser?`)) return;
                    game.files.unlink(path);
                    item.remove();
                    keepFiles();
                }),
            );
        }
        return item;
    }

    /** @param {string} folder */
    function rows(folder) {
        const names = game.files.readdir(folder).filter((name) => name !== '.' && name !== '..');
        return names.sort().map((name) => row(folder, name));
    }

    async function fillLink() {
        linkField.value = '';
        return attempt('No link: ', async () => (linkField.value = await makeLink(game)));
    }

    async function showFiles() {
        element('own').replaceChildren(
            ...rows(`${game.home}presets/`),
            ...rows(`${game.home}files/`),
        );
        element('shipped').replaceChildren(...rows('/shipped/'));
        dialog.showModal();
        await fillLink();
    }

    async function copyLink() {
        if (!(await fillLink())) return;
        try {
            await navigator.clipboard.writeText(linkField.value);
            showNotice('Copied a link to this tuning.');
        } catch {
            // Only a secure page has a clipboard, and the browser may still refuse it.
            if (!dialog.open) await showFiles();
            linkField.select();
            showNotice('This browser does not let the page copy. Copy the selected link yourself.');
        }
    }

    element('copy').onclick = copyLink;
    element('choose').onclick = () => chooser.click();
    chooser.onchange = async () => {
        await openAndClose(() => takeFiles(game, [...(chooser.files ?? [])]));
        chooser.value = '';
    };
    dialog.onclose = () => document.body.append(element('message'));
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
        const dropped = [...(event.dataTransfer?.files ?? [])];
        event.preventDefault();
        if (dropped.length) openAndClose(() => takeFiles(game, dropped));
    });
    return {showFiles, copyLink};
}
