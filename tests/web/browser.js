// The page as a player uses it. `make web-test` runs this.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const zlib = require("node:zlib");
const { after, before, test } = require("node:test");
const { countPixels, finish, open, reaches, serve, site, startTalus, talus, until, visitor, write } = require("./support");

// Places on a page of the usual size, with a world of 64 by 40 cells.
const SKY = [614, 150];
const FLOOR = [360, 400, 510, 45];
const PICKER = [90, 170];
const SAVES = [90, 130];
const FIRST_CARD = [340, 150];

const SAND = "r > 140 && g > 110 && r > b + 45";
const GOO = "g > r + 50 && g > b + 50";
const WATER = "b > r + 70";

const urls = {};
let blank;
const codeOf = (scene, ...options) => talus("share", write("scene.yaml", scene), ...options).trim();
const sees = (page, colour) => until(colour, async () => await countPixels(page, FLOOR, colour) > 300);

async function paint(page) {
    assert.ok(await countPixels(page, FLOOR, SAND) < 50);
    await page.mouse.click(...SKY, { delay: 300 });
    await sees(page, SAND);
}

// All visitors share one clipboard.
const copied = (page, part) => until(part, async () => {
    const text = await page.evaluate(() => navigator.clipboard.readText());
    return text.includes(part) && text;
});

const keptBytes = (page, folder) => page.evaluate((part) => new Promise((resolve) => {
    indexedDB.open("talus").onsuccess = ({ target }) => {
        target.result.transaction("files").objectStore("files").getAll().onsuccess = ({ target: { result } }) =>
            resolve(result.filter((file) => file.path.includes(part)).flatMap((file) => [...file.bytes]));
    };
}), folder);

// Runs a test with a visitor of its own, whose pages must show no fault.
function visit(name, run, settings) {
    test(name, async () => {
        const context = await visitor(settings);
        try {
            await run(context);
            assert.deepEqual(context.pages().flatMap((page) => page.faults || []), []);
        } catch (failure) {
            for (const page of context.pages()) {
                console.log(page.lines, page.faults, await page.textContent("#words"));
                await page.screenshot({ path: path.join(site, "../failure.png") });
            }
            throw failure;
        } finally {
            await context.close();
        }
    });
}

before(async () => {
    urls.threads = await serve();
    urls.single = await serve("plain");
    blank = codeOf("size: [64, 40]");
});
after(finish);

test("a visit fetches under 3 MB", () => {
    const files = fs.readdirSync(site).filter((name) => !/single|guide|licences/.test(name));
    const size = files.reduce((sum, name) => sum + zlib.gzipSync(fs.readFileSync(path.join(site, name))).length, 0);
    assert.ok(files.includes("talus-threads.wasm") && size < 3e6, `${size} bytes`);
});

for (const kind of ["threads", "single"]) {
    visit(`painted sand falls, and its save is there after a reload: ${kind}`, async (context) => {
        const page = await open(context, `${urls[kind]}#${blank}`);
        assert.equal(page.workers().length > 0, kind === "threads");
        await paint(page);
        await page.keyboard.press("Control+s");
        await page.says(/Saved as shared-001.talus/);
        await page.reload();
        await reaches(page, "running");
        await page.mouse.click(...SAVES, { delay: 300 });
        await page.waitForTimeout(1000);
        await page.mouse.click(...FIRST_CARD, { delay: 300 });
        await until("the save", async () => /shared/.test(await page.title()));
        await sees(page, SAND);
    });

    visit(`Lua runs, and survives its own errors: ${kind}`, async (context) => {
        const page = await open(context, `${urls[kind]}#${blank}`);
        await page.keyboard.press("Backquote");
        await page.keyboard.type('if not pcall(error) then sim.createBox(0, 0, 63, 3, "water") end\n', { delay: 10 });
        await page.keyboard.press("Escape");
        await sees(page, WATER);
    });
}

visit("a link brings its own materials, and Share makes another", async (context) => {
    const pack = write("goo.yaml", "materials: {goo: {movement: liquid, color: '#30e030'}}");
    const code = codeOf("size: [64, 40]\ndraw: [{ball: [32, 20], radius: 9, material: goo}]", "--pack", pack);
    const page = await open(context, `${urls.single}#${code}`);
    await sees(page, GOO);
    await page.keyboard.press("Control+Shift+C");
    const link = await copied(page, "#talus1.");
    assert.ok(link.startsWith(`${urls.single}#talus1.`));
    assert.match(talus("run", link, "--steps", "0", "--json"), /"goo"/);
});

visit("the guide's link opens its material", async (context) => {
    const guide = await context.newPage();
    await guide.goto(`${urls.single}guide/water.html`);
    await guide.click("text=Try this material");
    await reaches(guide, "running");
    await sees(guide, WATER);
    await until("water in hand", async () => {
        await guide.mouse.click(450, 130, { delay: 100 });
        return await countPixels(guide, [400, 110, 100, 200], WATER) > 100;
    });
});

visit("a file opens by the picker or a drop, and a screenshot downloads", async (context) => {
    await context.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 6 }));
    const page = await open(context, urls.threads);
    const pond = write("pond.yaml", "size: [64, 40]\r\ndraw: [{box: [[0, 0], [63, 5]], material: water}]");
    page.on("filechooser", (chooser) => chooser.setFiles(pond));
    await page.waitForTimeout(500);
    await page.mouse.click(...PICKER, { delay: 300 });
    await until("the file", async () => /pond/.test(await page.title()));
    await sees(page, WATER);
    const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("p")]);
    assert.equal(download.suggestedFilename(), "talus-pond-001.png");
    assert.equal(fs.readFileSync(await download.path()).toString("latin1", 1, 4), "PNG");
    await page.evaluate(() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["size: [8, 8]"], "<b>dropped.yaml"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
    });
    await until("the dropped file", async () => /dropped/.test(await page.title()));
});

