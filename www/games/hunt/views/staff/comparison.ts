// Published, proposed and the difference.
import { html, nothing, type TemplateResult } from "lit-html";
import { huntLimits } from "#engine/hunt/bingo_book.js";
import { checkbox, wholeField } from "../../../../kit/controls.ts";
import type { Lang } from "../../../../kit/language.ts";
import { HUNT_TEXTS, seal } from "../../model/texts.ts";
import type { Group, Row } from "./figures.ts";
import type { StaffModel } from "./model.ts";
import { STAFF_TEXTS } from "./texts.ts";

/** The three figures that stay in sight while a phone scrolls through the form. */
export function headline({ host }: StaffModel, groups: Group[]): TemplateResult {
  const text = STAFF_TEXTS[host.lang];
  const rows = groups.flatMap((group) => group.rows);
  const tile = ([name, label]: [string, string]): TemplateResult => {
    const { after, difference, percent } = rows.find((row) => row.name === name) as Row;
    return html`<div>
      <dt>${label}</dt>
      <dd><strong>${after}</strong><span class=${difference ? "shifted" : "muted"}>${percent || difference || text.equal}</span></dd>
    </div>`;
  };
  return html`<dl class="headline" data-part="headline">${Object.entries(text.tiles).map(tile)}</dl>`;
}

function tableRow(
  lang: Lang,
  { name, label, rank, before, after, difference, percent }: Row,
): TemplateResult {
  return html`<tr data-figure=${name} class=${difference ? "differs" : ""}>
    <th scope="row" class=${rank ? "" : "worded"}>${rank ? html`${seal(rank)} <span class="roomy">${HUNT_TEXTS[lang].classes[rank]}</span>` : label}</th>
    <td class="number">${before}</td>
    <td class="number after">${after}</td>
    <td class="number">${difference ? html`<span class="shifted">${difference}</span> <small>${percent}</small>` : "="}</td>
  </tr>`;
}

export function comparisonCard(model: StaffModel, groups: Group[]): TemplateResult {
  const { host, inputs } = model;
  const text = STAFF_TEXTS[host.lang];
  const body = ({ title, rows }: Group): TemplateResult =>
    html`<tbody>
      <tr><th scope="rowgroup" colspan="4" class="group">${title}</th></tr>
      ${rows.map((row) => tableRow(host.lang, row))}
    </tbody>`;
  const killTime = wholeField(host, {
    name: "staff-kill-minutes",
    label: text.killMinutes,
    value: inputs.killMinutes,
    max: huntLimits().killMinutes,
    change: (killMinutes) => model.setInputs({ killMinutes }),
  });
  const sharedReadings = checkbox(host, {
    name: "shares-readings",
    label: text.sharesReadings,
    value: inputs.sharesReadings,
    change: (sharesReadings) => model.setInputs({ sharesReadings }),
  });
  return html`<section class="card comparison" aria-label=${text.comparison}>
    <table>
      <thead>
        <tr>
          <th scope="col"><span class="sr-only">${text.figure}</span></th>
          ${text.columns.map((name) => html`<th scope="col" class="number">${name}</th>`)}
        </tr>
      </thead>
      ${groups.map(body)}
    </table>
    ${model.hasOwnReadings ? sharedReadings : nothing}
    <div class="assumptions"><p class="hint">${text.assumes(inputs.killMinutes)}</p>${killTime}</div>
  </section>`;
}
