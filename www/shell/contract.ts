// What the shell and a game expect of each other.

import type { TemplateResult } from "lit-html";
import type { History } from "../kit/history.ts";
import type { Host } from "../kit/host.ts";
import type { Table } from "../kit/markup.ts";
import type { ProblemTexts } from "../kit/problems.ts";
import type { Payload } from "./payload.ts";

/** One of the names in the entry's catalog. */
export type ViewName = string;

/** As a person wrote them in a query or in attributes: trimmed, never blank, otherwise unchecked. */
export type Options = Partial<Record<string, string>>;

/** A view's present result as static content: an embed's fallback, and its BBCode form. */
export interface Summary {
  title: string;
  lines: string[];
  table?: Table;
}

/** A `Place` is where the reader is within the view: a tab, a day, a map. */
export interface View<Place = unknown> {
  /** The view's own style sheets, adopted while it shows. */
  readonly styles: string[];
  /** Those that it makes steps in. Undo takes the latest step among them. */
  readonly histories?: readonly History[];
  /** Each step notes it, so that undo can show where the step happened. */
  place?(): Place | undefined;
  /** Called for undo, and for a view that asks for this one with a place. */
  goTo?(place: Place): void;
  render(): TemplateResult;
  /** After each redraw, for canvases and focus. */
  rendered?(): void;
  summary(): Summary;
  /** The map or scene, for saving as a PNG. */
  picture?(): HTMLCanvasElement;
  /** Answers the Share button, in a view that shows something other than the scenario. */
  share?(): Promise<void>;
  /** Takes text pasted while no field has the focus, as its box would. It may throw a refusal. */
  takePaste?(text: string): void;
  /** Takes its pick of files dropped on the page, and returns the rest. */
  takeFiles?(files: File[]): File[];
  /** A link addressed to this view, unchecked: throw if it is unsound. `done` takes it out of the address. */
  receiveLink?(payload: Payload, done: () => void): void;
  destroy?(): void;
}

/** The state that a game's views share. */
export interface Game {
  view(name: ViewName): Promise<View>;
  /** Plain JSON. A link must stay short, so it may leave out logs that a file keeps. */
  snapshot(purpose: "link" | "file"): unknown;
  /** As a view's, for the files that the view on show left. */
  takeFiles?(files: File[]): File[];
  /** Throws if a value was typed and refused, which a link would leave out. */
  checkSettled?(): void;
  /** Frees its wasm objects. */
  destroy(): void;
}

export interface GameModule {
  /** Portuguese for the game's own error codes. English is the engine's message. */
  problems: ProblemTexts;
  /** `saved` is a snapshot from a link, a file or storage, unchecked: throw if it is unsound. */
  open(host: Host, saved: unknown, options: Options): Promise<Game>;
}
