// The class sheets: a chart, a table that can be edited, and everybody's abilities.
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { type CastleClass, type CastleKind, castleCosts } from "#engine/castle/bingo_book.js";
import { button, sourceTag, wholeField } from "../../../kit/controls.ts";
import type { Summary } from "../../../shell/contract.ts";
import { type CastleSession, keysOf, type Stat } from "../session.ts";
import { NAMES } from "../texts/names.ts";
import { PAGE_TEXTS } from "../texts/page.ts";
import { token } from "./art.ts";
import { abilityList, openRulebook, rulesMark, statList, traitList } from "./rulebook.ts";

export class SheetsTab {
  readonly #session: CastleSession;
  readonly #classes: CastleClass[];
  readonly #stats: Stat[];
  /** Each reset draws the fields anew, which clears what they have refused. */
  #resets = 0;

  constructor(session: CastleSession) {
    this.#session = session;
    this.#classes = keysOf(session.classes);
    this.#stats = keysOf(session.classes.knight.stats);
  }

  render(): TemplateResult {
    const session = this.#session;
    const { host, rules } = session;
    const text = PAGE_TEXTS[host.lang];
    const monsters = keysOf(rules.sheets).filter((kind) => !(kind in session.classes));
    const carried = keysOf(rules.abilities).filter((ability) =>
      ["item", "magicItem", "relic"].includes(rules.abilities[ability].school),
    );
    return html`<div class="columns">${this.#chart()}${this.#table()}</div>
      <p class="hint">${text.abilitiesNote}</p>
      <div class="sheet-cards">${this.#classes.map((kind) => this.#card(kind))}</div>
      <details>
        <summary>${text.monsters}</summary>
        <div class="sheet-cards">${monsters.map((kind) => this.#card(kind))}</div>
      </details>
      <details>
        <summary>${text.items}</summary>
        <div class="card">
          <p>${rulesMark(session)}</p>
          ${abilityList(
            session,
            carried.map((ability) => ({ ability, mp: rules.abilities[ability].mp })),
          )}
        </div>
      </details>`;
  }

  summary(): Summary {
    const session = this.#session;
    const [names, text] = [NAMES[session.host.lang], PAGE_TEXTS[session.host.lang]];
    return {
      title: text.chart,
      lines: [text.summarySources, ...(this.#isEdited() ? [text.edited] : [])],
      table: {
        head: [text.stat, ...this.#classes.map((kind) => names.kinds[kind])],
        rows: this.#stats.map((stat) => [
          names.stats[stat],
          ...this.#classes.map((kind) => session.stats(kind)[stat]),
        ]),
      },
    };
  }

  #isEdited(): boolean {
    return this.#classes.some((kind) => this.#session.isEdited(kind));
  }

  #source(kind: CastleClass, stat: Stat): "published" | "assumed" | "changed" {
    const { edits, classes } = this.#session;
    return edits[kind]?.[stat] === undefined ? classes[kind].sources[stat] : "changed";
  }

  #chart(): TemplateResult {
    const session = this.#session;
    const [names, text] = [NAMES[session.host.lang], PAGE_TEXTS[session.host.lang]];
    const bar = (kind: CastleClass, stat: Stat): TemplateResult => {
      const value = session.stats(kind)[stat];
      return html`${token(kind)}<span
          class="bar of-${kind} is-${this.#source(kind, stat)}"
          .style=${`--fill:${value / 100}`}
        ></span
        ><span>${value}</span>`;
    };
    // The table beside it is its text equivalent.
    return html`<section class="card">
      <h3>${text.chart}</h3>
      <p class="row legend">
        ${this.#classes.map((kind) => html`<span>${token(kind)}${names.kinds[kind]}</span>`)}
      </p>
      <div class="stat-chart" role="img" aria-label=${text.chart}>
        ${this.#stats.map(
          (stat) =>
            html`<div><b>${names.stats[stat]}</b>${this.#classes.map((kind) => bar(kind, stat))}</div>`,
        )}
      </div>
      <p class="hint">${text.scale}</p>
    </section>`;
  }

  #table(): TemplateResult {
    const session = this.#session;
    const { host } = session;
    const [names, text] = [NAMES[host.lang], PAGE_TEXTS[host.lang]];
    const cell = (kind: CastleClass, stat: Stat): TemplateResult =>
      html`<td>
        ${wholeField(host, {
          name: `${kind}-${stat}`,
          label: `${names.kinds[kind]}: ${names.stats[stat]}`,
          hideLabel: true,
          value: session.stats(kind)[stat],
          change: (value) => session.edit(kind, stat, value),
        })}${sourceTag(host, this.#source(kind, stat))}
      </td>`;
    const row = (stat: Stat): TemplateResult =>
      html`<tr>
        <th scope="row">${names.stats[stat]}</th>
        ${this.#classes.map((kind) => cell(kind, stat))}
      </tr>`;
    const reset = (): void => {
      this.#resets++;
      if (this.#isEdited()) session.resetStats();
    };
    return html`<section class="card">
      <div class="row spread">
        <h3>${text.table}</h3>
        <span class="row"
          >${button(host, {
            name: "rules",
            label: text.rules,
            icon: "book",
            press: () => openRulebook(session),
          })}
          ${button(host, {
            name: "reset-stats",
            label: text.reset,
            icon: "undo",
            press: reset,
          })}</span
        >
      </div>
      <p class="hint">${text.editHint}</p>
      <table class="stat-table">
        <thead>
          <tr>
            <th scope="col"><span class="sr-only">${text.stat}</span></th>
            ${this.#classes.map((kind) => html`<th scope="col">${names.kinds[kind]}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${keyed(this.#resets, this.#stats.map(row))}
        </tbody>
      </table>
    </section>`;
  }

  #card(kind: CastleKind): TemplateResult {
    const session = this.#session;
    return html`<section class="card">
      <h3 class="portrait">${token(kind)}${NAMES[session.host.lang].kinds[kind]} ${rulesMark(session)}</h3>
      ${kind in session.classes ? nothing : statList(session, kind, session.stats(kind))}
      ${traitList(session, kind)}${abilityList(session, castleCosts(session.contender(kind)))}
    </section>`;
  }
}
