// The field that takes an announcement, a map's name or part of one.
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { findMap } from "#engine/hunt/bingo_book.js";
import { selectAll } from "../../../../kit/transfer.ts";
import type { HuntSession } from "../../model/session.ts";
import { MAPS_TEXTS } from "./texts.ts";

export class Finder {
  readonly #session: HuntSession;
  readonly #found: (map: string) => void;
  #typed = "";

  constructor(session: HuntSession, found: (map: string) => void) {
    this.#session = session;
    this.#found = found;
  }

  /** What the text says under the present rules: a map, the start of some names, or nothing of use. */
  read(): { map?: string; part?: string; error?: unknown } {
    const { facts } = this.#session;
    const part = this.#typed.trim().toLowerCase();
    if (part === "") return {};
    try {
      return { map: findMap(this.#typed, facts.changes) };
    } catch (error) {
      return facts.maps.some((map) => map.includes(part)) ? { part } : { error };
    }
  }

  clear(): void {
    this.#typed = "";
  }

  render(error: unknown): TemplateResult {
    const { host } = this.#session;
    const text = MAPS_TEXTS[host.lang];
    return html`<div class="field">
      <input
        type="search"
        data-field="search"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        aria-label=${text.search}
        aria-invalid=${error !== undefined}
        placeholder=${text.search}
        .value=${live(this.#typed)}
        @focus=${selectAll}
        @paste=${this.#paste}
        @input=${(event: Event) => this.#take((event.target as HTMLInputElement).value)}
      /><small class="error" role="status">${error === undefined ? "" : host.explain(error).join(" ")}</small>
    </div>`;
  }

  /** Whatever was there is of an earlier Nukenin, so a paste takes its place wherever the cursor is. */
  readonly #paste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text");
    if (!pasted) return;
    event.preventDefault();
    this.#take(pasted.trim().replace(/\s+/g, " "));
  };

  #take(typed: string): void {
    this.#typed = typed;
    const { map } = this.read();
    if (map) this.#found(map);
    this.#session.host.update();
  }
}
