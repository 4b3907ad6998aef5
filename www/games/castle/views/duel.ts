// The duel preview: win rates, and one attack's arithmetic for each side.
import { html, noChange, nothing, type TemplateResult } from "lit-html";
import {
  type CastleAbility,
  type CastleDuelQuery,
  type CastleDuelReport,
  type CastleForecast,
  type CastleStep,
  castleDuel,
} from "#engine/castle/bingo_book.js";
import { button, checkbox, selectField, sourceTag, wholeField } from "../../../kit/controls.ts";
import { formatChance, formatNumber } from "../../../kit/format.ts";
import type { Summary } from "../../../shell/contract.ts";
import { type CastleSession, keysOf } from "../session.ts";
import { type DuelSetup, MAX_SEED } from "../snapshot.ts";
import { NAMES } from "../texts/names.ts";
import { PAGE_TEXTS } from "../texts/page.ts";
import { RULE_TEXTS } from "../texts/rules.ts";
import { token } from "./art.ts";
import { type Dip, DuelResults } from "./duel-results.ts";
import { logList, operation } from "./log.ts";
import { describeAbility, rulesMark } from "./rulebook.ts";

const SIDES = ["first", "second"] as const;
type Side = (typeof SIDES)[number];

export class DuelTab {
  readonly #session: CastleSession;
  #shown: Partial<Record<Side, CastleAbility>> = {};
  #isSampleOpen = false;
  readonly #results: DuelResults;

  constructor(session: CastleSession) {
    this.#session = session;
    this.#results = new DuelResults(session);
  }

  destroy(): void {
    this.#results.background.destroy();
  }

