// The scenario that the hunt's views share, and every change to it.

import {
  describeRules,
  type ExplainedSplit,
  explainSplit,
  Hunt,
  type HuntEvent,
  type KillInput,
  type Party,
  type Rules,
  type RulesFacts,
  type RulesPatch,
} from "#engine/hunt/bingo_book.js";
import { History, isSame, type StepName, type StepOptions } from "../../../kit/history.ts";
import type { Host } from "../../../kit/host.ts";
import { Memo } from "../../../kit/memo.ts";
import type { Options } from "../../../shell/contract.ts";
import type { World } from "./formation.ts";
import { runToSpawn } from "./fresh.ts";
import { afterEvents } from "./ledger.ts";
import type { MapLibrary } from "./maps/library.ts";
import type { MapsPlace } from "./places.ts";
import { type PackedInputs, pack, type Unpacked } from "./snapshot/pack.ts";
import { type HuntState, type LogEntry, NO_RECORDS, type Pace, partyOf, type Stage } from "./state.ts";
import { STEPS } from "./steps.ts";

/** The speed only says how the player watches, so it is no part of the work. */
type Moment = Pick<Unpacked, "save" | "state" | "inputs"> & { pace: Omit<Pace, "speed"> };

/** How a view's inputs are kept in links and storage. */
export interface InputsKind<T> {
  /** Snapshots file them under this, so it never changes. */
  name: string;
  /** Gives the defaults for `undefined`. Throws if `saved` is unsound. */
  read(saved: unknown): T;
  pack(value: T): unknown;
  /** Unsound inputs stay in the scenario until the first edit. Otherwise they go once reported. */
  keepsUnsound?: boolean;
}

export interface ViewInputs<T> {
  /** The same object until it changes. */
  readonly value: T;
  /** One step. */
  set(name: StepName, change: Partial<T>): void;
}

/** The party around a target, and what the kill would pay. */
export interface Outcome extends ExplainedSplit {
  party: Party;
}

function killOn(stage: Stage, state: HuntState, facts: RulesFacts): KillInput {
  const { killer, solo, [stage]: target } = state;
  return { ...target, killer, rules: facts.changes, ...(!solo && { party: partyOf(state, stage) }) };
}

/** All that the hunt's table and map show of a kill. */
function sceneOf(state: HuntState, { rules }: RulesFacts): unknown {
  const { killer, solo, hunt } = state;
  const { certificates, zeny } = rules.ranks[hunt.rank];
  return [killer, solo, hunt, partyOf(state, "hunt").members, certificates, zeny, rules.share];
}

export class HuntSession {
  readonly host: Host;
  readonly options: Options;
  readonly maps: MapLibrary;
  readonly history: History<Moment>;
  hunt: Hunt;
  state: HuntState;
  pace: Pace;
  /** The view, of the two that show the party, that was opened last. */
  stage: Stage = "hunt";
  /** Where the reader last was in Mapas. */
  openMap: MapsPlace | undefined;
  /** A new object whenever the rules change. */
  facts: RulesFacts;
  /** The latest event, if it has just happened: undo and opening a scenario bring none. */
  news: LogEntry | undefined;
  #inputs: PackedInputs;
  readonly #outcome = new Memo<Outcome>();

  constructor(
    host: Host,
    options: Options,
    maps: MapLibrary,
    { save, state, pace, inputs, openMap }: Unpacked,
  ) {
    this.host = host;
    this.options = options;
    this.maps = maps;
    this.#inputs = inputs;
    this.openMap = openMap;
    this.state = state;
    this.pace = pace;
    this.history = new History(host, {
      capture: () => this.#capture(),
      restore: (moment) => this.#restore(moment),
    });
    this.hunt = Hunt.restore(save);
    this.hunt.setAtlas(maps.atlas);
    this.facts = describeRules(this.hunt.rules);
  }

  get world(): World {
    return { atlas: this.maps.atlas, facts: this.facts };
  }

