// The box that takes an announcement, a map's name or part of one.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { findMap, parseChat } from "#engine/hunt/bingo_book.js";
import { button } from "../../../../kit/controls.ts";
import { Memo } from "../../../../kit/memo.ts";
import { selectAll } from "../../../../kit/transfer.ts";
import { PASTE_TEXTS } from "../../features/paste/texts.ts";
import type { HuntSession } from "../../model/session.ts";
import { MAPS_TEXTS } from "./texts.ts";

/** A map, the start of some names, or why the text is of no use. */
interface Finding {
  map?: string;
  isAnnouncement?: boolean;
  part?: string;
  error?: unknown;
}

export class Finder {
  readonly #session: HuntSession;
  readonly #found: (map: string, isAnnouncement: boolean) => void;
  readonly #finding = new Memo<Finding>();
  #typed = "";

  constructor(session: HuntSession, found: (map: string, isAnnouncement: boolean) => void) {
    this.#session = session;
    this.#found = found;
  }

  /** What the text says under the present rules. */
  read(): Finding {
    const { facts } = this.#session;
    return this.#finding.get([this.#typed, facts], () => {
      const part = this.#typed.trim().toLowerCase();
      if (part === "") return {};
      try {
        const map = findMap(this.#typed, facts.changes);
        return { map, isAnnouncement: parseChat(this.#typed).some(({ kind }) => kind === "spawn") };
      } catch (error) {
        return facts.maps.some((map) => map.includes(part)) ? { part } : { error };
      }
    });
  }

  clear(): void {
    this.#typed = "";
  }

  take(typed: string): void {
    this.#typed = typed;
    const { map, isAnnouncement = false } = this.read();
    if (map) this.#found(map, isAnnouncement);
    this.#session.host.update();
  }

  render(error: unknown): TemplateResult {
    const { host } = this.#session;
    const text = MAPS_TEXTS[host.lang];
    const press = (): void => void this.#writeDown().catch(host.fail);
    const offer = button(host, {
      name: "to-diary",
      label: PASTE_TEXTS[host.lang].toDiary,
      icon: "book",
      press,
    });
    return html`<div class="field">
        <textarea
          class="box"
          rows="1"
          data-field="search"
          enterkeyhint="search"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          aria-label=${text.search}
          aria-invalid=${error !== undefined}
          placeholder=${text.search}
          .value=${live(this.#typed)}
          @focus=${selectAll}
          @paste=${this.#paste}
          @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !event.shiftKey && event.preventDefault()}
          @input=${(event: Event) => this.take((event.target as HTMLTextAreaElement).value)}
        ></textarea
        ><small class="error" role="status">${error === undefined ? "" : host.explain(error).join(" ")}</small>
      </div>
      ${this.read().isAnnouncement && !host.embedded ? offer : nothing}`;
  }

  async #writeDown(): Promise<void> {
    const [{ host }, typed] = [this.#session, this.#typed];
    const [{ Diary }, { takeLog }] = await Promise.all([
      import("../../features/diary/diary.ts"),
      import("../../features/paste/log.ts"),
    ]);
    takeLog(host, new Diary(host), typed);
  }

  /** Whatever was there is of an earlier Nukenin, so a paste takes its place wherever the cursor is. */
  readonly #paste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text");
    if (!pasted) return;
    event.preventDefault();
    this.take(pasted.trim());
  };
}
