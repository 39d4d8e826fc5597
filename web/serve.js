// Serves a folder on loopback, compressed and cross-origin isolated, as a host of the page should.
//
//   node serve.js FOLDER PORT [plain]      Port 0 is any that is free; `plain` leaves isolation out.
'use strict';
const fs = require('fs');
const http = require('http');
const zlib = require('zlib');

const [folder, port, manner] = process.argv.slice(2);

/** @type {Record<string, string>} */
const TYPES = {
    css: 'text/css', gif: 'image/gif', html: 'text/html; charset=utf-8', js: 'text/javascript', json: 'application/json',
    png: 'image/png', svg: 'image/svg+xml', txt: 'text/plain; charset=utf-8', wasm: 'application/wasm',
};

/** @type {Record<string, string>} */
const ISOLATION = manner === 'plain' ? {} :
    {'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp'};

const server = http.createServer((request, reply) => {
    try {
        // Parsing takes out every "..", and nothing is decoded afterwards.
        const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
        const bytes = fs.readFileSync(folder + path);
        const packs = /\bgzip\b/.test(request.headers['accept-encoding'] || '');
        reply.writeHead(200, {
            ...ISOLATION,
            'Content-Type': TYPES[path.slice(path.lastIndexOf('.') + 1)] || 'application/octet-stream',
            'Content-Encoding': packs ? 'gzip' : 'identity',
        }).end(packs ? zlib.gzipSync(bytes) : bytes);
    } catch (missing) {
        reply.writeHead(404).end('There is no such file.\n');
    }
});
server.on('error', (error) => {
    console.error(`Cannot serve on port ${port}: ${error.message}. Choose another with PORT=N.`);
    process.exitCode = 1;
});
server.listen(Number(port), '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}/`));
