// Whatever is pasted, picked or dropped: an announcement, a chat log, or a guildmate's diary.
import { parseChat, placeChat, type Sighting } from "#engine/hunt/bingo_book.js";
import { refusalFrom } from "../../../../kit/refusal.ts";
import { readTextFile } from "../../../../kit/transfer.ts";
import { fromPayload, labelOf } from "../../../../shell/payload.ts";
import { fromFile, fromLink, isDiaryFile } from "../../features/diary/exchange.ts";
import { without } from "../../features/diary/sightings.ts";
import { previewChat } from "./chat-dialog.ts";
import { offerMerge } from "./merge-dialog.ts";
import type { TodayModel } from "./model.ts";
import { TODAY_TEXTS } from "./texts.ts";

/** Ten years of every spawn and defeat fit. */
const MAX_FILE_MEGABYTES = 2;
const LINK = /(#|%23)today\d/;
const HOUR = 60;

export const isForDiary = (file: File): boolean => /\.(txt|log)$|di[aá]r(io|y).*\.json$/i.test(file.name);

function takeChat(model: TodayModel, log: string): void {
  const { diary, now } = model;
  if (parseChat(log).length === 0) throw refusalFrom(TODAY_TEXTS, (say) => say.noAnnouncement);
  const [only, ...others] = placeChat(log, { now, sightings: diary.sightings, rules: diary.settings.rules });
  const isLive = only && others.length === 0 && now - only.sighting.at < HOUR;
  if (!isLive || (only.basis === "stamp" && model.viewerLag !== 0)) previewChat(model, log);
  else writeAtOnce(model, only.sighting);
}

function writeAtOnce(model: TodayModel, sighting: Sighting): void {
  const { host, text, diary } = model;
  const last = diary.sightings.at(-1);
  // A defeat with no stamp gets the present minute, so pasting it twice would give two.
  const isRepeat = sighting.kind === "defeat" && last && last.at > model.lastAttempt;
  const known = isRepeat ? [{ ...last, at: sighting.at }, ...diary.sightings] : diary.sightings;
  model.showDayOf(sighting.at);
  if (without([sighting], known).length === 0) host.notify(text.alreadyKnown);
  else diary.change(model.stepAt("written", sighting.at), { added: [sighting] }, { offer: true });
}

export function takeText(model: TodayModel, typed: string): void {
  model.readClock();
  if (isDiaryFile(typed)) offerMerge(model, fromFile(typed));
  else if (LINK.test(typed) && labelOf(typed).view === "today") {
    fromPayload(typed)
      .then((payload) => offerMerge(model, fromLink(payload)))
      .catch(model.host.fail);
  } else takeChat(model, typed);
}

/** Several chat logs are read as one, oldest first; several diaries likewise. */
export async function takeFiles(model: TodayModel, files: File[]): Promise<void> {
  const ordered = files.toSorted((first, second) => first.lastModified - second.lastModified);
  const texts = await Promise.all(ordered.map((file) => readTextFile(file, MAX_FILE_MEGABYTES)));
  model.readClock();
  const [diaries, logs] = [texts.filter(isDiaryFile), texts.filter((text) => !isDiaryFile(text))];
  if (diaries.length > 0 && logs.length > 0) throw refusalFrom(TODAY_TEXTS, (say) => say.oneKindAtATime);
  if (diaries.length > 0) offerMerge(model, diaries.flatMap(fromFile));
  else takeChat(model, logs.join("\n"));
}
