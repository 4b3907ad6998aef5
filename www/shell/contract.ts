// What the shell and a game expect of each other.
import type { TemplateResult } from "lit-html";

export type Lang = "pt-BR" | "en";
/** One value in each language. Write Portuguese first and type English as `typeof pt`. */
export type Texts<T> = Record<Lang, T>;

export const VIEW_NAMES = ["hunt", "split", "mural", "maps", "odds", "city", "castle"] as const;
export type ViewName = (typeof VIEW_NAMES)[number];
export type GameName = "hunt" | "city" | "castle";

export const OPTION_NAMES = [
  "view",
  "lang",
  "theme",
  "seed",
  "rank",
  "map",
  "members",
  "scenario",
  "rules",
  "maps",
] as const;
/** As a person wrote them in a query or in attributes: trimmed, never blank, otherwise unchecked. */
export type Options = Partial<Record<(typeof OPTION_NAMES)[number], string>>;

export interface Dialog {
  title: string;
  /** Called on every redraw, so it follows the state. */
  content(): TemplateResult;
  closed?(): void;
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
  /** Redraws in the next frame. */
  update(): void;
  /** The scenario changed: redraws and, on the standalone page, stores it. */
  changed(): void;
  /** Calls `step` just before the next redraw, which waits while the widget is not active. */
  nextFrame(step: (time: number) => void): void;
  /** Runs an action; if it throws, shows why. Returns whether it went through. */
  attempt(action: () => void): boolean;
  /** Shows why something was refused. */
  readonly fail: (error: unknown) => void;
  /** An error's problems in the reader's language, one a line. */
  explain(error: unknown, withPaths?: boolean): string[];
  /** Shows a passing confirmation. */
  notify(text: string): void;
  /** Tells screen readers, at most once every two seconds: the latest text wins. */
  announce(text: string, lang?: Lang): void;
  /** Opens a modal dialog, or closes it with `undefined`. */
  dialog(dialog: Dialog | undefined): void;
  show(view: ViewName): void;
}

export interface Table {
  head: string[];
  /** Numbers are put into the reader's format on the way out. */
  rows: (string | number)[][];
}

/** A view's present result as static content: an embed's fallback, and its BBCode form. */
export interface Summary {
  title: string;
  lines: string[];
  table?: Table;
}

export interface View {
  /** The view's own style sheets, adopted while it shows. */
  readonly styles: string[];
  render(): TemplateResult;
  /** After each redraw, for canvases and focus. */
  rendered?(): void;
  summary(): Summary;
  /** The map or scene, for saving as a PNG. */
  picture?(): HTMLCanvasElement;
  destroy?(): void;
}

/** The state that a game's views share. */
export interface Game {
  view(name: ViewName): Promise<View>;
  /** Plain JSON. A link must stay short, so it may leave out logs that a file keeps. */
  snapshot(purpose: "link" | "file"): unknown;
  /** Frees its wasm objects. */
  destroy(): void;
}

/** For each error code, its sentence from the problem's details. */
export type ProblemTexts = Record<string, (details: Record<string, string>) => string>;

export interface GameModule {
  /** Portuguese for the game's own error codes. English is the engine's message. */
  problems: ProblemTexts;
  /** `saved` is a snapshot from a link, a file or storage, unchecked: throw if it is unsound. */
  open(host: Host, saved: unknown, options: Options): Promise<Game>;
}
