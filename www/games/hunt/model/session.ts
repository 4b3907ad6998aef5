// The scenario that the hunt's views share, and every change to it.
import {
  describeRules,
  type ExplainedSplit,
  explainSplit,
  Hunt,
  type HuntEvent,
  type Party,
  type Rules,
  type RulesFacts,
  type RulesPatch,
} from "#engine/hunt/bingo_book.js";
import { Changes } from "../../../kit/changes.ts";
import type { Host } from "../../../kit/host.ts";
import { Memo } from "../../../kit/memo.ts";
import type { Options } from "../../../shell/contract.ts";
import type { World } from "./formation.ts";
import { runToSpawn } from "./fresh.ts";
import { afterEvents } from "./ledger.ts";
import type { MapLibrary } from "./maps/library.ts";
import { pack, type Unpacked } from "./snapshot/pack.ts";
import { type HuntState, NO_RECORDS, type Pace, partyOf, type Stage, withSplitOf } from "./state.ts";

type Moment = Pick<Unpacked, "save" | "state">;

/** The party around a target, and what the kill would pay. */
export interface Outcome extends ExplainedSplit {
  party: Party;
}

export class HuntSession {
  readonly host: Host;
  readonly options: Options;
  readonly maps: MapLibrary;
  /** Plain JSON that a view wants in links and storage, under its own name. Unchecked. */
  readonly viewState: Record<string, unknown>;
  readonly changes: Changes<Moment>;
  hunt: Hunt;
  state: HuntState;
  /** How the clock runs. Undo leaves it alone. */
  pace: Pace;
  /** A new object whenever the rules change. */
  facts: RulesFacts;
  readonly #outcome = new Memo<Outcome>();

  constructor(host: Host, options: Options, maps: MapLibrary, { save, state, pace, viewState }: Unpacked) {
    this.host = host;
    this.options = options;
    this.maps = maps;
    this.viewState = viewState;
    this.state = state;
    this.pace = pace;
    this.changes = new Changes(host, {
      capture: () => ({ save: this.hunt.save(), state: this.state }),
      restore: (moment, part) => this.#restore(moment, part),
    });
    this.hunt = Hunt.restore(save);
    this.hunt.setAtlas(maps.atlas);
    this.facts = describeRules(this.hunt.rules);
  }

  get world(): World {
    return { atlas: this.maps.atlas, facts: this.facts };
  }

  /** The view, of the two that show the party, that was opened last. */
  get stage(): Stage {
    return this.changes.part === "split" ? "split" : "hunt";
  }

  set stage(stage: Stage) {
    this.changes.part = stage;
  }

  get outcome(): Outcome {
    const { state, stage, facts } = this;
    const { members, partyName, solo, killer, [stage]: target } = state;
    return this.#outcome.get([members, partyName, solo, killer, target, stage, facts], () => {
      const party = partyOf(state, stage);
      return { ...explainSplit({ ...target, killer, rules: facts.changes, ...(!solo && { party }) }), party };
    });
  }

  /** One undoable step. With a `stage`, it changes nothing that the other view shows. */
  keep(state: HuntState, stage?: Stage, gesture?: string): void {
    const change = (): void => {
      this.state = state;
    };
    this.changes.make(change, gesture, stage);
  }

  /** One undoable step of the simulated hunt, which leaves the `split` view alone. */
  changeHunt(action: () => void): void {
    this.changes.make(action, undefined, "hunt");
  }

  /** The speed only says how the player watches, so it alone does not count as an edit. */
  setPace(change: Partial<Pace>): void {
    this.pace = { ...this.pace, ...change };
    if ("speed" in change) this.host.update();
    else this.changes.amend();
  }

  record(events: HuntEvent[]): void {
    this.state = afterEvents(this.world, this.state, events);
    const announcement = events.findLast((event) => "announcement" in event)?.announcement;
    if (announcement) this.host.announce(announcement, "pt-BR");
  }

  setRules(rules: RulesPatch): void {
    this.changes.make(() => {
      this.hunt.setRules(rules);
      this.facts = describeRules(rules);
    });
  }

  editRules(edit: (rules: Rules) => void): void {
    const rules = structuredClone(this.facts.rules);
    edit(rules);
    this.setRules(rules);
  }

  /** A new hunt under the same rules, with the same party. */
  restart(start: { seed?: number; pity?: number }): void {
    this.changeHunt(() => {
      this.#replace(new Hunt({ ...start, rules: this.facts.changes }));
      this.state = runToSpawn(this.hunt, this.world, { ...this.state, ...NO_RECORDS });
    });
  }

  snapshot(purpose: "link" | "file"): unknown {
    const { state, pace, viewState } = this;
    return pack({ save: this.hunt.save(), state, pace, viewState }, purpose === "file", this.maps.atlas);
  }

  destroy(): void {
    this.hunt.free();
    this.maps.destroy();
  }

  #restore({ save, state }: Moment, part: string | undefined): void {
    if (part === "split") this.state = withSplitOf(this.state, state);
    else this.state = part === "hunt" ? withSplitOf(state, this.state) : state;
    if (part === "split" || save === this.hunt.save()) return;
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