  get outcome(): Outcome {
    const { state, stage, facts } = this;
    const { members, partyName, solo, killer, [stage]: target } = state;
    return this.#outcome.get([members, partyName, solo, killer, target, stage, facts], () => ({
      ...explainSplit(killOn(stage, state, facts)),
      party: partyOf(state, stage),
    }));
  }

  /** One step, to this state. */
  keep(name: StepName, state: HuntState, options?: StepOptions): void {
    this.history.make(name, () => this.#become(state, this.facts), options);
  }

  /** Call once, as the view opens. Unsound inputs are reported, and the defaults stand in for them. */
  inputs<T>(kind: InputsKind<T>): ViewInputs<T> {
    const memo = new Memo<T>();
    const read = (): T => {
      try {
        return kind.read(this.#inputs[kind.name]);
      } catch (error) {
        if (!kind.keepsUnsound) this.#inputs = { ...this.#inputs, [kind.name]: undefined };
        this.host.fail(error);
        return kind.read(undefined);
      }
    };
    const value = (): T => memo.get([this.#inputs[kind.name]], read);
    value();
    return {
      get value() {
        return value();
      },
      set: (name, change) =>
        this.history.make(name, () => {
          const packed = kind.pack({ ...value(), ...change });
          // What could not be opened again is refused now.
          kind.read(packed);
          this.#inputs = { ...this.#inputs, [kind.name]: packed };
        }),
    };
  }

  setSpeed(speed: number): void {
    this.pace = { ...this.pace, speed };
    this.host.update();
  }

  setPace(change: Partial<Moment["pace"]>): void {
    this.history.make(STEPS.pace, () => {
      this.pace = { ...this.pace, ...change };
    });
  }

  record(events: HuntEvent[]): void {
    this.state = afterEvents(this.world, this.state, events);
    if (events.length > 0) this.news = this.state.log[0];
    const announcement = events.findLast((event) => "announcement" in event)?.announcement;
    if (announcement) this.host.announce(announcement, "pt-BR");
  }

  setRules(rules: RulesPatch, name = STEPS.rules, options?: StepOptions): void {
    const change = (): void => {
      this.hunt.setRules(rules);
      this.#become(this.state, describeRules(rules));
    };
    this.history.make(name, change, options);
  }

  editRules(edit: (rules: Rules) => void): void {
    const rules = structuredClone(this.facts.rules);
    edit(rules);
    this.setRules(rules);
  }

  /** A new hunt under the same rules, with the same party. */
  restart(start: { seed?: number; pity?: number }): void {
    const change = (): void => {
      this.#replace(new Hunt({ ...start, rules: this.facts.changes }));
      this.state = runToSpawn(this.hunt, this.world, { ...this.state, ...NO_RECORDS });
      this.news = this.state.log[0];
    };
    this.history.make(STEPS.restarted, change, { offer: true });
  }

  snapshot(purpose: "link" | "file"): unknown {
    const { pace, openMap } = this;
    return pack({ ...this.#capture(), pace, openMap }, purpose === "file", this.maps.atlas);
  }

  destroy(): void {
    this.hunt.free();
    this.maps.destroy();
  }

  /** The first change to the scene of a kill that has happened sets down what it paid. */
  #become(state: HuntState, facts: RulesFacts): void {
    const [before, old] = [this.state, this.facts];
    [this.state, this.facts] = [state, facts];
    const { payment } = state;
    if (!payment || payment.receipt || isSame(sceneOf(before, old), sceneOf(state, facts))) return;
    const { shares } = explainSplit(killOn("hunt", before, old));
    const receipt = shares.map(({ name, certificates, zeny }) => ({ name, certificates, zeny }));
    this.state = { ...state, payment: { ...payment, receipt } };
  }

  #capture(): Moment {
    const { speed, ...pace } = this.pace;
    return { save: this.hunt.save(), state: this.state, inputs: this.#inputs, pace };
  }

  #restore({ save, state, inputs, pace }: Moment): void {
    this.state = state;
    this.news = undefined;
    this.#inputs = inputs;
    this.pace = { ...this.pace, ...pace };
    if (save === this.hunt.save()) return;
    this.#replace(Hunt.restore(save));
    const facts = describeRules(this.hunt.rules);
    if (JSON.stringify(facts.rules) !== JSON.stringify(this.facts.rules)) this.facts = facts;
  }

  #replace(hunt: Hunt): void {
    this.hunt.free();
    this.hunt = hunt;
    hunt.setAtlas(this.maps.atlas);
  }
}
