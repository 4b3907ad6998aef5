// The odds view: when the next S comes, and what a day of hunting pays.
import { html, type TemplateResult } from "lit-html";
import { button } from "../../../../kit/controls.ts";
import type { Summary, View } from "../../../../shell/contract.ts";
import type { HuntSession } from "../../session.ts";
import { HUNT_TEXTS } from "../../texts.ts";
import { dayCard, dayFigures } from "./cards/day.ts";
import { evidenceCard } from "./cards/evidence.ts";
import { headlineCard, longRunSentences, waitSentences } from "./cards/headline.ts";
import { nextAttemptCard } from "./cards/next-attempt.ts";
import { plannerCard } from "./cards/planner.ts";
import { readingsCard } from "./cards/readings.ts";
import { simulationCard } from "./cards/simulation.ts";
import { createWaitCard } from "./cards/wait.ts";
import { OddsModel } from "./model.ts";
import styles from "./odds.css";
import { tableOf } from "./parts.ts";
import { MINUTE } from "./server-clock.ts";
import { Simulator } from "./simulator.ts";
import { assumptions, withoutStars } from "./wording.ts";

/** On a phone these cards are several screens down. */
const SHORTCUTS = ["planner", "evidence", "simulation"] as const;

function shortcuts({ host, text }: OddsModel): TemplateResult {
  const goTo = (name: string): void => {
    const target = host.root.querySelector(`[data-card=${name}]`);
    target?.scrollIntoView({ block: "start" });
    target?.querySelector("h3")?.focus({ preventScroll: true });
  };
  const shortcut = (name: (typeof SHORTCUTS)[number]): TemplateResult =>
    button(host, { name: `go-${name}`, label: text.shortcuts[name], press: () => goTo(name) });
  return html`<div class="shortcuts" role="group" aria-label=${text.goTo}>${SHORTCUTS.map(shortcut)}</div>`;
}

/** It stays on a wiki page for months, so it holds nothing that depends on the clock. */
function summaryOf(model: OddsModel): Summary {
  model.readClock();
  const { host, text, forecast, inputs, longRun } = model;
  const isTimeless = inputs.lastS === null && longRun.blockedADay === 0 && !(forecast instanceof Error);
  const wait = isTimeless ? [text.fromCount(model.pity), ...waitSentences(model, forecast, false)] : [];
  return {
    title: HUNT_TEXTS[host.lang].titles.odds,
    lines: [...wait, ...longRunSentences(model), assumptions(model)].map(withoutStars),
    table: tableOf(dayFigures(model), "shown"),
  };
}

export function createView(session: HuntSession): View {
  const model = new OddsModel(session);
  const simulator = new Simulator(model);
  const waitCard = createWaitCard(model);
  let nextMinute: ReturnType<typeof setTimeout> | undefined;

  return {
    styles: [styles],
    render() {
      model.readClock();
      return html`<div class="odds stack">
        <div class="columns opening">${headlineCard(model)}${nextAttemptCard(model)}</div>
        ${shortcuts(model)}${waitCard()}
        <div class="columns">${dayCard(model)}${readingsCard(model)}</div>
        <div class="columns">${plannerCard(model)}${evidenceCard(model)}</div>
        ${simulationCard(model, simulator)}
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
