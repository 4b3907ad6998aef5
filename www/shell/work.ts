// Decides which scenario the standalone page shows, and keeps its address and history true to that.
// Nothing that is only opened replaces anything: a link, a file or a fresh start is one more scenario.
import type { ListedKind } from "../kit/player-data.ts";
import { isFailedDownload } from "../kit/problems.ts";
import type { Options, ViewName } from "./contract.ts";
import { EngineFailure } from "./engine.ts";
import { fromPayload, labelOf } from "./payload.ts";
import { fromFile, type Scenario } from "./scenario.ts";
import { startOf } from "./start.ts";
import { refusal, TEXTS } from "./texts.ts";
import type { Widget } from "./widget.ts";
import { addressOf, addressOptions, type Visit, visitInHistory } from "./work/address.ts";
import { Keeper } from "./work/keeper.ts";
import type { Entry, Library } from "./work/library.ts";
import { asLeft, type Opening, OpenScenario } from "./work/open-scenario.ts";

/** Longer than the gap between another tab's writes, so that its running clock is followed once it stops. */
const QUIET_MS = 800;

/** Such a failure says nothing about the scenario that was being opened. */
const isPageFailure = (error: unknown): boolean => error instanceof EngineFailure || isFailedDownload(error);

/** By the name under which each is stored. */
export type ListedKinds = Record<string, () => Promise<ListedKind<unknown>>>;

export class Work {
  readonly listedKinds: ListedKinds;
  readonly widget: Widget;
  readonly keeper: Keeper;
  readonly library: Library;
  /** How many openings are under way. Meanwhile the address may already belong to the next scenario. */
  #busy = 0;
  #latestOpening = 0;
  #isAddressStale = false;
  #quietTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(widget: Widget, listedKinds: ListedKinds) {
    this.listedKinds = listedKinds;
    this.widget = widget;
    this.keeper = new Keeper(widget, {
      added: () => {
        this.#isAddressStale = true;
        if (this.#busy === 0) this.#record("replace");
      },
      openList: () => this.openList(),
    });
    this.library = this.keeper.library;
  }

  get shown(): OpenScenario | undefined {
    return this.keeper.open.get(this.widget.gameName);
  }

