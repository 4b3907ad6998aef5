// Small pieces that several panels share.
import { html, nothing, type TemplateResult } from "lit-html";
import { button } from "../../../kit/controls.ts";
import type { Table } from "../../../kit/markup.ts";
import type { PostFormat } from "../report.ts";
import type { City } from "../session.ts";
import type { Told } from "../texts/events.ts";
import { num } from "../texts/names.ts";

/** A line breaks between sums before it breaks inside one. */
export const sumsLine = (sums: string[]): TemplateResult =>
  html`<p class="sums">
    ${sums.map((sum, index) => html`<span>${sum}${index < sums.length - 1 ? ";" : ""}</span> `)}
  </p>`;

export const toldBlock = ({ title, sums, effects }: Told): TemplateResult =>
  html`<p><b>${title}</b></p>
    ${sums.length > 0 ? sumsLine(sums) : nothing}${
      effects.length > 0 ? html`<p>${effects.join(" ")}</p>` : nothing
    }`;

export function copyButtons({ host, t }: City, copy: (format: PostFormat) => unknown): TemplateResult[] {
  return (["text", "bbcode"] as const).map((format) =>
    button(host, {
      label: t.copyAs[format],
      icon: "copy",
      name: `copy-${format}`,
      press: () => copy(format),
    }),
  );
}

/** A name, then numbers, in each row. */
export function numberTable(city: City, label: string, { head, rows }: Table): TemplateResult {
  const line = ([name, ...numbers]: Table["rows"][number]): TemplateResult =>
    html`<tr>
      <th scope="row">${name}</th>
      ${numbers.map((value) => html`<td class="number">${num(city, Number(value))}</td>`)}
    </tr>`;
  return html`<div class="scroll" tabindex="0" role="group" aria-label=${label}>
    <table>
      <thead>
        <tr>
          ${head.map(
            (title, column) => html`<th scope="col" class=${column > 0 ? "number" : ""}>${title}</th>`,
          )}
        </tr>
      </thead>
      <tbody>
        ${rows.map(line)}
      </tbody>
    </table>
  </div>`;
}
