// The numbers that a rebalancing usually touches, and the rest.
import { html, type TemplateResult } from "lit-html";
import type { Rank } from "#engine/hunt/bingo_book.js";
import { formatChance } from "../../../../kit/format.ts";
import { readingNote } from "../../features/rules/marks.ts";
import { readings } from "../../features/rules/readings.ts";
import { RANKS } from "../../model/state.ts";
import { HUNT_TEXTS, seal } from "../../model/texts.ts";
import { ruleField, ruleInput } from "./fields.ts";
import type { StaffModel } from "./model.ts";
import { STAFF_TEXTS } from "./texts.ts";

const COLUMNS = ["chance", "certificates", "zeny"] as const;

export function numbersForm(model: StaffModel): TemplateResult {
  const { host, facts, session } = model;
  const text = STAFF_TEXTS[host.lang];
  const cell = (rank: Rank, key: string): TemplateResult =>
    html`<div class="rule ${key}">${ruleInput(model, `ranks.${rank}.${key}`)}</div>`;
  const row = (rank: Rank): TemplateResult =>
    html`<div class="rank-row">${seal(rank)}${COLUMNS.map((key) => cell(rank, key))}</div>`;
  const chances = RANKS.map((rank) => `${rank}\u00a0${formatChance(host.lang, facts.chances[rank], 2)}`);
  return html`<div>
      <div class="rank-row label" aria-hidden="true">
        <span></span><span>${text.chance}</span><span class="tight">${text.certificates}</span><span class="roomy">${HUNT_TEXTS[host.lang].certificates}</span><span>Zeny</span>
      </div>
      ${RANKS.map(row)}
      <div class="fields pair">${ruleField(model, "pity.after")}${ruleField(model, "share.range")}</div>
    </div>
    <p class="hint">
      ${text.perAttempt(chances.join(", "), formatChance(host.lang, facts.missChance, 2))}
      ${readingNote(session, "draw")}
    </p>`;
}

export function otherForm(model: StaffModel): TemplateResult {
  const text = STAFF_TEXTS[model.host.lang];
  const mobId = (rank: Rank): TemplateResult => ruleField(model, `ranks.${rank}.mobId`, `Rank ${rank}`);
  return html`<h3>${text.mobIds}</h3>
    <div>
      <div class="fields four">${RANKS.map(mobId)}</div>
      ${ruleField(model, "gmLevel")}
    </div>
    ${readings(model)}`;
}
