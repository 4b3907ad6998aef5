// Runs the hunt's clock. Real time decides only how many whole minutes to ask the engine for, so
// frame rate, a hidden tab and the viewer's time zone can't change a result.

import { huntLimits } from "#engine/hunt/bingo_book.js";
import type { StepName, StepOptions } from "../../../../kit/history.ts";
import { checkFields } from "../../../../kit/refused-field.ts";
import type { HuntSession } from "../../model/session.ts";
import { partyOf, SPEEDS } from "../../model/state.ts";
import { STEPS } from "../../model/steps.ts";

/** A longer gap between frames means that the widget was hidden; the clock stood still meanwhile. */
const MAX_GAP_MS = 1500;
/** Nobody can follow more changes of map than this, and they would flash. */
const REDRAW_GAP_MS = 500;
/** On a slow device the gap grows to this many times what a redraw took. */
const REDRAW_REST = 14;
const TICK_GAP_MS = 90;
/** At a watching pace the night, when nothing can happen, passes at this many minutes a second. */
const NIGHT_SPEED = 240;

export class Clock {
  readonly #session: HuntSession;
  readonly #onTick: () => void;
  /** The present run, which any other change or an undo ends. A frame left over from another does nothing. */
  #run: { revision: number } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `onTick` shows the time between full redraws. */
  constructor(session: HuntSession, onTick: () => void) {
    this.#session = session;
    this.#onTick = onTick;
  }

  get isRunning(): boolean {
    return this.#run?.revision === this.#session.history.revision;
  }

  /** Too fast to follow each Nukenin. */
  get isFast(): boolean {
    return (SPEEDS[this.#session.pace.speed] ?? 1) > 60;
  }

  play(): void {
    const session = this.#session;
    const { host } = session;
    this.#change(STEPS.clockRan, () => {}, { goesOn: true });
    const run = { revision: session.history.revision };
    this.#run = run;
    let [last, ticked, drawn, redrawGap, owed] = [performance.now(), 0, 0, REDRAW_GAP_MS, 0];
    let drawnState = session.state;
    const frame = (time: number): void => {
      if (this.#run !== run || !this.isRunning) return;
      const speed = this.#speed;
      if (time - last < MAX_GAP_MS) owed += (Math.max(0, time - last) / 1000) * speed;
      if (last === drawn)
        redrawGap = Math.max(REDRAW_GAP_MS, Math.min(MAX_GAP_MS, (time - last) * REDRAW_REST));
      last = time;
      if (owed >= 1 && time - ticked >= TICK_GAP_MS) {
        ticked = time;
        this.#tick(Math.floor(owed));
        owed %= 1;
        if (time - drawn >= redrawGap || (!this.isFast && session.state !== drawnState)) {
          [drawn, drawnState] = [time, session.state];
          host.changed();
        }
      }
      if (speed < 1) this.#timer = setTimeout(() => host.nextFrame(frame), 500);
      else host.nextFrame(frame);
    };
    host.nextFrame(frame);
  }

  pause(): void {
    if (this.isRunning) this.#session.host.changed();
    this.destroy();
  }

  /** Stops without telling the widget, which may already hold another scenario. */
  destroy(): void {
    this.#run = undefined;
    clearTimeout(this.#timer);
  }

  /** Only waits: a living Nukenin blocks the attempt. */
  toNextAttempt(): void {
    const session = this.#session;
    const { hunt } = session;
    this.#change(STEPS.waited, () => session.record(hunt.advance(hunt.nextAttempt - hunt.now)));
  }

  toNextSpawn(): void {
    this.#change(STEPS.nextSpawn, () => this.#advance(huntLimits().advanceMinutes, true));
  }

  defeat(): void {
    const session = this.#session;
    const { killer, solo, hunt } = session.state;
    const kill = { killer, death: hunt.death, ...(!solo && { party: session.outcome.party }) };
    this.runThrough(() => this.#change(STEPS.defeated, () => session.record([session.hunt.defeat(kill)])));
  }

  /** Makes a step without stopping a running clock. What runs after it is a step of its own. */
  runThrough(makeStep: () => void): void {
    const { history } = this.#session;
    const run = this.isRunning ? this.#run : undefined;
    makeStep();
    if (!run || this.isRunning) return;
    history.make(STEPS.clockRan, () => {}, { goesOn: true });
    run.revision = history.revision;
  }

  get #speed(): number {
    const { pace, hunt } = this.#session;
    const speed = SPEEDS[pace.speed] ?? 1;
    const isNight = speed >= 1 && hunt.nextAttempt - hunt.now > 90 && !hunt.nukenin;
    return isNight ? Math.max(speed, NIGHT_SPEED) : speed;
  }

  #change(name: StepName, action: () => void, options?: StepOptions): void {
    checkFields(this.#session.host, ".workspace, .pace");
    this.#session.history.make(name, action, options);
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

  /** The party defeats each Nukenin in its own time. Returns whether one spawned. */
  #advance(minutes: number, stopAtSpawn: boolean): boolean {
    const session = this.#session;
    const { hunt, state, pace } = session;
    const end = hunt.now + minutes;
    const run = (where: "hunt" | "formation", stop: boolean): boolean => {
      const { killer, solo, anchor, hunt: target } = state;
      const formation = { party: partyOf(state, where), anchor: where === "hunt" ? target.death : anchor };
      const autoDefeat = {
        killMinutes: pace.killMinutes,
        killer,
        ...(where === "hunt" && { death: target.death }),
        ...(!solo && { formation }),
      };
      const events = hunt.advance(end - hunt.now, { stopAtSpawn: stop, autoDefeat });
      session.record(events);
      return events.some(({ kind }) => kind === "spawn");
    };
    if (!hunt.nukenin) return run("formation", stopAtSpawn);
    // The living one pays the party as it stands on screen. Later ones find it in its formation.
    const spawned = run("hunt", true);
    if (spawned && !stopAtSpawn) run("formation", false);
    return spawned;
  }
}
