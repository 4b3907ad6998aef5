// Turns the player's wishes into the engine's actions, and paces walks and their motion.
import type {
  CastleAction,
  CastleAdvice,
  CastleCell,
  CastleCreature,
  CastleEvent,
  CastleIntent,
  CastleRun,
  CastleView,
} from "#engine/castle/bingo_book.js";

import type { CastleSession } from "../../session.ts";

const STEP_MS = 90;
/** A walk goes on through these, and stops for any other event. */
const MINOR_EVENTS: CastleEvent["kind"][] = ["found", "refilled"];

export const sameCell = (a: CastleCell, b: CastleCell | null | undefined): boolean =>
  a.x === b?.x && a.y === b.y;

interface Listener {
  /** At each frame of a step. */
  moved(): void;
  /** After each action, taken or refused. */
  acted(): void;
}

export class Driver {
  readonly #session: CastleSession;
  readonly #listener: Listener;
  #run: CastleRun | undefined;
  #before: CastleView | undefined;
  #walk: CastleAction | undefined;
  #motion = 0;
  view!: CastleView;
  /** What the main button does. */
  advice!: CastleAdvice;
  /** Newest first. */
  log: CastleEvent[] = [];
  /** What the last action brought. */
  events: CastleEvent[] = [];
  /** Why the last wish was refused. */
  refusal: unknown;
  /** How far the figures have slid to their new cells, from 0 to 1. */
  progress = 1;
  /** Changes whenever the map must be painted again. */
  version = 0;

  constructor(session: CastleSession, listener: Listener) {
    this.#session = session;
    this.#listener = listener;
  }

  /** Follows the session to a new run. Call before reading anything. */
  sync(): boolean {
    if (this.#run === this.#session.run) return false;
    this.#run = this.#session.run;
    this.stop();
    this.events = [];
    this.refusal = undefined;
    this.log = this.#run.log().reverse();
    this.aimAt(undefined);
    return true;
  }

  get target(): CastleCreature | undefined {
    return this.view.enemies.find(({ id }) => id === this.view.target);
  }

  get main(): CastleIntent {
    return this.advice.intent;
  }

  get isDoomed(): boolean {
    return this.view.doomed.some((cell) => sameCell(cell, this.view.hero.at));
  }

  get isWalking(): boolean {
    return this.#walk !== undefined;
  }

  /** Where a figure is drawn, part of the way through its step. */
  position({ id, at }: CastleCreature): CastleCell {
    const before = this.#before;
    const from = (before && [before.hero, ...before.enemies].find((each) => each.id === id)?.at) ?? at;
    const left = 1 - this.progress;
    return { x: at.x + (from.x - at.x) * left, y: at.y + (from.y - at.y) * left };
  }

  aimAt(id: number | undefined): void {
    this.view = this.#session.run.view(id);
    this.advice = this.#session.run.advice(id);
    this.version++;
    this.#session.host.update();
  }

  nextTarget(): void {
    const { enemies, target } = this.view;
    this.aimAt(enemies[(enemies.findIndex(({ id }) => id === target) + 1) % enemies.length]?.id);
  }

  /** With `keepWalking`, repeats the action until something calls for a decision. */
  act(action: CastleAction, keepWalking = false): void {
    const { host } = this.#session;
    this.sync();
    this.#walk = undefined;
    this.refusal = undefined;
    try {
      this.events = this.#session.act(action);
    } catch (error) {
      this.refusal = error;
      this.#listener.acted();
      host.update();
      return;
    }
    this.#before = this.view;
    // A far target gives way to whoever comes nearer, unless it is being fought.
    const fought = this.events.some(({ kind, id }) => kind === "attack" && id === 0);
    this.aimAt(fought ? (this.view.target ?? undefined) : undefined);
    if (this.events.length > 0) this.log = this.#session.run.log().reverse();
    if (keepWalking && this.#mayGoOn(action)) this.#walk = action;
    this.#listener.acted();
    this.#slide();
  }

  stop(): void {
    this.#motion++;
    this.#walk = undefined;
    this.progress = 1;
  }

  #mayGoOn(action: CastleAction): boolean {
    const { calm, status, hero, puzzle } = this.view;
    if (!calm || status !== "playing" || this.events.some(({ kind }) => !MINOR_EVENTS.includes(kind)))
      return false;
    if (this.main === "heal" || this.main === "rest") return false;
    if (typeof action !== "object" || !("go" in action)) return this.main === "explore";
    return !sameCell(hero.at, action.go) && !(puzzle && this.view.rows[action.go.y]?.[action.go.x] === "+");
  }

  #slide(): void {
    const { host } = this.#session;
    const motion = ++this.#motion;
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const start = performance.now();
    const frame = (): void => {
      if (motion !== this.#motion) return;
      const elapsed = (performance.now() - start) / STEP_MS;
      this.progress = isStill ? 1 : Math.min(1, elapsed);
      this.version++;
      this.#listener.moved();
      if (elapsed < 1) host.nextFrame(frame);
      else if (this.#walk && this.#session.tab === "play") this.act(this.#walk, true);
      else this.stop();
    };
    frame();
  }
}
