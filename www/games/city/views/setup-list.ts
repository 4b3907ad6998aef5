// The card that each of the set-up's three lists is drawn in.
import { html, type TemplateResult } from "lit-html";
import { button } from "../../../kit/controls.ts";
import { checkFields } from "../../../kit/refused-field.ts";
import type { City } from "../session.ts";

export interface Entry {
  name: string;
  head: TemplateResult;
  /** Between the head and the stats. */
  more?: TemplateResult;
  fields: TemplateResult[];
  remove(): void;
}

interface List {
  kind: "player" | "group" | "technique";
  heading: TemplateResult;
  entries: Entry[];
  addLabel: string;
  add(): void;
  /** Other ways to add one. */
  shortcuts?: unknown;
}

export function listCard(
  city: City,
  { kind, heading, entries, addLabel, add, shortcuts }: List,
): TemplateResult {
  const { host, t } = city;
  const entry = ({ name, head, more, fields, remove }: Entry, index: number): TemplateResult => {
    const press = (): void => {
      // The entries are drawn anew, which would drop what another one has refused.
      checkFields(host, `.entry:not([data-entry=${kind}-${index}])`);
      remove();
      city.resets++;
      city.taps.pause();
      city.focusNext = `[data-action=add-${kind}]`;
    };
    return html`<div class="entry" role="group" aria-label=${name} data-entry="${kind}-${index}">
      <div class="entry-head">
        ${head}${button(host, { label: t.remove(name), icon: "trash", kind: "icon", name: "remove", press })}
      </div>
      ${more}
      <div class="stats">${fields}</div>
    </div>`;
  };
  return html`<section class="card ${kind}-list">
    <h3>${heading}</h3>
    <div class="entries">${entries.map(entry)}</div>
    <div class="row">
      ${button(host, { label: addLabel, icon: "plus", name: `add-${kind}`, press: add })}${shortcuts}
    </div>
  </section>`;
}
