// The battle, its history and the page's own choices. Every change goes through the engine.

import { History, type StepName, type StepOptions } from "../../kit/history.ts";
import type { Host } from "../../kit/host.ts";
import { bothFrom } from "../../kit/language.ts";
import { DoubleTapGuard } from "./double-tap.ts";
import { Draft } from "./draft.ts";
import {
  type CityAction,
  CityBattle,
  type CityEvent,
  type CityFighter,
  type CityNamedSetup,
  type CityPreview,
  type CityStatus,
  cityExample,
  cityResult,
  cityRoster,
  cityTechniques,
} from "./engine.ts";
import { Ledger } from "./ledger.ts";
import { forgetUndone, freshNotes, type Notes } from "./notes.ts";
import { type CitySnapshot, type PostScope, type Quick, readSnapshot, type Tab } from "./snapshot.ts";
import { checkedSums, firstSums, type Sums } from "./sums.ts";
import { type CityTexts, TEXTS } from "./texts/page.ts";
import { STEPS } from "./texts/steps.ts";

interface SavedBattle {
  save: string;
  notes: Notes;
}

/** What undo steps through. */
interface Moment extends SavedBattle {
  previous: SavedBattle | undefined;
  inputs: Pick<City, "autoNpcs" | "sums" | "quick">;
}

const RESTARTED = bothFrom(TEXTS, (text) => text.restarted);

export class City {
  readonly host: Host;
  readonly roster = cityRoster();
  readonly stock = cityTechniques();
  readonly ledger: Ledger;
  readonly taps: DoubleTapGuard;
  readonly history: History<Moment>;
  setup!: CityNamedSetup;
  status!: CityStatus;
  log!: CityEvent[];
  notes = freshNotes();
  /** The last battle that was played and then started again. */
  previous: SavedBattle | undefined;
  /** What the latest confirmation led to, for the scene's effects. */
  latest: CityEvent[] = [];
  draft = new Draft(this);
  postScope: PostScope = "all";
  /** A selector to focus after the next redraw, when the focused control goes away. */
  focusNext: string | undefined;
  tab: Tab = "battle";
  /** Counts returns to the example, each of which also clears what the fields have refused. */
  resets = 0;
  autoNpcs = true;
  sums = firstSums();
  quick: Quick = { players: ["Ana"], enemy: "Saibaman", count: 150 };
  #battle: CityBattle;