  get #query(): CastleDuelQuery {
    const session = this.#session;
    const { duel } = session;
    return { ...duel, first: session.contender(duel.first), second: session.contender(duel.second) };
  }

  render(): TemplateResult {
    const { host, duel } = this.#session;
    const text = PAGE_TEXTS[host.lang];
    const seeKnights = (): void => {
      this.#shown = { first: "strike" };
      this.#session.setDuel({ first: "knight", second: "knight", distance: 1 });
      host.nextFrame(() => host.root.querySelector<HTMLElement>("[data-field=first-attack]")?.focus());
    };
    const toggleSample = (event: Event): void => {
      this.#isSampleOpen = (event.target as HTMLDetailsElement).open;
      host.update();
    };
    const { attack, defense } = this.#session.stats("knight");
    const { edits } = this.#session;
    const isPublished = edits.knight?.attack === undefined && edits.knight?.defense === undefined;
    const knights = html`<p class="note row spread" data-note="knights">
      ${text.knights(isPublished, attack, defense)}
      ${button(host, { name: "knights", label: text.seeKnights, press: seeKnights })}
    </p>`;
    const details = (report: CastleDuelReport): TemplateResult => html`
      <div class="columns">${SIDES.map((side) => this.#attack(side, report))}</div>
      ${this.#results.areKnightsHarmless ? knights : nothing}
      <details class="card" data-part="sample" .open=${this.#isSampleOpen} @toggle=${toggleSample}>
        <summary>${text.sample}</summary>
        ${this.#isSampleOpen ? logList(this.#session, report.sample, text.sample, duel.first === duel.second) : nothing}
      </details>`;
    const rates = this.#rates();
    const { report } = this.#results;
    // The last details stay, faded, so that the page does not jump at each edit.
    return html`<div class="columns">${this.#setup()}${rates}</div>
      <div class="stack duel-details" aria-busy=${!report}>${report ? details(report) : noChange}</div>`;
  }

  summary(): Summary {
    const { host, duel } = this.#session;
    this.#results.follow(this.#query);
    const [report, text] = [this.#results.report ?? castleDuel(this.#query), PAGE_TEXTS[host.lang]];
    const row = (name: string, count: number) => [name, count, formatChance(host.lang, count / report.duels)];
    return {
      title: `${text.tabs.duel}: ${this.#name("first")} × ${this.#name("second")}`,
      lines: [
        `${text.distance}: ${NAMES[host.lang].cells(duel.distance)}`,
        ...(["ambush", "meleeOnly"] as const).filter((option) => duel[option]).map((option) => text[option]),
        text.summarySources,
        ...(SIDES.some((side) => this.#session.isEdited(duel[side])) ? [text.edited] : []),
      ],
      table: {
        head: [text.tabs.duel, text.wins, "%"],
        rows: [
          ...SIDES.map((side) => row(this.#name(side), report[side].wins)),
          row(text.draws, report.draws),
        ],
      },
    };
  }

  #name(side: Side): string {
    const { host, duel } = this.#session;
    return (
      NAMES[host.lang].kinds[duel[side]] + (duel.first === duel.second ? ` ${SIDES.indexOf(side) + 1}` : "")
    );
  }

  #setup(): TemplateResult {
    const { host, duel, rules } = this.#session;
    const [names, text] = [NAMES[host.lang], PAGE_TEXTS[host.lang]];
    const bound = <Key extends keyof DuelSetup>(name: Key) => ({
      name,
      label: text[name],
      value: duel[name],
      change: (value: DuelSetup[Key]) => this.#session.setDuel({ [name]: value }),
    });
    const kinds = keysOf(rules.sheets).map((kind) => [kind, names.kinds[kind]] as const);
    const distances = Array.from(
      { length: rules.maxDistance },
      (_, index) => [index + 1, names.cells(index + 1)] as const,
    );
    return html`<div class="card">
      <div class="fields duel-fields">
        ${SIDES.map((side) => selectField(host, { ...bound(side), choices: kinds }))}
        ${selectField(host, { ...bound("distance"), choices: distances })}
        ${wholeField(host, { ...bound("seed"), max: MAX_SEED })}
      </div>
      <div class="row spread duel-options">
        ${checkbox(host, bound("ambush"))}${checkbox(host, bound("meleeOnly"))}
        ${button(host, {
          name: "swap",
          label: text.swap,
          press: () => this.#session.setDuel({ first: duel.second, second: duel.first }),
        })}
      </div>
    </div>`;
  }

  #rates(): TemplateResult {
    const session = this.#session;
    const { host, duel, rules } = session;
    this.#results.follow(this.#query);
    const [{ report, dips, background }, text] = [this.#results, PAGE_TEXTS[host.lang]];
    const share = (count = 0): string => (report ? formatChance(host.lang, count / report.duels) : "…");
    const corner = (side: Side): TemplateResult =>
      html`<p class="corner">
        ${token(duel[side])}<span
          >${this.#name(side)} ${session.isEdited(duel[side]) ? sourceTag(host, "changed") : nothing}
          <b data-wins=${side}>${share(report?.[side].wins)}</b></span
        >
      </p>`;
    const counts = report ? [report.first.wins, report.draws, report.second.wins] : [0, 1, 0];
    const turns = report ? formatNumber(host.lang, report.meanTime / rules.numbers.turn, 1) : "…";
    return html`<section class="card" data-part="rates" aria-busy=${background.isBusy}>
      <h3>${report ? text.winRates(formatNumber(host.lang, report.duels)) : text.fighting} ${rulesMark(session)}</h3>
      <div class="corners" aria-live="polite">${SIDES.map(corner)}</div>
      <div class="tug" aria-hidden="true">
        ${counts.map((count) => html`<span .style=${`flex-grow:${count}`}></span>`)}
      </div>
      <p>${text.draws}: ${share(report?.draws)} · ${text.length(turns)}</p>
      ${report && dips.map((dip) => this.#dipNote(dip, report.duels))}
      ${report && background.isBusy ? html`<p class="hint" role="status">${text.seekingDips}</p>` : nothing}
      ${background.error ? html`<p class="note error">${host.explain(background.error).join(" ")}</p>` : nothing}
      <p class="hint">${text.method(rules.numbers.duelTurns)}</p>
    </section>`;
  }

  #dipNote(dip: Dip, duels: number): TemplateResult {
    const [{ lang }, { rules }] = [this.#session.host, this.#session];
    const [names, text] = [NAMES[lang], PAGE_TEXTS[lang].dip];
    const lower = `${names.stats[dip.stat]} ${dip.value}`;
    const { answer } = dip;
    const { ability, uses, usesNow } = answer ?? dip;
    const [now = "", then = ""] = [usesNow, uses].map((mean) => formatNumber(lang, mean, 2));
    const reason = answer
      ? [
          text.answer(names.kinds[dip.foe], names.abilities[ability], now, then),
          dip.stat === "evasion" && rules.abilities[ability].radius > 0 ? text.area : text.luckier,
        ]
      : [
          dip.stat === "agility" ? text.timing : text.choices,
          now === then ? "" : text.habit(names.abilities[ability], now, then),
        ];
    return html`<p class="note" data-dip=${dip.stat}>
      <b>${text.finding(lower, names.kinds[dip.kind], formatChance(lang, dip.wins / duels))}</b>
      ${reason.join(" ")}
    </p>`;
  }

  #attack(side: Side, report: CastleDuelReport): TemplateResult {
    const session = this.#session;
    const { host } = session;
    const text = PAGE_TEXTS[host.lang];
    const { attacks, detection } = report[side];
    const attack =
      attacks.find(({ ability }) => ability === this.#shown[side]) ??
      attacks.toSorted((a, b) => b.forecast.meanHundredths - a.forecast.meanHundredths)[0];
    if (!attack) return html``;
    const excess = attack.forecast.steps.at(-1);
    return html`<section class="card" data-side=${side}>
      <h3 class="portrait">${token(session.duel[side])}${text.attackOf(this.#name(side))}</h3>
      ${selectField(host, {
        name: `${side}-attack`,
        label: text.attackOf(this.#name(side)),
        hideLabel: true,
        value: attack.ability,
        choices: attacks.map(({ ability }) => [ability, NAMES[host.lang].abilities[ability]] as const),
        change: (ability) => Object.assign(this.#shown, { [side]: ability }),
      })}
      <p class="hint">${describeAbility(session, attack)}. ${attack.inReach ? nothing : text.outOfReach}</p>
      ${this.#working(attack.forecast)}
      ${excess?.total === 0 ? html`<p class="note">${text.harmless(excess.from, excess.by)}</p>` : nothing}
      ${
        session.duel.ambush && side === "second"
          ? html`<p class="hint">${text.detection(`${detection}%`)}</p>`
          : nothing
      }
    </section>`;
  }

  #working(forecast: CastleForecast): TemplateResult {
    const { lang } = this.#session.host;
    const text = PAGE_TEXTS[lang];
    const row = (step: CastleStep, chance?: number): TemplateResult =>
      html`<tr data-step=${step.rule}>
        <th scope="row">
          ${RULE_TEXTS[lang].steps[step.rule]}${
            chance === undefined ? nothing : html` <small>(${text.chance(`${chance}%`)})</small>`
          }
        </th>
        <td class="number">${operation(step) && `${step.from} ${operation(step)}`}</td>
        <td class="number">${step.total}</td>
      </tr>`;
    return html`<table class="working">
      <thead>
        <tr>
          <th scope="col">${text.step}</th>
          <th scope="col" class="number">${text.sum}</th>
          <th scope="col" class="number">${text.result}</th>
        </tr>
      </thead>
      <tbody>
        ${forecast.steps.map((step) => row(step))}
        ${row(forecast.evaded, forecast.evasionChance)}
        ${row(forecast.critical, forecast.criticalChance)}
        <tr>
          <th scope="row">${text.mean}</th>
          <td></td>
          <td class="number">${formatNumber(lang, forecast.meanHundredths / 100, 1)}</td>
        </tr>
      </tbody>
    </table>`;
  }
}
