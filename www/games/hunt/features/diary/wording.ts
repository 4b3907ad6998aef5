// Sightings and conflicts in words.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Conflict, Sighting } from "#engine/hunt/bingo_book.js";
import { icon } from "../../../../kit/icons.ts";
import type { Lang } from "../../../../kit/language.ts";
import { seal } from "../../model/texts.ts";
import type { Diary } from "./diary.ts";
import { DIARY_TEXTS } from "./texts.ts";

function words(lang: Lang, sighting: Sighting, hasRank: boolean): string {
  const text = DIARY_TEXTS[lang];
  if (sighting.kind === "count") return text.counterAt(sighting.pity);
  if (sighting.kind !== "spawn") return text.kinds[sighting.kind];
  const what = sighting.map ?? (hasRank ? text.kinds.spawn : text.unknownRank);
  return sighting.forced ? `${what} (${text.offSchedule})` : what;
}

export function sightingLabel(lang: Lang, diary: Diary, sighting: Sighting): TemplateResult {
  const ranks = sighting.kind === "defeat" ? [sighting.rank] : diary.ranksOf(sighting);
  const seals = ranks.map((rank, index) => html`${index ? DIARY_TEXTS[lang].or : nothing}${seal(rank)}`);
  return html`<span class="sighting" data-kind=${sighting.kind}>
    ${seals}<span>${words(lang, sighting, ranks.length > 0)}</span>
  </span>`;
}

export function conflictNote(lang: Lang, { cause }: Conflict): TemplateResult {
  const [what, why] = DIARY_TEXTS[lang].causes[cause];
  return html`<p class="note conflict" data-cause=${cause}><b>${icon("warning")} ${what}</b> ${why}</p>`;
}
