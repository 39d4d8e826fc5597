// The parts of Emscripten's module, and of Node.js, that the scripts here use.

interface Files {
    analyzePath(path: string): {exists: boolean};
    isDir(mode: number): boolean;
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array;
    stat(path: string): {mode: number, mtime: Date, size: number};
    unlink(path: string): void;
    utime(path: string, read: number, written: number): void;
    writeFile(path: string, bytes: Uint8Array): void;
}

interface Talus {
    FS: Files;
    callMain(words: string[]): void;
    ccall(name: string, result: 'boolean' | null, types: 'string'[], values: string[]): boolean;
}

declare function createTalus(settings: {
    page: object,
    wasmBinary: Uint8Array,
    locateFile(name: string): string,
    onAbort(cause: unknown): void,
}): Promise<Talus>;

declare const process: {argv: string[], exitCode: number};

declare module 'http' {
    interface Reply {
        writeHead(status: number, headers?: Record<string, string>): Reply;
        end(body?: Uint8Array | string): void;
    }
    interface Server {
        listen(port: number, address: string, ready: () => void): Server;
        on(event: 'error', hear: (error: Error) => void): Server;
        address(): {port: number};
    }
    function createServer(
        answer: (request: {url: string, headers: Record<string, string | undefined>}, reply: Reply) => void): Server;
}

declare module 'fs' {
    function readFileSync(path: string): Uint8Array;
}

declare module 'zlib' {
    function gzipSync(bytes: Uint8Array): Uint8Array;
}
