// The package's entry: the engine, with an `init` that finds its wasm anywhere.
// The build adds `export const NAME = afterInit(engine.NAME)` for each of its functions and classes.
import start, * as engine from "./bingo_book.js";

/** @typedef {string | URL | Response | BufferSource | WebAssembly.Module} Source */

/**
 * An error of the same shape as the engine's own.
 * @param {{ code: string, path?: string, reason: string }} problem
 * @param {ErrorOptions} [options]
 */
function refusal({ reason, ...where }, options) {
  const message = where.path ? `${where.path}: ${reason}` : reason;
  const problems = [{ ...where, message, reason, details: {} }];
  return Object.assign(new Error(message, options), { name: "BingoBookError", ...where, problems });
}

let isReady = false;

function needInit() {
  if (!isReady) throw refusal({ code: "not-initialised", reason: "call and await init() first" });
}

/**
 * The same function or class, which says what is missing if it is used before `init`.
 * @template {Function} T
 * @param {T} exported
 * @returns {T}
 */
// biome-ignore lint/correctness/noUnusedVariables: the exports that the build adds call it
function afterInit(exported) {
  // Static methods, such as `Hunt.restore`.
  for (const name of Object.getOwnPropertyNames(exported))
    if (typeof exported[name] === "function") exported[name] = afterInit(exported[name]);
  const guarded = new Proxy(exported, {
    apply(...call) {
      needInit();
      return Reflect.apply(...call);
    },
    construct(...call) {
      needInit();
      return Reflect.construct(...call);
    },
  });
  if (exported.prototype) exported.prototype.constructor = guarded;
  return guarded;
}

/** @param {unknown} value */
function isLiveAtlas(value) {
  try {
    // Asking a freed atlas for anything throws.
    return value instanceof engine.Atlas && Boolean(value.skipped);
  } catch {
    return false;
  }
}

// The one argument that Rust cannot check, since the glue unwraps it first.
const { setAtlas } = engine.Hunt.prototype;
engine.Hunt.prototype.setAtlas = function (atlas) {
  if (!isLiveAtlas(atlas)) throw refusal({ code: "wrong-type", path: "atlas", reason: "expected an Atlas" });
  setAtlas.call(this, atlas);
};

/** @param {Source} source */
async function bytesOf(source) {
  const inNode = Boolean(globalThis.process?.versions?.node);
  const isAddress = typeof source === "string" || source instanceof URL;
  if (isAddress && inNode && !/^(https?|data|blob):/.test(String(source))) {
    // In a variable, so that browser bundlers leave it alone.
    const fs = "node:fs/promises";
    const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ fs);
    return readFile(String(source).startsWith("file:") ? new URL(source) : source);
  }
  const response = isAddress ? await fetch(source) : source;
  if (!(response instanceof Response)) return response;
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.arrayBuffer();
}

const BUNDLER_ADVICE =
  '. If a bundler moved the package, pass the wasm to init; with Vite: import url from "bingo-book/bingo_book_bg.wasm?url"';

/** @type {Promise<void> | undefined} */
let started;

/**
 * @param {Source | Promise<Source>} [source]
 * @returns {Promise<void>}
 */
export default function init(source) {
  started ??= (async () => {
    try {
      const found = (await source) ?? new URL("./bingo_book_bg.wasm", import.meta.url);
      await start({ module_or_path: await bytesOf(found) });
      isReady = true;
    } catch (cause) {
      started = undefined;
      const reason = `could not start bingo_book_bg.wasm: ${cause}${source ? "" : BUNDLER_ADVICE}`;
      throw refusal({ code: "init-failed", reason }, { cause });
    }
  })();
  return started;
}

export const forecastS = afterInit(engine.forecastS);
export const Atlas = afterInit(engine.Atlas);
export const CastleRun = afterInit(engine.CastleRun);
export const CityBattle = afterInit(engine.CityBattle);
export const Hunt = afterInit(engine.Hunt);
export const Simulation = afterInit(engine.Simulation);
export const addKills = afterInit(engine.addKills);
export const attemptAfter = afterInit(engine.attemptAfter);
export const blowsToKill = afterInit(engine.blowsToKill);
export const castleClasses = afterInit(engine.castleClasses);
export const castleCosts = afterInit(engine.castleCosts);
export const castleDip = afterInit(engine.castleDip);
export const castleDuel = afterInit(engine.castleDuel);
export const castleRules = afterInit(engine.castleRules);
export const checkParty = afterInit(engine.checkParty);
export const cityDamage = afterInit(engine.cityDamage);
export const cityExample = afterInit(engine.cityExample);
export const cityResult = afterInit(engine.cityResult);
export const cityReward = afterInit(engine.cityReward);
export const cityRoster = afterInit(engine.cityRoster);
export const cityStrike = afterInit(engine.cityStrike);
export const cityTechniques = afterInit(engine.cityTechniques);
export const compareParties = afterInit(engine.compareParties);
export const compareReadings = afterInit(engine.compareReadings);
export const compareRules = afterInit(engine.compareRules);
export const defaultRules = afterInit(engine.defaultRules);
export const describeRules = afterInit(engine.describeRules);
export const diaryTotals = afterInit(engine.diaryTotals);
export const editDiary = afterInit(engine.editDiary);
export const explainSplit = afterInit(engine.explainSplit);
export const findMap = afterInit(engine.findMap);
export const formationAnchor = afterInit(engine.formationAnchor);
export const huntLimits = afterInit(engine.huntLimits);
export const longRun = afterInit(engine.longRun);
export const mergeDiaries = afterInit(engine.mergeDiaries);
export const odds = afterInit(engine.odds);
export const oddsLimits = afterInit(engine.oddsLimits);
export const orderMapFiles = afterInit(engine.orderMapFiles);
export const parseChat = afterInit(engine.parseChat);
export const parseDiary = afterInit(engine.parseDiary);
export const parseMembers = afterInit(engine.parseMembers);
export const parsePlace = afterInit(engine.parsePlace);
export const parseRules = afterInit(engine.parseRules);
export const placeChat = afterInit(engine.placeChat);
export const planEarnings = afterInit(engine.planEarnings);
export const rankOnMap = afterInit(engine.rankOnMap);
export const readDiary = afterInit(engine.readDiary);
export const readParty = afterInit(engine.readParty);
export const readPartyLines = afterInit(engine.readPartyLines);
export const screenMapFile = afterInit(engine.screenMapFile);
export const searchModel = afterInit(engine.searchModel);
export const serverDate = afterInit(engine.serverDate);
export const serverMinutes = afterInit(engine.serverMinutes);
export const simulate = afterInit(engine.simulate);
export const solveRules = afterInit(engine.solveRules);
export const splitReward = afterInit(engine.splitReward);
export const teamAttack = afterInit(engine.teamAttack);
export const weighReadings = afterInit(engine.weighReadings);
export const writeDiary = afterInit(engine.writeDiary);
export const writeRules = afterInit(engine.writeRules);