visit("an invite link joins a native server, and both end with one world", async (context) => {
    const server = startTalus("serve", write("blank.yaml", "size: [64, 40]"), "--port", "0", "--json");
    const page = await open(context, `${urls.threads}#${(await server.says(/ws:\S+/))[0]}`);
    await server.says(/has joined/);
    await until("the host's world", async () => /blank/.test(await page.title()));
    await paint(page);
    await page.waitForTimeout(2500); // for two comparisons of the hashes
    server.child.kill("SIGTERM");
    await server.ended;
    assert.ok(JSON.parse(server.output).counts.sand > 20);
    assert.equal(JSON.parse(server.output).resyncs, 0);
    assert.equal(page.url(), urls.threads);
});

visit("a browser hosts through a relay", async (context) => {
    const relay = startTalus("relay", "--port", "0");
    const page = await open(context, `${urls.single}#${blank}`);
    await paint(page);
    await page.keyboard.press("Control+h");
    await page.keyboard.type(`${(await relay.says(/ws:\S+/))[0]}\n`, { delay: 10 });
    const link = await copied(page, "#ws://");
    const guest = startTalus("join", link, "--headless", "--json");
    await page.waitForTimeout(5000);
    await page.keyboard.press("Control+q");
    await reaches(page, "ended");
    assert.equal(await guest.ended, 0, guest.log);
    const report = JSON.parse(guest.output);
    assert.ok(report.counts.sand > 20 && report.hashes_matched > 0 && report.resyncs === 0, guest.output);
});

visit("a lost context comes back with the world", async (context) => {
    const page = await open(context, `${urls.threads}#${blank}`);
    await paint(page);
    await page.evaluate(() => {
        window.loser = document.getElementById("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
        window.loser.loseContext();
    });
    await reaches(page, "lost");
    await page.evaluate(() => window.loser.restoreContext());
    await reaches(page, "running");
    await sees(page, SAND);
    page.faults = page.faults.filter((fault) => !/object does not belong/.test(fault));
});

visit("pouring is heard, and muting is remembered", async (context) => {
    await context.addInitScript(() => {
        const { start } = AudioBufferSourceNode.prototype;
        window.loudest = 0;
        AudioBufferSourceNode.prototype.start = function (when) {
            window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
            start.call(this, when);
        };
    });
    const page = await open(context, `${urls.single}#${blank}`);
    await paint(page);
    await until("sound", () => page.evaluate(() => window.loudest > 0.001));
    await page.keyboard.press("Control+m");
    await page.waitForTimeout(2500);
    await page.close();
    const again = await open(context, `${urls.single}#${blank}`);
    await paint(again);
    assert.equal(await again.evaluate(() => window.loudest), 0);
});

visit("endless land that was dug is saved as the page is left", async (context) => {
    const page = await open(context, `${urls.threads}#caves`);
    await page.keyboard.press("Space");
    await page.keyboard.press("Backquote");
    await page.keyboard.type('sim.clearRect(0, 0, 41, 41) sim.createBox(0, 0, 40, 40, "gold")\n', { delay: 10 });
    await page.waitForTimeout(2000);
    await page.reload();
    await reaches(page, "running");
    const bytes = await keptBytes(page, "/autosaves/");
    const report = JSON.parse(talus("run", write("left.talus", Buffer.from(bytes)), "--steps", "0", "--json"));
    assert.equal(report.counts.gold, 41 * 41);
});

visit("a save that the browser refuses is reported, and tried again", async (context) => {
    const page = await open(context, `${urls.single}#${blank}`);
    await page.evaluate(() => {
        const { commit } = IDBTransaction.prototype;
        IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
        window.relent = () => (IDBTransaction.prototype.commit = commit);
    });
    await page.keyboard.press("Control+s");
    await page.waitForSelector("#warning:has-text('not keeping your saves')");
    await page.evaluate(() => window.relent());
    await until("the save", async () => (await keptBytes(page, "/saves/")).length > 0);
});

visit("a finger paints on a phone", async (context) => {
    const page = await open(context, `${urls.threads}#${blank}`);
    const whole = [20, 250, 350, 260];
    const before = await countPixels(page, whole, SAND);
    await page.touchscreen.tap(195, 330);
    await until("sand", async () => await countPixels(page, whole, SAND) > before + 300);
}, { viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true });

visit("a 3D world is drawn", async (context) => {
    const scene = "size: [16, 12, 16]\ndraw: [{box: [[0, 0, 0], [15, 7, 15]], material: sand}]";
    const page = await open(context, `${urls.threads}#${codeOf(scene)}`);
    await until("sand", async () => await countPixels(page, [500, 200, 230, 200], SAND) > 3000);
});

visit("a bad link and a missing WebGL 2 are explained", async (context) => {
    const page = await open(context, `${urls.single}#/talus/settings`);
    await page.says(/This link is cut short/);
    await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    assert.match(await (await open(context, urls.single, "unable")).textContent("#words"), /needs WebGL 2/);
});
