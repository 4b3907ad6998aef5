// The battle, its history and the page's own choices. Every change goes through the engine.

import { Changes } from "../../kit/changes.ts";
import type { Host } from "../../kit/host.ts";
import { Draft } from "./draft.ts";
import {
  type CityAction,
  CityBattle,
  type CityEvent,
  type CityPreview,
  type CitySetup,
  type CityStatus,
  cityExample,
  cityRoster,
  cityTechniques,
} from "./engine.ts";
import { type CitySnapshot, readSnapshot, type Tab } from "./snapshot.ts";
import { checkedSums, firstSums, type Sums } from "./sums.ts";
import { type CityTexts, TEXTS } from "./texts/page.ts";

export type PostScope = "all" | "round" | "result";

export class City {
  readonly host: Host;
  readonly roster = cityRoster();
  readonly stock = cityTechniques();
  setup!: CitySetup;
  status!: CityStatus;
  log!: CityEvent[];
  /** What the latest confirmation led to, for the scene's effects. */
  latest: CityEvent[] = [];
  draft = new Draft(this);
  postScope: PostScope = "all";
  /** A selector to focus after the next redraw, when the focused control goes away. */
  focusNext: string | undefined;
  tab: Tab = "battle";
  autoNpcs = true;
  sums = firstSums();
  /** Undo steps through the battle's saves. */
  readonly changes: Changes<string>;
  #battle: CityBattle;

  constructor(host: Host, saved: unknown) {
    this.host = host;
    this.changes = new Changes(host, {
      capture: () => this.#battle.save(),
      restore: (save) => this.#restore(save),
    });
    if (saved === undefined) {
      this.#battle = new CityBattle(cityExample());
    } else {
      const { battle, tab, autoNpcs, sums } = readSnapshot(saved);
      this.tab = tab;
      this.autoNpcs = autoNpcs;
      this.sums = sums;
      this.#battle = CityBattle.restore(JSON.stringify(battle));
    }
    this.#read();
  }

  get t(): CityTexts {
    return TEXTS[this.host.lang];
  }

  /** The log opens with the first round's heading. */
  get hasBegun(): boolean {
    return this.log.length > 1;
  }

  snapshot(): CitySnapshot {
    const { tab, autoNpcs, sums } = this;
    return { battle: JSON.parse(this.#battle.save()), tab, autoNpcs, sums };
  }

  destroy(): void {
    this.#battle.free();
  }

  preview(action: CityAction): CityPreview {
    return this.#battle.preview(action);
  }

  /** Plays a turn, and the NPCs' after it if they are left to themselves. It all undoes as one. */
  play(action: CityAction): void {
    this.#change((battle) => [...battle.act(action), ...(this.autoNpcs ? battle.playNpcs() : [])]);
  }

  editTechniques(action: CityAction): void {
    this.#change((battle) => battle.act(action));
  }

  setExp(group: number, expEach: number): void {
    this.#change((battle) => void battle.setExp(group, expEach));
  }

  /** Starts again from an edited copy of the set-up. */
  editSetup(edit: (setup: CitySetup) => void): void {
    const setup = structuredClone(this.setup);
    edit(setup);
    const { hasBegun } = this;
    this.#change(() => this.#replace(new CityBattle(setup)));
    if (hasBegun) this.host.notify(this.t.restarted);
  }

  restart(): void {
    this.#change(() => {
      this.#replace(new CityBattle(this.setup));
      if (this.autoNpcs) this.#battle.playNpcs();
      return undefined;
    });
    this.draft = new Draft(this);
  }

  showTab(tab: Tab): void {
    this.changes.amend(() => {
      this.tab = tab;
      this.latest = [];
    });
    if (tab === "battle") this.#playWaitingNpcs();
  }

  setAutoNpcs(auto: boolean): void {
    this.changes.amend(() => {
      this.autoNpcs = auto;
    });
    this.#playWaitingNpcs();
  }

  setSums(edits: Partial<Sums>): void {
    this.changes.amend(() => {
      this.sums = checkedSums({ ...this.sums, ...edits });
    });
  }

  #playWaitingNpcs(): void {
    if (this.autoNpcs && this.draft.isNpcTurn) this.#change((battle) => battle.playNpcs());
  }

  /** `change` gives the events that it added, or nothing if it may have rewritten the log. */
  #change(change: (battle: CityBattle) => CityEvent[] | undefined): void {
    this.changes.make(() => this.#read(change(this.#battle)));
  }

  #restore(save: string): void {
    // After a refusal nothing has changed, and the choices being drafted stay.
    if (save === this.#battle.save()) return;
    this.#replace(CityBattle.restore(save));
    this.#read();
  }

  #replace(battle: CityBattle): undefined {
    this.#battle.free();
    this.#battle = battle;
  }

  #read(added?: CityEvent[]): void {
    this.setup = this.#battle.setup;
    this.status = this.#battle.status;
    this.log = added ? [...this.log, ...added] : this.#battle.log;
    this.latest = added ?? [];
    this.draft.turn = {};
  }
}
