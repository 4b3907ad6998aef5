// "Meus cenários": each game's scenarios, the bin, and the file that holds everything.
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import * as v from "valibot";
import { button, fileButton, textField } from "../../kit/controls.ts";
import { icon } from "../../kit/icons.ts";
import { download } from "../../kit/transfer.ts";
import type { GameListing } from "../catalog.ts";
import { readJson } from "../storage.ts";
import { TEXTS } from "../texts.ts";
import type { Entry } from "../work/library.ts";
import { nameOf } from "../work/names.ts";
import type { Work } from "../work.ts";
import { exportBackup } from "./backup.ts";
import { copy, rename, setDeleted } from "./edits.ts";
import { openOwnFile } from "./files.ts";
import styles from "./list.css";
import { LIST_TEXTS } from "./texts.ts";

const VIEWED = v.object({ view: v.string() });

class ScenarioList {
  isPersistent = true;
  readonly #work: Work;
  /** The game and id of the row whose options are showing. */
  #unfolded = "";
  #isEmptyingBin = false;

  constructor(work: Work) {
    this.#work = work;
  }

  get #text() {
    return LIST_TEXTS[this.#work.widget.lang];
  }

  render(): TemplateResult {
    const { widget, library, keeper } = this.#work;
    const isShown = (game: GameListing): number => Number(game.name === widget.gameName);
    const games = widget.catalog.games.toSorted((a, b) => isShown(b) - isShown(a));
    const entries = library.all();
    return html`${keeper.revisions.hasWaiting ? html`<p class="note error">${this.#text.failing}</p>` : nothing}
    ${entries.every(({ isDeleted }) => isDeleted) ? html`<p class="muted">${this.#text.empty}</p>` : nothing}
    ${games.map((game) => this.#section(game))} ${this.#bin(entries.filter(({ isDeleted }) => isDeleted))}
    ${this.#transfer()}`;
  }

  #name(entry: Entry): string {
    return nameOf(this.#work.library, entry, this.#work.widget.lang);
  }

  #leaveFor(opening: Promise<void>): void {
    const { widget } = this.#work;
    opening.then(() => widget.dialog(undefined)).catch(widget.failToOpen);
  }

  #section(game: GameListing): TemplateResult {
    const { widget, library } = this.#work;
    const title = game.title[widget.lang];
    const [firstView = ""] = Object.keys(game.views);
    return html`<section class="scenario-list" data-game=${game.name} aria-label=${title}>
      <div class="row spread">
        <h3>${title}</h3>
        <button
          type="button"
          class="button quiet"
          data-action="new-scenario"
          aria-label=${this.#text.newIn(title)}
          @click=${() => this.#leaveFor(this.#work.openNew(firstView))}
        >
          ${icon("plus")}${this.#text.new}
        </button>
      </div>
      <ul>
        ${library.of(game.name).map((entry) => keyed(entry.id, this.#row(game, entry)))}
      </ul>
    </section>`;
  }

  #caption(game: GameListing | undefined, entry: Entry): TemplateResult {
    const { widget, library, keeper, shown } = this.#work;
    const text = this.#text;
    const view = readJson(VIEWED, library.text(entry))?.view ?? "";
    const isAmongViews = Object.keys(game?.views ?? {}).length > 1;
    const place = entry.isDeleted ? game?.title : isAmongViews && game?.views[view];
    const date = entry.updated
      ? new Date(entry.updated).toLocaleString(widget.lang, { dateStyle: "short", timeStyle: "short" })
      : text.undated;
    return html`<strong>${this.#name(entry)}</strong>
      <small>
        ${place ? `${place[widget.lang]} · ` : ""}${date}
        ${entry.key === shown?.entry?.key ? html`<span class="mark published">${text.showing}</span>` : nothing}
        ${keeper.revisions.isWaiting(entry.key) ? html`<span class="mark changed">${text.notStored}</span>` : nothing}
      </small>`;
  }

  #row(game: GameListing, entry: Entry): TemplateResult {
    const work = this.#work;
    const row = `${entry.game}:${entry.id}`;
    const isUnfolded = this.#unfolded === row;
    const isShown = entry.key === work.shown?.entry?.key;
    const toggle = (): void => {
      this.#unfolded = isUnfolded ? "" : row;
    };
    return html`<li>
      <button
        type="button"
        class="caption"
        data-action="open-scenario"
        aria-current=${isShown ? "true" : nothing}
        @click=${() => this.#leaveFor(isShown ? Promise.resolve() : work.openEntry(entry))}
      >
        ${this.#caption(game, entry)}
      </button>
      <button
        type="button"
        class="button icon quiet"
        data-action="scenario-options"
        aria-expanded=${isUnfolded}
        aria-label=${this.#text.options(this.#name(entry))}
        @click=${() => work.widget.attempt(toggle)}
      >
        ${icon(isUnfolded ? "up" : "down")}
      </button>
      ${isUnfolded ? this.#options(entry) : nothing}
    </li>`;
  }

