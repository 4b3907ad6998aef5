// Runs the hunt's clock. Real time decides only how many whole minutes to ask the engine for, so
// frame rate, a hidden tab and the viewer's time zone can't change a result.
import { type AdvanceOptions, huntLimits } from "#engine/hunt/bingo_book.js";
import type { HuntSession } from "../../session.ts";
import { SPEEDS } from "../../state.ts";

/** A longer gap between frames means that the widget was hidden; the clock stood still meanwhile. */
const MAX_GAP_MS = 1500;
/** Nobody can follow more changes of map than this, and they would flash. */
const REDRAW_GAP_MS = 500;
/** On a slow device the gap grows to this many times what a redraw took. */
const REDRAW_REST = 14;
const TICK_GAP_MS = 90;

export class Clock {
  readonly #session: HuntSession;
  readonly #onTick: () => void;
  /** Identifies the present run, so that a frame left over from an earlier one does nothing. */
  #run: object | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `onTick` shows the time between full redraws. */
  constructor(session: HuntSession, onTick: () => void) {
    this.#session = session;
    this.#onTick = onTick;
  }

  get isRunning(): boolean {
    return this.#run !== undefined;
  }

  play(): void {
    const session = this.#session;
    const { host } = session;
    const run = {};
    this.#run = run;
    // So that undo comes back to where the clock was started.
    session.changes.make(() => {});
    let [last, ticked, drawn, redrawGap, owed] = [performance.now(), 0, 0, REDRAW_GAP_MS, 0];
    let drawnState = session.state;
    const frame = (time: number): void => {
      if (this.#run !== run) return;
      const speed = SPEEDS[session.pace.speed] ?? 1;
      if (time - last < MAX_GAP_MS) owed += (Math.max(0, time - last) / 1000) * speed;
      if (last === drawn)
        redrawGap = Math.max(REDRAW_GAP_MS, Math.min(MAX_GAP_MS, (time - last) * REDRAW_REST));
      last = time;
      if (owed >= 1 && time - ticked >= TICK_GAP_MS) {
        ticked = time;
        this.#tick(Math.floor(owed));
        owed %= 1;
        if (time - drawn >= redrawGap || (speed <= 60 && session.state !== drawnState)) {
          [drawn, drawnState] = [time, session.state];
          session.changes.amend();
        }
      }
      if (speed < 1) this.#timer = setTimeout(() => host.nextFrame(frame), 500);
      else host.nextFrame(frame);
    };
    host.nextFrame(frame);
  }

  pause(): void {
    if (this.#run) this.#session.changes.amend();
    this.destroy();
  }

  toNextAttempt(): void {
    const { hunt } = this.#session;
    this.#session.changes.make(() => this.#advance(hunt.nextAttempt - hunt.now, false));
  }

  /** Nothing spawns while a Nukenin lives, so one that would never die is defeated first. */
  toNextSpawn(): void {
    const session = this.#session;
    this.pause();
    session.changes.make(() => {
      if (!session.pace.auto && session.hunt.nukenin) this.#slay();
      this.#advance(huntLimits().advanceMinutes, true);
    });
  }

  defeat(): void {
    this.#session.changes.make(() => this.#slay());
  }

  destroy(): void {
    this.#run = undefined;
    clearTimeout(this.#timer);
  }

  #tick(minutes: number): void {
    const session = this.#session;
    try {
      const spawned = this.#advance(minutes, !session.pace.auto);
      if (spawned && !session.pace.auto) this.pause();
      this.#onTick();
    } catch (error) {
      this.pause();
      session.host.fail(error);
    }
  }

  #slay(): void {
    const session = this.#session;
    const { killer, solo, hunt } = session.state;
    session.record([
      session.hunt.defeat({ killer, death: hunt.death, ...(!solo && { party: session.outcome.party }) }),
    ]);
  }

  /** Returns whether a Nukenin spawned. */
  #advance(minutes: number, stopAtSpawn: boolean): boolean {
    const session = this.#session;
    const { auto, killMinutes } = session.pace;
    const { killer, solo, formation, hunt } = session.state;
    const autoDefeat: AdvanceOptions["autoDefeat"] = {
      killMinutes,
      killer,
      death: hunt.death,
      ...(!solo && { formation }),
    };
    const events = session.maps.atlas.mending(() =>
      session.hunt.advance(minutes, { stopAtSpawn, ...(auto && { autoDefeat }) }),
    );
    session.record(events);
    return events.some(({ kind }) => kind === "spawn");
  }
}
