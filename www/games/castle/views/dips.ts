// Says so when a stat that the player changed would win more if it were lower, and why.
import { html, type TemplateResult } from "lit-html";
import { type CastleCorner, type CastleDuelQuery, castleDip } from "#engine/castle/bingo_book.js";
import { formatChance, formatNumber } from "../../../kit/format.ts";
import type { CastleSession } from "../session.ts";
import { NAMES } from "../texts/names.ts";
import { PAGE_TEXTS } from "../texts/page.ts";

/** It fights some thousands of duels for each changed stat, so keep what it gives. */
export function dipNotes(session: CastleSession, duel: CastleDuelQuery, duels: number): TemplateResult[] {
  const { lang } = session.host;
  const [names, text] = [NAMES[lang], PAGE_TEXTS[lang].dip];
  // An edit reaches both sides of a mirror match, and so favours neither.
  const sides: CastleCorner[] = duel.first.kind === duel.second.kind ? [] : ["first", "second"];
  return sides.flatMap((side) => {
    const { kind } = duel[side];
    return session.touchedStats(kind).flatMap((stat) => {
      const dip = castleDip({ duel, side, stat });
      if (!dip) return [];
      const lower = `${names.stats[stat]} ${dip.value}`;
      const [now, then] = [dip.usesNow, dip.uses].map((uses) => formatNumber(lang, uses, 1));
      return html`<p class="note" data-dip=${stat}>
        <b>${text.finding(lower, names.kinds[kind], formatChance(lang, dip.wins / duels))}</b>
        ${stat === "agility" ? text.timing : text.choices}
        ${now === then ? "" : text.habit(names.abilities[dip.ability], now ?? "", then ?? "")}
      </p>`;
    });
  });
}
