// What the view's cards are built from: the card, a table that can be copied, and a rank's fields.
import { html, nothing, type TemplateResult } from "lit-html";
import { button } from "../../../../kit/controls.ts";
import { formatChance } from "../../../../kit/format.ts";
import type { Lang } from "../../../../kit/language.ts";
import type { Table } from "../../../../kit/markup.ts";
import { escapeWiki, toCsv, toWikiTable } from "../../../../kit/markup.ts";
import { copyText } from "../../../../kit/transfer.ts";
import { foldedCard } from "../../features/diary/fields.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import type { OddsModel } from "./model.ts";
import type { OddsTexts } from "./texts.ts";
import { assumptions, formatAverage } from "./wording.ts";

export type CardName = keyof OddsTexts["titles"];

export const card = (model: OddsModel, name: CardName, content: unknown): TemplateResult =>
  html`<div class="card" data-card=${name}>
    <h3>${model.text.titles[name]}</h3>
    ${content}
  </div>`;

/** For what few people need. Its figures are worked out only while it is open. */
export const fold = (model: OddsModel, name: CardName, content: () => unknown): TemplateResult =>
  foldedCard(model.host, model.unfolded, { name, title: model.text.titles[name], content });

export const bar = (fill: number): TemplateResult =>
  html`<span class="bar" .style=${`--fill:${fill}`}></span>`;

/** `shown` is rounded for reading; a spreadsheet gets `precise`. */
export interface Cell {
  shown: string;
  precise: string | number;
}

export const averageCell = (lang: Lang, value: number, decimals = 2): Cell => ({
  shown: formatAverage(lang, value, decimals),
  precise: value,
});

export const chanceCell = (lang: Lang, chance: number): Cell => ({
  shown: formatChance(lang, chance, 2),
  precise: formatChance(lang, chance, 7),
});

export interface Figures {
  head: string[];
  rows: (string | Cell)[][];
}

export const tableOf = ({ head, rows }: Figures, form: keyof Cell): Table => ({
  head,
  rows: rows.map((row) => row.map((cell) => (typeof cell === "string" ? cell : cell[form]))),
});

/** The first column names its row. `figures` is called only while the table shows, or to copy it. */
export function foldedTable(
  model: OddsModel,
  name: CardName | "counts",
  figures: () => Figures,
): TemplateResult {
  const { host, text, unfolded, session } = model;
  const title = name === "counts" ? text.counterNow : text.titles[name];
  const key = `${name} table`;
  const toggle = (event: Event): void => {
    unfolded[(event.target as HTMLDetailsElement).open ? "add" : "delete"](key);
    host.update();
  };
  const asCsv = (): string => toCsv(tableOf(figures(), "precise"), host.lang);
  const asWiki = (): string => {
    const changed =
      Object.keys(session.facts.changes).length > 0 ? ` ${HUNT_TEXTS[host.lang].changedNote}` : "";
    const source = assumptions(model) + changed;
    return `${toWikiTable(tableOf(figures(), "shown"), host.lang)}\n''${escapeWiki(source)}''`;
  };
  const copy = (form: "csv" | "wiki", content: () => string): TemplateResult =>
    button(host, {
      name: `copy-${form}`,
      label: text.copy[form],
      icon: "copy",
      press: () => copyText(host, content()),
    });
  const content = (): TemplateResult => {
    const { head, rows } = tableOf(figures(), "shown");
    return html`<div class="scroll" tabindex="0" role="group" aria-label=${title}>
        <table>
          <thead>
            <tr>
              ${head.map(
                (label, column) => html`<th scope="col" class=${column ? "number" : ""}>${label}</th>`,
              )}
            </tr>
          </thead>
          <tbody>
            ${rows.map(
              ([label, ...cells]) =>
                html`<tr>
                  <th scope="row">${label}</th>
                  ${cells.map((cell) => html`<td class="number">${cell}</td>`)}
                </tr>`,
            )}
          </tbody>
        </table>
      </div>
      <div class="row">${copy("csv", asCsv)}${copy("wiki", asWiki)}</div>`;
  };
  return html`<details class="folded" data-table=${name} .open=${unfolded.has(key)} @toggle=${toggle}>
    <summary>${text.showTable}<span class="sr-only">: ${title}</span></summary>
    ${unfolded.has(key) ? content() : nothing}
  </details>`;
}
