// The hunt in small parts, for articles. They share one small engine of their own.
import init, { describeRules, parseRules, type RulesPatch } from "#engine/parts/bingo_book.js";
import wasm from "#engine/parts/bingo_book_bg.wasm";
import type { Host } from "../../../kit/host.ts";
import type { Lang } from "../../../kit/language.ts";
import type { GameModule, Options } from "../../../shell/contract.ts";
import { loadEngine } from "../../../shell/engine.ts";
import { huntProblems } from "../model/problems.ts";
import { readSnapshot } from "../model/snapshot/shape.ts";
import { type Figure, writeFigure } from "./figures.ts";
import { nextPart } from "./next.ts";
import type { Part, Setup } from "./part.ts";
import { payoutPart } from "./payout.ts";
import { ranksPart } from "./ranks.ts";
import { sChancePart } from "./s-chance.ts";
import { spawnMapsPart } from "./spawn-maps.ts";

const PARTS: Record<string, (host: Host, setup: Setup) => Part> = {
  ranks: ranksPart,
  "spawn-maps": spawnMapsPart,
  payout: payoutPart,
  next: nextPart,
  "s-chance": sChancePart,
};

function rulesIn(saved: unknown, options: Options): RulesPatch {
  if (saved !== undefined) return readSnapshot(saved).game.rules as RulesPatch;
  return options.rules ? parseRules(options.rules) : {};
}

async function setUp(saved: unknown, options: Options): Promise<Setup> {
  await loadEngine(init, wasm);
  return { facts: describeRules(rulesIn(saved, options)), options, saved };
}

export const problems: GameModule["problems"] = huntProblems;

export const open: GameModule["open"] = async (host, saved, options) => {
  const setup = await setUp(saved, options);
  let part: Part | undefined;
  return {
    async view(name) {
      part = PARTS[name]?.(host, setup) as Part;
      return part;
    },
    snapshot: () => part?.snapshot?.(),
    destroy() {},
  };
};

export const showFigure = async (
  element: HTMLElement,
  lang: Lang,
  saved: unknown,
  options: Options,
): Promise<Figure> => writeFigure(element, lang, await setUp(saved, options));
