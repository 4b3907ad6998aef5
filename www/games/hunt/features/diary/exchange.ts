// A diary on its way to a guildmate: as a link or a file, both of version 1.
import * as v from "valibot";
import { refusalFrom } from "../../../../kit/refusal.ts";
import { checked, whole } from "../../../../kit/shape.ts";
import { linkTo } from "../../../../shell/link.ts";
import { type Payload, toPayload } from "../../../../shell/payload.ts";
import { DAY, dayOf } from "./server-clock.ts";
import { pack, type Sightings, unpack } from "./sightings.ts";
import { DIARY_TEXTS } from "./texts.ts";

const FORMAT = "bingo-book-diary";
const VERSION = 1;
/** The longest message that Discord takes. */
const MAX_LINK = 2000;
const WEEK = 7;

/** Today and the week before it; fewer days only if those do not fit in a chat message. */
export async function weekLink(
  site: URL,
  sightings: Sightings,
  now: number,
): Promise<{ link: string; from: number }> {
  for (let days = WEEK; ; days--) {
    const from = (dayOf(now) - days) * DAY;
    const value = pack(sightings.filter(({ at }) => at >= from));
    const link = linkTo(site, "today", await toPayload({ view: "today", version: VERSION, value }));
    if (link.length < MAX_LINK || days === 0) return { link, from };
  }
}

export function fromLink({ version, value }: Payload): Sightings {
  if (version > VERSION) throw refusalFrom(DIARY_TEXTS, (text) => text.newer);
  return unpack(checked(v.string(), value, "sightings"));
}

export const toFile = (sightings: Sightings): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, sightings: pack(sightings) });

export const isDiaryFile = (text: string): boolean => text.includes(`"${FORMAT}"`);

export function fromFile(text: string): Sightings {
  const schema = v.pipe(
    v.string(),
    v.trim(),
    v.parseJson(),
    v.object({ version: whole(1), sightings: v.unknown() }),
  );
  const file = v.safeParse(schema, text);
  if (!file.success) throw refusalFrom(DIARY_TEXTS, (say) => say.damagedFile);
  return fromLink({ version: file.output.version, value: file.output.sightings });
}
