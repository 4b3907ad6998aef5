// The widget as an article would show it. The snippet is made from this one, so the two can't differ.
import type { Options } from "../../../shell/contract.ts";
import type { Widget } from "../../../shell/widget.ts";
import { isPart } from "../catalog.ts";
import { mount, mountFigure } from "../guest.ts";
import type { StandingKeeper } from "../standing.ts";
import type { Embedding } from "./snippets.ts";

/** The map file that the page itself shows, if any. An article must name it to get the same terrain. */
export async function siteMaps(site: URL): Promise<Options> {
  const named = new URLSearchParams(location.search).get("maps");
  const url = new URL(named || "map_cache.dat", site);
  if (url.origin !== site.origin) return {};
  const asking = new AbortController();
  const answer = await fetch(url, { mode: "same-origin", signal: asking.signal }).catch(() => undefined);
  asking.abort();
  return answer?.ok && !answer.headers.get("content-type")?.includes("html") ? { maps: url.href } : {};
}

export class Preview {
  readonly element = document.createElement("div");
  /** Absent until it has started. */
  embedding: Embedding | undefined;
  problem: string | undefined;
  #standing: StandingKeeper | undefined;
  readonly #mounted: Promise<{ destroy(): void } | undefined>;

  constructor(page: Widget, options: Options) {
    // It reads the look around it, so it starts once the dialog has been drawn.
    this.#mounted = new Promise((drawn) => page.nextFrame(drawn))
      .then(() => this.#mount(page, options))
      .catch((error) => {
        this.problem = error.explained ?? page.explain(error).join(" ");
        return undefined;
      })
      .finally(page.update);
    page.update();
  }

  /** The embedding with the very last edit in it, which the press of a button may just have ended. */
  async settled(): Promise<Embedding | undefined> {
    await this.#standing?.refresh();
    return this.embedding;
  }

  destroy(): void {
    this.#mounted.then((mounted) => mounted?.destroy());
  }

  async #mount(page: Widget, options: Options): Promise<{ destroy(): void }> {
    const option = (name: string): string | undefined => options[name];
    if (options.figure) {
      const figure = await mountFigure(this.element, option);
      this.embedding = { options: figure.options, figureText: figure.fallback };
      return figure;
    }
    let follow = (): void => {};
    const guest = await mount(this.element, option, { standingChanged: () => follow() });
    follow = () => {
      const [standing, summary] = [guest.standing.latest, guest.widget.view?.summary()];
      const terrain = options.maps && !isPart(guest.widget.viewName) ? { maps: options.maps } : {};
      this.embedding = standing &&
        summary && { ...standing, options: { ...standing.options, ...terrain }, summary };
      page.update();
    };
    follow();
    this.#standing = guest.standing;
    return guest;
  }
}
