// How a widget stands, as options that would show it so again. A link needs them before it is tapped.
import type { Part } from "../../games/hunt/parts/part.ts";
import type { Options } from "../../shell/contract.ts";
import { toPayload } from "../../shell/scenario.ts";
import type { Widget } from "../../shell/widget.ts";
import { isPart } from "./catalog.ts";

export interface Standing {
  view: string;
  options: Options;
  /** The same on the full page. */
  link: string;
}

interface Source {
  view: string;
  opens: string;
  implied: Options | undefined;
  plain: Options | undefined;
  state: unknown;
}

/** A running clock redraws in every frame, and a scenario takes longer than that to pack. */
const PACKING_GAP_MS = 200;

/** A scenario goes after the `#`, which no server sees. */
export function pageAddress(site: URL, view: string, { scenario, ...options }: Options, flag = ""): string {
  const query = new URLSearchParams({ view, ...options });
  return `${site.href}index.html?${query}${flag}${scenario ? `#${scenario}` : ""}`;
}

export class StandingKeeper {
  /** At most a moment old. Absent if the scenario is too big for a link. */
  latest: Standing | undefined;
  readonly #widget: Widget;
  readonly #changed: () => void;
  #packed = "";
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(widget: Widget, changed: () => void) {
    this.#widget = widget;
    this.#changed = changed;
  }

  get isCurrent(): boolean {
    return this.latest !== undefined && this.#packed === JSON.stringify(this.#source());
  }

  refreshSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      if (this.#widget.view) this.refresh().catch(() => {});
    }, PACKING_GAP_MS);
  }

  async refresh(): Promise<Standing> {
    const source = this.#source();
    const packed = JSON.stringify(source);
    if (this.latest && packed === this.#packed) return this.latest;
    const { view, opens, implied, plain, state } = source;
    try {
      const options = plain ?? { scenario: await toPayload({ view: opens, state }) };
      this.latest = {
        view,
        options,
        link: pageAddress(this.#widget.site, opens, plain ? { ...implied, ...plain } : options),
      };
      return this.latest;
    } catch (error) {
      this.latest = undefined;
      throw error;
    } finally {
      if (packed !== this.#packed) this.#changed();
      this.#packed = packed;
    }
  }

  #source(): Source {
    const { view, viewName } = this.#widget;
    const part = isPart(viewName) ? (view as Part) : undefined;
    const { state } = this.#widget.scenario("link");
    return {
      view: viewName,
      opens: part?.opens ?? viewName,
      implied: part?.implied,
      plain: part?.options(),
      state,
    };
  }
}
