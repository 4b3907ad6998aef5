// Deleted scenarios and diaries, which stay until the player empties the bin.
import { html, nothing, type TemplateResult } from "lit-html";
import { button } from "../../kit/controls.ts";
import type { ListedKind } from "../../kit/player-data.ts";
import type { Notice } from "../notices.ts";
import { TEXTS } from "../texts.ts";
import type { Entry } from "../work/library.ts";
import { nameOf } from "../work/names.ts";
import type { Work } from "../work.ts";
import { setDeleted } from "./edits.ts";
import { caption, formatEdit, keepFocus } from "./row.ts";
import { LIST_TEXTS } from "./texts.ts";

export class Bin {
  readonly #work: Work;
  readonly #kinds: ListedKind<unknown>[];
  #isAsking = false;
  #offer: Notice | undefined;

  constructor(work: Work, kinds: ListedKind<unknown>[]) {
    this.#kinds = kinds;
    this.#work = work;
  }

  take(entry: Entry): void {
    const { widget, library } = this.#work;
    const deleted = setDeleted(library, entry, true);
    this.#isAsking = false;
    this.#offer = {
      lines: [LIST_TEXTS[widget.lang].deleted(nameOf(library, deleted, widget.lang))],
      action: { label: TEXTS[widget.lang].undo, press: () => this.#restore(deleted) },
    };
    widget.notices.show(this.#offer);
    keepFocus(widget);
    this.#work.refresh();
  }

  withdrawOffer(): void {
    this.#work.widget.notices.withdraw(this.#offer);
  }

  #restore(entry: Entry): void {
    this.withdrawOffer();
    setDeleted(this.#work.library, entry, false);
    keepFocus(this.#work.widget);
  }

  #dataRows(kind: ListedKind<unknown>): TemplateResult[] {
    const { widget } = this.#work;
    const data = widget.playerData(kind);
    return kind.binned(data.value).map(({ id, name, deleted }) => {
      const press = (): void => {
        data.update((value) => kind.unbin(value, id));
        widget.notify(LIST_TEXTS[widget.lang].restored(name[widget.lang]));
        keepFocus(widget);
      };
      return html`<li>
        <div class="caption"><strong>${name[widget.lang]}</strong><small>${formatEdit(widget.lang, deleted)}</small></div>
        ${button(widget, { name: `restore-${kind.name}`, label: LIST_TEXTS[widget.lang].restore, press })}
      </li>`;
    });
  }

  render(entries: Entry[]): TemplateResult | typeof nothing {
    const dataRows = this.#kinds.flatMap((kind) => this.#dataRows(kind));
    const count = entries.length + dataRows.length;
    if (count === 0) return nothing;
    const { widget, keeper } = this.#work;
    const text = LIST_TEXTS[widget.lang];
    const ask = (): void => {
      this.#isAsking = !this.#isAsking;
    };
    const erase = (): void => {
      this.#isAsking = false;
      this.withdrawOffer();
      keeper.revisions.erase(entries.map(({ key }) => key));
      for (const kind of this.#kinds) {
        const data = widget.playerData(kind);
        if (kind.binned(data.value).length > 0) data.update(kind.emptyBin);
      }
      keepFocus(widget);
    };
    const row = (entry: Entry): TemplateResult =>
      html`<li>
        <div class="caption">${caption(this.#work, entry)}</div>
        ${button(widget, { name: "restore-scenario", label: text.restore, press: () => this.#restore(entry) })}
      </li>`;
    const question = html`<div class="note error row spread" role="alert">
      ${text.emptyBinSure(count)}
      ${button(widget, { name: "erase-bin", label: text.emptyBinYes, kind: "primary", press: erase })}
    </div>`;
    // The second tap of a double tap lands on the first button, which by then cancels.
    return html`<details class="scenario-list" data-part="bin">
      <summary>${text.bin(count)}</summary>
      <ul>
        ${dataRows}${entries.map(row)}
      </ul>
      <div class="row">
        ${button(widget, { name: "empty-bin", label: this.#isAsking ? text.cancel : text.emptyBin, press: ask })}
      </div>
      ${this.#isAsking ? question : nothing}
    </details>`;
  }
}
