// Checks the browser, loads the build that suits it, and starts that.
import {Page} from './page.js';
import {openShelf} from './shelf.js';

// The smallest module with a SIMD instruction in it.
const SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

/** @returns {string} what the browser lacks, or nothing */
function findLack() {
    if (typeof WebAssembly !== 'object' || !WebAssembly.validate(new Uint8Array(SIMD))) {
        return 'Talus needs WebAssembly with SIMD, which this browser lacks. A newer one will have it.';
    }
    if (!document.createElement('canvas').getContext('webgl2')) {
        return 'Talus needs WebGL 2, which this browser lacks or has switched off. ' +
            'Turn on its graphics acceleration, or try another browser.';
    }
    return '';
}

/**
 * @param {string} url
 * @returns {Promise<Response>}
 */
async function get(url) {
    const response = await fetch(url, {cache: 'no-cache'});
    if (!response.ok) {
        throw new Error(`${url} could not be fetched (${response.status})`);
    }
    return response;
}

/**
 * @param {string} url
 * @param {number} size before any compression
 * @param {Page} page
 */
async function download(url, size, page) {
    const reader = /** @type {ReadableStream<Uint8Array>} */ ((await get(url)).body).getReader();
    const bytes = new Uint8Array(size);
    for (let done = 0, piece; (piece = (await reader.read()).value); done += piece.length) {
        bytes.set(piece, done);
        page.progress((done + piece.length) / size);
    }
    return bytes;
}

/** @param {string} src */
function runScript(src) {
    return new Promise((onload, reject) => document.head.append(Object.assign(
        document.createElement('script'),
        {src, onload, onerror: () => reject(new Error(`${src} could not be fetched`))})));
}

/** @param {Page} page */
async function start(page) {
    // An invite is a secret, and a reload should not begin a shared world again over its autosave.
    const link = location.hash.slice(1);
    const address = location.href.split('#')[0];
    const kind = self.crossOriginIsolated ? 'threads' : 'single';
    const files = await (await get('build.json')).json();
    const locateFile = (/** @type {string} */ name) => `${name}?${files.build}`;
    const [wasmBinary] = await Promise.all([
        download(locateFile(`talus-${kind}.wasm`), files[kind], page), runScript(locateFile(`talus-${kind}.js`))]);
    const talus = await createTalus({page, wasmBinary, locateFile, onAbort: (cause) => page.report('failed', `${cause}`)});
    page.attach(talus, await openShelf(talus.FS, (words) => page.warn(words)));
    history.replaceState(null, '', address);
    addEventListener('hashchange', () => location.reload());
    talus.callMain([address, link]);
}

const page = new Page();
const lack = findLack();
if (lack) {
    page.report('unable', lack);
} else {
    start(page).catch((error) => page.report('failed', error.message));
}
