// Whether reading pasted text costs time in line with its length.
import assert from "node:assert/strict";
import { bestTimes } from "./odds.mjs";

/** @typedef {typeof import("#engine/all/bingo_book.js")} Engine */

const SPAWN = "Um Nukenin foi invocado no mapa pay_gld!";
/** Each has one announcement, and a chat has one member too. */
const SHAPES = {
  "A chat": `[20:57] ${SPAWN}\n[20:58] Ana : 153,150 aqui\nBeto — Hoje às 20:59\nalguém viu?\n`,
  "One endless line": `Ana: [(20:15 1,2; ${SPAWN} `,
};

/**
 * @param {Engine} engine initialised
 * @returns {import("./row.mjs").Row[]}
 */
export function measure(engine) {
  return Object.entries(SHAPES).map(([name, piece]) => {
    /** @param {number} count */
    const jobOf = (count) => {
      const text = piece.repeat(count);
      return () => {
        assert.equal(engine.parseChat(text).length, count);
        assert.ok(engine.placeChat(text, { now: 29_976_370 }).length > 0);
        assert.equal(
          engine.readParty(text, { known: ["Ana"] }).members.length,
          piece.includes("\n") ? count : 0,
        );
      };
    };
    const { whole, tenth } = bestTimes({ whole: jobOf(2000), tenth: jobOf(200) });
    return {
      name: `${name} of ${Math.round(piece.length * 2)} KB, read three ways: time against a tenth of it`,
      value: `${(whole / tenth).toFixed(1)}× (${whole.toFixed(1)} ms against ${tenth.toFixed(1)} ms)`,
      target: "at most 12×",
      met: whole <= 12 * tenth,
    };
  });
}
