// Stored texts that are never overwritten. A write goes under a new key and then removes the keys that it
// builds on, so two tabs that build on one revision leave two, and a write that fails spoils nothing.
import * as v from "valibot";
import { load, readJson, remove, store, storedKeys } from "../storage.ts";

const WAITING = v.object({
  version: v.literal(1),
  writes: v.array(v.tuple([v.string(), v.object({ text: v.string(), replaces: v.array(v.string()) })])),
});

export const randomId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "";

export class Revisions {
  /** Writes that the browser refused. They read as if stored, and the tab keeps them over a reload. */
  readonly #waiting = new Map<string, { text: string; replaces: string[] }>();
  readonly #onWrite: () => void;
  #isGathering = false;

  constructor(onWrite: () => void) {
    this.#onWrite = onWrite;
  }

  /** Takes up the writes that an earlier or later page of this tab left waiting. */
  resume(): void {
    for (const [key, write] of readJson(WAITING, load("waiting", "sessionStorage"))?.writes ?? [])
      this.#waiting.set(key, write);
    if (this.hasWaiting) this.retry();
  }

  get hasWaiting(): boolean {
    return this.#waiting.size > 0;
  }

  isWaiting(key: string): boolean {
    return this.#waiting.has(key);
  }

  keys(): string[] {
    const keys = new Set([...storedKeys(), ...this.#waiting.keys()]);
    for (const { replaces } of this.#waiting.values()) for (const key of replaces) keys.delete(key);
    return [...keys].sort();
  }

  read(key: string): string | undefined {
    return this.#waiting.get(key)?.text ?? load(key);
  }

  write(key: string, text: string, replaces: string[] = []): void {
    this.#waiting.set(key, { text, replaces: replaces.flatMap((old) => this.#withdraw(old)) });
    if (!this.#isGathering) this.retry();
  }

  /** Tries the writes of `action` once at its end: with storage full, each would try all before it again. */
  together<Result>(action: () => Result): Result {
    this.#isGathering = true;
    try {
      return action();
    } finally {
      this.#isGathering = false;
      this.retry();
    }
  }

  /** Needs no room, so it is the way out of a full storage. */
  erase(keys: string[]): void {
    for (const key of keys.flatMap((old) => this.#withdraw(old))) remove(key);
    this.retry();
  }

  retry(): void {
    for (const [key, { text, replaces }] of this.#waiting) {
      if (!store(key, text)) continue;
      for (const old of replaces) remove(old);
      this.#waiting.delete(key);
    }
    if (!this.hasWaiting) remove("waiting", "sessionStorage");
    else store("waiting", JSON.stringify({ version: 1, writes: [...this.#waiting] }), "sessionStorage");
    this.#onWrite();
  }

  /** Gives the stored keys that stand for `key`. */
  #withdraw(key: string): string[] {
    const stored = this.#waiting.get(key)?.replaces ?? [key];
    this.#waiting.delete(key);
    return stored;
  }
}
