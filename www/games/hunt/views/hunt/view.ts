// The `hunt` view: the clock brings each Nukenin, and the hunt's records add up below.
import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { button } from "../../../../kit/controls.ts";
import { formatNumber } from "../../../../kit/format.ts";
import { HoldStill } from "../../../../kit/hold-still.ts";
import type { View } from "../../../../shell/contract.ts";
import { createWorkspace } from "../../features/board/workspace.ts";
import { pasteButton, verdictButton } from "../../features/party/dialogs.ts";
import { WarmUp } from "../../features/terrain/layer.ts";
import type { HuntSession } from "../../model/session.ts";
import { clockBar, paceCard, showTime } from "./bar.ts";
import styles from "./clock.css";
import { Clock } from "./clock.ts";
import type { Console } from "./console.ts";
import { killCount, logCard, muralCard, totalsCard } from "./records.ts";
import { CLOCK_TEXTS } from "./texts.ts";

/** A running clock lists only the newest entries: more could not be read, and would cost frames. */
const LOG_WHILE_RUNNING = 10;
const LOG_PAGE = 200;

export function createView(session: HuntSession): View {
  const { host } = session;
  const clock = new Clock(session, () => showTime(session));
  const workspace = createWorkspace(session, () => clock.pause());
  const warmUp = new WarmUp(session);
  const holdStill = new HoldStill();
  let logLines = LOG_PAGE;
  let gmConsole: Console | undefined;

  const loadConsole = async (): Promise<void> => {
    const { Console } = await import("./console.ts");
    gmConsole ??= new Console(session);
    host.update();
  };
  const showMore = (): void => {
    clock.pause();
    logLines += LOG_PAGE;
  };
  const records = (): TemplateResult =>
    html`${muralCard(session)}${totalsCard(session)}
    ${logCard(session, clock.isRunning ? LOG_WHILE_RUNNING : logLines, showMore)}`;

  const news = (isAlive: boolean): string | undefined => {
    const text = CLOCK_TEXTS[host.lang];
    const kills = formatNumber(host.lang, killCount(session.state));
    if (clock.isRunning) return text.running(kills);
    if (!isAlive) return text.defeated(kills);
    return session.state.log[0]?.kind === "blocked" ? text.stuck : undefined;
  };

  const actions = (isAlive: boolean): TemplateResult[] => {
    const text = CLOCK_TEXTS[host.lang];
    // A running clock would flash the two in turn.
    const due = clock.isRunning ? undefined : "primary";
    return [
      button(host, {
        name: "defeat",
        label: text.defeat,
        icon: "blade",
        kind: isAlive ? due : undefined,
        disabled: !isAlive,
        press: () => clock.defeat(),
      }),
      button(host, {
        name: "next-spawn",
        label: text.nextSpawn,
        icon: "skip",
        kind: isAlive ? undefined : due,
        press: () => clock.toNextSpawn(),
      }),
    ];
  };

  return {
    ...workspace,
    styles: [...workspace.styles, styles],
    render() {
      const { state, hunt, facts } = session;
      const isAlive = hunt.nukenin !== undefined;
      const latest = state.log.find(({ announcement }) => announcement)?.announcement;
      const inputs = [host.lang, facts, hunt, state.log, state.totals, clock.isRunning, logLines];
      return html`${workspace.render({
        head: clockBar(session, clock),
        banners: latest ? [latest] : [],
        spawn: state.spawn,
        isDefeated: !isAlive,
        prompts: { first: news(isAlive), allPaid: CLOCK_TEXTS[host.lang].allPaid },
        actions: actions(isAlive),
        tools: [pasteButton(workspace.editor), verdictButton(workspace.editor, workspace.picture)],
      })}
        <div class="records" @click=${holdStill}>${paceCard(session, clock)}${guard(inputs, records)}</div>
        <details class="card console" @toggle=${() => loadConsole().catch(host.fail)}>
          <summary>${CLOCK_TEXTS[host.lang].advanced}</summary>
          ${gmConsole?.render()}
        </details>`;
    },
    rendered() {
      workspace.rendered();
      holdStill.rendered();
      showTime(session);
      if (clock.isRunning) warmUp.stop();
      else if (session.pace.auto && clock.isFast) warmUp.start();
    },
    destroy() {
      clock.destroy();
      warmUp.stop();
      workspace.destroy();
    },
  };
}
