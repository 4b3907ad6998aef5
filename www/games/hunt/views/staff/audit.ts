// The lists of maps and the spawn window, with what the audit finds in them.
import { html, nothing, type TemplateResult } from "lit-html";
import type { MapAudit, Rank } from "#engine/hunt/bingo_book.js";
import { button } from "../../../../kit/controls.ts";
import { formatChance, formatNumber } from "../../../../kit/format.ts";
import { ruleName } from "../../features/rules/differences.ts";
import { openMapFiles } from "../../features/terrain/open-files.ts";
import { RANKS } from "../../model/state.ts";
import { HUNT_TEXTS, seal } from "../../model/texts.ts";
import { ruleField } from "./form.ts";
import type { StaffModel } from "./model.ts";
import { STAFF_TEXTS } from "./texts.ts";

/** Under the published rules, the worst map falls back about once in four billion spawns. */
const NOTABLE_FALLBACK = 0.001;
const NAMES_SHOWN = 3;

const fallsBack = (row: MapAudit): boolean => (row.fallbackChance ?? 0) >= NOTABLE_FALLBACK;

export const troubledMaps = (model: StaffModel): MapAudit[] =>
  model.audit.filter((row) => !row.known || fallsBack(row));

export function someNames({ host }: StaffModel, rows: MapAudit[]): string {
  const names = rows.slice(0, NAMES_SHOWN).map((row) => row.map);
  const more = rows.length > NAMES_SHOWN ? [STAFF_TEXTS[host.lang].more(rows.length - NAMES_SHOWN)] : [];
  return new Intl.ListFormat(host.lang).format([...names, ...more]);
}

function unknownMap(model: StaffModel, rank: Rank, { map, suggestion }: MapAudit): TemplateResult {
  const text = STAFF_TEXTS[model.host.lang];
  const replace = (meant: string): TemplateResult =>
    button(model.host, {
      name: "use-suggestion",
      label: text.replace(meant),
      press: () =>
        model.editRules(({ ranks }) => {
          ranks[rank].maps = [...new Set(ranks[rank].maps.map((each) => (each === map ? meant : each)))];
        }),
    });
  return html`<div class="note finding" data-finding="unknown">
    <p>${suggestion ? text.misspelt(map) : text.unknown(map)}</p>${suggestion ? replace(suggestion) : nothing}
  </div>`;
}

function mapList(model: StaffModel, rank: Rank): TemplateResult {
  const path = `ranks.${rank}.maps`;
  const unknown = model.audit.filter((row) => !row.known && row.ranks.includes(rank));
  const label = html`<span aria-hidden="true">${seal(rank)}</span> ${ruleName(model.host.lang, path)}`;
  return html`${ruleField(model, path, label)}${unknown.map((row) => unknownMap(model, rank, row))}`;
}

/** One note for each thing that can lie at the centre, since a bad centre troubles every map. */
function fallbackNotes(model: StaffModel): unknown[] {
  const { lang } = model.host;
  const [text, { x, y }] = [STAFF_TEXTS[lang], model.facts.rules.spawn];
  return (["off-map", "blocked", "walkable", undefined] as const).map((fallback) => {
    const chanceOf = (row: MapAudit): number => row.fallbackChance ?? 0;
    const rows = model.audit.filter((row) => fallsBack(row) && row.fallback === fallback);
    if (rows.length === 0) return nothing;
    rows.sort((one, other) => chanceOf(other) - chanceOf(one));
    const [most = "", ...others] = new Set(rows.map((row) => formatChance(lang, chanceOf(row))));
    const share = others.length > 0 ? text.upTo(most) : most;
    return html`<p class="note" data-finding=${fallback ?? "unmeasured"}>
      ${text.fallsBack(someNames(model, rows), share)} ${text.outcomes[fallback ?? "unmeasured"](`(${x}, ${y})`)}
    </p>`;
  });
}

function table({ host, audit }: StaffModel): TemplateResult {
  const { lang } = host;
  const text = STAFF_TEXTS[lang];
  const line = ({ map, ranks, spawnCells, fallbackChance, fallback }: MapAudit): TemplateResult =>
    html`<tr>
      <th scope="row">${map} <span class="muted">${ranks.join(", ")}</span></th>
      <td class="number">${spawnCells === undefined ? "?" : formatNumber(lang, spawnCells)}</td>
      <td class="number">${fallbackChance === undefined ? "?" : formatChance(lang, fallbackChance)}</td>
      <td>${fallback ? text.centres[fallback] : "?"}</td>
    </tr>`;
  const head = (name: string, index: number): TemplateResult =>
    html`<th scope="col" class=${index % 3 === 0 ? "" : "number"}>${name}</th>`;
  return html`<details>
    <summary>${text.everyMap(audit.length)}</summary>
    <div class="scroll audit" tabindex="0" role="group" aria-label=${text.everyMap(audit.length)}>
      <table><thead><tr>${text.auditColumns.map(head)}</tr></thead><tbody>${audit.map(line)}</tbody></table>
    </div>
  </details>`;
}

export function mapsForm(model: StaffModel): TemplateResult {
  const { host, session, audit } = model;
  const text = STAFF_TEXTS[host.lang];
  const unmeasured = audit.filter((row) => row.fallbackChance === undefined).length;
  const openFiles = button(host, {
    name: "audit-files",
    label: HUNT_TEXTS[host.lang].terrain,
    icon: "map",
    press: () => openMapFiles(session),
  });
  const loadFiles = html`<div class="finding" data-finding="no-file">
    <p class="hint">${text.unmeasured(unmeasured)}</p>
    ${host.embedded ? nothing : openFiles}
  </div>`;
  const isSound = unmeasured === 0 && troubledMaps(model).length === 0;
  const spawnField = (key: string): TemplateResult => ruleField(model, `spawn.${key}`);
  return html`${RANKS.map((rank) => mapList(model, rank))}
    <div class="fields pair">${["x", "y", "spread", "tries"].map(spawnField)}</div>
    ${fallbackNotes(model)}${unmeasured > 0 ? loadFiles : nothing}
    ${isSound ? html`<p class="good" data-finding="none">${text.sound(audit.length)}</p>` : nothing}
    ${table(model)}`;
}
