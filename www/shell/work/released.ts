// The first release kept two slots for each game. They are listed where they lie, until they are edited.
import * as v from "valibot";
import { load, readJson, store } from "../storage.ts";

export const RELEASED_KEY = /^(work|previous):(\w+)$/;

/** Call before a slot is replaced, so that `releasedWork` keeps answering. */
export function rememberReleased(key: string): void {
  const text = key.startsWith("work:") && load(key);
  if (text) store(`released:${key}`, text);
}

/** The snapshot that the first release stored as the player's own, unchecked. */
export const releasedWork = (game: string): unknown =>
  readJson(v.object({ state: v.unknown() }), load(`work:${game}`) ?? load(`released:work:${game}`))?.state;
