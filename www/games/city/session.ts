// The battle, its history and the page's own choices. Every change goes through the engine.

import { History } from "../../kit/history.ts";
import type { Host } from "../../kit/host.ts";
import { asChoice, asFlag, asRecord } from "../../kit/shape.ts";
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
import { checkedSums, firstSums, readSums, type Sums } from "./sums.ts";
import { type CityTexts, TEXTS } from "./texts/page.ts";

export const TABS = ["battle", "setup", "sums", "rules"] as const;
export type Tab = (typeof TABS)[number];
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
  readonly history = new History<string>();
  #battle: CityBattle;

  constructor(host: Host, saved: unknown) {
    this.host = host;
    if (saved === undefined) {
      this.#battle = new CityBattle(cityExample());
    } else {
      const { battle, tab, autoNpcs, sums } = asRecord(saved, "city");
      this.tab = asChoice(tab, "tab", TABS);
      this.autoNpcs = asFlag(autoNpcs, "autoNpcs");
      this.sums = readSums(sums);
      this.#battle = CityBattle.restore(JSON.stringify(asRecord(battle, "battle")));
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

  snapshot(): unknown {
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

  travel(direction: "undo" | "redo"): void {
    const saved = this.history[direction](this.#battle.save());
    if (saved === undefined) return;
    this.#replace(CityBattle.restore(saved));
    this.#read();
    this.host.changed();
  }

  showTab(tab: Tab): void {
    this.tab = tab;
    this.latest = [];
    if (tab === "battle") this.#playWaitingNpcs();
    this.host.changed();
  }

  setAutoNpcs(auto: boolean): void {
    this.autoNpcs = auto;
    this.#playWaitingNpcs();
    this.host.changed();
  }

  setSums(changes: Partial<Sums>): void {
    this.sums = checkedSums({ ...this.sums, ...changes });
    this.host.changed();
  }

  #playWaitingNpcs(): void {
    if (this.autoNpcs && this.draft.isNpcTurn) this.#change((battle) => battle.playNpcs());
  }

  /** `change` gives the events that it added, or nothing if it may have rewritten the log. */
  #change(change: (battle: CityBattle) => CityEvent[] | undefined): void {
    const before = this.#battle.save();
    const added = change(this.#battle);
    this.history.record(before);
    this.#read(added);
    this.host.changed();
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
