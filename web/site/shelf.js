// Keeps the program's files in IndexedDB. Only files that change are written, and each change is
// told to the other tabs, so that no tab undoes another's work.
const ROOT = '/talus';
const STORE = 'files';
const LOOK_MILLISECONDS = 500;
const RETRY_MILLISECONDS = 10000;

/** @typedef {{path: string, time: number, bytes?: Uint8Array}} Change one with no bytes is a deletion */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

function openDatabase() {
    const opening = indexedDB.open('talus', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, {keyPath: 'path'});
    return answer(opening);
}

/**
 * A name that begins with a dot is a file that is still being written.
 * @param {Files} FS
 * @param {string} folder
 * @returns {[string, number][]} each file's path and time
 */
function list(FS, folder) {
    return FS.readdir(folder).filter((name) => name[0] !== '.').flatMap((name) => {
        const path = `${folder}/${name}`;
        const {mode, mtime, size} = FS.stat(path);
        return FS.isDir(mode) ? list(FS, path) : size > 0 ? [[path, mtime.getTime()]] : [];
    });
}

/**
 * @param {Files} FS
 * @param {(words: string) => void} warn
 * @returns {Promise<() => void>} what writes the changes now
 */
export async function openShelf(FS, warn) {
    /** @type {Map<string, number>} */
    const known = new Map();
    const take = (/** @type {Change} */ {path, time, bytes}) => {
        if (bytes) {
            FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
            FS.writeFile(path, bytes);
            FS.utime(path, time, time);
            known.set(path, time);
        } else if (known.delete(path) && FS.analyzePath(path).exists) {
            FS.unlink(path);
        }
    };
    const complain = (/** @type {unknown} */ cause) =>
        warn(`This browser is not keeping your saves (${cause}). Export those that you want before you leave.`);

    FS.mkdirTree(ROOT);
    /** @type {IDBDatabase | undefined} */
    let database;
    try {
        database = await openDatabase();
        (await answer(database.transaction(STORE).objectStore(STORE).getAll())).forEach(take);
    } catch (cause) {
        complain(cause);
        return () => {};
    }
    const tabs = new BroadcastChannel('talus');
    tabs.onmessage = (event) => event.data.forEach(take);

    const reopen = () => openDatabase().then((opened) => (database = opened));

    // Each is written by itself, so that one that does not fit holds up no other, and is tried again.
    const write = async (/** @type {Change} */ change) => {
        try {
            const writing = (database || await reopen()).transaction(STORE, 'readwrite');
            change.bytes ? writing.objectStore(STORE).put(change) : writing.objectStore(STORE).delete(change.path);
            writing.commit();
            await new Promise((oncomplete, reject) => Object.assign(writing, {oncomplete, onabort: () => reject(writing.error)}));
        } catch (cause) {
            complain(cause);
            setTimeout(() => {
                database = undefined;
                known.set(change.path, NaN);
            }, RETRY_MILLISECONDS);
        }
    };
    const keep = () => {
        const now = new Map(list(FS, ROOT));
        /** @type {Change[]} */
        const changes = [
            ...[...known].filter(([path]) => !now.has(path)).map(([path, time]) => ({path, time})),
            ...[...now].filter(([path, time]) => known.get(path) !== time)
                .map(([path, time]) => ({path, time, bytes: FS.readFile(path)})),
        ];
        for (const change of changes) {
            change.bytes ? known.set(change.path, change.time) : known.delete(change.path);
            write(change);
        }
        if (changes.length > 0) {
            tabs.postMessage(changes);
        }
    };
    setInterval(keep, LOOK_MILLISECONDS);
    return keep;
}
