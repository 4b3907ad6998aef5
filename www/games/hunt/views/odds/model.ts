// The view's inputs, and the engine's answers to them, each worked out once.
import {
  attemptAfter,
  compareReadings,
  type Evidence,
  type Forecast,
  forecastS,
  type PerRank,
  type Plan,
  planEarnings,
  type ReadingOdds,
  type RulesPatch,
  weighReadings,
} from "#engine/odds/bingo_book.js";
import type { Host } from "../../../../kit/host.ts";
import { Memo } from "../../../../kit/memo.ts";
import type { HuntSession } from "../../session.ts";
import { changedInputs, DEFAULTS, type Inputs, readInputs } from "./inputs.ts";
import { wallTime } from "./server-clock.ts";
import { ODDS_TEXTS, type OddsTexts } from "./texts.ts";

export interface Setting {
  killMinutes: PerRank<number>;
  rules: RulesPatch;
}

/** Time passing or a change of rules can make a sound last S impossible, so a refusal is an answer. */
function tryForecast(query: Parameters<typeof forecastS>[0]): Forecast | Error {
  try {
    return forecastS(query);
  } catch (error) {
    return error as Error;
  }
}

export class OddsModel {
  readonly session: HuntSession;
  readonly host: Host;
  inputs = DEFAULTS;
  /** The real time of this redraw, so that all cards agree on it. */
  instant = 0;
  /** The same on the server's clock. */
  now = 0;
  /** The tables that are unfolded. */
  readonly unfolded = new Set<string>();
  readonly #readings = new Memo<ReadingOdds[]>();
  readonly #forecast = new Memo<Forecast | Error>();
  readonly #plan = new Memo<Plan>();
  readonly #evidence = new Memo<Evidence>();
  readonly #nextAttempt = new Memo<number>();

  constructor(session: HuntSession) {
    this.session = session;
    this.host = session.host;
    try {
      this.inputs = readInputs(session.viewState.odds);
    } catch (error) {
      // The rest of the scenario is sound, and a stored one must not lock the player out of this view.
      delete session.viewState.odds;
      this.host.fail(error);
    }
  }

  readClock(): void {
    this.instant = Date.now();
    this.now = wallTime(this.instant, this.inputs.zone);
  }

  set(change: Partial<Inputs>): void {
    this.inputs = { ...this.inputs, ...change };
    this.session.viewState.odds = changedInputs(this.inputs);
    this.host.changed();
  }

  get text(): OddsTexts {
    return ODDS_TEXTS[this.host.lang];
  }

  get setting(): Setting {
    return { killMinutes: this.inputs.killMinutes, rules: this.session.facts.changes };
  }

  /** Rules with a shorter pity leave the counter full. */
  get pity(): number {
    return Math.min(this.inputs.pity, this.session.facts.rules.pity.after);
  }

  get start(): number {
    return this.inputs.from ?? this.now;
  }

  get nextAttempt(): number {
    const { rules } = this.setting;
    return this.#nextAttempt.get([this.now, rules], () => attemptAfter(this.now, rules));
  }

  get readings(): ReadingOdds[] {
    return this.#readings.get(Object.values(this.setting), () => compareReadings(this.setting));
  }

  /** The long run under the reading in use. */
  get longRun(): ReadingOdds {
    return this.readings.find(({ draw }) => draw === this.session.facts.rules.draw) as ReadingOdds;
  }

  get forecast(): Forecast | Error {
    const { lastS, from } = this.inputs;
    // Nothing changes until the next attempt, so the minutes before it can share one answer.
    const isSteady = from === null && (lastS ?? 0) <= this.now;
    const query = {
      ...this.setting,
      now: isSteady ? this.nextAttempt - 1 : this.start,
      ...(lastS === null ? { pity: this.pity } : { lastS }),
    };
    return this.#forecast.get([lastS, ...Object.values(query)], () => tryForecast(query));
  }

  get plan(): Plan {
    const { partySize, place, ranks, firstHour, endHour, winPercent, targetCertificates, targetZeny } =
      this.inputs;
    const hours = Array.from(
      { length: (endHour - firstHour + 24) % 24 || 24 },
      (_, hour) => (firstHour + hour) % 24,
    );
    const habits = { partySize, ranks, hours, winPercent, ...(place > 0 && { place }) };
    return this.#plan.get([this.inputs, this.setting.rules], () =>
      planEarnings({ ...this.setting, ...habits, targetCertificates, targetZeny }),
    );
  }

  get evidence(): Evidence {
    const { seen, misses, countsMisses } = this.inputs;
    const query = { spawns: seen, rules: this.setting.rules, ...(countsMisses && { misses }) };
    return this.#evidence.get(Object.values(query), () => weighReadings(query));
  }
}
