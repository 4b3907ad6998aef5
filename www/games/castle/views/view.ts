// The castle's title and its three tabs.
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { mapCanvasStyles } from "../../../kit/canvas/map-canvas.ts";
import { segmented } from "../../../kit/controls.ts";
import { checkFields } from "../../../kit/refused-field.ts";
import { undoButtons } from "../../../kit/undo.ts";
import type { View } from "../../../shell/contract.ts";
import type { CastleSession } from "../session.ts";
import { TABS } from "../snapshot.ts";
import { PAGE_TEXTS } from "../texts/page.ts";
import styles from "./castle.css";
import { DuelTab } from "./duel.ts";
import phoneStyles from "./play/phone.css";
import playStyles from "./play/play.css";
import { PlayTab } from "./play/tab.ts";
import { rulesMark } from "./rulebook.ts";
import { SheetsTab } from "./sheets.ts";

export function createView(session: CastleSession): View<CastleSession["tab"]> {
  const { host } = session;
  const play = new PlayTab(session);
  const tabs = { play, classes: new SheetsTab(session), duel: new DuelTab(session) };
  const listening = new AbortController();
  session.taps.watchWidget(listening.signal);
  const show = (tab: CastleSession["tab"]): void => {
    // Leaving would wipe a refused number away, and leave the old one in force.
    checkFields(host, ".castle");
    session.showTab(tab);
  };
  return {
    styles: [mapCanvasStyles, styles, playStyles, phoneStyles],
    histories: [session.history],
    place: () => session.tab,
    goTo: (tab) => session.showTab(tab),
    render() {
      const text = PAGE_TEXTS[host.lang];
      const picker = segmented(host, {
        name: "tab",
        label: text.sections,
        hideLabel: true,
        value: session.tab,
        choices: TABS.map((tab) => [tab, text.tabs[tab]] as const),
        change: show,
      });
      return html`<div class="stack castle">
        <div class="castle-head">
          <h2 class="view-title">${text.title}</h2>
          ${session.tab === "play" ? rulesMark(session) : undoButtons(host)}
          <p class="hint" data-part="intro">${text.intro}</p>
          ${picker}
        </div>
        ${keyed(session.tab, tabs[session.tab].render())}
      </div>`;
    },
    rendered: () => play.rendered(),
    summary: () => tabs[session.tab].summary(),
    get picture() {
      return session.tab === "play" ? () => play.map.picture() : undefined;
    },
    destroy() {
      listening.abort();
      play.destroy();
      tabs.duel.destroy();
    },
  };
}
