// The view's inputs, and the engine's answers to them, each worked out once.

import {
  attemptAfter,
  compareParties,
  compareReadings,
  type Evidence,
  type Forecast,
  forecastS,
  type PartyPlan,
  type PerRank,
  type Plan,
  type PlanQuery,
  planEarnings,
  type ReadingOdds,
  type RulesFacts,
  type RulesPatch,
  weighReadings,
} from "#engine/hunt/bingo_book.js";
import { isSame } from "../../../../kit/history.ts";
import type { Host } from "../../../../kit/host.ts";
import { Memo } from "../../../../kit/memo.ts";
import { Diary } from "../../features/diary/diary.ts";
import type { Settings, Tally } from "../../features/diary/stored.ts";
import type { HuntSession, ViewInputs } from "../../model/session.ts";
import { RANKS } from "../../model/state.ts";
import { STEPS } from "../../model/steps.ts";
import { DEFAULTS, type Inputs, oddsInputs } from "./inputs.ts";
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
  readonly diary: Diary;
  /** The real time of this redraw, so that all cards agree on it. */
  instant = 0;
  /** The same on the server's clock. */
  now = 0;
  /** The cards and tables that are unfolded. */
  readonly unfolded = new Set<string>();
  readonly #given: ViewInputs<Partial<Inputs>>;
  readonly #inputs = new Memo<Inputs>();
  readonly #parties = new Memo<PartyPlan[]>();
  readonly #readings = new Memo<ReadingOdds[]>();
  readonly #forecast = new Memo<Forecast | Error>();
  readonly #plan = new Memo<Plan>();
  readonly #evidence = new Memo<Evidence>();
  readonly #nextAttempt = new Memo<number>();

  constructor(session: HuntSession) {
    this.session = session;
    this.host = session.host;
    this.diary = new Diary(this.host);
    this.#given = session.inputs(oddsInputs(this.diary.stored.cameOver));
  }

  get inputs(): Inputs {
    const { diary } = this;
    return this.#inputs.get([this.#given.value, diary.stored], () => ({
      ...DEFAULTS,
      ...diary.settings,
      ...this.#given.value,
      ...(this.isFromDiary && { zone: diary.settings.zone, killMinutes: diary.settings.killMinutes }),
    }));
  }

  readClock(): void {
    this.instant = Date.now();
    this.now = this.diary.timeAt(this.instant, this.inputs.zone);
  }

  set(change: Partial<Inputs>): void {
    this.#given.set(STEPS.oddsInputs, change);
  }

  /** A setting that the diary's forecast rests on is the diary's to keep. */
  assume(change: Partial<Omit<Settings, "rules">>): void {
    if (this.isFromDiary) this.diary.configure(change);
    else this.set(change);
  }

  /** Whether the scenario says where the forecast starts, in place of the diary. */
  get isSupposed(): boolean {
    const { pity, lastS } = this.#given.value;
    return (pity ?? lastS) !== undefined;
  }

  /** Whether the forecast is of the real server, and so must be the one that Hoje gives. */
  get isFromDiary(): boolean {
    return !this.isSupposed && this.diary.sightings.length > 0;
  }

  /** The rules behind the forecast and the next attempt. */
  get forecastFacts(): RulesFacts {
    return this.isFromDiary ? this.diary.facts : this.session.facts;
  }

  /** Whether the scenario tries out other rules than the forecast's. */
  get isApart(): boolean {
    return !isSame(this.forecastFacts.changes, this.session.facts.changes);
  }

  get text(): OddsTexts {
    return ODDS_TEXTS[this.host.lang];
  }

  get setting(): Setting {
    return { killMinutes: this.inputs.killMinutes, rules: this.session.facts.changes };
  }

  /** Rules with a shorter pity leave the counter full. */
  get pity(): number {
    return Math.min(this.inputs.pity ?? 0, this.session.facts.rules.pity.after);
  }

  get start(): number {
    return this.inputs.from ?? this.now;
  }

  get nextAttempt(): number {
    const rules = this.forecastFacts.changes;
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
    if (this.isFromDiary) return this.diary.report(this.now).forecast;
    if (!this.isSupposed) return this.diary.report(this.now, { ...this.inputs, ...this.setting }).forecast;
    // Nothing changes until the next attempt, so the minutes before it can share one answer.
    const isSteady = from === undefined && (lastS ?? 0) <= this.now;
    const query = {
      ...this.setting,
      now: isSteady ? this.nextAttempt - 1 : this.start,
      ...(lastS === undefined ? { pity: this.pity } : { lastS }),
    };
    return this.#forecast.get([lastS, ...Object.values(query)], () => tryForecast(query));
  }

  get #planQuery(): PlanQuery {
    const { partySize, place, firstHour, endHour, winRates, targetCertificates, targetZeny } = this.inputs;
    const length = (endHour - firstHour + 24) % 24 || 24;
    const hours = Array.from({ length }, (_, hour) => (firstHour + hour) % 24);
    const habits = { partySize, hours, winPercent: winRates, ...(place > 0 && { place }) };
    return { ...this.setting, ...habits, targetCertificates, targetZeny };
  }

  get plan(): Plan {
    return this.#plan.get([this.inputs, this.setting.rules], () => planEarnings(this.#planQuery));
  }

  get parties(): PartyPlan[] {
    return this.#parties.get([this.inputs, this.setting.rules], () => compareParties(this.#planQuery));
  }

  /** The scenario's own counts if it has any, and otherwise the diary's. */
  get tally(): Tally & { isSupposed: boolean; unsure: number; countsMisses: boolean } {
    const { diary, inputs } = this;
    if (inputs.seen || inputs.misses) {
      const { seen: spawns = { C: 0, B: 0, A: 0, S: 0 }, misses = 0, countsMisses } = inputs;
      return { spawns, misses, countsMisses, unsure: 0, isSupposed: true };
    }
    const { tally } = diary.report(
      this.now,
      this.isFromDiary ? diary.settings : { ...inputs, ...this.setting },
    );
    const { undated } = diary.stored;
    const spawns = { ...tally.spawns };
    for (const rank of RANKS) spawns[rank] += undated?.spawns[rank] ?? 0;
    const misses = tally.misses + (undated?.misses ?? 0);
    return {
      spawns,
      misses,
      countsMisses: diary.settings.countsMisses,
      unsure: tally.unsure,
      isSupposed: false,
    };
  }

  get evidence(): Evidence {
    const { spawns, misses, countsMisses, isSupposed } = this.tally;
    const { changes } = isSupposed ? this.session.facts : this.diary.facts;
    const query = { spawns, rules: changes, ...(countsMisses && { misses }) };
    return this.#evidence.get([JSON.stringify(query)], () => weighReadings(query));
  }
}
