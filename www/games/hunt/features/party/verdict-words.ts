// The split in sentences that stand on their own, away from the page.
import { formatCount, formatNumber } from "../../../../kit/format.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import type { PartyEditor, Row } from "./editor.ts";
import { reasonOf, rewardOf } from "./reason.ts";
import { PARTY_TEXTS } from "./texts.ts";

/** What a reader needs in order to weigh the figures. */
export function smallPrint({ session, rows }: PartyEditor): string[] {
  const { host, facts, state } = session;
  const [text, common] = [PARTY_TEXTS[host.lang], HUNT_TEXTS[host.lang]];
  const { range, metric } = facts.rules.share;
  const lines = [
    !state.solo && text.rangeLine(formatCount(host.lang, range, ...common.cell), text.metrics[metric]),
    rows.some(({ reason }) => reason.extraCertificate || reason.extraZeny) &&
      PARTY_TEXTS[host.lang].remainderNote,
    Object.keys(facts.changes).length > 0 && common.changedNote,
    text.source,
  ];
  return lines.filter((line) => line !== false);
}

export function chatText(editor: PartyEditor): string {
  const { host, facts } = editor.session;
  const { lang } = host;
  const { rank, death } = editor.target;
  const line = (row: Row): string => {
    const { index, member, share } = row;
    const amount = `${formatNumber(lang, share.certificates)} cert. + ${formatNumber(lang, share.zeny)} zeny`;
    return `${index + 1}. ${member.name} (${member.x}, ${member.y}): ${amount} — ${reasonOf(lang, row)}`;
  };
  const reward = rewardOf(lang, facts.rules.ranks[rank]);
  const heading = PARTY_TEXTS[lang].bounty(rank, reward, death.map, death.x, death.y);
  return [heading, ...editor.rows.map(line), smallPrint(editor).join(" ")].join("\n");
}
