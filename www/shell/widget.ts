// One running Bingo Book in a shadow root: the standalone page, an iframe's content or an embed.

import { html, nothing, render, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { History } from "../kit/history.ts";
import type { Dialog, Host } from "../kit/host.ts";
import type { Lang } from "../kit/language.ts";
import {
  type DataKind,
  dataInMemory,
  type PlayerData,
  PlayerWork,
  type WorkKind,
} from "../kit/player-data.ts";
import { explainError, isFailedDownload, type ProblemTexts } from "../kit/problems.ts";
import type { Refusal } from "../kit/refusal.ts";
import { checkFields } from "../kit/refused-field.ts";
import blocks from "../kit/styles/blocks.css";
import controls from "../kit/styles/controls.css";
import theme from "../kit/styles/theme.css";
import { undoByKey } from "../kit/undo.ts";
import type { Catalog } from "./catalog.ts";
import type { Game, Options, View, ViewName } from "./contract.ts";
import frame from "./frame.css";
import { Frames } from "./frames.ts";
import { modal, raiseModal } from "./modal.ts";
import { Notices } from "./notices.ts";
import type { Scenario } from "./scenario.ts";
import { adoptStyles } from "./sheets.ts";
import { TEXTS } from "./texts.ts";

/** What differs between the standalone page and a guest in somebody else's. */
export interface Setting {
  catalog: Catalog;
  embedded: boolean;
  /** The style sheets of `frame`. */
  styles?: string[];
  lang: Lang;
  theme?: "light" | "dark" | undefined;
  frame(widget: Widget, view: TemplateResult): TemplateResult;
  /** The user asked for another view. */
  navigate(widget: Widget, view: ViewName): Promise<unknown>;
  changed?(widget: Widget): void;
  playerData?<T>(kind: DataKind<T>): PlayerData<T>;
}

/** The snapshot and the options from which a game begins anew. */
interface Beginning {
  state: unknown;
  options: Options;
}

/** Called in one step with a change of view: just before it, and just after. */
interface Handover {
  leaving?(): void;
  arrived?(): void;
}

export class Widget implements Host {
  readonly root: ShadowRoot;
  readonly setting: Setting;
  readonly notices = new Notices(this);
  // This bundle lives in pkg/page/.
  readonly site = new URL("../..", import.meta.url);
  readonly #frames: Frames;
  readonly #games = new Map<string, Game>();
  readonly #prefersDark = matchMedia("(prefers-color-scheme: dark)");
  readonly #problemTexts: ProblemTexts = {};
  readonly #playerData = new Map<string, PlayerData<unknown>>();
  readonly #playerWork = new Map<string, PlayerWork<unknown>>();
  readonly #listening = new AbortController();
  #shown: { name: ViewName; view: View; game: Game } | undefined;
  #dialog: Dialog | undefined;
  #latestRequest = 0;

  constructor(element: HTMLElement, setting: Setting) {
    this.root = element.attachShadow({ mode: "open" });
    this.setting = setting;
    this.#frames = new Frames(element, () => this.#draw());
    const { signal } = this.#listening;
    this.#prefersDark.addEventListener("change", this.update, { signal });
    const onKey = (event: Event): void => {
      if (!this.#dialog) undoByKey(this, event as KeyboardEvent);
    };
    // In an article, only keys pressed inside the widget are its own.
    const keys = setting.embedded ? this.root : document;
    keys.addEventListener("keydown", onKey, { signal });
    keys.addEventListener("paste", (event) => this.#paste(event as ClipboardEvent), { signal });
  }

  #paste(event: ClipboardEvent): void {
    const { view } = this;
    const text = event.clipboardData?.getData("text");
    const isForField = (event.composedPath()[0] as Element).matches?.(":read-write");
    if (this.#dialog || isForField || !text?.trim() || !view?.takePaste) return;
    event.preventDefault();
    this.attempt(() => view.takePaste?.(text.normalize()));
  }

  get catalog(): Catalog {
    return this.setting.catalog;
  }

  get lang(): Lang {
    return this.setting.lang;
  }

  get dark(): boolean {
    return this.setting.theme ? this.setting.theme === "dark" : this.#prefersDark.matches;
  }

  get embedded(): boolean {
    return this.setting.embedded;
  }

  get active(): boolean {
    return this.#frames.active;
  }

  get viewName(): ViewName {
    return this.#shown?.name ?? this.catalog.home;
  }

  get view(): View | undefined {
    return this.#shown?.view;
  }

  get histories(): readonly History[] {
    return this.view?.histories ?? [];
  }

  get gameName(): string {
    return this.catalog.gameOf(this.viewName).name;
  }

  /**
   * Shows a view, unless a later request overtakes it. If its `start` is refused, this throws and what
   * was showing stays.
   */
  async open(name: ViewName, start?: Beginning, { leaving, arrived }: Handover = {}): Promise<boolean> {
    const request = ++this.#latestRequest;
    const listing = this.catalog.gameOf(name);
    const gameName = listing.name;
    const module = await listing.load();
    Object.assign(this.#problemTexts, module.problems);
    const old = this.#games.get(gameName);
    const game = old && !start ? old : await module.open(this, start?.state, start?.options ?? {});
    let view: View | undefined;
    try {
      view = await game.view(name);
    } finally {
      if (!view || request !== this.#latestRequest) {
        view?.destroy?.();
        if (game !== old) game.destroy();
      }
    }
    if (request !== this.#latestRequest) return false;
    if (!this.#dialog?.outlivesScenario) this.dialog(undefined);
    this.#shown?.view.destroy?.();
    leaving?.();
    if (game !== old) old?.destroy();
    this.#games.set(gameName, game);
    this.#shown = { name, view, game };
    arrived?.();
    this.notices.clearFailedDownload();
    this.notices.clearOffer();
    this.#draw();
    return true;
  }

  /** Returns the files that neither the view nor its game takes. */
  offerFiles(files: File[]): File[] {
    const takers = [this.#shown?.view, this.#shown?.game];
    return takers.reduce((left, taker) => (left.length > 0 && taker?.takeFiles?.(left)) || left, files);
  }

  scenario(purpose: "link" | "file"): Scenario {
    return { view: this.viewName, state: this.#shown?.game.snapshot(purpose) };
  }

  /** Throws if a link made now would leave out a value that was typed and refused. */
  checkSettled(): void {
    this.#shown?.game.checkSettled?.();
    checkFields(this, ".view");
  }

  readonly update = (): void => this.#frames.redraw();

  changed(): void {
    this.setting.changed?.(this);
    this.update();
  }

  playerData<T>(kind: DataKind<T>): PlayerData<T> {
    const known = this.#playerData.get(kind.name) as PlayerData<T> | undefined;
    const data = known ?? this.setting.playerData?.(kind) ?? dataInMemory(kind, this.update);
    this.#playerData.set(kind.name, data);
    return data;
  }

  playerWork<T>(kind: WorkKind<T>): PlayerWork<T> {
    const work = (this.#playerWork.get(kind.name) as PlayerWork<T> | undefined) ?? new PlayerWork(this, kind);
    this.#playerWork.set(kind.name, work);
    return work;
  }

  nextFrame(step: (time: number) => void): void {
    this.#frames.step(step);
  }

  attempt(action: () => void): boolean {
    this.update();
    this.notices.clearError();
    try {
      action();
      return true;
    } catch (error) {
      this.fail(error);
      return false;
    }
  }

  readonly fail = (error: unknown): void => this.#report(error, false);

  /** For a file, where a problem means little without the name of its field. */
  readonly failToOpen = (error: unknown): void => this.#report(error, true);

  #report(error: unknown, withPaths: boolean): void {
    const lines = this.explain(error, withPaths);
    this.notices.show({ lines, isError: true, isFailedDownload: isFailedDownload(error) });
  }

  warn(topic: string, warning: Refusal | undefined): void {
    this.notices.warn(topic, warning);
  }

  explain(error: unknown, withPaths = false): string[] {
    return explainError(error, this.lang, this.#problemTexts, withPaths);
  }

  notify(text: string): void {
    this.notices.show({ lines: [text] });
  }

  reportStep(report: { text: string; undo?: () => void } | undefined): void {
    this.notices.clearStep();
    if (!report) return;
    const action = report.undo && { label: TEXTS[this.lang].undo, press: report.undo };
    this.notices.show({ lines: [report.text], isOfStep: true, ...(action && { action }) });
  }

  announce(text: string, lang = this.lang): void {
    this.notices.speak(html`<span lang=${lang}>${text}</span>`);
  }

  dialog(dialog: Dialog | undefined): void {
    const old = this.#dialog;
    this.#dialog = dialog;
    old?.closed?.();
    if (dialog) this.notices.clearFailedDownload();
    this.update();
  }

  show(view: ViewName, place?: unknown): void {
    this.setting.navigate(this, view).then(() => this.#goTo(view, place));
  }

  here(): () => void {
    const [view, place] = [this.viewName, this.view?.place?.()];
    return () => (view === this.viewName ? this.#goTo(view, place) : this.show(view, place));
  }

  #goTo(view: ViewName, place: unknown): void {
    if (place !== undefined && view === this.viewName) this.attempt(() => this.view?.goTo?.(place));
  }

  destroy(): void {
    this.#latestRequest++;
    this.dialog(undefined);
    this.#frames.destroy();
    this.notices.destroy();
    this.#listening.abort();
    this.#shown?.view.destroy?.();
    for (const game of this.#games.values()) game.destroy();
    this.#games.clear();
    this.#shown = undefined;
    render(nothing, this.root);
  }

  #draw(): void {
    if (!this.#shown) return;
    const { name, view } = this.#shown;
    const dialog = this.#dialog;
    adoptStyles(this.root, [
      theme,
      blocks,
      controls,
      frame,
      ...(this.setting.styles ?? []),
      ...view.styles,
      ...(dialog?.styles ?? []),
    ]);
    const content = html`${keyed(view, html`<div class="view" data-view=${name}>${view.render()}</div>`)}`;
    // Behind a modal dialog nothing can be seen or heard, so notices move into it.
    const page = html`<div
      class="root ${this.dark ? "dark" : ""} ${this.embedded ? "guest" : ""}"
      lang=${this.lang}
    >
      ${this.notices.renderWarnings()}
      ${this.setting.frame(this, content)} ${dialog ? nothing : this.notices.render()}
      ${modal(this, dialog, this.notices.render())}
    </div>`;
    render(page, this.root);
    raiseModal(this.root, dialog !== undefined);
    view.rendered?.();
  }
}
