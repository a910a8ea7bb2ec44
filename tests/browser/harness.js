// What the browser tests share: a static server on loopback, and headless Chromium.
import {execFileSync} from 'node:child_process';
import {existsSync, mkdirSync} from 'node:fs';
import {readFile} from 'node:fs/promises';
import {createServer} from 'node:http';
import path from 'node:path';
import {fileURLToPath} from 'node:url';
import {chromium} from 'playwright-core';

export const checkout = fileURLToPath(new URL('../..', import.meta.url));

// Only a hang reaches this: tests wait for conditions, never for a time.
const PATIENCE_MS = 300_000;

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
    '.css': 'text/css',
    '.html': 'text/html',
    '.js': 'text/javascript',
    '.mjs': 'text/javascript',
    '.svg': 'image/svg+xml',
    '.wasm': 'application/wasm',
};

/**
 * Runs a program at the top of the checkout and returns its standard output. Throws if it fails.
 * @param {string} program
 * @param {...string} args
 */
export function run(program, ...args) {
    return execFileSync(program, args, {
        cwd: checkout,
        encoding: 'utf8',
        maxBuffer: Infinity,
        stdio: ['ignore', 'pipe', 'inherit'],
    });
}

/**
 * Serves a folder as a plain web host would, from a subfolder of the site. `url` ends in a slash.
 * @param {string} folder absolute, or from the top of the checkout
 */
export async function serve(folder) {
    const prefix = '/some/folder/';
    const server = createServer(async (request, response) => {
        // URL has resolved every "..", so the path cannot leave the folder.
        const {pathname} = new URL(request.url ?? '', 'http://127.0.0.1');
        const name = pathname.slice(prefix.length) || 'index.html';
        const file = path.join(path.resolve(checkout, folder), name);
        const body = pathname.startsWith(prefix) && (await readFile(file).catch(() => null));
        if (body) {
            const type = CONTENT_TYPES[path.extname(name)] ?? 'application/octet-stream';
            response.setHeader('Content-Type', type).end(body);
        } else {
            response.writeHead(404).end();
        }
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(null)));
    const {port} = /** @type {import('node:net').AddressInfo} */ (server.address());
    return {
        url: `http://127.0.0.1:${port}${prefix}`,
        close() {
            server.close();
            server.closeAllConnections();
        },
    };
}

/**
 * Starts the chromium on PATH, or the one that $CHROMIUM names. WebGL is drawn in software.
 * @param {string[]} flags
 */
export function launch(flags = []) {
    const folders = (process.env.PATH ?? '').split(path.delimiter);
    const executablePath =
        process.env.CHROMIUM ?? folders.map((folder) => path.join(folder, 'chromium')).find(existsSync);
    if (!executablePath) throw new Error('chromium is not on PATH; set CHROMIUM to its path');
    return chromium.launch({
        executablePath,
        timeout: PATIENCE_MS,
        args: [
            '--use-angle=swiftshader',
            '--enable-unsafe-swiftshader',
            '--disable-quic',
            '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
            ...flags,
        ],
    });
}

/**
 * Opens an empty page with storage of its own. `errors` collects uncaught exceptions and console
 * errors. Close it with `page.context().close()`.
 * @param {import('playwright-core').Browser} browser
 * @param {import('playwright-core').BrowserContextOptions} options
 */
export async function newPage(browser, options = {}) {
    const context = await browser.newContext({viewport: {width: 960, height: 540}, ...options});
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    /** @type {string[]} */
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    page.on('console', (message) => {
        const isIcon = message.location().url.endsWith('/favicon.ico');
        if (message.type() === 'error' && !isIcon) errors.push(message.text());
    });
    return {page, errors};
}

/**
 * Keeps a picture of the page as build/screenshots/NAME.png, and returns its bytes.
 * @param {import('playwright-core').Page} page
 * @param {string} name
 */
export function screenshot(page, name) {
    const folder = path.join(checkout, 'build', 'screenshots');
    mkdirSync(folder, {recursive: true});
    return page.screenshot({path: path.join(folder, `${name}.png`)});
}
