// The present Nukenin, as far as the diary knows.
import type { DiaryKill, Rank, Sighting } from "#engine/hunt/bingo_book.js";
import type { TodayModel } from "./model.ts";

/** A kill stays on the card this long even past an attempt, so that there is time to share it out. */
const PAYOUT_MINUTES = 20;

/** No attempt comes at night, and by morning the last news is no longer the present. */
const STALE_MINUTES = 120;

export type Spawn = Extract<Sighting, { kind: "spawn" }>;

export interface Alive {
  stage: "alive";
  /** Unless only a blocked attempt tells of it. */
  spawn: Spawn | undefined;
  /** Those that it may have. */
  ranks: Rank[];
}

export type Present = { stage: "waiting" } | Alive | { stage: "dead"; kill: DiaryKill };

/** What several mates' reports of one spawn say together. */
export const joined = (spawns: Spawn[]): Spawn => Object.assign({}, ...spawns);

export function presentOf(model: TodayModel): Present {
  const { diary, now, lastAttempt } = model;
  const { sightings } = diary;
  const last = sightings.findLast(({ at }) => at <= now);
  if (!last) return { stage: "waiting" };
  const isCurrent = last.at >= lastAttempt && now - last.at < STALE_MINUTES;
  const kill = model.week.kills.at(-1);
  const news = sightings.findLast(({ at, kind }) => at <= now && kind !== "blocked");
  const spawns = sightings.filter((each): each is Spawn => each.at === news?.at && each.kind === "spawn");
  const spawn = spawns.length > 0 ? joined(spawns) : undefined;
  const ranks = spawn ? diary.ranksOf(spawn) : [];
  // In a spawn's own minute, a defeat of another rank ended the one before it.
  const hasDied = kill && kill.until === news?.at && (ranks.length === 0 || ranks.includes(kill.rank));
  if (hasDied && kill.until === last.at && (isCurrent || now - last.at < PAYOUT_MINUTES))
    return { stage: "dead", kill };
  if (!isCurrent || !(last.kind === "blocked" || (spawn && !hasDied))) return { stage: "waiting" };
  // Past an unseen attempt, the one that blocks may be another.
  const since = model.attemptsBy(now, 1).filter((at) => at > (spawn?.at ?? 0));
  const isUnknown = hasDied || since.some((at) => model.reportsOf(at).length === 0);
  return isUnknown ? { stage: "alive", spawn: undefined, ranks: [] } : { stage: "alive", spawn, ranks };
}
