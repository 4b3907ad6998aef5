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
import { Changes } from "../../kit/changes.ts";
import type { Host } from "../../kit/host.ts";
import { Memo } from "../../kit/memo.ts";
import type { Options } from "../../shell/contract.ts";
import { runToSpawn } from "./fresh.ts";
import { afterEvents } from "./ledger.ts";
import { pack, type Unpacked } from "./snapshot.ts";
import type { HuntState, Pace, Stage } from "./state.ts";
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
  readonly changes: Changes<Moment>;
  hunt: Hunt;
  state: HuntState;
  /** How the clock runs. Undo leaves it alone. */
  pace: Pace;
  /** A new object whenever the rules change. */
  facts: RulesFacts;
  /** Whose target the party is shown around. */
  stage: Stage = "hunt";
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
      restore: (moment) => this.#restore(moment),
    });
    this.hunt = Hunt.restore(save);
    this.hunt.setAtlas(maps.atlas);
    this.facts = describeRules(this.hunt.rules);
  }

  get outcome(): Outcome {
    const { formation, solo, killer, [this.stage]: target } = this.state;
    const inputs = [formation, solo, killer, target, this.facts, this.maps.revision];
    return this.#outcome.get(inputs, () => {
      const party =
        formation.anchor === target.death ? formation.party : this.maps.atlas.travel(formation, target.death);
      const split = explainSplit({ ...target, killer, rules: this.facts.changes, ...(!solo && { party }) });
      return { ...split, party };
    });
  }

  /** The speed only says how the player watches, so it alone does not count as an edit. */
  setPace(change: Partial<Pace>): void {
    this.pace = { ...this.pace, ...change };
    if ("speed" in change) this.host.update();
    else this.changes.amend();
  }

  record(events: HuntEvent[]): void {
    this.state = afterEvents(this.state, events);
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
    this.changes.make(() => {
      this.#replace(new Hunt({ ...start, rules: this.facts.changes }));
      this.state = runToSpawn(this.hunt, this.maps.atlas, { ...this.state, log: [], totals: [] });
    });
  }

  snapshot(purpose: "link" | "file"): unknown {
    // The cells themselves go out, so that every terrain shows the same payout.
    const formation = { party: this.outcome.party, anchor: this.state[this.stage].death };
    return pack(
      {
        save: this.hunt.save(),
        state: { ...this.state, formation },
        pace: this.pace,
        viewState: this.viewState,
      },
      this.stage,
      purpose === "file",
    );
  }

  destroy(): void {
    this.hunt.free();
    this.maps.destroy();
  }

  #restore({ save, state }: Moment): void {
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
