// A diary on its way to a guildmate, as a link or a file. Both leave out what the player removed.
import { type DiaryEntries, type OpenedDiary, parseDiary, writeDiary } from "#engine/hunt/bingo_book.js";
import { refusalFrom } from "../../../../kit/refusal.ts";
import { linkTo } from "../../../../shell/link.ts";
import { type Payload, toPayload } from "../../../../shell/payload.ts";
import { DAY, dayOf } from "./server-clock.ts";
import { between } from "./sightings.ts";
import { DIARY_FORMAT } from "./stored.ts";
import { DIARY_TEXTS } from "./texts.ts";

/** The longest message that Discord takes. */
const MAX_LINK = 2000;
const WEEK = 7;

export const toFile = ({ sightings, wins }: DiaryEntries): string => writeDiary({ sightings, wins });

export const isDiaryFile = (text: string): boolean => text.includes(`"${DIARY_FORMAT}"`);

/** The sender still has the whole diary, so a damaged copy is refused. */
export function fromFile(text: string): OpenedDiary {
  const opened = parseDiary(text);
  const [damaged] = opened.damaged;
  if (damaged) throw refusalFrom(DIARY_TEXTS, (say) => say.damagedEntry(damaged));
  return opened;
}

/** A link has its file's version. Version 1 holds the sightings' words, and later ones the file's lists. */
async function linkOf(site: URL, entries: DiaryEntries): Promise<string> {
  const { format, version, ...lists } = JSON.parse(toFile(entries));
  const value = version === 1 ? lists.sightings : lists;
  return linkTo(site, "today", await toPayload({ view: "today", version, value }));
}

export function fromLink({ version, value }: Payload): OpenedDiary {
  const lists = version === 1 ? { sightings: value } : (value as object);
  return fromFile(JSON.stringify({ ...lists, format: DIARY_FORMAT, version }));
}

export interface WeekLink {
  link: string;
  /** Its first minute of sightings. */
  from: number;
  /** Its first minute of winners, if it has room for any. */
  winsFrom: number | undefined;
}

/** Today and the week before it. To fit a chat message it drops old winners first, and then old days. */
export async function weekLink(site: URL, diary: DiaryEntries, now: number): Promise<WeekLink> {
  const dayStart = (back: number): number => (dayOf(now) - back) * DAY;
  for (let cuts = 0; ; cuts++) {
    const winsFrom = cuts <= WEEK ? dayStart(WEEK - cuts) : undefined;
    const from = dayStart(Math.min(WEEK, 2 * WEEK + 1 - cuts));
    const { sightings } = between(diary, from);
    const link = await linkOf(site, { sightings, wins: between(diary, winsFrom ?? Infinity).wins });
    if (link.length < MAX_LINK || from === dayStart(0)) return { link, from, winsFrom };
  }
}
