// What is laid over the map: a relic just taken, the hero's effects and the end of the run.
import { html, nothing, type TemplateResult } from "lit-html";
import type { CastleClass, CastleEvent } from "#engine/castle/bingo_book.js";
import { chips } from "../../../../kit/chips.ts";
import type { CastleSession } from "../../session.ts";
import { NAMES } from "../../texts/names.ts";
import { PLAY_TEXTS } from "../../texts/play.ts";
import { token } from "../art.ts";
import { tell } from "../log.ts";
import { bestLine } from "./dialogs.ts";
import type { Driver } from "./driver.ts";
import { warning } from "./panels.ts";

/** The log is newest first, and a death comes right after the wound that caused it. */
function lastWord(log: CastleEvent[]): CastleEvent | undefined {
  const death = log.findIndex(({ kind, id }) => kind === "died" && id === 0);
  return death >= 0 ? log[death + 1] : log.find(({ kind }) => kind === "won");
}

function standing(session: CastleSession, { view }: Driver): string | undefined {
  const text = PLAY_TEXTS[session.host.lang].bests;
  if (session.run.edited) return text.edited;
  if (session.isBorrowed) return text.borrowed;
  const kind = view.hero.kind as CastleClass;
  const best = session.bests.value[kind];
  const isThisRun = best?.seed === view.seed && best.turns === view.turn && best.kills === view.kills;
  return isThisRun ? text.isThis : bestLine(session, kind);
}

export function mapOverlay(session: CastleSession, driver: Driver): TemplateResult {
  const { view, events, log } = driver;
  const [names, text] = [NAMES[session.host.lang], PLAY_TEXTS[session.host.lang]];
  if (view.status !== "playing") {
    const figures = view.status === "won" ? view.relics : (["skeleton"] as const);
    const cause = lastWord(log);
    return html`<div class="ending" data-ending=${view.status}>
      <p>${figures.map(token)}</p>
      <h3>${text[view.status]}</h3>
      ${cause ? html`<p data-cause>${tell(session, cause)}</p>` : nothing}
      <p class="hint">${text.tally(view.turn, view.kills)}</p>
      <p class="best">${standing(session, driver)}</p>
    </div>`;
  }
  const taken = events.find(({ kind }) => kind === "relicTaken");
  const effects = view.hero.effects.map(({ effect, turns }) => ({
    label: `${names.effects[effect]} ${turns}`,
  }));
  return html`<div class="map-top">
    ${view.started ? nothing : html`<p class="tidings">${warning(session, driver) ?? text.goal}</p>`}
    ${taken?.relic && html`<p class="tidings portrait">${token(taken.relic)}${tell(session, taken)}</p>`}
    ${chips(effects)}
  </div>`;
}
