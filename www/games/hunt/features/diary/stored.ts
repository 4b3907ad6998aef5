// The diary as the browser keeps it. Version 2 holds its file, and the diaries that were cleared.
import * as v from "valibot";
import {
  type Diary as Book,
  type DiaryEntries,
  describeRules,
  editDiary,
  huntLimits,
  mergeDiaries,
  oddsLimits,
  type PerRank,
  parseDiary,
  type RulesPatch,
  type Sighting,
  type Win,
  writeDiary,
} from "#engine/hunt/bingo_book.js";
import { reverted, type WorkKind } from "../../../../kit/player-data.ts";
import { anyObject, checked, shortText, whole } from "../../../../kit/shape.ts";
import { isZone, SERVER_ZONE } from "./server-clock.ts";
import { without } from "./sightings.ts";

export const DIARY_FORMAT = "bingo-book-diary";

export interface Settings {
  zone: string;
  firstHour: number;
  /** Not played itself. The same as `firstHour` means all day. */
  endHour: number;
  killMinutes: PerRank<number>;
  /** The real server's, as far as the player knows. A scenario's rules never reach them unasked. */
  rules: RulesPatch;
  /** Whether empty attempts are written down as faithfully as spawns. */
  countsMisses: boolean;
}

export const USUAL_SETTINGS: Settings = {
  zone: SERVER_ZONE,
  firstHour: 19,
  endHour: 0,
  killMinutes: { C: 0, B: 0, A: 0, S: 0 },
  rules: {},
  countsMisses: false,
};

/** Counts with no times, which the first release kept in place of a diary. */
export interface Tally {
  spawns: PerRank<number>;
  misses: number;
}

/** All that the diary held when the player cleared it. */
export interface Binned {
  id: string;
  /** In milliseconds since 1970. */
  deleted: number;
  entries: DiaryEntries;
}

export interface StoredDiary {
  book: Book;
  bin: Binned[];
  /** How many stored entries could not be read. It is not stored. */
  skipped?: number | undefined;
  /** Those that the player has changed. */
  settings: Partial<Settings>;
  undated?: Tally | undefined;
  /** The first release's inputs, as JSON, once they have been brought over. */
  cameOver?: string | undefined;
}

export function perRank(max: number) {
  const count = whole(0, max);
  return v.object({ C: count, B: count, A: count, S: count });
}

/** The settings that a scenario's odds have too. */
export const sharedSettings = () => ({
  zone: v.exactOptional(v.pipe(shortText(64), v.check(isZone))),
  firstHour: v.exactOptional(whole(0, 23)),
  endHour: v.exactOptional(whole(0, 23)),
  killMinutes: v.exactOptional(perRank(huntLimits().killMinutes)),
  countsMisses: v.exactOptional(v.boolean()),
});

const open = (file: object) => parseDiary(JSON.stringify(file));

function read(stored: unknown, version: number): StoredDiary {
  const most = oddsLimits().sightings;
  const rules = v.pipe(
    anyObject,
    v.transform((patch) => describeRules(patch).changes),
  );
  const schema = v.looseObject({
    settings: v.object({ ...sharedSettings(), rules: v.exactOptional(rules) }),
    undated: v.optional(v.object({ spawns: perRank(most), misses: whole(0, most) })),
    cameOver: v.optional(v.string()),
    bin: v.optional(v.array(v.object({ id: shortText(), deleted: v.number(), file: anyObject })), []),
  });
  const { settings, undated, cameOver, bin, sightings, file } = checked(schema, stored, "diary");
  const { diary, mistimed, damaged } = open(
    version === 1 ? { format: DIARY_FORMAT, version, sightings } : checked(anyObject, file, "diary.file"),
  );
  return {
    book: diary,
    bin: bin.map(({ file, ...rest }) => ({ ...rest, entries: open(file).diary })),
    skipped: mistimed.length + damaged.length || undefined,
    settings,
    undated,
    cameOver,
  };
}

const lacking = (bin: Binned[], others: Binned[]): Binned[] =>
  bin.filter(({ id }) => !others.some((other) => other.id === id));

/** `newest`, less what the step from `to` to `from` added and with what it took. */
function undone(newest: DiaryEntries, to: DiaryEntries, from: DiaryEntries): DiaryEntries {
  const list = <Entry extends Sighting | Win>(of: (entries: DiaryEntries) => Entry[]): Entry[] => [
    ...without(of(newest), without(of(from), of(to))),
    ...without(of(to), of(from)),
  ];
  return { sightings: list(({ sightings }) => sightings), wins: list(({ wins }) => wins) };
}

export const STORED_DIARY: WorkKind<StoredDiary> = {
  name: "diary",
  version: 2,
  empty: () => ({ book: editDiary({}, {}), bin: [], settings: {} }),
  pack: ({ book, bin, skipped, ...rest }) => ({
    file: JSON.parse(writeDiary(book)),
    bin: bin.map(({ entries, ...filing }) => ({ ...filing, file: JSON.parse(writeDiary(entries)) })),
    ...rest,
  }),
  read,
  merge: (mine, theirs) => ({
    book: mergeDiaries(mine.book, theirs.book).diary,
    bin: [...mine.bin, ...lacking(theirs.bin, mine.bin)],
    skipped: mine.skipped || theirs.skipped,
    settings: { ...theirs.settings, ...mine.settings },
    undated: mine.undated ?? theirs.undated,
    cameOver: mine.cameOver ?? theirs.cameOver,
  }),
  revert(newest, to, from) {
    const removed = undone(newest.book.removed, to.book.removed, from.book.removed);
    const [binned, unbinned] = [lacking(from.bin, to.bin), lacking(to.bin, from.bin)];
    return {
      ...reverted(newest, to, from),
      book: editDiary({ ...undone(newest.book, to.book, from.book), removed }, {}),
      bin: [...lacking(newest.bin, [...binned, ...unbinned]), ...unbinned],
      settings: reverted(newest.settings, to.settings, from.settings),
    };
  },
};
