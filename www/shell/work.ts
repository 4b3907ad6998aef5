// Ties the standalone page to its address and to storage. A link wins over what is stored, and
// displaces it only once the visitor changes something.

import type { Catalog } from "./catalog.ts";
import type { Options, ViewName } from "./contract.ts";
import { fromFile, type Scenario, toFile } from "./scenario.ts";
import { startOf } from "./start.ts";
import { load, store } from "./storage.ts";
import { refusal, TEXTS } from "./texts.ts";
import type { Widget } from "./widget.ts";

const SAVE_EVERY_MS = 1000;

export function addressOptions(catalog: Catalog): Options {
  const query = new URLSearchParams(location.search);
  return catalog.readOptions((name) => (name === "scenario" && location.hash.slice(1)) || query.get(name));
}

function withoutScenario(url: URL, catalog: Catalog): URL {
  for (const name of catalog.scenarioOptions) url.searchParams.delete(name);
  url.hash = "";
  return url;
}

export class Work {
  readonly #widget: Widget;
  readonly #catalog: Catalog;
  /** Games whose stored work is not what is showing. */
  readonly #visiting = new Set<string>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #warned = false;
  #opened = "";

  constructor(widget: Widget) {
    this.#widget = widget;
    this.#catalog = widget.catalog;
  }

  /** Shows what the address asks for. If that is refused, says why and shows the visitor's own work. */
  async openAddress(): Promise<void> {
    this.flush();
    const options = addressOptions(this.#catalog);
    const request = JSON.stringify(this.#catalog.scenarioOptions.map((name) => options[name]));
    let view = this.#widget.viewName;
    try {
      view = this.#catalog.view(options.view);
      // Going back between views of one link must not reopen it.
      if (this.#catalog.scenarioOptions.every((name) => !options[name]) || request === this.#opened)
        return await this.#openOwn(view);
      const start = await startOf(options, this.#catalog);
      await this.#widget.open(start.view, start);
      this.#visiting.add(this.#gameOf(start.view));
      this.#opened = request;
    } catch (error) {
      await this.#openOwn(view);
      this.#widget.fail(error);
    }
  }

  async navigate(view: ViewName): Promise<void> {
    this.flush();
    const url = new URL(location.href);
    if (this.#gameOf(view) !== this.#gameOf(this.#widget.viewName)) withoutScenario(url, this.#catalog);
    url.searchParams.set("view", view);
    await this.#openOwn(view);
    if (url.href !== location.href) history.pushState(null, "", url);
    scrollTo(0, 0);
  }

  /** Replaces the work with a file's, keeping the old as the previous work. */
  async adopt({ view, state }: Scenario): Promise<void> {
    this.flush();
    await this.#widget.open(view, { state, options: this.#siteOptions() });
    this.#visiting.add(this.#gameOf(view));
    const url = new URL(location.href);
    url.searchParams.set("view", view);
    history.replaceState(null, "", url);
    this.changed();
    this.flush();
  }

  /** The work that the scenario on show displaced. */
  previous(): string | undefined {
    const game = this.#gameOf(this.#widget.viewName);
    return load(this.#visiting.has(game) ? `work:${game}` : `previous:${game}`);
  }

  changed(): void {
    if (this.#timer !== undefined) return;
    this.#timer = setTimeout(() => this.flush(), SAVE_EVERY_MS);
    // From here on a reload must open the changed work, not the link it came from.
    const url = withoutScenario(new URL(location.href), this.#catalog);
    if (url.href === location.href) return;
    url.searchParams.set("view", this.#widget.viewName);
    history.replaceState(null, "", url);
    this.#opened = "";
  }

  flush(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const game = this.#gameOf(this.#widget.viewName);
    const displaced = this.#visiting.delete(game) && load(`work:${game}`);
    if (displaced) store(`previous:${game}`, displaced);
    if (store(`work:${game}`, toFile(this.#widget.scenario("file"))) || this.#warned) return;
    this.#warned = true;
    this.#widget.fail(refusal((text) => text.notStored));
  }

  #gameOf(view: ViewName): string {
    return this.#catalog.gameOf(view).name;
  }

  #siteOptions(): Options {
    return this.#catalog.lasting(addressOptions(this.#catalog));
  }

  async #openOwn(view: ViewName): Promise<void> {
    const game = this.#gameOf(view);
    if (this.#widget.isOpen(game)) return this.#widget.open(view);
    const options = { ...this.#siteOptions(), view };
    const stored = load(`work:${game}`);
    try {
      await this.#widget.open(view, {
        state: stored && fromFile(stored, this.#catalog.views).state,
        options,
      });
    } catch (error) {
      if (!stored) throw error;
      await this.#widget.open(view, { state: undefined, options });
      this.#visiting.add(game);
      const intro = TEXTS[this.#widget.lang].storedUnreadable;
      this.#widget.notices.show({ lines: [intro, ...this.#widget.explain(error)], isError: true });
    }
  }
}
