// The second card: one tap or one paste for the latest attempt, and the way to its map.

import { html, type TemplateResult } from "lit-html";
import type { Sighting } from "#engine/hunt/bingo_book.js";
import { button, textField } from "../../../../kit/controls.ts";
import { showView } from "../../model/places.ts";
import { outcomeButtons } from "./choices.ts";
import { takeText } from "./intake.ts";
import type { TodayModel } from "./model.ts";
import { sightingLabel } from "./wording.ts";

/** The spawn last written down, while nothing says that it is over. */
function lastSpawn({ diary, now, lastAttempt }: TodayModel): Sighting | undefined {
  const past = diary.sightings.filter(({ at }) => at <= now);
  const isRecent = (past.at(-1)?.at ?? 0) >= lastAttempt;
  const last = past.findLast(({ kind }) => kind !== "blocked");
  const hasMap = (sighting: Sighting): boolean =>
    sighting.at === last?.at && sighting.kind === "spawn" && Boolean(sighting.map);
  return isRecent && last?.kind === "spawn" ? past.find(hasMap) : undefined;
}

/** It keeps its height, so that the list below does not jump. */
function status(model: TodayModel): TemplateResult {
  const { host, text, diary } = model;
  const spawn = lastSpawn(model);
  const map = spawn?.kind === "spawn" && spawn.map;
  if (!spawn || !map || model.ranksOn(map).length === 0) {
    return html`<p class="hint">${diary.sightings.length === 0 ? text.emptyDiary : text.recordHint}</p>`;
  }
  const press = (): void => showView(host, "maps", { map, isAnnounced: true });
  return html`${sightingLabel(model, spawn)}
  ${button(host, { name: "search-plan", label: text.searchPlan, icon: "map", kind: "primary", press })}`;
}

export function recorderCard(model: TodayModel): TemplateResult {
  const { host, text, lastAttempt } = model;
  const box = textField(host, {
    name: "announcement",
    label: text.announcement,
    placeholder: text.pasteHere,
    hideLabel: true,
    forPasting: true,
    value: "",
    change: (typed) => typed.trim() && takeText(model, typed),
  });
  return html`<div class="card recorder" data-card="recorder">
    <h3>${text.whatCame(model.moment(lastAttempt))}</h3>
    ${outcomeButtons(model, lastAttempt)} ${box}
    <div class="status">${status(model)}</div>
  </div>`;
}