  constructor(host: Host, saved: unknown) {
    this.host = host;
    this.ledger = new Ledger(host);
    this.taps = new DoubleTapGuard(host);
    this.history = new History(host, {
      capture: () => this.#capture(),
      restore: (moment) => this.#restore(moment),
    });
    if (saved === undefined) {
      this.#battle = new CityBattle(cityExample());
    } else {
      const { battle, previous, tab, autoNpcs, sums, quick, postScope, notes } = readSnapshot(saved);
      this.tab = tab;
      this.autoNpcs = autoNpcs;
      this.sums = sums;
      this.quick = quick ?? this.quick;
      this.postScope = postScope ?? this.postScope;
      this.notes = notes ?? this.notes;
      this.previous = previous && { save: JSON.stringify(previous.battle), notes: previous.notes };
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

  /** An opening that faster NPCs made by themselves is nobody's work. */
  get hasBeenPlayed(): boolean {
    return this.log.some(({ kind }) => kind !== "round" && !(kind === "npcs" && this.autoNpcs));
  }

  snapshot(purpose: "link" | "file"): CitySnapshot {
    const { tab, autoNpcs, sums, quick, postScope, notes, previous } = this;
    const shared = { battle: JSON.parse(this.#battle.save()), tab, autoNpcs, sums, quick };
    if (purpose === "link") return shared;
    return {
      ...shared,
      postScope,
      notes: { ...notes },
      previous: previous && { battle: JSON.parse(previous.save), notes: previous.notes },
    };
  }

  destroy(): void {
    this.#battle.free();
  }

  preview(action: CityAction): CityPreview {
    return this.#battle.preview(action);
  }

  /** Plays a turn, and the NPCs' after it if they are left to themselves. It all undoes as one. */
  play(action: CityAction): void {
    this.#change(STEPS.turn(this.status.round), (battle) => [
      ...battle.act(action),
      ...(this.autoNpcs ? battle.playNpcs() : []),
    ]);
  }

  editTechniques(action: CityAction): void {
    this.#change(STEPS.techniques, (battle) => battle.act(action));
  }

  setExp(group: number, expEach: number): void {
    this.#change(STEPS.exp, (battle) => void battle.setExp(group, expEach));
  }

  rename({ side, index }: CityFighter, name: string): void {
    this.#change(STEPS.renamed(name.trim()), (battle) => void battle.rename(side, index, name));
  }

  /** Starts again from an edited copy of the set-up. */
  editSetup(edit: (setup: CityNamedSetup) => void): void {
    const setup = structuredClone(this.setup);
    edit(setup);
    // Typing the same number another way is no reason to start again.
    if (JSON.stringify(setup) === JSON.stringify(this.setup)) return;
    this.#startAgain(this.hasBeenPlayed ? RESTARTED : STEPS.setup, setup);
  }

  restart(): void {
    this.#startAgain(RESTARTED, this.setup);
    this.#forgetChoices();
  }

  backToExample(): void {
    this.#startAgain(
      bothFrom(TEXTS, (text) => text.exampleIsBack),
      cityExample(),
      true,
    );
    this.resets++;
    this.#forgetChoices();
  }

  /** Swaps, so that neither battle is lost. */
  bringBackPrevious(): void {
    const { previous } = this;
    if (!previous) return;
    this.history.make(STEPS.previous, () =>
      this.#restore({ ...this.#capture(), ...previous, previous: this.#saved() }),
    );
  }

  /** NPCs that were waiting for the battle to be shown play now, as a step of their own. */
  showTab(tab: Tab): void {
    this.lookAt(tab);
    if (tab === "battle" && this.#areNpcsWaiting)
      this.#change(STEPS.opening, (battle) => battle.playNpcs(), { isUnasked: true });
  }

  lookAt(tab: Tab): void {
    this.tab = tab;
    this.latest = [];
    this.host.update();
  }

  setAutoNpcs(auto: boolean): void {
    this.history.make(STEPS.autoNpcs, () => {
      this.autoNpcs = auto;
      if (this.#areNpcsWaiting) this.#read(this.#battle.playNpcs());
    });
  }

  setSums(edits: Partial<Sums>): void {
    this.history.make(STEPS.sums, () => {
      this.sums = checkedSums({ ...this.sums, ...edits });
    });
  }

  setQuick(edits: Partial<Quick>): void {
    const quick = { ...this.quick, ...edits };
    const players = cityResult(quick).shares.map(({ player }) => player);
    this.history.make(STEPS.quick, () => {
      this.quick = { ...quick, players };
    });
  }

  get #areNpcsWaiting(): boolean {
    return this.autoNpcs && this.draft.isNpcTurn;
  }

  #forgetChoices(): void {
    this.draft = new Draft(this);
    this.draft.follow();
  }

  #saved(): SavedBattle {
    return { save: this.#battle.save(), notes: this.notes };
  }

  #startAgain(name: StepName, setup: CityNamedSetup, offer = this.hasBeenPlayed): void {
    const { hasBeenPlayed } = this;
    const change = (): undefined => {
      const battle = new CityBattle(setup);
      if (this.autoNpcs && this.tab === "battle") battle.playNpcs();
      if (hasBeenPlayed) this.previous = this.#saved();
      this.notes = freshNotes();
      return this.#replace(battle);
    };
    this.#change(name, change, { offer });
  }

  /** `change` gives the events that it added, or nothing if it may have rewritten the log. */
  #change(
    name: StepName,
    change: (battle: CityBattle) => CityEvent[] | undefined,
    options?: StepOptions,
  ): void {
    this.history.make(name, () => this.#read(change(this.#battle)), options);
  }

  #capture(): Moment {
    const { previous, autoNpcs, sums, quick } = this;
    return { ...this.#saved(), previous, inputs: { autoNpcs, sums, quick } };
  }

  #restore({ save, notes, previous, inputs }: Moment): void {
    Object.assign(this, inputs);
    if (save !== this.#battle.save()) this.#read(this.#replace(CityBattle.restore(save)));
    this.notes = notes;
    this.previous = previous;
    forgetUndone(notes, this.log.length);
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
    this.draft.follow();
  }
}
