// A figure inside a sentence. It is the article's own text, with no shadow root, so it wraps and copies.
import { describeRules, longRun, odds, type RulesFacts } from "#engine/parts/bingo_book.js";
import { formatChance, formatHour, formatNumber } from "../../../kit/format.ts";
import type { Lang } from "../../../kit/language.ts";
import { refusalFrom } from "../../../kit/refusal.ts";
import type { Options } from "../../../shell/contract.ts";
import { type Assumption, assumedSentence } from "../features/explainers/assumptions.ts";
import { everyMinute, nextAttempt } from "../features/explainers/attempt.ts";
import { rulesOption, type Setup } from "../features/explainers/explainer.ts";
import { PART_TEXTS } from "../features/explainers/texts.ts";

export interface Figure {
  /** The options that would show it again. */
  options: Options;
  /** What stays true without scripts. */
  fallback: string;
  destroy(): void;
}

interface Reading {
  text: string;
  assumptions: Assumption[];
  isChanged: boolean;
}

/** Only through objects' and lists' own keys, so that `constructor` names nothing. */
function ownValue(root: unknown, path: string): unknown {
  const step = (node: unknown, key: string): unknown =>
    node instanceof Object && Object.hasOwn(node, key) ? (node as Record<string, unknown>)[key] : undefined;
  return path.split(".").reduce(step, root);
}

/** Two decimals, none from 100 up, and two digits of a figure that those would show as 0. */
function formatAverage(lang: Lang, value: number): string {
  if (value > 0 && value < 0.01) return value.toLocaleString(lang, { maximumSignificantDigits: 2 });
  return formatNumber(lang, value, value >= 100 ? 0 : 2);
}

/** The figures that the engine works out, by their first word, and what each rests on. */
const WORKED_OUT = new Map<string, Assumption[]>([
  ["perAttempt", ["draw"]],
  ["longRun", ["draw", "pity"]],
  ["pityShare", ["draw", "pity"]],
  ["perDay", ["draw", "pity", "schedule"]],
]);
/** Two ways to the same figure may differ by this share of it. */
const ROUNDING = 1e-9;

function valueUnder({ rules, changes }: RulesFacts, kind: string, path: string): unknown {
  if (kind === "longRun") return ownValue({ longRun: longRun(changes) }, path);
  return ownValue(WORKED_OUT.has(kind) ? odds({ rules: changes }) : rules, path);
}

function formatFigure(lang: Lang, kind: string, path: string, value: number): string {
  if (kind === "perDay") return formatAverage(lang, value);
  if (WORKED_OUT.has(kind)) return formatChance(lang, value);
  return formatNumber(lang, value, 2, !path.endsWith(".mobId")) + (path.endsWith(".chance") ? "%" : "");
}

function readFigure(path: string, lang: Lang, setup: Setup): Reading {
  const { facts } = setup;
  if (path === "next") {
    const text = formatHour(nextAttempt(setup).at);
    return { text, assumptions: ["zone", "schedule"], isChanged: facts.changes.schedule !== undefined };
  }
  const [kind = ""] = path.split(".");
  const value = valueUnder(facts, kind, path);
  if (typeof value !== "number") throw refusalFrom(PART_TEXTS, (text) => text.badFigure(path.slice(0, 40)));
  const usual = valueUnder(describeRules({}), kind, path) as number;
  return {
    text: formatFigure(lang, kind, path, value),
    assumptions: WORKED_OUT.get(kind) ?? (path === "schedule.lastHour" ? ["schedule"] : []),
    isChanged: Math.abs(value - usual) > ROUNDING * usual,
  };
}

const small = (textContent: string): HTMLElement =>
  Object.assign(document.createElement("small"), { textContent });

/** A dotted line under the figure. A tap says in place what it rests on, since a phone shows no title. */
function assumedButton(explanation: string): HTMLElement {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    title: explanation,
    ariaExpanded: "false",
  });
  button.style.cssText =
    "all:unset;outline:revert;cursor:help;text-decoration-line:underline;text-decoration-style:dotted;text-underline-offset:.2em";
  const note = small(` (${explanation})`);
  button.addEventListener("click", () => {
    if (note.isConnected) note.remove();
    else button.after(note);
    button.ariaExpanded = String(note.isConnected);
  });
  return button;
}

export function writeFigure(element: HTMLElement, lang: Lang, setup: Setup): Figure {
  const { facts, options } = setup;
  const words = PART_TEXTS[lang];
  const path = options.figure ?? "";
  const { text, assumptions, isChanged } = readFigure(path, lang, setup);
  const value = document.createTextNode(text);
  const holder =
    assumptions.length > 0
      ? element.appendChild(assumedButton(assumedSentence(lang, setup, assumptions)))
      : element;
  holder.append(value);
  const changedNote = isChanged ? ` (${words.changedRule})` : "";
  if (isChanged) element.append(small(changedNote));

  const isClock = path === "next";
  const tick = (): void => {
    value.data = readFigure(path, lang, setup).text;
  };
  return {
    options: { figure: path, ...rulesOption(facts) },
    fallback: (isClock ? `xx${text.slice(2)}` : text) + changedNote,
    destroy: isClock ? everyMinute(tick) : () => {},
  };
}
