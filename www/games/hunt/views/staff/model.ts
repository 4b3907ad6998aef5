// The proposal on the staff's screen, and what the engine says of it.
import {
  type Comparison,
  compareRules,
  defaultRules,
  type MapAudit,
  type Quantity,
  type Rules,
  type RulesFacts,
  type RulesPatch,
  type Solution,
} from "#engine/hunt/bingo_book.js";
import { Changes } from "../../../../kit/changes.ts";
import type { Host } from "../../../../kit/host.ts";
import { Memo } from "../../../../kit/memo.ts";
import { type Change, changesBetween } from "../../features/rules/differences.ts";
import { type Draft, draftOf } from "../../features/rules/draft.ts";
import { type HuntBackground, huntBackground } from "../../model/background.ts";
import type { HuntSession } from "../../model/session.ts";
import { DEFAULTS, type Inputs, readInputs } from "./inputs.ts";

const isSame = (one: Rules, other: Rules): boolean => JSON.stringify(one) === JSON.stringify(other);

export class StaffModel {
  readonly session: HuntSession;
  readonly host: Host;
  readonly draft: Draft;
  readonly background: HuntBackground;
  /** Of the rules alone, so that undo here never takes back a hunt that is out of sight. */
  readonly history: Changes<RulesPatch>;
  readonly published = defaultRules();
  inputs = DEFAULTS;
  /** Which goal is on show. */
  quantity: Quantity = "S";
  readonly #comparison = new Memo<Comparison>();
  #solution: Solution | undefined;
  readonly #audit = new Memo<MapAudit[]>();
  readonly #retry = new Memo<void>();

  constructor(session: HuntSession) {
    this.session = session;
    this.host = session.host;
    this.draft = draftOf(session);
    this.background = huntBackground(this.host);
    this.history = new Changes(this.host, {
      capture: () => this.facts.changes,
      restore: (rules) => session.setRules(rules),
    });
    try {
      this.inputs = readInputs(session.viewState.staff);
    } catch (error) {
      this.host.fail(error);
    }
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
    this.inputs = { ...this.inputs, ...change };
    this.session.viewState.staff = this.inputs;
    this.host.changed();
  }

  setRules(rules: RulesPatch): void {
    this.history.make(() => this.session.setRules(rules));
  }

  /** One undoable step, with any refused value that the edit makes room for. */
  editRules(edit: (rules: Rules) => void): void {
    const edited = structuredClone(this.facts.rules);
    edit(edited);
    const rules = this.draft.settle(edited);
    if (isSame(rules, this.facts.rules)) this.host.update();
    else this.setRules(rules);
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
