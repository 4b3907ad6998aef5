// What the page remembers about one battle besides its turns. Undo does not step through it.
import * as v from "valibot";
import { shortText, whole } from "../../kit/shape.ts";

export const NOTES = v.object({
  /** The part of the log that the last post added. */
  postedFrom: whole(0),
  postedTo: whole(0),
  /** What its result is filed under in the ledger, once it has been added. */
  resultId: v.optional(shortText(40)),
});

export type Notes = v.InferOutput<typeof NOTES>;

export const freshNotes = (): Notes => ({ postedFrom: 0, postedTo: 0 });

/** Where the news start. With nothing new, the last post can be copied again, in another format too. */
export const newsStart = ({ postedFrom, postedTo }: Notes, logLength: number): number =>
  logLength > postedTo ? postedTo : postedFrom;

export function markPosted(notes: Notes, logLength: number): void {
  notes.postedFrom = newsStart(notes, logLength);
  notes.postedTo = logLength;
}

/** Turns that were undone are news again when they are played anew. */
export function forgetUndone(notes: Notes, logLength: number): void {
  notes.postedFrom = Math.min(notes.postedFrom, logLength);
  notes.postedTo = Math.min(notes.postedTo, logLength);
}
