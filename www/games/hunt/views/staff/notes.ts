// The proposal as patch notes.

import type { Lang } from "../../../../kit/language.ts";
import { escapeBBCode, escapeChat, escapeWiki, toBBCodeTable, toWikiTable } from "../../../../kit/markup.ts";
import type { Summary } from "../../../../shell/contract.ts";
import { changeLine, ruleValue } from "../../features/rules/differences.ts";
import { groupsOf } from "./figures.ts";
import type { StaffModel } from "./model.ts";
import { STAFF_TEXTS } from "./texts.ts";

export interface Notes extends Required<Summary> {
  /** What the figures rest on. */
  basis: string;
}

export function notesOf(model: StaffModel): Notes {
  const { lang } = model.host;
  const text = STAFF_TEXTS[lang];
  const rows = groupsOf(lang, model.comparison)
    .flatMap((group) => group.rows)
    .map(({ fullLabel, before, after, difference, percent }) => {
      const shift = percent ? `${difference} (${percent})` : difference;
      return [fullLabel, before, after, shift || text.same];
    });
  const draws = new Set([model.before, model.facts.rules].map((rules) => ruleValue(lang, rules, "draw")));
  return {
    title: text.notesTitle,
    lines: model.changes.map(changeLine),
    table: { head: [text.figure, ...text.notesColumns], rows },
    basis: `${text.assumes(model.inputs.killMinutes)} ${text.drawnBy([...draws].join(" → "))}`,
  };
}

export const FORMATS = {
  text({ title, lines, table, basis }: Notes, lang: Lang): string {
    const figures = table.rows.map(([label, before, after, shift]) =>
      shift === STAFF_TEXTS[lang].same
        ? `${label}: ${after}, ${shift}`
        : `${label}: ${before} → ${after}, ${shift}`,
    );
    const list = (items: string[]): string => items.map((item) => `- ${item}`).join("\n");
    return [title, list(lines.map(escapeChat)), STAFF_TEXTS[lang].effect, list(figures), basis].join("\n\n");
  },
  wiki({ title, lines, table, basis }: Notes, lang: Lang): string {
    const list = lines.map((line) => `* ${escapeWiki(line)}`).join("\n");
    const blocks = [`== ${escapeWiki(title)} ==`, list, toWikiTable(table, lang), `''${escapeWiki(basis)}''`];
    return blocks.join("\n\n");
  },
  bbcode({ title, lines, table, basis }: Notes, lang: Lang): string {
    const list = ["[list]", ...lines.map((line) => `[*]${escapeBBCode(line)}`), "[/list]"].join("\n");
    return [`[b]${title}[/b]`, list, toBBCodeTable(table, lang), `[i]${basis}[/i]`].join("\n");
  },
};
