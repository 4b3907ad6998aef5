// The `hunt` view: the clock over the party editor, with the hunt's records below.
import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { button } from "../../../../kit/controls.ts";
import type { View } from "../../../../shell/contract.ts";
import { createBoard } from "../../field/board.ts";
import type { HuntSession } from "../../session.ts";
import { WarmUp } from "../../terrain/warm-up.ts";
import { clockBar, showTime } from "./bar.ts";
import styles from "./clock.css";
import { Clock } from "./clock.ts";
import { consoleCard, restartCard } from "./console.ts";
import { logCard, muralCard, totalsCard } from "./records.ts";
import { CLOCK_TEXTS } from "./texts.ts";

export function createView(session: HuntSession): View {
  const { host } = session;
  const board = createBoard(session);
  const clock = new Clock(session, () => showTime(session));
  const defeat = (): void => {
    clock.defeat();
    // On a phone the button lies below the map, where the banner is about to show.
    host.root.querySelector(".banners")?.scrollIntoView({ block: "nearest" });
  };
  const records = (): TemplateResult =>
    html`<div class="records">
        ${muralCard(session)}${logCard(session, clock.isRunning)}${totalsCard(session)}
      </div>
      <div class="records">${consoleCard(session)}${restartCard(session)}</div>`;
  const warmUp = new WarmUp(session);
  return {
    ...board,
    styles: [...board.styles, styles],
    render() {
      const text = CLOCK_TEXTS[host.lang];
      const alive = session.hunt.nukenin;
      const latest = session.state.log.find(({ announcement }) => announcement)?.announcement;
      const action = button(host, {
        name: "defeat",
        label: text.defeat,
        icon: "blade",
        kind: "primary",
        disabled: !alive,
        press: defeat,
      });
      return html`${clockBar(session, clock)}
      ${board.render({
        banners: latest ? [latest] : [],
        spawn: alive?.place,
        isDefeated: !alive,
        title: alive ? undefined : text.ifAnother(session.state.hunt.rank),
        action,
      })}
      ${guard(
        [
          host.lang,
          session.facts,
          session.hunt,
          session.hunt.now,
          session.state.log,
          session.state.totals,
          clock.isRunning,
        ],
        records,
      )}`;
    },
    rendered() {
      board.rendered();
      showTime(session);
      if (clock.isRunning) warmUp.stop();
      else if (session.pace.auto) warmUp.start();
    },
    destroy() {
      clock.destroy();
      warmUp.stop();
      board.destroy();
    },
  };
}
