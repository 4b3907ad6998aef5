// Words the engine's reason for a share.
import type { RankRule, Share } from "#engine/hunt/bingo_book.js";
import { formatCount, formatNumber } from "../../../../kit/format.ts";
import type { Lang } from "../../../../kit/language.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import type { Row } from "./editor.ts";
import { PARTY_TEXTS } from "./texts.ts";

export function reasonOf(lang: Lang, { member, share, reason }: Omit<Row, "index">): string {
  const text = PARTY_TEXTS[lang];
  if (share.status === "offline") return text.isOffline;
  if (share.status === "other-map") return text.otherMap(member.map);
  if (share.distance === undefined) return text.lone;
  const cells = formatCount(lang, share.distance, ...HUNT_TEXTS[lang].cell);
  if (share.status === "too-far") return text.tooFar(cells, formatNumber(lang, reason.beyond));
  const extras = [reason.extraCertificate && "1 cert.", reason.extraZeny && "1 zeny"].filter(Boolean);
  return extras.length > 0
    ? `${cells}; ${text.remainder(extras.join(` ${text.and} `))}`
    : text.inRange(cells);
}

export const amountOf = (lang: Lang, { certificates, zeny }: Pick<Share, "certificates" | "zeny">): string =>
  `${formatNumber(lang, certificates)} cert. + ${formatNumber(lang, zeny)} zeny`;

export const rewardOf = (lang: Lang, { certificates, zeny }: RankRule): string =>
  `${formatCount(lang, certificates, ...HUNT_TEXTS[lang].certificate)} + ${formatNumber(lang, zeny)} zeny`;
