// The search of the map on show: what the player has asked, the planner's answer, and each change.
import { parseMembers, type Rank, rankOnMap, searchModel, type Walk } from "#engine/hunt/bingo_book.js";
import type { Cell } from "../../../../kit/canvas/camera.ts";
import { type History, isSame, type StepName, type StepOptions } from "../../../../kit/history.ts";
import { bothFrom } from "../../../../kit/language.ts";
import type { PlayerWork } from "../../../../kit/player-data.ts";
import { type HuntBackground, type HuntRun, huntBackground } from "../../model/background.ts";
import { EXAMPLE_MEMBERS } from "../../model/fresh.ts";
import type { Quarry } from "../../model/places.ts";
import type { HuntSession } from "../../model/session.ts";
import { RANKS } from "../../model/state.ts";
import type { Answer, Question } from "./answer.ts";
import { Attempts } from "./attempts.ts";
import { type Orders, ordersLink } from "./link.ts";
import { type MapSearch, SEARCHES, type Searches, withSearch } from "./store.ts";
import { SEARCH_TEXTS, searcherName, stepName } from "./texts.ts";

export class Search {
  /** The latest for this map. While `isBusy` it is a draft, or answers an earlier question. */
  answer: Answer | undefined;
  /** The answer as it goes to the party. It is made beforehand, since a copy must follow its tap at once. */
  sendable: { orders: Orders; link: string } | undefined;
  readonly #session: HuntSession;
  readonly #data: PlayerWork<Searches>;
  readonly #background: HuntBackground;
  readonly #attempts: Attempts;
  readonly #exampleNames: string;
  #map = "";
  /** Rises whenever the answer is dropped, so that the same question is asked again. */
  #visit = 0;

  constructor(session: HuntSession) {
    this.#session = session;
    this.#data = session.host.playerWork(SEARCHES);
    this.#background = huntBackground(session.host);
    this.#attempts = new Attempts(session.host);
    const example = parseMembers(EXAMPLE_MEMBERS, session.state.split.death.map);
    this.#exampleNames = example.map(({ name }) => name).join();
  }

  get history(): History {
    return this.#data.history;
  }

  get isBusy(): boolean {
    return this.#background.isBusy;
  }

  get error(): unknown {
    return this.#background.error;
  }

  get entry(): Cell | undefined {
    return this.#stored?.entry;
  }

  get hasBegun(): boolean {
    return this.#stored?.progress !== undefined;
  }

  get searchers(): number {
    return this.#stored?.progress?.searchers ?? this.#data.value.searchers ?? Math.max(1, this.#party.length);
  }

  get canAddSearcher(): boolean {
    return this.answer !== undefined && this.searchers < searchModel().maxSearchers;
  }

  /** The routes on show. Ticks show at once, before the answer to them. */
  get walks(): Walk[] {
    const walks = this.answer?.walks ?? [];
    const ticked = this.#stored?.progress?.walks;
    if (!this.isBusy) return walks;
    return walks.map(({ cells }, index) => ({
      cells,
      done: Math.min(cells.length - 1, ticked?.[index]?.done ?? 0),
    }));
  }

  /** The route that the player follows, unless it is a draft or is about to be replaced. */
  get ownWalk(): Walk | undefined {
    const asked = this.answer?.question;
    const holds =
      asked && !asked.draft && asked.searchers === this.searchers && isSame(asked.start, this.entry);
    return holds ? this.walks[this.own] : undefined;
  }

