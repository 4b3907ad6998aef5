// Runs the hunt's clock. Real time decides only how many whole minutes to ask the engine for, so
// frame rate, a hidden tab and the viewer's time zone can't change a result.

import { huntLimits } from "#engine/hunt/bingo_book.js";
import type { StepName, StepOptions } from "../../../../kit/history.ts";
import { checkFields } from "../../../../kit/refused-field.ts";
import type { HuntSession } from "../../model/session.ts";
import { type LogEntry, partyOf, SPEEDS } from "../../model/state.ts";
import { STEPS } from "../../model/steps.ts";

/** A longer gap between frames means that the widget was hidden; the clock stood still meanwhile. */
const MAX_GAP_MS = 1500;
/** Between ticks only the face changes. A fast clock does nothing between redraws, to leave frames to the page. */
const TICK_GAP_MS = 90;
const REDRAW_GAP_MS = 500;
/** In minutes a second: the most at which each event can be followed, and at which each map can be drawn. */
const FOLLOWED_SPEED = 10;
const DRAWN_SPEED = 60;
/** The night, when nothing can happen, passes at this speed, until this many minutes before the next attempt. */
const NIGHT_SPEED = 240;
const DAWN_MINUTES = 10;
/** How long the clock waits on each event, so that it can be read and the map can show it. */
const HOLD_MS = { spawn: 1800, S: 3200, defeat: 1800, miss: 1200, blocked: 1200 };

const holdFor = ({ kind, rank }: LogEntry): number => HOLD_MS[kind === "spawn" && rank === "S" ? rank : kind];

export class Clock {
  readonly #session: HuntSession;
  readonly #onTick: () => void;
  /** The present run, which any other change or an undo ends. A frame left over from another does nothing. */
  #run: { revision: number } | undefined;
  #isHurrying = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `onTick` shows the time between full redraws. */
  constructor(session: HuntSession, onTick: () => void) {
    this.#session = session;
    this.#onTick = onTick;
  }

  get isRunning(): boolean {
    return this.#run?.revision === this.#session.history.revision;
  }

  /** The chosen speed is too fast to draw each Nukenin. */
  get isFast(): boolean {
    return this.#chosenSpeed > DRAWN_SPEED;
  }

  /** Paused, or slow enough to show each event. */
  get canBeFollowed(): boolean {
    return !this.isRunning || this.#chosenSpeed <= FOLLOWED_SPEED;
  }

  /** It is passing through the night. */
  get isHurrying(): boolean {
    return this.isRunning && this.#isHurrying;
  }

  /** The minutes to hurry through: those after the day's last attempt and its Nukenin's hour. */
  get #nightLeft(): number {
    const { hunt, facts } = this.#session;
    const { now, nextAttempt } = hunt;
    const isBeforeFirst = Math.floor(nextAttempt / 60) % 24 === facts.rules.schedule.firstHour;
    if (!isBeforeFirst || facts.attemptsADay === 24 || this.#chosenSpeed < 1) return 0;
    const isHunting = now - (hunt.nukenin?.since ?? -Infinity) < 60;
    return isHunting ? 0 : Math.max(0, nextAttempt - DAWN_MINUTES - now);
  }

  play(): void {
    const session = this.#session;
    const { host } = session;
    this.#change(STEPS.clockRan, () => {}, { goesOn: true });
    const run = { revision: session.history.revision };
    this.#run = run;
    let [last, ticked, drawn, owed, heldUntil] = [performance.now(), 0, 0, 0, 0];
    let [drawnState, seen] = [session.state, session.news];
    const frame = (time: number): void => {
      if (this.#run !== run || !this.isRunning) return;
      const chosen = this.#chosenSpeed;
      // Real time stays real.
      const lingers = chosen >= 1 && this.canBeFollowed;
      if (session.news && session.news !== seen) heldUntil = time + holdFor(session.news);
      seen = session.news;
      const night = chosen < NIGHT_SPEED ? this.#nightLeft : 0;
      const seconds = time - last < MAX_GAP_MS ? Math.max(0, time - last) / 1000 : 0;
      const isHeld = lingers && time < heldUntil;
      this.#isHurrying = night > 0 && !isHeld;
      if (isHeld) owed = 0;
      else owed = night > 0 ? Math.min(night, owed + seconds * NIGHT_SPEED) : owed + seconds * chosen;
      last = time;
      if (owed >= 1 && time - ticked >= (this.isFast ? REDRAW_GAP_MS : TICK_GAP_MS)) {
        ticked = time;
        this.#tick(Math.floor(owed));
        owed %= 1;
        if (time - drawn >= REDRAW_GAP_MS || session.state !== drawnState) {
          [drawn, drawnState] = [time, session.state];
          host.changed();
        }
      }
      if (chosen < 1) this.#timer = setTimeout(() => host.nextFrame(frame), 500);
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

  get #chosenSpeed(): number {
    return SPEEDS[this.#session.pace.speed] ?? 1;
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
