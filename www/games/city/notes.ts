// What the page remembers about one battle besides its turns. Undo does not step through it.
import * as v from "valibot";
import { isSame } from "../../kit/history.ts";
import { shortText, whole } from "../../kit/shape.ts";
import type { CityEvent } from "./engine.ts";

export const NOTES = v.object({
  /** The part of the log that the last post added. */
  postedFrom: whole(0),
  postedTo: whole(0),
  /** What its result is filed under in the ledger. Earlier releases gave one only on adding the result. */
  resultId: v.optional(shortText(40)),
});

export type StoredNotes = v.InferOutput<typeof NOTES>;

export interface Notes extends StoredNotes {
  /** The log as it was posted, so that a turn which is undone and comes back is no news. */
  postedLog?: CityEvent[];
}

export const freshNotes = (): Notes => ({ postedFrom: 0, postedTo: 0 });

export const toStored = ({ postedFrom, postedTo, resultId }: Notes): StoredNotes => ({
  postedFrom: Math.min(postedFrom, postedTo),
  postedTo,
  resultId,
});

/** Where nothing was posted yet, the link itself is the first post. */
export const toShared = (notes: Notes, log: CityEvent[]): StoredNotes =>
  toStored({ ...notes, postedTo: notes.postedTo || log.length });

/** Where the news start. With nothing new, the last post can be copied again, in another format too. */
export const newsStart = ({ postedFrom, postedTo }: Notes, log: CityEvent[]): number =>
  log.length > postedTo ? postedTo : postedFrom;

export const isPostUndone = ({ postedTo, postedLog = [] }: Notes): boolean => postedTo < postedLog.length;

export function markPosted(notes: Notes, log: CityEvent[]): void {
  Object.assign(notes, { postedFrom: newsStart(notes, log), postedTo: log.length, postedLog: log });
}

/** A change of EXP rewrites the rewards of turns that stay the same. */
const isSameTurn = (one: CityEvent, other: CityEvent | undefined): boolean =>
  one === other || isSame({ ...one, rewards: [] }, { ...other, rewards: [] });

/** Call after each change to the log. What is posted is as much of it as still agrees with the post. */
export function followLog(notes: Notes, log: CityEvent[]): void {
  notes.postedLog ??= log.slice(0, notes.postedTo);
  const parting = notes.postedLog.findIndex((event, place) => !isSameTurn(event, log[place]));
  notes.postedTo = parting < 0 ? notes.postedLog.length : parting;
}
