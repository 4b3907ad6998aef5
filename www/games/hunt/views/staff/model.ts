// The proposal on the staff's screen, and what the engine says of it.

import {
  type Comparison,
  compareRules,
  defaultRules,
  type MapAudit,
  type Quantity,
  type Rules,
  type RulesFacts,
  type Solution,
} from "#engine/hunt/bingo_book.js";
import { isSame } from "../../../../kit/history.ts";
import type { Host } from "../../../../kit/host.ts";
import { Memo } from "../../../../kit/memo.ts";
import { type Change, changesBetween } from "../../features/rules/differences.ts";
import { type Draft, draftOf } from "../../features/rules/draft.ts";
import { type HuntBackground, huntBackground } from "../../model/background.ts";
import type { HuntSession, ViewInputs } from "../../model/session.ts";
import { STEPS } from "../../model/steps.ts";
import { type Inputs, STAFF_INPUTS } from "./inputs.ts";

export class StaffModel {
  readonly session: HuntSession;
  readonly host: Host;
  readonly draft: Draft;
  readonly background: HuntBackground;
  readonly published = defaultRules();
  /** Which goal is on show. */
  quantity: Quantity = "S";
  readonly #inputs: ViewInputs<Inputs>;
  readonly #comparison = new Memo<Comparison>();
  #solution: Solution | undefined;
  readonly #audit = new Memo<MapAudit[]>();
  readonly #retry = new Memo<void>();

  constructor(session: HuntSession) {
    this.session = session;
    this.host = session.host;
    this.draft = draftOf(session);
    this.background = huntBackground(this.host);
    this.#inputs = session.inputs(STAFF_INPUTS);
  }

  get inputs(): Inputs {
    return this.#inputs.value;
  }

  get facts(): RulesFacts {
    return this.session.facts;
  }

  /** The published numbers, under the proposal's readings. */
  get #publishedAsRead(): Rules {
    const [{ pity, share, ...rest }, proposed] = [this.published, this.facts.rules];
    return {
      ...rest,
      draw: proposed.draw,
      pity: { ...proposed.pity, after: pity.after },
      share: { ...proposed.share, range: share.range },
    };
  }

  get hasOwnReadings(): boolean {
    return changesBetween(this.host.lang, this.published, this.#publishedAsRead).length > 0;
  }

  /** What the proposal is compared with. */
  get before(): Rules {
    return this.inputs.sharesReadings ? this.#publishedAsRead : this.published;
  }

  get changes(): Change[] {
    return changesBetween(this.host.lang, this.before, this.facts.rules);
  }

  get comparison(): Comparison {
    const { killMinutes, sharesReadings } = this.inputs;
    return this.#comparison.get([this.facts, killMinutes, sharesReadings], () =>
      compareRules({ before: this.before, rules: this.facts.rules, killMinutes }),
    );
  }

  /** Nothing while it is being worked out. */
  get solution(): Solution | undefined {
    const { quantity, facts } = this;
    const { killMinutes, goals } = this.inputs;
    const { bound, amount, days } = goals[quantity];
    const query = { goal: { quantity, bound, perDay: amount / days }, rules: facts.rules, killMinutes };
    this.background.ask([JSON.stringify(query)], async (run) => {
      this.#solution = undefined;
      this.#solution = await run("solveRules", query);
    });
    return this.#solution;
  }

  get audit(): MapAudit[] {
    const { maps } = this.session;
    const { spawn, ranks } = this.facts.rules;
    const places = JSON.stringify([spawn, Object.values(ranks).map((rank) => rank.maps)]);
    return this.#audit.get([maps.revision, places], () => maps.atlas.audit(this.facts.rules));
  }

  setInputs(change: Partial<Inputs>): void {
    this.#inputs.set(change.goals ? STEPS.goal : STEPS.comparison, change);
  }

  /** One undoable step, with any refused value that the edit makes room for. */
  editRules(edit: (rules: Rules) => void): void {
    const edited = structuredClone(this.facts.rules);
    edit(edited);
    const rules = this.draft.settle(edited);
    if (isSame(rules, this.facts.rules)) this.host.update();
    else this.session.setRules(rules);
  }

  enter(path: string, typed: string, read: (typed: string) => unknown): void {
    this.draft.enter(path, typed, read);
    this.editRules(() => {});
  }

  /** For rules that changed elsewhere: by undo, in the panel or in another view. */
  retryRefused(): void {
    this.#retry.get([this.facts], () => {
      if (this.draft.refused.size > 0) this.editRules(() => {});
    });
  }
}
