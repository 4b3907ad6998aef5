// The search of the map on show: what the player has asked, the planner's answer, and each change.
import { searchModel, type Walk } from "#engine/hunt/bingo_book.js";
import type { Cell } from "../../../../kit/canvas/camera.ts";
import type { History, StepName, StepOptions } from "../../../../kit/history.ts";
import { bothFrom } from "../../../../kit/language.ts";
import type { PlayerWork } from "../../../../kit/player-data.ts";
import { type HuntBackground, type HuntRun, huntBackground } from "../../model/background.ts";
import type { HuntSession } from "../../model/session.ts";
import type { Answer, Question } from "./answer.ts";
import { routeLinks } from "./link.ts";
import { type MapSearch, SEARCHES, type Searches, STALE_MS, withSearch } from "./store.ts";
import { SEARCH_TEXTS, stepName } from "./texts.ts";

export class Search {
  /** The latest for this map. While `isBusy` it is a draft, or answers an earlier question. */
  answer: Answer | undefined;
  /** A link to each searcher's route. They are made beforehand, since a copy must follow its tap at once. */
  links: string[] = [];
  /** Whose waypoints are listed. */
  open: number | undefined = 0;
  readonly #session: HuntSession;
  readonly #data: PlayerWork<Searches>;
  readonly #background: HuntBackground;
  #map = "";

  constructor(session: HuntSession) {
    this.#session = session;
    this.#data = session.host.playerWork(SEARCHES);
    this.#background = huntBackground(session.host);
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

  nameOf(index: number): string {
    return this.#party[index] ?? SEARCH_TEXTS[this.#session.host.lang].searcher(index + 1);
  }

  /** Call at each redraw. It plans again if anything has changed. */
  show(map: string): void {
    const { facts, maps, host } = this.#session;
    if (map !== this.#map) Object.assign(this, { answer: undefined, open: 0 });
    this.#map = map;
    const { entry, searchers } = this;
    const walks = this.#stored?.progress?.walks ?? [];
    const asked = JSON.stringify([map, searchers, entry, walks, this.#party, host.lang]);
    const question = { map, searchers, walks, rules: facts.changes, ...(entry && { start: entry }) };
    this.#background.ask([asked, facts, maps.revision], (run) =>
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
    if (this.open !== undefined) this.open = Math.min(this.open, searchers - 1);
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
    this.#store(name, { progress: undefined }, { offer: true });
  }

  /** A Nukenin was announced on `map`, so old ticks there say nothing of it. */
  announced(map: string): void {
    this.show(map);
    if (this.#stored?.progress && Date.now() - this.#stored.at > STALE_MS) this.restart();
  }

  destroy(): void {
    this.#background.destroy();
  }

  get #stored(): MapSearch | undefined {
    return new Map(this.#data.value.maps).get(this.#map);
  }

  get #party(): string[] {
    return this.#session.state.members.filter(({ online }) => online).map(({ name }) => name);
  }

  #store(name: StepName, change: Partial<MapSearch>, options?: StepOptions): void {
    this.#data.change(name, (data) => withSearch(data, this.#map, change), options);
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
    const links = await routeLinks(host.site, answer, (index) => this.nameOf(index));
    if (this.answer === answer) this.links = links;
  }
}

/** A walk without what is still ahead, which is then planned anew. */
const behind = ({ cells, done }: Walk): Walk => ({ cells: cells.slice(0, done + 1), done });
