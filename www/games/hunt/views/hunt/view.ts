// The `hunt` view: the clock brings each Nukenin, and the hunt's records add up below.
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { button } from "../../../../kit/controls.ts";
import { formatHour } from "../../../../kit/format.ts";
import { HoldStill } from "../../../../kit/hold-still.ts";
import type { View } from "../../../../shell/contract.ts";
import type { BoardExtras } from "../../features/board/board.ts";
import { createWorkspace } from "../../features/board/workspace.ts";
import { pasteButton, verdictButton } from "../../features/party/dialogs.ts";
import { WarmUp } from "../../features/terrain/layer.ts";
import type { HuntSession } from "../../model/session.ts";
import type { LogEntry } from "../../model/state.ts";
import { clockBar, paceCard, showTime } from "./bar.ts";
import styles from "./clock.css";
import { Clock } from "./clock.ts";
import type { Console } from "./console.ts";
import dayStyles from "./day.css";
import { dayPanel } from "./day.ts";
import { earnings, killTally } from "./fast.ts";
import { logCard, totalsCard } from "./records.ts";
import posterStyles from "./small-poster.css";
import { smallPoster } from "./small-poster.ts";
import { CLOCK_TEXTS } from "./texts.ts";

/** A running clock lists only the newest entries: more could not be read, and would cost frames. */
const LOG_WHILE_RUNNING = 10;
const LOG_PAGE = 200;

const momentIds = new WeakMap<LogEntry, number>();
let moments = 0;

/** What the map has to show of an event. Two can share a minute, so each gets a number. */
function momentOf(news: LogEntry | undefined): BoardExtras["moment"] {
  if (news?.kind !== "spawn" && news?.kind !== "defeat") return undefined;
  const id = momentIds.get(news) ?? ++moments;
  momentIds.set(news, id);
  return { id, kind: news.kind === "spawn" ? "spawn" : "kill" };
}

export function createView(session: HuntSession): View {
  const { host } = session;
  const clock = new Clock(session, () => showTime(session));
  const workspace = createWorkspace(session, () => clock.pause());
  const warmUp = new WarmUp(session);
  const holdStill = new HoldStill();
  /** An event is played once: not after the clock has raced past it, nor on coming back to this view. */
  let missed = session.news;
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
    html`${totalsCard(session)}${logCard(session, clock.isRunning ? LOG_WHILE_RUNNING : logLines, showMore)}`;

  /** What is going on, unless the party's positions are the thing to speak of. */
  const status = (isAlive: boolean): string | undefined => {
    const { state, hunt } = session;
    const text = CLOCK_TEXTS[host.lang];
    const next = formatHour(hunt.nextAttempt);
    if (!clock.canBeFollowed) return clock.isFast ? text.racing : text.hunting;
    if (clock.isHurrying) return text.night(next);
    if (isAlive) return clock.isRunning ? text.hunting : undefined;
    if (!state.payment || state.log[0]?.kind === "miss") return text.waiting(next);
    const hour = formatHour(state.payment.at);
    if (state.payment.receipt) return text.onlyPreview(hour);
    const { rows } = workspace.editor;
    return text.defeated(hour, rows.filter(({ share }) => share.status === "paid").length, rows.length);
  };

  /** The server's latest line, until an empty attempt makes it old. */
  const banners = (): string[] => {
    const latest = session.state.log.find(({ kind }) => kind !== "blocked")?.announcement;
    return latest ? [latest] : [];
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
    styles: [...workspace.styles, styles, dayStyles, posterStyles],
    render() {
      const { state, hunt, facts } = session;
      const isAlive = hunt.nukenin !== undefined;
      if (!clock.canBeFollowed) missed = session.news;
      const news = session.news === missed ? undefined : session.news;
      const isRacing = clock.isRunning && clock.isFast;
      // A drag changes none of these, and so redraws only the map and the table.
      const inputs = [host.lang, facts, hunt, state.log, clock.isRunning, session.pace];
      const timed = [...inputs, hunt.now, news];
      return html`${workspace.render({
        head: guard(timed, () => clockBar(session, clock)),
        day: guard(timed, () => dayPanel(session, news)),
        blur: isRacing ? { map: killTally(session), table: earnings(session) } : undefined,
        banners: banners(),
        poster: guard(inputs, () => smallPoster(session)),
        moment: momentOf(news),
        spawn: state.spawn,
        isDefeated: !isAlive,
        prompts: { first: status(isAlive), allPaid: CLOCK_TEXTS[host.lang].allPaid },
        actions: actions(isAlive),
        tools: [pasteButton(workspace.editor), verdictButton(workspace.editor, workspace.picture)],
      })}
        <div class="records" @click=${holdStill}>
          ${paceCard(session, clock)}
          ${isRacing ? nothing : guard([...inputs, state.totals, logLines], records)}
        </div>
        <details class="card console" @toggle=${() => loadConsole().catch(host.fail)}>
          <summary>${CLOCK_TEXTS[host.lang].advanced}</summary>
          ${gmConsole?.render()}
        </details>`;
    },
    rendered() {
      workspace.rendered();
      holdStill.rendered();
      showTime(session);
      if (clock.isRunning && host.root.querySelector("dialog[open]")) clock.pause();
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
