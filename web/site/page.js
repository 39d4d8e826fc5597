// What the program asks of the page: see src/app/platform/web.h.
import {Sound} from './sound.js';

const LARGEST_FILE = 256 << 20;

/** @type {Record<string, string>} */
const STATES = {
    failed: 'Talus has stopped:',
    ended: 'Talus has closed. Your saves stay in this browser.',
    lost: 'The browser has taken the graphics away. Your world goes on when they come back.',
};

/** @param {string} id */
const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

export class Page {
    constructor() {
        this.workers = 4 * Math.min(navigator.hardwareConcurrency || 1, 8) + 4; // two worlds, and their pictures
        this.clipboard = ''; // what was last pasted or copied here
        this.hasPads = false;
        this.sound = new Sound();
        /** @type {Talus | undefined} */
        this.talus = undefined;
    }

    /** @param {number} share */
    progress(share) {
        element('bar').setAttribute('value', `${share}`);
    }

    /**
     * @param {string} state
     * @param {string} words
     */
    report(state, words) {
        document.body.dataset.state = state;
        element('curtain').hidden = state === 'running';
        element('bar').hidden = true;
        element('again').hidden = state === 'unable';
        element('words').textContent = `${STATES[state] || ''} ${words}`.trim();
    }

    /** @param {string} words */
    warn(words) {
        Object.assign(element('warning'), {hidden: false, textContent: words});
    }

    /**
     * @param {Talus} talus
     * @param {() => void} keep writes what has changed to the browser's storage
     */
    attach(talus, keep) {
        this.talus = talus;
        const leave = () => {
            talus.ccall('web_save', null, [], []);
            keep();
        };
        const type = (/** @type {string} */ text) => talus.ccall('web_type', null, ['string'], [text]);
        addEventListener('beforeunload', (event) => talus.ccall('web_would_lose', 'boolean', [], []) && event.preventDefault());
        addEventListener('pagehide', leave);
        document.addEventListener('visibilitychange', () => document.hidden && leave());
        addEventListener('error', (event) => this.report('failed', event.message));
        addEventListener('gamepadconnected', () => (this.hasPads = true));
        addEventListener('contextmenu', (event) => event.preventDefault());
        addEventListener('dragover', (event) => event.preventDefault());
        addEventListener('drop', (event) => {
            event.preventDefault();
            this.bring(event.dataTransfer && event.dataTransfer.files);
        });
        document.addEventListener('paste', (event) => {
            this.clipboard = event.clipboardData ? event.clipboardData.getData('text') : '';
        });
        element('picker').onchange = () => this.bring(element('picker').files);
        element('warning').onclick = () => (element('warning').hidden = true);

        // A phone's keyboard names no keys, and may rewrite a word, so the text is compared.
        let typed = [' '];
        element('keyboard').onfocus = () => (element('keyboard').value = (typed = [' ']).join(''));
        element('keyboard').oninput = () => {
            const now = [...element('keyboard').value];
            const same = [...typed, ''].findIndex((letter, index) => letter !== now[index]);
            typed.slice(same).forEach(() => type(''));
            now.slice(same).forEach(type);
            typed = now.length ? now : [element('keyboard').value = ' '];
        };
    }

    /** @param {FileList | null} files of which the first is opened */
    async bring(files) {
        const file = files && files[0];
        if (!file || !this.talus) {
            return;
        }
        try {
            if (file.size > LARGEST_FILE) {
                throw new Error(`it is larger than ${LARGEST_FILE >> 20} MiB`);
            }
            const path = `/tmp/${file.name.replace(/\//g, '-')}`;
            this.talus.FS.writeFile(path, new Uint8Array(await file.arrayBuffer()));
            this.talus.ccall('web_bring', null, ['string'], [path]);
        } catch (error) {
            this.warn(`${file.name} could not be read: ${/** @type {Error} */ (error).message}.`);
        }
    }

    pick() {
        element('picker').value = '';
        element('picker').click();
    }

    /** @param {string} path */
    download(path) {
        const {FS} = /** @type {Talus} */ (this.talus);
        const href = URL.createObjectURL(new Blob([FS.readFile(path)]));
        Object.assign(document.createElement('a'), {href, download: path.split('/').pop()}).click();
        FS.writeFile(path, new Uint8Array()); // its name stays taken
        setTimeout(() => URL.revokeObjectURL(href), 60000);
    }

    /** @param {string} text */
    async copy(text) {
        this.clipboard = text;
        try {
            await navigator.clipboard.writeText(text);
        } catch (refusal) {
            prompt('The browser will not let Talus copy this. Copy it from here:', text);
        }
    }

    /** @param {boolean} shows */
    showKeyboard(shows) {
        element('keyboard').blur(); // or one that was dismissed would stay away
        if (shows) {
            element('keyboard').focus();
        }
    }

    /** @param {string} url of a WebSocket */
    mayCall(url) {
        try {
            const {protocol, hostname} = new URL(url);
            return location.protocol !== 'https:' || protocol === 'wss:' ||
                ['localhost', '127.0.0.1', '[::1]'].includes(hostname);
        } catch (malformed) {
            return false;
        }
    }
}