  #options(entry: Entry): TemplateResult {
    const work = this.#work;
    const { widget, library } = work;
    const [text, name] = [this.#text, this.#name(entry)];
    const changeName = (typed: string): void => {
      rename(library, entry, typed);
      work.refresh();
    };
    const duplicate = (): void => {
      this.#unfolded = "";
      widget.notify(text.copied(copy(library, entry, widget.lang)));
      this.#keepFocus();
    };
    // A name typed just before this tap has already made a newer revision.
    const save = (): void => {
      const newest = library.find(entry.game, entry.id, entry.key) ?? entry;
      download(library.text(newest), `${this.#name(newest)}.json`, "application/json");
    };
    return html`<div class="options">
      ${textField(widget, { name: "scenario-name", label: text.name, value: name, change: changeName })}
      <div class="row">
        ${button(widget, { name: "copy-scenario", label: text.copy, icon: "copy", press: duplicate })}
        ${button(widget, { name: "download-scenario", label: text.download, icon: "save", press: save })}
        ${button(widget, { name: "delete-scenario", label: text.delete, icon: "trash", press: () => this.#delete(entry) })}
      </div>
    </div>`;
  }

  #delete(entry: Entry): void {
    const work = this.#work;
    const deleted = setDeleted(work.library, entry, true);
    this.#unfolded = "";
    work.widget.notices.show({
      lines: [this.#text.deleted(this.#name(deleted))],
      action: { label: TEXTS[work.widget.lang].undo, press: () => this.#restore(deleted) },
    });
    this.#keepFocus();
    work.refresh();
  }

  #restore(entry: Entry): void {
    this.#work.widget.notices.show(undefined);
    setDeleted(this.#work.library, entry, false);
    this.#keepFocus();
  }

  /** The pressed button is about to go, and would drop the keyboard's place. */
  #keepFocus(): void {
    this.#work.widget.root
      .querySelector<HTMLElement>("dialog .dialog-head button")
      ?.focus({ preventScroll: true });
  }

  #bin(entries: Entry[]): TemplateResult | typeof nothing {
    if (entries.length === 0) return nothing;
    const { widget, keeper } = this.#work;
    const text = this.#text;
    const ask = (): void => {
      this.#isEmptyingBin = !this.#isEmptyingBin;
    };
    const erase = (): void => {
      this.#isEmptyingBin = false;
      widget.notices.show(undefined);
      keeper.revisions.erase(entries.map(({ key }) => key));
      this.#keepFocus();
    };
    const row = (entry: Entry): TemplateResult =>
      html`<li>
        <div class="caption">
          ${this.#caption(
            widget.catalog.games.find(({ name }) => name === entry.game),
            entry,
          )}
        </div>
        ${button(widget, { name: "restore-scenario", label: text.restore, press: () => this.#restore(entry) })}
      </li>`;
    // The second tap of a double tap lands on the first button, which by then cancels.
    return html`<details class="scenario-list" data-part="bin">
      <summary>${text.bin(entries.length)}</summary>
      <ul>
        ${entries.map(row)}
      </ul>
      <div class="row">
        ${button(widget, {
          name: "empty-bin",
          label: this.#isEmptyingBin ? text.cancel : text.emptyBin,
          press: ask,
        })}
      </div>
      ${
        this.#isEmptyingBin
          ? html`<div class="note error row spread" role="alert">
              ${text.emptyBinSure(entries.length)}
              ${button(widget, { name: "erase-bin", label: text.emptyBinYes, kind: "primary", press: erase })}
            </div>`
          : nothing
      }
    </details>`;
  }

  #transfer(): TemplateResult {
    const work = this.#work;
    const { widget } = work;
    const text = this.#text;
    const take = ([file]: File[]): unknown => file && openOwnFile(work, file).catch(widget.failToOpen);
    return html`<section class="stack transfer">
      <h3>${text.everything}</h3>
      <div class="row">
        ${button(widget, {
          name: "export-all",
          label: text.export,
          icon: "save",
          press: () => exportBackup(work).catch(widget.fail),
        })}
        ${fileButton(text.import, take, { name: "backup-file" })}
      </div>
      <p class="hint">${text.everythingHint} ${this.isPersistent ? nothing : text.mayBeCleared}</p>
    </section>`;
  }
}

export async function openListDialog(work: Work): Promise<void> {
  const { widget } = work;
  const list = new ScenarioList(work);
  list.isPersistent = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
  work.keeper.flush();
  widget.dialog({
    title: TEXTS[widget.lang].scenarios,
    styles: [styles],
    outlivesScenario: true,
    content: () => list.render(),
  });
}
