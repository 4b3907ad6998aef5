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
import { History } from "../../kit/history.ts";
import type { Host } from "../../kit/host.ts";
import type { Options } from "../../shell/contract.ts";
import { runToSpawn } from "./fresh.ts";
import { afterEvents } from "./ledger.ts";
import { pack, type Unpacked } from "./snapshot.ts";
import type { HuntState, Stage } from "./state.ts";
import type { MapLibrary } from "./terrain/library.ts";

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
  readonly history = new History<Moment>();
  hunt: Hunt;
  state: HuntState;
  /** A new object whenever the rules change. */
  facts: RulesFacts;
  /** Whose target the party is shown around. */
  stage: Stage = "hunt";
  #outcome: { inputs: unknown[]; value: Outcome } | undefined;

  constructor(host: Host, options: Options, maps: MapLibrary, { save, state, viewState }: Unpacked) {
    this.host = host;
    this.options = options;
    this.maps = maps;
    this.viewState = viewState;
    this.state = state;
    this.hunt = Hunt.restore(save);
    this.hunt.setAtlas(maps.atlas);
    this.facts = describeRules(this.hunt.rules);
  }

  get outcome(): Outcome {
    const { formation, solo, killer, [this.stage]: target } = this.state;
    const inputs = [formation, solo, killer, target, this.facts, this.maps.revision];
    if (!this.#outcome?.inputs.every((input, index) => input === inputs[index])) {
      const party =
        formation.anchor === target.death ? formation.party : this.maps.atlas.travel(formation, target.death);
      const split = explainSplit({ ...target, killer, rules: this.facts.changes, ...(!solo && { party }) });
      this.#outcome = { inputs, value: { ...split, party } };
    }
    return (this.#outcome as { value: Outcome }).value;
  }

  /** One undoable step. If `action` throws, nothing is kept of it. */
  act(action: () => void, gesture?: string): void {
    const before = { save: this.hunt.save(), state: this.state };
    try {
      action();
    } catch (error) {
      this.#return(before);
      throw error;
    }
    this.history.record(before, gesture);
    this.host.changed();
  }

  /** Changes a setting that undo need not stop at. */
  set(change: Partial<HuntState>): void {
    this.state = { ...this.state, ...change };
    this.host.changed();
  }

  record(events: HuntEvent[]): void {
    this.state = afterEvents(this.state, events);
    const announcement = events.findLast((event) => "announcement" in event)?.announcement;
    if (announcement) this.host.announce(announcement, "pt-BR");
  }

  setRules(rules: RulesPatch): void {
    this.act(() => {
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
    this.act(() => {
      this.#replace(new Hunt({ ...start, rules: this.facts.changes }));
      this.state = runToSpawn(this.hunt, this.maps.atlas, { ...this.state, log: [], totals: [] });
    });
  }

  travel(direction: "undo" | "redo"): void {
    const moment = this.history[direction]({ save: this.hunt.save(), state: this.state });
    if (!moment) return;
    this.#return(moment);
    this.host.changed();
  }

  snapshot(purpose: "link" | "file"): unknown {
    // The cells themselves go out, so that every terrain shows the same payout.
    const formation = { party: this.outcome.party, anchor: this.state[this.stage].death };
    return pack(
      { save: this.hunt.save(), state: { ...this.state, formation }, viewState: this.viewState },
      this.stage,
      purpose === "file",
    );
  }

  destroy(): void {
    this.hunt.free();
    this.maps.destroy();
  }

  #return({ save, state }: Moment): void {
    this.state = state;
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
