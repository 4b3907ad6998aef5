// The roster of characters with their running EXP and SP, and each one's own page.
import { html, nothing, type TemplateResult } from "lit-html";
import { button, textField, wholeField } from "../../../kit/controls.ts";
import type { Table } from "../../../kit/markup.ts";
import { checkFields } from "../../../kit/refused-field.ts";
import { copyText } from "../../../kit/transfer.ts";
import { type Character, type Entry, type Gain, TOTALS } from "../ledger.ts";
import { type PostFormat, rewardText, tableLines } from "../report.ts";
import type { City } from "../session.ts";
import { num } from "../texts/names.ts";
import { copyButtons } from "./pieces.ts";

const ENTRIES_SHOWN = 50;

/** Adds a result to the roster, and says the new totals. */
export function credit(city: City, result: string, gains: Gain[]): void {
  const { names, isCut } = city.ledger.credit(result, gains);
  city.taps.pause();
  const characters = [...new Set(names)].flatMap((name) => city.ledger.find(name) ?? []);
  const totals = characters.map((each) => city.t.nowHas(each.name, rewardText(city, each)));
  city.host.notify([...totals, ...(isCut ? [city.t.correctionCut] : [])].join(" "));
}

function remove(city: City, what: string, entries: Entry[]): void {
  city.ledger.remove(what, entries);
  city.taps.pause();
}

function history(city: City, { entries }: Character): TemplateResult {
  const { host, t } = city;
  const signed = (value: number): string => `${value < 0 ? "−" : "+"}${num(city, Math.abs(value))}`;
  const line = (entry: Entry): TemplateResult => {
    const what = entry.fought ? `vs ${entry.fought}` : t.correction;
    const day = new Date(entry.made).toLocaleDateString(host.lang);
    const press = (): void => {
      if (entries.length === 1) host.dialog(undefined);
      remove(city, what, [entry]);
    };
    return html`<li>
      <span><b>${what}</b><small>${day} · ${signed(entry.exp)} EXP, ${signed(entry.sp)} SP</small></span>
      ${button(host, { label: t.remove(what), icon: "trash", kind: "icon", name: "remove-entry", press })}
    </li>`;
  };
  return html`<ul class="gains" @click=${city.taps}>${entries.slice(0, ENTRIES_SHOWN).map(line)}</ul>
    ${entries.length > ENTRIES_SHOWN ? html`<p class="hint">${t.olderEntries}</p>` : nothing}`;
}

function openCharacter(city: City, firstName: string): void {
  const { host, t, ledger } = city;
  let name = firstName;
  const content = (): TemplateResult => {
    const character = ledger.find(name);
    if (!character) return html`<p>${t.removed(name)}</p>`;
    const rename = (typed: string): void => {
      name = ledger.rename(character, typed);
    };
    const total = (key: (typeof TOTALS)[number]): TemplateResult =>
      wholeField(host, {
        label: key.toUpperCase(),
        name: `total-${key}`,
        value: character[key],
        change: (value) => value === character[key] || ledger.setTotals(name, { [key]: value }),
      });
    const press = (): void => {
      host.dialog(undefined);
      remove(city, character.name, character.entries);
    };
    return html`${textField(host, { label: t.name, name: "character", value: character.name, change: rename })}
      <div class="fields pair">${TOTALS.map(total)}</div>
      ${history(city, character)}
      <div class="row">${button(host, { label: t.removeCharacter, name: "remove-character", press })}</div>`;
  };
  host.dialog({ title: t.character, content });
}

function openNewCharacter(city: City): void {
  const { host, t, ledger } = city;
  const next = { name: "", exp: 0, sp: 0 };
  const total = (key: (typeof TOTALS)[number]): TemplateResult =>
    wholeField(host, {
      label: key.toUpperCase(),
      name: `total-${key}`,
      value: next[key],
      change: (value) => Object.assign(next, { [key]: value }),
    });
  const press = (): void => {
    checkFields(host, "dialog");
    ledger.add(next.name, next);
    host.dialog(undefined);
  };
  const change = (name: string): unknown => Object.assign(next, { name });
  const content = (): TemplateResult =>
    html`${textField(host, { label: t.name, name: "character", value: next.name, change })}
      <div class="fields pair">${TOTALS.map(total)}</div>
      <div class="row">${button(host, { label: t.add, kind: "primary", name: "save-character", press })}</div>`;
  host.dialog({ title: t.addCharacter, content });
}

export function charactersCard(city: City): TemplateResult {
  const { host, t } = city;
  const { characters } = city.ledger;
  const table: Table = {
    head: [t.character, "EXP", "SP"],
    rows: characters.map(({ name, exp, sp }) => [name, exp, sp]),
  };
  const row = ({ name, exp, sp }: Character): TemplateResult =>
    html`<tr>
      <th scope="row">
        <button type="button" aria-haspopup="dialog" @click=${() => openCharacter(city, name)}>${name}</button>
      </th>
      <td class="number">${num(city, exp)}</td>
      <td class="number">${num(city, sp)}</td>
    </tr>`;
  const copy = (format: PostFormat): unknown => copyText(host, tableLines(city, table, format).join("\n"));
  const add = { label: t.addCharacter, name: "add-character", press: () => openNewCharacter(city) };
  const list = html`<table>
      <thead>
        <tr>
          ${table.head.map((title, at) => html`<th scope="col" class=${at > 0 ? "number" : ""}>${title}</th>`)}
        </tr>
      </thead>
      <tbody>${characters.map(row)}</tbody>
    </table>
    <p class="hint">${t.charactersHint}</p>
    <div class="posting">${copyButtons(city, copy)}</div>`;
  return html`<section class="card characters">
    <div class="row spread">
      <h3>${t.characters}</h3>
      ${button(host, { ...add, icon: "plus", kind: "icon" })}
    </div>
    ${characters.length > 0 ? list : html`<p class="muted">${t.noCharacters}</p>`}
  </section>`;
}