  get own(): number {
    return Math.min(this.#data.value.own ?? 0, this.searchers - 1);
  }

  set own(own: number) {
    this.#session.host.playerData(SEARCHES).update((data) => ({ ...data, own }));
  }

  /** An attempt has come since the last change, so the Nukenin may be another. */
  get isOld(): boolean {
    const stored = this.#stored;
    return stored !== undefined && this.#attempts.cameSince(stored.at);
  }

  /** An old one counts only as long as its ticks are there. */
  get quarry(): Quarry | undefined {
    return this.hasBegun || !this.isOld ? this.#stored?.quarry : undefined;
  }

  /** Whether the real server has had a Nukenin on `map`, which a scenario's rules may not list. */
  wasSentTo(map: string): boolean {
    return new Map(this.#data.value.maps).get(map)?.quarry !== undefined;
  }

  nameOf(index: number): string {
    return searcherName(this.#session.host.lang, { name: this.#party[index] ?? "", index });
  }

  /** Call at each redraw. It plans again if anything has changed. */
  show(map: string): void {
    const { facts, maps } = this.#session;
    this.#turnTo(map);
    const { entry, searchers } = this;
    const walks = this.#stored?.progress?.walks ?? [];
    const asked = JSON.stringify([map, searchers, entry, walks, this.#party, this.quarry]);
    const question = { map, searchers, walks, rules: facts.changes, ...(entry && { start: entry }) };
    this.#background.ask([asked, facts, maps.revision, this.#visit], (run) =>
      this.#plan(run, question).catch((error) => {
        this.answer = undefined;
        throw error;
      }),
    );
  }

  setSearchers(searchers: number): void {
    const progress = this.#stored?.progress;
    const change = progress && { progress: { searchers, walks: progress.walks.map(behind) } };
    this.#data.change(stepName("searchers"), (data) => ({
      ...(change ? withSearch(data, this.#map, change) : data),
      searchers,
    }));
  }

  /** Those who have not set out yet will come in there. */
  setEntry(entry: Cell | undefined): void {
    const progress = this.#stored?.progress;
    const moved = (walk: Walk): Walk =>
      entry && walk.done === 0 ? { cells: [entry], done: 0 } : behind(walk);
    this.#store(stepName("entry"), {
      entry,
      progress: progress && { ...progress, walks: progress.walks.map(moved) },
    });
  }

  /** Searcher `index` has been to their first `done` waypoints. */
  tick(index: number, done: number): void {
    const walks = this.walks.map((walk, at) => (at === index ? { ...walk, done } : walk));
    const searchers = this.answer?.question.searchers ?? this.searchers;
    this.#store(stepName("tick"), {
      progress: walks.some((walk) => walk.done > 0) ? { searchers, walks } : undefined,
    });
  }

  takeBetter(): void {
    const walks = this.answer?.better?.walks;
    if (walks) this.#store(stepName("better"), { progress: { searchers: this.searchers, walks } });
  }

  restart(): void {
    const name = bothFrom(SEARCH_TEXTS, (text) => text.restarted(this.#map));
    const quarry = this.isOld ? undefined : this.quarry;
    this.#store(name, { progress: undefined, quarry }, { offer: true });
  }

  /** A Nukenin is on `map`, by default that of the latest attempt. Ticks for another are cleared, with a word. */
  seek(map: string, { at, rank }: Quarry = { at: this.#attempts.announced() }): void {
    this.#turnTo(map);
    const stored = this.#stored;
    const isKnown = stored?.quarry
      ? stored.quarry.at === at
      : (stored?.at ?? 0) >= this.#attempts.instantOf(at);
    const quarry = { at, rank: rank ?? (isKnown ? stored?.quarry?.rank : undefined) };
    if (isKnown || !stored?.progress) {
      this.#session.host.playerData(SEARCHES).update((data) => withSearch(data, map, { quarry }));
      return;
    }
    const name = bothFrom(SEARCH_TEXTS, (text) => text.newNukenin(map));
    this.#store(name, { progress: undefined, quarry }, { offer: true });
  }

  destroy(): void {
    this.#background.destroy();
  }

  get #stored(): MapSearch | undefined {
    return new Map(this.#data.value.maps).get(this.#map);
  }

  /** The example's people are nobody's party. */
  get #party(): string[] {
    const { members } = this.#session.state;
    const isExample = members.map(({ name }) => name).join() === this.#exampleNames;
    return isExample ? [] : members.filter(({ online }) => online).map(({ name }) => name);
  }

  #turnTo(map: string): void {
    if (map === this.#map) return;
    this.#map = map;
    this.#visit++;
    this.answer = undefined;
  }

  #store(name: StepName, change: Partial<MapSearch>, options?: StepOptions): void {
    const { quarry } = this;
    this.#data.change(name, (data) => withSearch(data, this.#map, { quarry, ...change }), options);
  }

  #ordersOf({ question: { map, searchers, rules }, walks, plan }: Answer): Orders {
    const { at, rank } = this.quarry ?? {};
    const chances = rankOnMap(map, rules);
    const ranks: Rank[] = rank ? [rank] : RANKS.filter((each) => chances[each] > 0);
    const routes = walks.slice(0, searchers).map(({ cells, done }, index) => ({
      name: this.#party[index] ?? "",
      index,
      skipped: done,
      cells: cells.slice(done),
    }));
    return { map, ranks, spawnedAt: at, isReal: plan.source === "file", routes };
  }

  async #plan(run: HuntRun, question: Question): Promise<void> {
    const { host, maps } = this.#session;
    const cells = maps.cellsOf(question.map);
    const ask = async (asked: Question): Promise<Answer> => {
      const { map, ...progress } = asked;
      const { orders, ...rest } = await run("continueSearch", { map, cells, progress });
      return { question: asked, ...orders, ...rest };
    };
    // A slow phone has something to show while it works on the real plan.
    if (!this.answer && question.walks.length === 0) this.answer = await ask({ ...question, draft: true });
    const answer = await ask(question);
    this.answer = answer;
    const orders = this.#ordersOf(answer);
    const link = await ordersLink(host.site, orders);
    if (this.answer === answer) this.sendable = { orders, link };
  }
}

/** A walk without what is still ahead, which is then planned anew. */
const behind = ({ cells, done }: Walk): Walk => ({ cells: cells.slice(0, done + 1), done });
