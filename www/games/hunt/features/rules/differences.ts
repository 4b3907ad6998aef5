// How two sets of rules differ, in words. A rule goes by its path in a rules file, such as "ranks.S.chance".
import { html, type TemplateResult } from "lit-html";
import type { Rank, Rules } from "#engine/hunt/bingo_book.js";
import { formatNumber } from "../../../../kit/format.ts";
import type { Lang } from "../../../../kit/language.ts";
import { CHANGE_TEXTS, RULES_TEXTS } from "./texts.ts";

export const valueAt = (rules: unknown, path: string): unknown =>
  path.split(".").reduce((node, key) => (node as Record<string, unknown> | undefined)?.[key], rules);

export interface Change {
  name: string;
  /** "3% → 5%", or the maps that come and go. */
  text: string;
}

type Names = (typeof CHANGE_TEXTS)[Lang];

/** A rule's name: "Chance do Rank S". */
export function ruleName(lang: Lang, path: string): string {
  const { ofRank, names } = CHANGE_TEXTS[lang];
  const [group, rank, key] = path.split(".");
  return group === "ranks"
    ? ofRank[key as keyof Names["ofRank"]](rank as Rank)
    : names[path as keyof Names["names"]];
}

/** A rule's value, as its field shows it. */
export function ruleValue(lang: Lang, rules: Rules, path: string): string {
  const value = valueAt(rules, path);
  const readings = RULES_TEXTS[lang];
  if (Array.isArray(value)) return value.join(", ");
  if (typeof value === "boolean") return CHANGE_TEXTS[lang][value ? "yes" : "no"];
  if (typeof value === "number") {
    const isAmount = !/mobId$|^spawn\.[xy]$/.test(path);
    return formatNumber(lang, value, 2, isAmount) + (path.endsWith(".chance") ? "%" : "");
  }
  const choice = {
    draw: readings.draws[rules.draw][0],
    "pity.counts": readings.countChoices[rules.pity.counts === "spawns" ? 0 : 1],
    "share.metric": readings.metrics[rules.share.metric][0],
  }[path];
  return choice?.replace(/ \(.*/, "").toLowerCase() ?? "";
}

function mapChanges(lang: Lang, before: string[], after: string[]): string {
  const text = CHANGE_TEXTS[lang];
  const added = after.filter((map) => !before.includes(map));
  const removed = before.filter((map) => !after.includes(map));
  const parts = [added.length > 0 && text.added(added), removed.length > 0 && text.removed(removed)];
  return parts.filter(Boolean).join("; ") || text.reordered;
}

/** Those that players care most about come first. */
export function changesBetween(lang: Lang, before: Rules, after: Rules): Change[] {
  const { ofRank, names } = CHANGE_TEXTS[lang];
  const rankPaths = Object.keys(ofRank).flatMap((key) =>
    Object.keys(after.ranks).map((rank) => `ranks.${rank}.${key}`),
  );
  return [...rankPaths, ...Object.keys(names)].flatMap((path) => {
    const [old, now] = [valueAt(before, path), valueAt(after, path)];
    if (String(old) === String(now)) return [];
    const text =
      Array.isArray(old) && Array.isArray(now)
        ? mapChanges(lang, old, now)
        : `${ruleValue(lang, before, path)} → ${ruleValue(lang, after, path)}`;
    return [{ name: ruleName(lang, path), text }];
  });
}

export const changeLine = ({ name, text }: Change): string => `${name}: ${text}`;

/** What `rules` change from the default ones. */
export function changeList(lang: Lang, defaults: Rules, rules: Rules): TemplateResult {
  const item = (change: Change): TemplateResult =>
    html`<li>${changeLine(change).replace(" → ", "\u00a0→\u00a0")}</li>`;
  return html`<div class="note" data-part="differences">
    <strong>${RULES_TEXTS[lang].differences}</strong>
    <ul>${changesBetween(lang, defaults, rules).map(item)}</ul>
  </div>`;
}
