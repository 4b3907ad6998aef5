// The rules' form. A refused text stays in its field, with the reason, until it fits or is dropped.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Rank } from "#engine/hunt/bingo_book.js";
import { formatChance } from "../../../../kit/format.ts";
import { parseAmount, parseChance, parseWhole } from "../../../../kit/numbers.ts";
import { ruleName, ruleValue } from "../../features/rules/differences.ts";
import { readingNote } from "../../features/rules/marks.ts";
import { readings } from "../../features/rules/readings.ts";
import { RANKS } from "../../model/state.ts";
import { HUNT_TEXTS, seal } from "../../model/texts.ts";
import type { StaffModel } from "./model.ts";
import { STAFF_TEXTS } from "./texts.ts";

/** A list pasted from a script or a rules file brings its quotes and brackets. */
const parseMaps = (typed: string): string[] => typed.split(/[\s,;"'[\]]+/).filter(Boolean);

function kindOf(path: string): { read(typed: string): unknown; keyboard: string } {
  if (path.endsWith(".maps")) return { read: parseMaps, keyboard: "text" };
  if (path.endsWith(".chance")) return { read: parseChance, keyboard: "decimal" };
  // A phone's number pad has no k.
  if (path.endsWith(".zeny")) return { read: parseAmount, keyboard: "text" };
  return { read: path.endsWith(".certificates") ? parseAmount : parseWhole, keyboard: "numeric" };
}

/** The box, then its error, then the published value once it differs. */
function ruleInput(model: StaffModel, path: string): TemplateResult {
  const { host, draft } = model;
  const { lang } = host;
  const [text, { read, keyboard }, refused] = [STAFF_TEXTS[lang], kindOf(path), draft.refused.get(path)];
  const shown = (): string => draft.refused.get(path)?.typed ?? ruleValue(lang, model.facts.rules, path);
  const commit = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    host.attempt(() => model.enter(path, input.value.normalize(), read));
    // Typing 3 over "3%" changes no rule, so no redraw would tidy it.
    input.value = shown();
  };
  const inForce = ruleValue(lang, model.facts.rules, path);
  const published = ruleValue(lang, model.published, path);
  const isList = read === parseMaps;
  const reason = refused && [...host.explain(refused.error), text.stillInForce(isList ? undefined : inForce)];
  const [name, errorId] = [ruleName(lang, path), `error-${path}`];
  const box = isList
    ? html`<textarea
        id=${path} data-field=${path} rows="3" autocapitalize="off" spellcheck="false"
        aria-invalid=${Boolean(refused)} aria-describedby=${errorId}
        .value=${shown()} @change=${commit}
      ></textarea>`
    : html`<input
        id=${path} data-field=${path} type="text" inputmode=${keyboard}
        autocomplete="off" autocapitalize="off" spellcheck="false"
        aria-label=${name} aria-invalid=${Boolean(refused)} aria-describedby=${errorId}
        .value=${shown()} @change=${commit}
      />`;
  const was = html`<span>${text.was(published)}</span>`;
  return html`${box}<small class="error" id=${errorId} role="alert">${reason?.join(" ")}</small>
    ${isList ? nothing : html`<span class="published-value">${inForce === published ? nothing : was}</span>`}`;
}

export const ruleField = (
  model: StaffModel,
  path: string,
  label: unknown = ruleName(model.host.lang, path),
): TemplateResult =>
  html`<div class="field rule"><label class="label" for=${path}>${label}</label>${ruleInput(model, path)}</div>`;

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
