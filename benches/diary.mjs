// Whether a diary's cost grows in line with its length.
import assert from "node:assert/strict";
import { bestTimes } from "./odds.mjs";

/** @typedef {typeof import("#engine/all/bingo_book.js")} Engine */
/** @typedef {import("#engine/all/bingo_book.js").Sighting} Sighting */

const YEAR = 365 * 1440;

/**
 * @param {Engine} engine initialised
 * @returns {Promise<import("./row.mjs").Row[]>}
 */
export async function measure(engine) {
  /** Every attempt and defeat of a hunt, and a job that checks the counter found. @param {number} minutes */
  const diaryOf = (minutes) => {
    const hunt = new engine.Hunt({ seed: 1, start: 0 });
    const events = hunt.advance(minutes, { autoDefeat: { killer: "Ana", killMinutes: 20 } });
    const { pity } = hunt;
    hunt.free();
    /** @type {Sighting[]} */
    const sightings = events.map((event) => {
      if (event.kind === "spawn") return { at: event.at, kind: "spawn", map: event.map };
      if (event.kind === "defeat") return { at: event.at, kind: "defeat", rank: event.rank };
      return event.kind === "miss" ? { at: event.at, kind: "miss" } : { at: event.at, kind: "blocked" };
    });
    const job = () => assert.equal(engine.forecastS({ now: minutes, sightings }).counts[pity], 1);
    return { job, count: sightings.length };
  };
  const [whole, part] = [diaryOf(YEAR), diaryOf(YEAR / 10)];
  const { year, tenth } = bestTimes({ year: whole.job, tenth: part.job });
  return [
    {
      name: `A year's diary (${whole.count.toLocaleString("en")} sightings): time against a tenth of it`,
      value: `${(year / tenth).toFixed(1)}× (${year.toFixed(1)} ms against ${tenth.toFixed(1)} ms)`,
      target: "at most 12×",
      met: year <= 12 * tenth,
    },
  ];
}
