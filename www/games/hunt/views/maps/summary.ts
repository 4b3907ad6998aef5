// Mapas as static content, for an embed's fallback and a forum.
import type { Rank } from "#engine/hunt/bingo_book.js";
import { formatChance } from "../../../../kit/format.ts";
import type { Summary } from "../../../../shell/contract.ts";
import type { HuntSession } from "../../model/session.ts";
import { RANKS } from "../../model/state.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import { mapsOfRank } from "./gallery.ts";
import { figuresOf, possibleRanks, type Study } from "./study.ts";
import { MAPS_TEXTS } from "./texts.ts";

export function mapSummary(session: HuntSession, study: Study): Summary {
  const { lang } = session.host;
  const text = MAPS_TEXTS[lang];
  const { survey, chances } = study;
  const odds = possibleRanks(study).map((rank) => `Rank ${rank} ${formatChance(lang, chances[rank])}`);
  return {
    title: survey.map,
    lines: [odds.length > 0 ? `${text.whichRank}: ${odds.join("; ")}.` : text.never],
    table: { head: [HUNT_TEXTS[lang].map, survey.map], rows: figuresOf(session, survey) },
  };
}

export const gallerySummary = (session: HuntSession, only: Rank | undefined): Summary => ({
  title: HUNT_TEXTS[session.host.lang].titles.maps,
  lines: (only ? [only] : RANKS).map((rank) => `Rank ${rank}: ${mapsOfRank(session, rank).join(", ")}.`),
});
