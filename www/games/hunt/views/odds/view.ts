// The odds view: when the next S comes, and what a day of hunting pays.
import { html, nothing } from "lit-html";
import { forecastS } from "#engine/hunt/bingo_book.js";
import type { Summary, View } from "../../../../shell/contract.ts";
import fieldStyles from "../../features/diary/fields.css";
import { MINUTE } from "../../features/diary/server-clock.ts";
import type { HuntSession } from "../../model/session.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import { fold, tableOf } from "./card.ts";
import { dayContent, dayFigures } from "./day.ts";
import { earningsCard, targetContent } from "./earnings.ts";
import { evidenceContent } from "./evidence.ts";
import { headlineCard, longRunSentences, waitSentences } from "./headline.ts";
import { OddsModel } from "./model.ts";
import { nextAttemptCard } from "./next-attempt.ts";
import styles from "./odds.css";
import { readingsContent } from "./readings.ts";
import { Simulator, simulationContent } from "./simulation.ts";
import { counterContent, createChart } from "./wait.ts";
import { assumptions, withoutStars } from "./wording.ts";

/** It stays on a wiki page for months, so it holds nothing that depends on the clock or the diary. */
function summaryOf(model: OddsModel): Summary {
  const { host, text, inputs, longRun, pity, setting } = model;
  const isTimeless = inputs.lastS === undefined && longRun.blockedADay === 0;
  const wait = waitSentences(model, forecastS({ ...setting, now: 0, pity }), false);
  const lines = [
    ...(isTimeless ? [text.fromCount(pity), ...wait] : []),
    ...longRunSentences(model),
    assumptions(model),
  ];
  return {
    title: HUNT_TEXTS[host.lang].titles.odds ?? "",
    lines: lines.map(withoutStars),
    table: tableOf(dayFigures(model), "shown"),
  };
}

export function createView(session: HuntSession): View {
  const model = new OddsModel(session);
  const simulator = new Simulator(model);
  const chart = createChart(model);
  let nextMinute: ReturnType<typeof setTimeout> | undefined;

  return {
    styles: [fieldStyles, styles],
    histories: [model.diary.history],
    render() {
      model.readClock();
      const hasCounts = !session.host.embedded || model.tally.isSupposed;
      return html`<div class="odds columns">
        <div class="stack">${headlineCard(model, chart())}${nextAttemptCard(model)}</div>
        <div class="stack">
          ${earningsCard(model)} ${fold(model, "target", () => targetContent(model))}
          ${fold(model, "day", () => dayContent(model))} ${fold(model, "counter", () => counterContent(model))}
          ${fold(model, "readings", () => readingsContent(model))}
          ${hasCounts ? fold(model, "evidence", () => evidenceContent(model)) : nothing}
          ${fold(model, "simulation", () => simulationContent(model, simulator))}
        </div>
      </div>`;
    },
    // Only a redraw sets the timer, so it lapses while the view is off screen.
    rendered() {
      clearTimeout(nextMinute);
      nextMinute = setTimeout(() => session.host.update(), MINUTE - (model.instant % MINUTE));
    },
    summary: () => summaryOf(model),
    destroy() {
      clearTimeout(nextMinute);
      simulator.stop();
    },
  };
}
