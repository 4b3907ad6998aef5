// The hunt in small parts, for articles. They all run on the odds' engine, which holds the rules too.
import * as v from "valibot";
import { describeRules, parseRules, type RulesPatch } from "#engine/odds/bingo_book.js";
import type { Host } from "../../../../kit/host.ts";
import type { Lang } from "../../../../kit/language.ts";
import { anyObject, checked } from "../../../../kit/shape.ts";
import type { GameModule, Options } from "../../../../shell/contract.ts";
import { startOdds } from "../../engines/odds.ts";
import { huntProblems } from "../../problems.ts";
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

const SAVED_RULES = v.object({ game: v.object({ rules: v.optional(anyObject, {}) }) });

function rulesIn(saved: unknown, options: Options): RulesPatch {
  if (saved !== undefined) return checked(SAVED_RULES, saved, "state").game.rules;
  return options.rules ? parseRules(options.rules) : {};
}

async function setUp(saved: unknown, options: Options): Promise<Setup> {
  await startOdds();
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
