// The battle, its history and the page's own choices. Every change goes through the engine.

import { DoubleTapGuard } from "../../kit/double-tap.ts";
import { type EarlierStep, History, type StepName, type StepOptions } from "../../kit/history.ts";
import type { Host } from "../../kit/host.ts";
import { bothFrom } from "../../kit/language.ts";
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
import { checkNewNames, freshId, Ledger } from "./ledger.ts";
import { followLog, freshNotes, type Notes, toShared, toStored } from "./notes.ts";
import { actionsOf, isUnordered, lastStep, withActions } from "./past.ts";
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

const isAttack = ({ kind }: CityEvent): boolean => kind === "blow" || kind === "technique";

const entryCount = ({ players, enemies, techniques }: CityNamedSetup): number =>
  players.length + enemies.length + techniques.length;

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
  /** Rises when the set-up's entries change places, so that no refused text passes from one to another. */
  resets = 0;
  autoNpcs = true;
  sums = firstSums();
  quick: Quick = { players: ["Ana"], enemy: "Saibaman", count: 150 };
  #battle: CityBattle;
  #actions: CityAction[] = [];

  constructor(host: Host, saved: unknown) {
    this.host = host;
    this.ledger = new Ledger(host);
    this.taps = new DoubleTapGuard(host);
    this.history = new History(host, {
      capture: () => this.#capture(),
      restore: (moment) => this.#restore(moment),
      earlier: () => this.#earlier(),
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
      this.previous = previous && { save: JSON.stringify(previous.battle), notes: previous.notes };
      this.#battle = CityBattle.restore(JSON.stringify(battle));
      this.notes = notes ?? toShared(this.notes, this.#battle.log);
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
    return this.#actions.some((action) => !(this.autoNpcs && isUnordered(action)));
  }

  /** NPCs that act on their own still wait at a turn that was undone, or that has been given orders. */
  get areNpcsWaiting(): boolean {
    return this.autoNpcs && this.draft.isNpcTurn;
  }

  snapshot(purpose: "link" | "file"): CitySnapshot {
    const { tab, autoNpcs, sums, quick, postScope, notes, previous } = this;
    const shared = { battle: JSON.parse(this.#battle.save()), tab, autoNpcs, sums, quick };
    // Until then a link is a set-up, from which anybody starts a battle of their own.
    if (purpose === "link")
      return this.#hasAttacks ? { ...shared, notes: toShared(notes, this.log) } : shared;
    return {
      ...shared,
      postScope,
      notes: toStored(notes),
      previous: previous && { battle: JSON.parse(previous.save), notes: toStored(previous.notes) },
    };
  }

  destroy(): void {
    this.#battle.free();
  }

  preview(action: CityAction): CityPreview {
    return this.#battle.preview(action);
  }

  /** Plays a turn. NPCs that are left to themselves then reply, in a step of their own. */
  play(action: CityAction): void {
    const isStop = action === "stop";
    const act = (battle: CityBattle): CityEvent[] => {
      const events = battle.act(action);
      if (!this.#hasAttacks && events.some(isAttack)) this.notes.resultId ??= freshId();
      return events;
    };
    this.#change(isStop ? STEPS.stopped : STEPS.turn(this.status.round), act, { offer: isStop });
    const own = this.latest;
    if (!this.areNpcsWaiting) return;
    this.#playNpcs();
    this.latest = [...own, ...this.latest];
  }

  /** Goes on with a battle that the game master ended. */
  resume(): void {
    const actions = this.#actions.filter((action) => action !== "stop");
    this.history.make(STEPS.resumed, () => this.#restore(this.#momentAfter(actions)));
  }

  editTechniques(action: CityAction): void {
    this.#change(STEPS.techniques, (battle) => battle.act(action));
  }

  setExp(group: number, expEach: number): void {
    this.#change(STEPS.exp, (battle) => void battle.setExp(group, expEach));
  }

  rename({ side, index }: CityFighter, name: string): void {
    const names = ({ players }: CityNamedSetup): string[] => players.map((player) => player.name);
    this.#change(STEPS.renamed(name.trim()), (battle) => {
      battle.rename(side, index, name);
      checkNewNames(names(battle.setup), names(this.setup));
      return undefined;
    });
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
    this.#forgetChoices();
    this.#startAgain(RESTARTED, this.setup);
  }

  backToExample(): void {
    this.#startAgain(
      bothFrom(TEXTS, (text) => text.exampleIsBack),
      cityExample(),
      true,
    );
    this.#forgetChoices();
    this.resets++;
  }

  /** Swaps, so that neither battle is lost. */
  bringBackPrevious(): void {
    const { previous } = this;
    if (!previous) return;
    this.history.make(STEPS.previous, () =>
      this.#restore({ ...this.#capture(), ...previous, previous: this.#saved() }),
    );
  }

  showTab(tab: Tab): void {
    this.lookAt(tab);
    this.#open();
  }

  lookAt(tab: Tab): void {
    this.tab = tab;
    this.latest = [];
    this.host.update();
  }

  /** A turn of theirs that is under way is played as the game master has left it. */
  setAutoNpcs(auto: boolean): void {
    const orders = auto && this.draft.hasOrders ? this.draft.action : undefined;
    if (orders) this.preview(orders);
    this.history.make(STEPS.autoNpcs, () => {
      this.autoNpcs = auto;
    });
    if (orders) this.play(orders);
    else if (this.areNpcsWaiting) this.#playNpcs();
  }

  setSums(edits: Partial<Sums>): void {
    this.history.make(STEPS.sums, () => {
      this.sums = checkedSums({ ...this.sums, ...edits });
    });
  }

  setQuick(edits: Partial<Quick>): void {
    const quick = { ...this.quick, ...edits };
    const players = cityResult(quick).shares.map(({ player }) => player);
    checkNewNames(players, this.quick.players);
    this.history.make(STEPS.quick, () => {
      this.quick = { ...quick, players };
    });
  }

  get #hasAttacks(): boolean {
    return this.log.some(isAttack);
  }

  #playNpcs(options?: StepOptions): void {
    this.#change(this.hasBegun ? STEPS.replies : STEPS.opening, (battle) => battle.playNpcs(), options);
  }

  /** Faster NPCs strike as soon as a new battle is on show, but never over what could be redone. */
  #open(): boolean {
    const isDue = this.tab === "battle" && !this.hasBegun && this.areNpcsWaiting;
    if (!isDue || this.draft.hasOrders || this.history.next("redo")) return false;
    this.#playNpcs({ isUnasked: true });
    return true;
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
      if (hasBeenPlayed) this.previous = this.#saved();
      this.notes = freshNotes();
      return this.#replace(battle);
    };
    this.#change(name, change, { offer });
    // The opening is a later step, so the offer to undo has gone.
    if (this.#open() && offer) this.host.notify(name[this.host.lang]);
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

  #momentAfter(actions: CityAction[]): Moment {
    const now = this.#capture();
    return { ...now, save: withActions(now.save, actions) };
  }

  #earlier(): EarlierStep<Moment> | undefined {
    const step = lastStep(this.#actions, this.log, this.autoNpcs);
    return (
      step && {
        name: step.name,
        before: () => this.#momentAfter(this.#actions.slice(0, step.start)),
        showPlace: () => this.lookAt(step.tab),
      }
    );
  }

  #restore({ save, notes, previous, inputs }: Moment): void {
    const entries = entryCount(this.setup);
    Object.assign(this, inputs, { notes, previous });
    if (save === this.#battle.save()) followLog(notes, this.log);
    else this.#read(this.#replace(CityBattle.restore(save)));
    if (entryCount(this.setup) !== entries) this.resets++;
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
    this.#actions = actionsOf(this.#battle.save());
    followLog(this.notes, this.log);
    this.draft.follow();
  }
}
