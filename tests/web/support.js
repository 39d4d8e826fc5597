// The page in headless Chromium, and the processes round it. All of it is on loopback.
"use strict";

const childProcess = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { chromium } = require("playwright-core");

const { TALUS_PROGRAM: program, TALUS_SITE: site } = process.env;
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "talus-web-"));
const children = [];
let launch;

async function until(what, check, seconds = 60) {
    for (const end = Date.now() + seconds * 1000; Date.now() < end; ) {
        const found = await check();
        if (found) {
            return found;
        }
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
    throw new Error(`never saw ${what}`);
}

function start(command, words) {
    const child = childProcess.spawn(command, words, { cwd: folder, env: { ...process.env, XDG_DATA_HOME: folder } });
    const started = { child, output: "", log: "", ended: new Promise((resolve) => child.on("close", resolve)) };
    child.stdout.on("data", (text) => (started.output += text));
    child.stderr.on("data", (text) => (started.log += text));
    started.says = (pattern) => until(pattern, () => (started.output + started.log).match(pattern));
    children.push(child);
    return started;
}

const startTalus = (...words) => start(program, words);
const talus = (...words) => childProcess.execFileSync(program, words, { cwd: folder, encoding: "utf8" });

function write(name, text) {
    fs.writeFileSync(path.join(folder, name), text);
    return path.join(folder, name);
}

async function serve(...manner) {
    const server = start(process.execPath, [path.join(__dirname, "../../web/serve.js"), site, "0", ...manner]);
    return (await server.says(/http:\S+/))[0];
}

// One visitor, with storage of their own.
async function visitor(settings = {}) {
    launch = launch || chromium.launch({
        executablePath: process.env.CHROMIUM || childProcess.execSync("command -v chromium", { encoding: "utf8" }).trim(),
        args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
    });
    const context = await (await launch).newContext({
        viewport: { width: 912, height: 520 }, permissions: ["clipboard-read", "clipboard-write"], ...settings,
    });
    context.setDefaultTimeout(90000);
    return context;
}

const reaches = (page, state) => page.waitForSelector(`body[data-state=${state}]`, { state: "attached" });

// The page gains `lines`, which is what the program has printed, and `faults`.
async function open(context, url, state = "running") {
    const page = Object.assign(await context.newPage(), { lines: [], faults: [] });
    page.on("console", (message) => {
        (/WebGL|GL_INVALID/.test(message.text()) && !/GPU stall|CONTEXT_LOST/.test(message.text())
            ? page.faults : page.lines).push(message.text());
    });
    page.on("pageerror", (error) => page.faults.push(error.message));
    page.says = (pattern) => until(pattern, () => page.lines.join("\n").match(pattern));
    await page.goto(url);
    await reaches(page, state);
    await until("a frame", async () => state !== "running" || await countPixels(page, [0, 0, 9, 9], "b > 0") > 0);
    return page;
}

// How many pixels of a part of the page have a colour that passes the test, which is an expression in r, g and b.
function countPixels(page, [x, y, width, height], test) {
    return page.evaluate(([part, expression]) => {
        const canvas = document.getElementById("canvas");
        const copy = new OffscreenCanvas(part[2], part[3]).getContext("2d");
        copy.drawImage(canvas, -part[0], -part[1], canvas.clientWidth, canvas.clientHeight);
        const { data } = copy.getImageData(0, 0, part[2], part[3]);
        const passes = new Function("r", "g", "b", `return ${expression}`);
        return data.filter((red, at) => at % 4 === 0 && passes(red, data[at + 1], data[at + 2])).length;
    }, [[x, y, width, height], test]);
}

async function finish() {
    children.forEach((child) => child.kill("SIGKILL"));
    await (launch && launch.then((browser) => browser.close()));
    fs.rmSync(folder, { recursive: true });
}

module.exports = { countPixels, finish, open, reaches, serve, site, startTalus, talus, until, visitor, write };