  /** Shows what the address asks for, and from then on follows history and other tabs. */
  async start(): Promise<void> {
    const { widget, keeper } = this;
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    await this.#openAddress(arrival?.type === "back_forward");
    addEventListener("popstate", () => this.#openAddress(true).catch(widget.fail));
    addEventListener("storage", () => this.#refreshWhenQuiet());
    addEventListener("focus", () => this.refresh());
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted) keeper.revisions.resume();
      this.refresh();
    });
    document.addEventListener("visibilitychange", () => (document.hidden ? keeper.flush() : this.refresh()));
    addEventListener("pagehide", () => {
      keeper.flush();
      this.shown?.leave(widget.scenario("file"));
    });
    addEventListener("beforeunload", (event) => {
      keeper.flush();
      if (keeper.revisions.hasWaiting) event.preventDefault();
    });
  }

  /** `newer` are imported scenarios that it offers in place of the ones that would open. */
  openList(newer: Entry[] = []): Promise<void> {
    return import("./scenarios/list-dialog.ts")
      .then(({ openListDialog }) => openListDialog(this, newer))
      .catch(this.widget.fail);
  }

  navigate(view: ViewName): Promise<void> {
    return this.#opening(async () => {
      const [before, from] = [visitInHistory()?.id, this.widget.viewName];
      if (!(await this.#openOwn(view))) return;
      this.#record(view === from ? "replace" : "push", before === this.shown?.id);
      scrollTo(0, 0);
    });
  }

  /** If the file is refused, this throws and what was showing stays. */
  openFile(scenario: Scenario): Promise<void> {
    return this.#visit(() =>
      this.#show(scenario, { origin: "file", previous: this.#wayBack(scenario.view) }),
    );
  }

  openEntry(entry: Entry): Promise<void> {
    return this.#visit(async () => {
      // The flush that began this opening may have replaced the revision.
      const newest = this.library.find(entry.game, entry.id, entry.key) ?? entry;
      const previous = this.keeper.open.get(entry.game)?.id;
      const isShown = await this.#showEntry(newest, { origin: "list", previous });
      if (isShown) this.library.markLatest(newest);
      return isShown;
    });
  }

  /** Without a state, the game's example. */
  openNew(scenario: Scenario): Promise<void> {
    return this.#visit(() => this.#show(scenario, { origin: "new", previous: this.#wayBack(scenario.view) }));
  }

  /** The player's scenario that the one on show took the place of, or else their newest other one. */
  previous(): Entry | undefined {
    const { shown } = this;
    const others = shown ? this.library.of(shown.game).filter(({ id }) => id !== shown.id) : [];
    return others.find(({ id }) => id === shown?.previous) ?? others[0];
  }

  /** Takes up what the list or another tab did to the scenario on show. */
  refresh(): void {
    const { widget, shown } = this;
    widget.update();
    if (document.hidden || this.#busy > 0 || !shown || shown.isChanged || shown.isCurrent()) return;
    this.#opening(async () => {
      if (!(await this.#openOwn(widget.viewName))) return;
      this.#record("replace");
      if (this.shown?.id === shown.id && !widget.notices.isShowing)
        widget.notify(TEXTS[widget.lang].followed);
    }).catch(widget.fail);
  }

  #refreshWhenQuiet(): void {
    this.widget.update();
    clearTimeout(this.#quietTimer);
    this.#quietTimer = setTimeout(() => this.refresh(), QUIET_MS);
  }

  async #opening(open: () => Promise<void>): Promise<void> {
    this.#busy++;
    this.#latestOpening++;
    try {
      this.keeper.flush();
      await open();
    } finally {
      if (--this.#busy === 0 && this.#isAddressStale) this.#record("replace");
    }
    // Another tab may have written meanwhile.
    this.#refreshWhenQuiet();
  }

  /** Opens another scenario as a step of history, so that Back leaves it. */
  #visit(show: () => Promise<boolean>): Promise<void> {
    return this.#opening(async () => {
      if (await show()) this.#record("push");
    });
  }

  #record(how: "push" | "replace", keepsLink = false): void {
    const { widget, shown } = this;
    this.#isAddressStale = false;
    // Once it is stored, a reload must open the work and not the link that it came from.
    const url = addressOf(widget.viewName, widget.catalog, keepsLink && !shown?.entry);
    history[how === "push" ? "pushState" : "replaceState"](shown?.visit, "", url);
  }

  /** If the address is refused, says why and shows the player's own work. */
  #openAddress(isReturning: boolean): Promise<void> {
    return this.#opening(async () => {
      const { widget } = this;
      const opening = this.#latestOpening;
      const isWanted = (): boolean => opening === this.#latestOpening;
      const options = addressOptions(widget.catalog);
      let view = widget.viewName;
      try {
        const addressee = labelOf(options.scenario ?? "").view;
        view = widget.catalog.view(addressee ?? options.view);
        if (addressee) return await this.#deliver(view, options.scenario ?? "");
        if (await this.#openView(view, options, isReturning, isWanted)) this.#record("replace", true);
      } catch (error) {
        if (isPageFailure(error)) throw error;
        if (isWanted()) await this.#openOwn(view);
        widget.fail(error);
      }
    });
  }

  async #openView(
    view: ViewName,
    options: Options,
    isReturning: boolean,
    isWanted: () => boolean,
  ): Promise<boolean> {
    const { catalog } = this.widget;
    const visit = visitInHistory();
    if (visit?.game === catalog.gameOf(view).name) {
      const resumed = this.#resume(visit, view, isReturning);
      if (resumed) return resumed;
    }
    if (!catalog.scenarioOptions.some((name) => options[name])) return this.#openOwn(view);
    const start = await startOf(options, catalog);
    const origin = options.scenario ? "link" : "options";
    return isWanted() && this.#show(start, { origin, previous: this.#wayBack(start.view) }, start.options);
  }

  /** Shows again what a step of history showed, if it can still be had. */
  #resume(visit: Visit, view: ViewName, isReturning: boolean): Promise<boolean> | undefined {
    const { game, id, origin, previous, text } = visit;
    if (this.keeper.open.get(game)?.id === id) return this.#openOwn(view);
    const entry = this.library.find(game, id);
    if (entry) return this.#openOwn(view, entry, visit);
    const givesWay = origin === "example" && !isReturning && this.library.of(game).length > 0;
    if (!text || givesWay) return undefined;
    const scenario = fromFile(asLeft(id, text) ?? text, this.widget.catalog.views);
    return this.#show({ ...scenario, view }, { id, origin, previous, text });
  }

  /** A link for a view leaves the player's scenario as it is, and stays in the address until it is answered. */
  async #deliver(view: ViewName, link: string): Promise<void> {
    const payload = await fromPayload(link);
    if (!(await this.#openOwn(view))) return;
    const receiver = this.widget.view;
    if (!receiver?.receiveLink) throw refusal((text) => text.brokenLink);
    receiver.receiveLink(payload, () => this.#record("replace"));
    this.widget.update();
  }

  /** Shows `wanted`, or else what the view's game has open, the player's latest scenario or the example. */
  async #openOwn(view: ViewName, wanted?: Entry, visit?: Visit): Promise<boolean> {
    const { widget, library } = this;
    const game = widget.catalog.gameOf(view).name;
    const open = wanted ? undefined : this.keeper.open.get(game);
    if (open?.isCurrent()) return widget.open(view, undefined, { leaving: () => this.keeper.flush() });
    const newer = open && library.find(game, open.id);
    const entry = wanted ?? newer ?? library.latest(game);
    const { origin = "list", previous } = visit ?? (newer ? open : {});
    const showExample = (): Promise<boolean> => this.#show({ view, state: undefined }, { origin: "example" });
    if (!entry) return showExample();
    try {
      return await this.#showEntry(entry, { origin, previous }, view);
    } catch (error) {
      if (isPageFailure(error)) throw error;
      const isShown = await showExample();
      const lines = [TEXTS[widget.lang].storedUnreadable, ...widget.explain(error, true)];
      widget.notices.show({ lines, isError: true });
      return isShown;
    }
  }

  #showEntry(entry: Entry, opening: Opening, view?: ViewName): Promise<boolean> {
    const { catalog } = this.widget;
    const text = this.library.text(entry);
    const views = Object.keys(catalog.games.find(({ name }) => name === entry.game)?.views ?? {});
    const scenario = fromFile(asLeft(entry.id, text) ?? text, views);
    return this.#show({ ...scenario, view: view ?? scenario.view }, { ...opening, entry, text });
  }

  /** Returns false if a later request overtook it. */
  #show({ view, state, name }: Scenario, opening: Opening, options?: Options): Promise<boolean> {
    const { widget, keeper } = this;
    const game = widget.catalog.gameOf(view).name;
    const lasting = widget.catalog.lasting(addressOptions(widget.catalog));
    return widget.open(
      view,
      { state, options: { ...lasting, ...options, view } },
      {
        leaving: () => keeper.flush(),
        arrived: () =>
          keeper.open.set(
            game,
            new OpenScenario(this.library, game, { ...widget.scenario("file"), name }, opening),
          ),
      },
    );
  }

  #wayBack(view: ViewName): string | undefined {
    const game = this.widget.catalog.gameOf(view).name;
    const open = this.keeper.open.get(game);
    return open?.entry ? open.id : (open?.previous ?? this.library.latest(game)?.id);
  }
}
