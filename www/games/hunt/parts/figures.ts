// A figure inside a sentence. It is the article's own text, with no shadow root, so it wraps and copies.
import { odds } from "#engine/parts/bingo_book.js";
import { formatChance, formatHour, formatNumber } from "../../../kit/format.ts";
import type { Lang } from "../../../kit/language.ts";
import { refusalFrom } from "../../../kit/refusal.ts";
import type { Options } from "../../../shell/contract.ts";
import { type Assumption, assumptionOf } from "./assumptions.ts";
import { everyMinute, nextAttempt } from "./attempt.ts";
import { hasChanges, rulesOption, type Setup } from "./part.ts";
import { PART_TEXTS } from "./texts.ts";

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

function readFigure(path: string, lang: Lang, { facts, options }: Setup): Reading {
  if (path === "next") {
    const text = formatHour(nextAttempt(facts, options).at);
    return { text, assumptions: ["zone", "schedule"], isChanged: facts.changes.schedule !== undefined };
  }
  const isOfOdds = /^(perDay\.|perAttempt\.|pityShare$)/.test(path);
  const value = ownValue(isOfOdds ? odds({ rules: facts.changes }) : facts.rules, path);
  if (typeof value !== "number") throw refusalFrom(PART_TEXTS, (text) => text.badFigure(path.slice(0, 40)));
  if (isOfOdds) {
    const isAverage = path.startsWith("perDay");
    return {
      text: isAverage ? formatAverage(lang, value) : formatChance(lang, value),
      assumptions: isAverage ? ["draw", "pity", "schedule"] : ["draw", "pity"],
      isChanged: hasChanges(facts),
    };
  }
  return {
    text: formatNumber(lang, value, 2, !path.endsWith(".mobId")) + (path.endsWith(".chance") ? "%" : ""),
    assumptions: path === "schedule.lastHour" ? ["schedule"] : [],
    isChanged: ownValue(facts.changes, path) !== undefined,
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
  const names = assumptions.map((assumption) => assumptionOf(assumption, lang, setup).name);
  const value = document.createTextNode(text);
  const holder =
    names.length > 0 ? element.appendChild(assumedButton(words.assumed(names.join("; ")))) : element;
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
