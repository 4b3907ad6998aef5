// The hunt in small parts, for articles. They share one small engine of their own.
import { html, type TemplateResult } from "lit-html";
import init, {
  attemptAfter,
  describeRules,
  explainSplit,
  odds,
  parseMembers,
  parseRules,
  type Rank,
  type RulesPatch,
  serverDate,
  serverMinutes,
} from "#engine/parts/bingo_book.js";
import wasm from "#engine/parts/bingo_book_bg.wasm";
import type { Host } from "../../../kit/host.ts";
import type { Lang } from "../../../kit/language.ts";
import type { GameModule, Options } from "../../../shell/contract.ts";
import { loadEngine } from "../../../shell/engine.ts";
import { rulesOption, type Setup } from "../features/explainers/explainer.ts";
import { nextExplainer } from "../features/explainers/next.ts";
import { payoutExplainer } from "../features/explainers/payout.ts";
import { ranksExplainer } from "../features/explainers/ranks.ts";
import { sChanceExplainer } from "../features/explainers/s-chance.ts";
import { spawnMapsExplainer } from "../features/explainers/spawn-maps.ts";
import { huntProblems } from "../model/problems.ts";
import { readSnapshot } from "../model/snapshot/shape.ts";
import { type Figure, writeFigure } from "./figures.ts";
import { asPart, type Part } from "./part.ts";

const engine = { attemptAfter, explainSplit, odds, parseMembers, serverDate, serverMinutes };

function spawnMapsPart(host: Host, setup: Setup): Part {
  const link = (map: string, rank: Rank): TemplateResult => {
    const query = new URLSearchParams({ view: "maps", rank, map, ...rulesOption(setup.facts) });
    return html`<a href="${host.site.href}index.html?${query}" target="_blank" rel="noopener">${map}</a>`;
  };
  return asPart(host, setup, spawnMapsExplainer(host, setup, link), { opens: "maps" });
}

const PARTS: Record<string, (host: Host, setup: Setup) => Part> = {
  ranks: (host, setup) => asPart(host, setup, ranksExplainer(host, setup), { opens: "guide" }),
  "spawn-maps": spawnMapsPart,
  payout: (host, setup) => asPart(host, setup, payoutExplainer(host, setup), { opens: "split" }),
  next: (host, setup) => asPart(host, setup, nextExplainer(host, setup), { opens: "guide" }),
  // Given no counter, Chances would start from the reader's diary.
  "s-chance": (host, setup) =>
    asPart(host, setup, sChanceExplainer(host, setup), { opens: "odds", implied: { pity: "0" } }),
};

function rulesIn(saved: unknown, options: Options): RulesPatch {
  if (saved !== undefined) return readSnapshot(saved).game.rules as RulesPatch;
  return options.rules ? parseRules(options.rules) : {};
}

async function setUp(saved: unknown, options: Options): Promise<Setup> {
  await loadEngine(init, wasm);
  return { engine, facts: describeRules(rulesIn(saved, options)), options, saved };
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
