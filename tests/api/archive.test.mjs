import assert from "node:assert/strict";
import { test } from "node:test";
import { Atlas, memory } from "../support/engine.mjs";
import { gatOf, grfOf, grfParts } from "../support/map-files.mjs";

const small = () => new Blob([grfOf({ pay_gld: 9, prt_fild02: 8, arena: 7 })]);

test("an archive of 5 GB with 260,000 entries is read by slices, in little memory", async () => {
  const other = { file: Buffer.of(1), stream: Buffer.of(1) };
  const entries = Array.from({ length: 260_000 }, (_, index) => ({
    ...other,
    name: `data\\texture\\\xc0\xaf\xc0\xfa\\collection\\item_${index}.bmp`,
  }));
  const gap = 5 * 2 ** 30;
  const [header, body] = grfParts([...entries, { name: "data\\pay_gld.gat", file: gatOf(400) }], gap);
  let bytesRead = 0;
  const file = {
    size: 46 + gap + body.length,
    slice(start, end) {
      bytesRead += end - start;
      return new Blob([start === 0 ? header : body.subarray(start - 46 - gap, end - 46 - gap)]);
    },
  };
  const [atlas, before] = [new Atlas(), memory.buffer.byteLength];
  assert.deepEqual(await atlas.loadArchive(file), ["pay_gld"]);
  assert.equal(atlas.info("pay_gld").width, 400);
  assert.ok(bytesRead < body.length + 200_000, `${bytesRead} bytes read`);
  // The table alone unpacks to 16 MB.
  assert.ok(memory.buffer.byteLength - before < 12e6, `${memory.buffer.byteLength - before}`);
});

test("a load that is cancelled, at any slice, changes nothing", async () => {
  for (let slices = 0; slices <= 4; slices++) {
    const [atlas, stop] = [new Atlas(), new AbortController()];
    let left = slices;
    const onProgress = () => left-- <= 1 && stop.abort();
    if (slices === 0) stop.abort();
    await assert.rejects(atlas.loadArchive(small(), undefined, { signal: stop.signal, onProgress }), {
      code: "cancelled",
    });
    assert.equal(atlas.info("pay_gld").source, "stand-in");
  }
});

test("an atlas can be used, loaded again and freed while an archive loads", async () => {
  const [atlas, maps] = [new Atlas(), ["arena"]];
  const loads = [atlas.loadArchive(small(), maps), atlas.loadArchive(small())];
  maps.pop();
  assert.equal(atlas.info("arena").source, "stand-in");
  atlas.free();
  assert.deepEqual(await Promise.all(loads), [["arena"], ["pay_gld", "prt_fild02"]]);
});

test("a wrong argument or a file that fails is refused by a code and a path", async () => {
  const gone = () => ({ arrayBuffer: () => Promise.reject(new DOMException("", "NotReadableError")) });
  const cases = [
    [[grfOf({})], "wrong-type", "file"],
    [[small(), "pay_gld"], "wrong-type", "maps"],
    [[small(), ["a b"]], "bad-map-name", "maps[0]"],
    [[small(), Array(4097).fill("a")], "out-of-range", "maps.length"],
    [[small(), null, { onprogress() {} }], "unknown-key", "options.onprogress"],
    [[small(), null, { signal: new AbortController() }], "wrong-type", "options.signal"],
    [[small(), null, { onProgress: () => assert.fail() }], "unreadable", "options.onProgress"],
    [[{ size: 99, slice: gone }], "unreadable-file", undefined],
    [[new Blob([gatOf(9)])], "wrong-format", undefined],
  ];
  for (const [args, code, path] of cases) {
    const error = await new Atlas().loadArchive(...args).catch((thrown) => thrown);
    assert.deepEqual([error.code, error.path], [code, path]);
  }
});
