// Sightings and conflicts in words.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Conflict, Sighting } from "#engine/hunt/bingo_book.js";
import { icon } from "../../../../kit/icons.ts";
import { seal } from "../../model/texts.ts";
import type { TodayModel } from "./model.ts";

function words({ text }: TodayModel, sighting: Sighting, hasRank: boolean): string {
  if (sighting.kind === "count") return text.counterAt(sighting.pity);
  if (sighting.kind !== "spawn") return text.kinds[sighting.kind];
  const what = sighting.map ?? (hasRank ? text.kinds.spawn : text.unknownRank);
  return sighting.forced ? `${what} (${text.offSchedule})` : what;
}

export function sightingLabel(model: TodayModel, sighting: Sighting): TemplateResult {
  const ranks = sighting.kind === "defeat" ? [sighting.rank] : model.ranksOf(sighting);
  const seals = ranks.map((rank, index) => html`${index ? model.text.or : nothing}${seal(rank)}`);
  return html`<span class="sighting" data-kind=${sighting.kind}>
    ${seals}<span>${words(model, sighting, ranks.length > 0)}</span>
  </span>`;
}

export function conflictNote({ text }: TodayModel, { cause }: Conflict): TemplateResult {
  const [what, why] = text.causes[cause];
  return html`<p class="note conflict" data-cause=${cause}><b>${icon("warning")} ${what}</b> ${why}</p>`;
}
