// A payout and the totals, as text for a guild's chat.
import type { DiaryKill, DiaryTotals, PerRank, Share } from "#engine/hunt/bingo_book.js";
import { formatNumber } from "../../../../kit/format.ts";
import type { Lang } from "../../../../kit/language.ts";
import { escapeChat } from "../../../../kit/markup.ts";
import { rewardOf } from "../../features/party/reason.ts";
import { RANKS } from "../../model/state.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import type { TodayModel } from "./model.ts";

export const amountOf = (lang: Lang, { certificates, zeny }: Pick<Share, "certificates" | "zeny">): string =>
  `${formatNumber(lang, certificates)} cert. + ${formatNumber(lang, zeny)} zeny`;

/** "1 S, 3 C", from the rarest. */
export const ranksText = (kills: PerRank<number>): string =>
  RANKS.toReversed()
    .flatMap((rank) => (kills[rank] > 0 ? `${kills[rank]} ${rank}` : []))
    .join(", ");

const rulesNote = ({ host, diary }: TodayModel): string[] =>
  Object.keys(diary.facts.changes).length > 0 ? [HUNT_TEXTS[host.lang].changedNote] : [];

export function payoutText(model: TodayModel, kill: DiaryKill, hasCells: boolean): string {
  const { host, text, diary } = model;
  const { lang } = host;
  const what = [`Nukenin Rank ${kill.rank}`, kill.map && escapeChat(kill.map), model.moment(kill.at)];
  const line = (share: Share, index: number): string =>
    `${index + 1}. ${escapeChat(share.name)}: ${share.status === "paid" ? amountOf(lang, share) : text.unpaid[share.status]}`;
  return [
    `${what.filter(Boolean).join(", ")}: ${rewardOf(lang, diary.facts.rules.ranks[kill.rank])}`,
    ...kill.shares.map(line),
    hasCells ? text.byCells : text.allInRange,
    ...rulesNote(model),
  ].join("\n");
}

export function totalsText(model: TodayModel, title: string, { ours, rivals }: DiaryTotals): string {
  const { host, text } = model;
  return [
    title,
    `${text.ourKills}: ${ranksText(ours.kills) || "0"}`,
    ...ours.totals.map((total) => `• ${escapeChat(total.name)}: ${amountOf(host.lang, total)}`),
    ...(rivals.length > 0 ? [`${text.rivalKills}:`] : []),
    ...rivals.map(
      ({ winner, kills }) => `• ${winner ? escapeChat(winner) : text.unknownWinner}: ${ranksText(kills)}`,
    ),
    ...rulesNote(model),
  ].join("\n");
}
