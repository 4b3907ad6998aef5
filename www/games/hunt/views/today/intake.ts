// Whatever is typed, pasted, picked or dropped: a map, an announcement, a chat log, or a guildmate's diary.
import { attemptAfter, findMap } from "#engine/hunt/bingo_book.js";
import { refusalFrom } from "../../../../kit/refusal.ts";
import { readTextFile } from "../../../../kit/transfer.ts";
import { fromPayload, labelOf } from "../../../../shell/payload.ts";
import { SLOW_CLOCK } from "../../features/diary/diary.ts";
import { fromFile, fromLink, isDiaryFile } from "../../features/diary/exchange.ts";
import { takeLog } from "../../features/paste/log.ts";
import { setAttempt } from "./choices.ts";
import { offerMerge } from "./merge-dialog.ts";
import type { TodayModel } from "./model.ts";
import { TODAY_TEXTS } from "./texts.ts";

const MAX_FILE_MEGABYTES = 16;
const LINK = /(#|%23)today\d/;
/** One word, or a short form such as "gef 10". */
const BARE_MAP = /^\s*[\w@#.-]{1,36}( ?\d{1,2})?\s*$/;

export const isForDiary = (file: File): boolean => /\.(txt|log|json|csv)$/i.test(file.name);

const takeChat = (model: TodayModel, log: string): void =>
  takeLog(model.host, model.diary, log, (added) => model.showDayOf(added.at(-1)?.at ?? model.now));

/**
 * A map alone is the latest attempt's spawn, and corrects what the diary said of it. After a kill of
 * a known map it is a new Nukenin, which only a GM can have brought.
 */
export function takeMap(model: TodayModel, map: string): void {
  const { host, text, diary, now } = model;
  const next = attemptAfter(now, diary.settings.rules);
  const at = next - now <= SLOW_CLOCK ? next : model.lastAttempt;
  const spawns = model.reportsOf(at).filter((report) => report.kind === "spawn");
  const rank = spawns.find((spawn) => spawn.rank && diary.ranksOn(map).includes(spawn.rank))?.rank;
  const kill = model.week.kills.at(-1);
  const isAnother = kill?.map !== undefined && kill.at >= at;
  const earlier = diary.sightings.filter(
    (each) => each.kind === "spawn" && each.forced && each.at > (kill?.at ?? now),
  );
  model.showDayOf(now);
  if (spawns.length > 0 && spawns.every((spawn) => spawn.map === map)) host.notify(text.alreadyKnown);
  else if (isAnother) {
    const added = [{ at: now, kind: "spawn", map, forced: true } as const];
    diary.change(model.stepAt("forced", now), { added, removed: earlier }, { offer: true });
  } else setAttempt(model, at, [{ at, kind: "spawn", map, ...(rank && { rank }) }]);
}

export function takeText(model: TodayModel, typed: string): void {
  model.readClock();
  if (isDiaryFile(typed)) offerMerge(model, [fromFile(typed)]);
  else if (LINK.test(typed) && labelOf(typed).view === "today") {
    fromPayload(typed)
      .then((payload) => offerMerge(model, [fromLink(payload)]))
      .catch(model.host.fail);
  } else if (BARE_MAP.test(typed)) takeMap(model, findMap(typed, model.diary.settings.rules));
  else takeChat(model, typed);
}

/** Several chat logs are read as one, oldest first; several diaries likewise. */
export async function takeFiles(model: TodayModel, files: File[]): Promise<void> {
  const ordered = files.toSorted((first, second) => first.lastModified - second.lastModified);
  const texts = await Promise.all(ordered.map((file) => readTextFile(file, MAX_FILE_MEGABYTES)));
  model.readClock();
  const [diaries, logs] = [texts.filter(isDiaryFile), texts.filter((text) => !isDiaryFile(text))];
  if (diaries.length > 0 && logs.length > 0) throw refusalFrom(TODAY_TEXTS, (say) => say.oneKindAtATime);
  if (diaries.length > 0) offerMerge(model, diaries.map(fromFile));
  else takeChat(model, logs.join("\n"));
}
