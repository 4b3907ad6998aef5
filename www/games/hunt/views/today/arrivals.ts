// What would become of sightings if they were added, for the dialogs that ask first.

import { type Conflict, readDiary, type Sighting } from "#engine/hunt/bingo_book.js";
import { bothFrom } from "../../../../kit/language.ts";
import { type Sightings, union, without } from "../../features/diary/sightings.ts";
import type { TodayModel } from "./model.ts";
import { TODAY_TEXTS } from "./texts.ts";

export interface Arrival {
  /** Those that the diary lacks. */
  fresh: Sightings;
  /** The conflicts that they would bring, or join. */
  conflicts: Conflict[];
}

export function arrivalOf(model: TodayModel, incoming: readonly Sighting[]): Arrival {
  const { diary } = model;
  const fresh = without(union(incoming), diary.sightings);
  const sightings = union(diary.sightings, fresh);
  const { rules, killMinutes } = diary.settings;
  const now = Math.max(model.now, fresh.at(-1)?.at ?? 0);
  const old = new Set(model.report.conflicts.map(({ at }) => at));
  const touched = new Set(fresh.map(({ at }) => at));
  const { conflicts } = readDiary({ sightings, now, rules, killMinutes });
  return { fresh, conflicts: conflicts.filter(({ at }) => touched.has(at) || !old.has(at)) };
}

/** Adds them, closes the dialog and shows where the last one went. */
export function accept(model: TodayModel, { fresh, conflicts }: Arrival): void {
  model.showDayOf((conflicts.at(-1) ?? fresh.at(-1))?.at ?? model.now);
  const name = bothFrom(TODAY_TEXTS, (text) => text.added(fresh.length));
  model.diary.change(name, { added: fresh }, { offer: true });
  model.host.dialog(undefined);
}
