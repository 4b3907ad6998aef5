// The player's scenarios. Each is a scenario file under a key that says the rest, so there is no index for
// two tabs to fight over.
import * as v from "valibot";
import { load, readJson, store } from "../storage.ts";
import { RELEASED_KEY, rememberReleased } from "./released.ts";
import { type Revisions, randomId } from "./revisions.ts";

export interface Filing {
  game: string;
  /** Stays the same through edits. */
  id: string;
  /** In milliseconds since 1970. The first release kept no date: its slots have 0. */
  updated: number;
  isDeleted: boolean;
}

export interface Entry extends Filing {
  /** Names this revision. */
  key: string;
}

const HEADING = v.object({ name: v.optional(v.string()), view: v.optional(v.string()) });
type Heading = v.InferOutput<typeof HEADING>;

const KEY = /^(scenario|deleted):(\w+):(\w+):(\d+):\w+$/;

function entryOf(key: string): Entry[] {
  const [, slot, slotGame] = RELEASED_KEY.exec(key) ?? [];
  if (slot && slotGame) return [{ key, game: slotGame, id: slot, updated: 0, isDeleted: false }];
  const [, place, game, id, updated] = KEY.exec(key) ?? [];
  return game && id ? [{ key, game, id, updated: Number(updated), isDeleted: place === "deleted" }] : [];
}

export class Library {
  readonly #revisions: Revisions;
  readonly #headings = new Map<string, Heading>();

  constructor(revisions: Revisions) {
    this.#revisions = revisions;
  }

  /** Newest first, deleted ones too. */
  all(): Entry[] {
    const entries = this.#revisions.keys().reverse().flatMap(entryOf);
    return entries.sort((a, b) => b.updated - a.updated || b.id.localeCompare(a.id));
  }

  of(game: string): Entry[] {
    return this.all().filter((entry) => entry.game === game && !entry.isDeleted);
  }

  /** Two tabs that wrote in the same instant leave two entries with one id; `key` tells them apart. */
  find(game: string, id: string | undefined, key?: string): Entry | undefined {
    const entries = this.of(game).filter((entry) => entry.id === id);
    return entries.find((entry) => entry.key === key) ?? entries[0];
  }

  /** The scenario that the player last edited or chose. */
  latest(game: string): Entry | undefined {
    return this.find(game, load(`latest:${game}`)) ?? this.of(game)[0];
  }

  markLatest({ game, id }: Filing): void {
    store(`latest:${game}`, id);
  }

  text(entry: Entry): string {
    return this.#revisions.read(entry.key) ?? "";
  }

  /** A revision never changes, so a list that redraws beside a running clock parses each once. */
  heading(entry: Entry): Heading {
    const heading = this.#headings.get(entry.key) ?? readJson(HEADING, this.text(entry)) ?? {};
    this.#headings.set(entry.key, heading);
    return heading;
  }

  write({ game, id, updated, isDeleted }: Filing, text: string, base?: Entry): Entry {
    const key = [isDeleted ? "deleted" : "scenario", game, id, updated, randomId()].join(":");
    if (base) rememberReleased(base.key);
    this.#revisions.write(key, text, base && [base.key]);
    return { key, game, id, updated, isDeleted };
  }
}
