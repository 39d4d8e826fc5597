// Every tool of `talus mcp`, through the official SDK's client, which checks each message's shape.
//
//   node client.js PROGRAM
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { execFileSync } = require("node:child_process");
const { Client } = require("@modelcontextprotocol/sdk/client/index.js");
const { StdioClientTransport } = require("@modelcontextprotocol/sdk/client/stdio.js");

const program = path.resolve(process.argv[2]);
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "talus-mcp-"));
const client = new Client({ name: "talus-test", version: "1" });

const SLIME = 'materials:\n  goo: {movement: liquid, color: "#40c040", density: 900}\n';
const HEAP = "size: [32, 32]\ndraw: [{box: [[12, 20], [19, 23]], material: sand, temperature: 90}]\n";

async function use(name, input) {
    const result = await client.callTool({ name, arguments: input });
    assert.equal(result.isError, false, result.content[0].text);
    if (result.structuredContent) {
        assert.deepEqual(JSON.parse(result.content[0].text), result.structuredContent);
    }
    const pictures = result.content.filter((part) => part.type === "image");
    return { text: result.content[0].text, report: result.structuredContent, pictures };
}

async function refused(name, input, pattern) {
    const result = await client.callTool({ name, arguments: input });
    assert.equal(result.isError, true);
    assert.match(result.content[0].text, pattern);
}

function assertWholePng(picture) {
    const bytes = Buffer.from(picture.data, "base64");
    assert.equal(picture.mimeType, "image/png");
    assert.equal(bytes.toString("base64"), picture.data);
    assert.equal(bytes.toString("latin1", 1, 4), "PNG");
    assert.equal(bytes.toString("latin1", bytes.length - 8, bytes.length - 4), "IEND");
}

const tests = {
    async "it introduces itself and its tools"() {
        assert.equal(client.getServerVersion().name, "talus");
        assert.match(client.getInstructions(), /read_manual/);
        await client.ping();
        const { tools } = await client.listTools();
        assert.equal(tools.length, 6);
        for (const tool of tools) {
            assert.equal(tool.annotations.readOnlyHint, true);
            await refused(tool.name, { colour: 1 }, /no argument `colour`/);
        }
        await assert.rejects(client.callTool({ name: "run_scen" }), { code: -32602 });
    },

    async "every page of the manual can be read"() {
        const { tools } = await client.listTools();
        const manual = tools.find((tool) => tool.name === "read_manual");
        for (const topic of manual.inputSchema.properties.topic.enum) {
            assert.match((await use("read_manual", { topic })).text, /^# [^]{1000}/);
        }
    },

    async "materials are listed and described"() {
        const { report: all } = await use("list_materials", {});
        assert.equal(all.materials.find((each) => each.slug === "sand").movement, "powder");
        const { report: own } = await use("list_materials", { pack: SLIME });
        assert.deepEqual(own.materials.map((each) => each.slug), ["goo"]);
        const { report: water } = await use("describe_material", { material: "Water" });
        assert.match(water.behaviour.join(), /100 °C.* boils into Steam/);
        assert.match(water.with_others.join(), /Salt/);
        await refused("describe_material", { material: "watr" }, /did you mean `water`/);
    },

    async "a pack's mistakes come with their places"() {
        assert.deepEqual((await use("check_pack", { pack: SLIME })).report.errors, []);
        const { report } = await use("check_pack", { pack: SLIME.replace("liquid", "liqid") });
        assert.deepEqual([report.errors[0].line, report.errors[0].column], [2, 19]);
        assert.match(report.errors[0].message, /did you mean `liquid`/);
    },

    async "a construction is built, linted and drawn"() {
        const spill = 'print("wet") box(0, 0, 0, 3, 1, 0, "water")';
        const { report, pictures } = await use("build_construction", { program: spill, dimensions: 2 });
        assert.deepEqual([report.cells, report.problems[0].kind, report.output], [8, "leak", "wet\n"]);
        assert.equal(pictures.length, 2);
        pictures.forEach(assertWholePng);
        const barrel = await use("build_construction", { program: "barrel", picture: false });
        assert.deepEqual([barrel.report.problems, barrel.pictures], [[], []]);
        await refused("build_construction", { program: "\nbox(" }, /^program:2:/);
        await refused("build_construction", { program: "io.open('x', 'w')" }, /io/);
    },

    async "a scene runs as it does on the command line"() {
        const { report, pictures } = await use("run_scene", { scene: HEAP, seconds: 0.5, seed: 7 });
        const file = path.join(folder, "heap.yaml");
        fs.writeFileSync(file, HEAP);
        const expected = execFileSync(program, ["run", file, "--seconds=0.5", "--seed=7", "--json"]);
        assert.equal(report.hash, JSON.parse(expected).hash);
        assert.deepEqual([report.counts, report.step, report.stopped_early], [{ sand: 32 }, 120, false]);
        assert.equal(report.materials.sand.box[0][1], 0);
        assertWholePng(pictures[0]);
    },

    async "a scene may be built in, or have a pack of its own"() {
        const drawn = { scene: HEAP.replace("sand", "goo"), pack: SLIME, seconds: 0, picture: false };
        assert.deepEqual((await use("run_scene", drawn)).report.materials, {
            goo: { box: [[12, 20], [19, 23]], coldest: 90, mean: 90, hottest: 90 },
        });
        const { report } = await use("run_scene", { scene: "blank", seconds: 0, picture: false });
        assert.deepEqual(report.size, [480, 270]);
        await refused("run_scene", { scene: "size: [8192, 8192]" }, /^scene:1:7: .*limit/);
    },

    async "no file is read, wherever it is named"() {
        const file = path.join(folder, "private.yaml");
        fs.writeFileSync(file, SLIME);
        for (const [tool, input] of [
            ["run_scene", { scene: file }],
            ["run_scene", { scene: `size: [8, 8]\npack: ${file}` }],
            ["run_scene", { scene: `size: [8, 8]\n<<: {Terrain: ${file}}` }],
            ["run_scene", { scene: HEAP, pack: `extends: ${file}` }],
            ["check_pack", { pack: `extends: ${file}\nextends: standard` }],
            ["list_materials", { pack: file }],
            ["build_construction", { program: file }],
        ]) {
            await refused(tool, input, /files are not read here/);
        }
    },

    async "a call can be cancelled, and a ping does not wait for it"() {
        const stop = new AbortController();
        const endless = { name: "build_construction", arguments: { program: "while true do end\n" } };
        const call = client.callTool(endless, undefined, { signal: stop.signal });
        await client.ping();
        stop.abort();
        await assert.rejects(call, /abort/i);
        await use("read_manual", { topic: "scenes" });
    },
};

async function main() {
    const strays = [];
    client.onerror = (error) => strays.push(error);
    try {
        await client.connect(new StdioClientTransport({ command: program, args: ["mcp"], cwd: folder }));
        for (const [name, test] of Object.entries(tests)) {
            await test();
            console.log(`ok: ${name}`);
        }
        assert.deepEqual(strays, []);
        assert.deepEqual(fs.readdirSync(folder).sort(), ["heap.yaml", "private.yaml"]);
    } finally {
        await client.close();
        fs.rmSync(folder, { recursive: true });
    }
}

main().catch((error) => {
    console.error(error);
    process.exitCode = 1;
});
