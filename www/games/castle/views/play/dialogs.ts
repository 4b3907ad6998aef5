// The run's dialogs: a gate's puzzle, a new run and the hero's sheet.
import { html, nothing, type TemplateResult } from "lit-html";
import type { CastleClass, CastleCreature, CastlePuzzle } from "#engine/castle/bingo_book.js";
import { button, sourceTag, wholeField } from "../../../../kit/controls.ts";
import { checkFields } from "../../../../kit/refused-field.ts";
import { isWin } from "../../bests.ts";
import { type CastleSession, freshSeed, keysOf } from "../../session.ts";
import { MAX_SEED } from "../../snapshot.ts";
import { NAMES } from "../../texts/names.ts";
import { PLAY_TEXTS } from "../../texts/play.ts";
import { RULE_TEXTS } from "../../texts/rules.ts";
import { RUNES, token } from "../art.ts";
import { tell } from "../log.ts";
import { abilityList, rulesMark, statList, terms, traitList } from "../rulebook.ts";
import type { Driver } from "./driver.ts";

export function bestLine({ host, bests }: CastleSession, kind: CastleClass): string | undefined {
  const [best, text] = [bests.value[kind], PLAY_TEXTS[host.lang].bests];
  return best && (isWin(best) ? text.won(best.turns) : text.lost(best.relics, best.kills));
}

export function classPicker(
  session: CastleSession,
  chosen: string,
  pick: (kind: CastleClass) => void,
): TemplateResult {
  const { host } = session;
  const text = PLAY_TEXTS[host.lang];
  const choice = (kind: CastleClass): TemplateResult =>
    html`<button
      type="button"
      data-class=${kind}
      aria-pressed=${kind === chosen}
      @click=${() => host.attempt(() => pick(kind))}
    >
      ${token(kind)}
      <b>${NAMES[host.lang].kinds[kind]} ${session.isEdited(kind) ? sourceTag(host, "changed") : nothing}</b>
      <small>${text.pitch[kind]}</small>
      <small class="best">${bestLine(session, kind)}</small>
    </button>`;
  return html`<div class="class-picker" role="group" aria-label=${text.class}>
    ${keysOf(session.classes).map(choice)}
  </div>`;
}

export function openNewRun(session: CastleSession, { view }: Driver): void {
  const { host } = session;
  const text = PLAY_TEXTS[host.lang];
  const next = { kind: view.hero.kind as CastleClass, seed: freshSeed() };
  const start = (seed: number): void => {
    session.start(next.kind, seed);
    host.dialog(undefined);
    session.taps.pauseUntilRested();
  };
  host.dialog({
    title: text.newRun,
    content: () =>
      html`${classPicker(session, next.kind, (kind) => Object.assign(next, { kind }))}
        ${wholeField(host, {
          name: "castle-seed",
          label: text.castleNumber,
          value: next.seed,
          max: MAX_SEED,
          change: (seed) => Object.assign(next, { seed }),
        })}
        <p class="hint">${text.sameCastle} ${session.isEdited(next.kind) ? text.bests.edited : nothing}</p>
        ${view.started && view.status === "playing" ? html`<p class="note">${text.abandons}</p>` : nothing}
        <div class="row">
          ${button(host, {
            name: "start",
            label: text.start,
            kind: "primary",
            icon: "play",
            press() {
              checkFields(host, "dialog");
              start(next.seed);
            },
          })}
          ${button(host, { name: "retry", label: text.retry, press: () => start(view.seed) })}
        </div>`,
  });
}

export function openSheet(session: CastleSession, driver: Driver): void {
  const { host, rules } = session;
  const [names, ruleText] = [NAMES[host.lang], RULE_TEXTS[host.lang]];
  const sheet = ({ kind, stats, effects }: CastleCreature): TemplateResult =>
    html`<h3 class="portrait">${token(kind)}${names.kinds[kind]} ${rulesMark(session)}</h3>
      ${statList(session, kind, stats)}${traitList(session, kind)}
      ${
        effects.length > 0
          ? terms(
              effects.map(({ effect }) => [names.effects[effect], ruleText.effects(rules.numbers)[effect]]),
            )
          : nothing
      }`;
  const { view, target } = driver;
  const foeAbilities = target
    ? rules.sheets[target.kind].abilities.map((ability) => ({ ability, mp: 0 }))
    : [];
  host.dialog({
    title: PLAY_TEXTS[host.lang].sheet,
    content: () =>
      html`${sheet(view.hero)}${abilityList(session, view.choices)}
      ${
        view.relics.length > 0
          ? terms(view.relics.map((relic) => [names.relics[relic], ruleText.relics(rules.numbers)[relic]]))
          : nothing
      }
      ${target ? [sheet(target), abilityList(session, foeAbilities)] : nothing}`,
  });
}

export function openGate(session: CastleSession, driver: Driver): void {
  const { host, rules } = session;
  const [names, text] = [NAMES[host.lang], PLAY_TEXTS[host.lang]];
  const touch = (index: number): void => {
    driver.act({ touch: index });
    if (driver.main === "gate") return;
    host.dialog(undefined);
    if (driver.main !== "again") session.taps.pauseUntilRested();
  };
  const lock = (puzzle: CastlePuzzle): TemplateResult => {
    const piece = (isLit: boolean, index: number): TemplateResult => {
      const isRune = puzzle.kind === "runes";
      return html`<button
        type="button"
        data-touch=${index}
        aria-pressed=${isLit}
        aria-label=${isRune ? nothing : text.brazier(index + 1)}
        .style=${`--place:${index}`}
        @click=${() => (isRune && isLit) || touch(index)}
      >
        ${isRune ? [token(RUNES[index] ?? "sun"), names.runes[index]] : token(isLit ? "flame" : "bowl")}
      </button>`;
    };
    const pieces = html`<div class="lock ${puzzle.kind}">${puzzle.lit.map(piece)}</div>`;
    if (puzzle.kind === "braziers")
      return html`<p>${text.braziersHint}</p>
        ${pieces}`;
    const rune = (index: number): string => names.runes[index] ?? "";
    return html`<p>
        ${text.runesHint(rules.numbers.runeDamage)} ${text.clues(driver.view.hero.stats.intellect)}
      </p>
      <ul class="lead">
        ${puzzle.clues.map(({ before, after }) => html`<li>${text.clue(rune(before), rune(after))}</li>`)}
      </ul>
      ${pieces}`;
  };
  const status = (): string => {
    const { hp, stats } = driver.view.hero;
    const hurts = driver.events.filter(({ kind }) => kind === "wrongRune" || kind === "suffered");
    return [`${names.hp} ${hp}/${stats.hp}.`, ...hurts.map((event) => tell(session, event))].join(" ");
  };
  const kind = driver.view.puzzle?.kind;
  if (!kind) return;
  session.taps.pauseUntilRested();
  host.dialog({
    title: text[kind],
    content: () =>
      html`${driver.view.puzzle && lock(driver.view.puzzle)}
        <p class="hint lock-status">${status()}</p>`,
  });
}
