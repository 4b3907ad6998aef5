// A pasted announcement or chat log, on its way into the diary.
import { attemptAfter, parseChat } from "#engine/hunt/bingo_book.js";
import { formatHour } from "../../../../kit/format.ts";
import type { Host } from "../../../../kit/host.ts";
import { bothFrom } from "../../../../kit/language.ts";
import { refusalFrom } from "../../../../kit/refusal.ts";
import type { Diary } from "../diary/diary.ts";
import type { Sightings } from "../diary/sightings.ts";
import { previewLog } from "./log-preview.ts";
import { entriesOf, LogReading } from "./log-reading.ts";
import { PASTE_TEXTS } from "./texts.ts";
import { withinLimit } from "./thinning.ts";

const HOUR = 60;

/**
 * Writes down one sure announcement of the last hour at once, and shows a preview of anything else.
 * `written` is told what was added. Throws if the text has no announcement.
 */
export function takeLog(
  host: Host,
  diary: Diary,
  pasted: string,
  written?: (added: Sightings) => void,
): void {
  const { text, isCut } = withinLimit(pasted);
  const events = parseChat(text);
  if (events.length === 0) throw refusalFrom(PASTE_TEXTS, (say) => say.noAnnouncement);
  const reading = new LogReading(diary, text, events);
  const [only, ...others] = reading.lines;
  const isLive = only && events.length === 1 && others.length === 0 && reading.now - only.sighting.at < HOUR;
  if (!isLive || only.doubt || (only.basis === "stamp" && reading.viewerLag !== 0)) {
    previewLog(host, reading, { isCut, written });
    return;
  }
  let { sighting } = only;
  // A defeat with no stamp gets the present minute, so pasting it twice would give two.
  const last = diary.sightings.at(-1);
  if (sighting.kind === "defeat" && last?.kind === "defeat" && last.rank === sighting.rank) {
    const [next, nextThen] = [sighting, last].map(({ at }) => attemptAfter(at, diary.settings.rules));
    if (next === nextThen) sighting = last;
  }
  const { sightings, wins } = entriesOf([{ ...only, sighting }]);
  if (diary.has({ sightings, wins })) host.notify(PASTE_TEXTS[host.lang].alreadyKnown);
  else {
    const name = bothFrom(PASTE_TEXTS, (say) => say.written(formatHour(sighting.at)));
    diary.change(name, { added: sightings, wins }, { offer: true });
  }
  written?.(sightings);
}
