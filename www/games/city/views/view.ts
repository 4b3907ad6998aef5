// The view's frame: its title and its tabs.

import { html, nothing, type TemplateResult } from "lit-html";
import { segmented } from "../../../kit/controls.ts";
import { Memo } from "../../../kit/memo.ts";
import { checkFields } from "../../../kit/refused-field.ts";
import { undoButtons } from "../../../kit/undo.ts";
import type { View } from "../../../shell/contract.ts";
import { battleSummary, headline, quickSummary } from "../report.ts";
import type { City } from "../session.ts";
import { TABS, type Tab } from "../snapshot.ts";
import arenaStyles from "./arena.css";
import { arenaCard } from "./arena.ts";
import { calculatorSummary, calculatorTab } from "./calculator.ts";
import styles from "./city.css";
import { quickTab } from "./quick.ts";
import { logCard, resultCard } from "./record.ts";
import { rulesTab } from "./rules.ts";
import { paintScene } from "./scene.ts";
import { setupTab } from "./setup.ts";
import { forecast, turnCard } from "./turn.ts";

function battleTab(city: City): TemplateResult {
  const { turn } = city.status;
  const drafted = forecast(city, city.draft.action);
  return html`<div class="battle">
    ${arenaCard(city, drafted.preview?.status)}
    ${turn ? turnCard(city, turn, drafted) : resultCard(city)} ${logCard(city)}
  </div>`;
}

const PANELS = { battle: battleTab, setup: setupTab, sums: calculatorTab, rules: rulesTab, result: quickTab };
const SUMMARIES = {
  battle: battleSummary,
  setup: battleSummary,
  sums: calculatorSummary,
  rules: battleSummary,
  result: quickSummary,
};

function page(city: City): TemplateResult {
  const { host, t, tab } = city;
  const choices = TABS.map((each) => [each, t.tabs[each]] as const);
  const show = (next: Tab): void => {
    // Leaving would wipe a refused number away, and leave the old one in force.
    checkFields(host, ".view");
    city.showTab(next);
  };
  return html`<div class="stack" @click=${city.taps}>
    <div class="city-head">
      <h2 class="view-title">${t.title}</h2>
      <p class="hint" data-part="intro">${t.intro}</p>
      ${tab === "battle" ? nothing : undoButtons(host)}
      ${segmented(host, {
        label: t.section,
        hideLabel: true,
        name: "tab",
        value: tab,
        choices,
        change: show,
      })}
    </div>
    ${PANELS[tab](city)}
  </div>`;
}

export function cityView(city: City): View<Tab> {
  const { host } = city;
  const resizes = new ResizeObserver(() => host.update());
  let canvas: HTMLCanvasElement | null = null;
  const painting = new Memo<void>();

  const paintIfChanged = (): void => {
    const shown = host.root.querySelector<HTMLCanvasElement>(".scene canvas");
    if (shown !== canvas) {
      resizes.disconnect();
      if (shown) resizes.observe(shown);
      canvas = shown;
    }
    const inputs = [canvas, canvas?.clientWidth, devicePixelRatio, host.dark, city.status];
    painting.get(inputs, () => {
      if (shown) paintScene(shown, city.setup, city.status);
    });
  };

  return {
    styles: [styles, arenaStyles],
    histories: [city.history, city.ledger.history],
    place: () => city.tab,
    goTo(tab) {
      city.lookAt(tab);
      if (tab === "battle") host.announce(headline(city));
    },
    render: () => page(city),
    rendered() {
      paintIfChanged();
      if (city.focusNext) host.root.querySelector<HTMLElement>(city.focusNext)?.focus();
      city.focusNext = undefined;
    },
    summary: () => SUMMARIES[city.tab](city),
    /** Only the battle's tab has a scene to save. */
    get picture() {
      const shown = canvas;
      return shown ? () => shown : undefined;
    },
    destroy() {
      resizes.disconnect();
      city.latest = [];
    },
  };
}
