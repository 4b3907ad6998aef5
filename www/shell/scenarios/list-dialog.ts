// "Meus cenários": each game's scenarios, the bin, and the file that holds everything.
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button, fileButton, textField } from "../../kit/controls.ts";
import { icon } from "../../kit/icons.ts";
import type { ListedKind } from "../../kit/player-data.ts";
import { download } from "../../kit/transfer.ts";
import type { GameListing } from "../catalog.ts";
import { TEXTS } from "../texts.ts";
import type { Entry } from "../work/library.ts";
import { nameOf } from "../work/names.ts";
import { PLAYER_KEY } from "../work/player-store.ts";
import type { Work } from "../work.ts";
import { exportBackup } from "./backup.ts";
import { Bin } from "./bin.ts";
import { copy, rename } from "./edits.ts";
import { openOwnFile } from "./files.ts";
import styles from "./list.css";
import { caption, keepFocus } from "./row.ts";
import { LIST_TEXTS } from "./texts.ts";

class ScenarioList {
  isPersistent = true;
  readonly bin: Bin;
  readonly #work: Work;
  readonly #newer: Entry[];
  /** The game and id of the row whose options are showing. */
  #unfolded = "";

  constructor(work: Work, kinds: ListedKind<unknown>[], newer: Entry[]) {
    this.#work = work;
    this.#newer = newer;
    this.bin = new Bin(work, kinds);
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
    ${this.#newer.map((entry) => this.#offer(entry))} ${games.map((game) => this.#section(game))} ${this.bin.render(entries.filter(({ isDeleted }) => isDeleted))}
    ${this.#transfer()}`;
  }

  #name(entry: Entry): string {
    return nameOf(this.#work.library, entry, this.#work.widget.lang);
  }

  #leaveFor(opening: Promise<void>): void {
    const { widget } = this.#work;
    opening.then(() => widget.dialog(undefined)).catch(widget.failToOpen);
  }

  #offer({ game, id }: Entry): unknown {
    const work = this.#work;
    const entry = work.library.find(game, id);
    if (!entry) return nothing;
    const press = (): void => this.#leaveFor(work.openEntry(entry));
    return html`<div class="note row spread">
      ${this.#text.isNewer(this.#name(entry))}
      ${button(work.widget, { name: "open-newer", label: this.#text.openNewer, kind: "primary", press })}
    </div>`;
  }

  #section(game: GameListing): TemplateResult {
    const { widget, library } = this.#work;
    const title = game.title[widget.lang];
    const [firstView = ""] = Object.keys(game.views);
    return html`<section class="scenario-list" data-game=${game.name} aria-label=${title}>
      <div class="head">
        <h3>${title}</h3>
        <button
          type="button"
          class="button quiet"
          data-action="new-scenario"
          aria-label=${this.#text.newIn(title)}
          @click=${() => this.#leaveFor(this.#work.openNew({ view: firstView, state: undefined }))}
        >
          ${icon("plus")}${this.#text.new}
        </button>
      </div>
      <ul>
        ${library.of(game.name).map((entry) => keyed(entry.id, this.#row(entry)))}
      </ul>
    </section>`;
  }

  #row(entry: Entry): TemplateResult {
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
        ${caption(work, entry)}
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
      keepFocus(widget);
    };
    const remove = (): void => {
      this.#unfolded = "";
      this.bin.take(entry);
    };
    // A name typed just before this tap has already made a newer revision.
    const save = (): void => {
      const newest = library.find(entry.game, entry.id, entry.key) ?? entry;
      download(library.text(newest), `${this.#name(newest)}.json`, "application/json");
    };
    return html`<div class="options">
      ${textField(widget, { name: "scenario-name", label: text.name, value: name, change: changeName })}
      <div class="row">
        ${button(widget, { name: "copy-scenario", kind: "tool", label: text.copy, icon: "copy", press: duplicate })}
        ${button(widget, { name: "download-scenario", kind: "tool", label: text.download, icon: "save", press: save })}
        ${button(widget, { name: "delete-scenario", kind: "tool", label: text.delete, icon: "trash", press: remove })}
      </div>
    </div>`;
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

/** A kind may need its game's engine, so only those with something stored are loaded. */
async function storedKinds({ listedKinds, keeper, widget }: Work): Promise<ListedKind<unknown>[]> {
  const names = new Set(keeper.revisions.keys().map((key) => PLAYER_KEY.exec(key)?.[1] ?? ""));
  const kinds = await Promise.all([...names].map((name) => listedKinds[name]?.().catch(widget.fail)));
  return kinds.filter((kind) => kind !== undefined);
}

export async function openListDialog(work: Work, newer: Entry[]): Promise<void> {
  const { widget } = work;
  const list = new ScenarioList(work, await storedKinds(work), newer);
  list.isPersistent = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
  work.keeper.flush();
  widget.dialog({
    title: TEXTS[widget.lang].scenarios,
    styles: [styles],
    outlivesScenario: true,
    content: () => list.render(),
    closed: () => list.bin.withdrawOffer(),
  });
}
