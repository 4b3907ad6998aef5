// What controls and games may ask of the widget that holds them.

import type { TemplateResult } from "lit-html";
import type { History } from "./history.ts";
import type { Lang } from "./language.ts";
import type { DataKind, PlayerData, PlayerWork, WorkKind } from "./player-data.ts";
import type { Refusal } from "./refusal.ts";

export interface Dialog {
  title: string;
  /** Called on every redraw, so it follows the state. */
  content(): TemplateResult;
  closed?(): void;
  /** Its own style sheets, adopted while it is open. */
  styles?: string[];
  /** It stays open when another scenario or view takes the place of the one behind it. */
  outlivesScenario?: boolean;
}

/** The widget, as its game sees it. */
export interface Host {
  /** These two can change at any redraw: read them while rendering. */
  readonly lang: Lang;
  readonly dark: boolean;
  /** Inside somebody else's page: no storage, and wheel, swipe and keys belong to the article. */
  readonly embedded: boolean;
  /** False while off screen or in a hidden tab. Do no work then. */
  readonly active: boolean;
  readonly root: ShadowRoot;
  /** The folder that holds index.html and pkg/. */
  readonly site: URL;
  /** The histories that the view on show makes steps in. */
  readonly histories: readonly History[];
  /** Redraws in the next frame. */
  update(): void;
  /** Redraws and, on the standalone page, stores the scenario. A history calls it; looking is `update`. */
  changed(): void;
  /** An embed keeps it in memory only. */
  playerData<T>(kind: DataKind<T>): PlayerData<T>;
  /** Player data that changes in steps. Its history lasts through changes of view and scenario. */
  playerWork<T>(kind: WorkKind<T>): PlayerWork<T>;
  /** Calls `step` just before the next redraw, which waits while the widget is not active. */
  nextFrame(step: (time: number) => void): void;
  /** Runs an action; if it throws, shows why. Returns whether it went through. */
  attempt(action: () => void): boolean;
  /** Shows why something was refused. */
  readonly fail: (error: unknown) => void;
  /** An error's problems in the reader's language, one a line. */
  explain(error: unknown, withPaths?: boolean): string[];
  /** A warning that can't be dismissed. It stays until its `topic` is given `undefined`. */
  warn(topic: string, warning: Refusal | undefined): void;
  /** Shows a passing confirmation. */
  notify(text: string): void;
  /** For `History`: says what became of the latest step, in place of what was said of an earlier one. */
  reportStep(report: { text: string; undo?: () => void } | undefined): void;
  /** Tells screen readers, at most once every two seconds: the latest text wins. */
  announce(text: string, lang?: Lang): void;
  /** Opens a modal dialog, or closes it with `undefined`. */
  dialog(dialog: Dialog | undefined): void;
  /** Shows a view, and hands `place` to its `goTo`. Each game types its own views' places. */
  show(view: string, place?: unknown): void;
  /** Shows a scenario that a view made, beside the player's own. Only the standalone page can. */
  visit?(scenario: { view: string; state: unknown; name?: string }): void;
  /** Gives what brings the reader back to this view, and to this place in it. */
  here(): () => void;
}
