// The games that an entry offers. This is all that the shell knows of them.
import type { Lang, Texts } from "../kit/language.ts";
import type { BackupPart } from "../kit/player-data.ts";
import type { GameModule, Options } from "./contract.ts";
import { choiceOption } from "./options.ts";

export interface FileHome {
  view: string;
  /** The view shows what the file would do before it does it. */
  asksFirst: boolean;
}

export interface GameListing {
  /** Stored work is filed under it, so it never changes. */
  name: string;
  title: Texts<string>;
  /** Each view's title. No two games share a view's name. */
  views: Record<string, Texts<string>>;
  /** Options that describe a scenario, and so give way to a link's or a stored one. */
  scenarioOptions: string[];
  /** Options that hold whatever scenario is showing. */
  lastingOptions: string[];
  /** What it stores outside the shell's storage, by its name in a backup. */
  backupParts?: Record<string, () => Promise<{ part: BackupPart }>>;
  /** The view that reads a text file, if the file is plainly this game's. */
  viewOfFile?(name: string, text: string): Promise<FileHome | undefined>;
  load(): Promise<GameModule>;
}

const SHELL_OPTIONS = ["view", "lang", "theme", "scenario"];

export class Catalog {
  readonly games: readonly GameListing[];
  readonly views: readonly string[];
  /** What shows when no view is asked for. */
  readonly home: string;
  readonly scenarioOptions: readonly string[];
  readonly #lastingOptions: readonly string[];

  constructor(games: GameListing[], home: string) {
    this.games = games;
    this.home = home;
    this.views = games.flatMap((game) => Object.keys(game.views));
    this.scenarioOptions = ["scenario", ...games.flatMap((game) => game.scenarioOptions)];
    this.#lastingOptions = games.flatMap((game) => game.lastingOptions);
  }

  /** The view that a person's spelling names. Refuses any other. */
  view(typed = this.home): string {
    return choiceOption("view", typed, this.views);
  }

  gameOf(view: string): GameListing {
    const name = this.view(view);
    return this.games.find((game) => name in game.views) as GameListing;
  }

  title(view: string, lang: Lang): string {
    return this.gameOf(view).views[view]?.[lang] ?? view;
  }

  /** A wiki template passes an unset parameter as blank, or as `{{{name}}}`. */
  readOptions(get: (name: string) => string | null | undefined): Options {
    const names = [...SHELL_OPTIONS, ...this.scenarioOptions, ...this.#lastingOptions];
    const entries = names.map((name) => [name, get(name)?.normalize().trim()]);
    return Object.fromEntries(entries.filter(([, value]) => value && !/^\{\{\{.*\}\}\}$/.test(value)));
  }

  /** What is left of `options` beside a whole scenario. */
  lasting(options: Options): Options {
    return Object.fromEntries(
      Object.entries(options).filter(([name]) => this.#lastingOptions.includes(name)),
    );
  }
}
