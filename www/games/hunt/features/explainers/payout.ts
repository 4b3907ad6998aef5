// `payout`: a small map on which members are dragged, and their shares.
import { html, type TemplateResult } from "lit-html";
import { mapCanvasStyles } from "../../../../kit/canvas/map-canvas.ts";
import { formatCount, formatNumber } from "../../../../kit/format.ts";
import type { Host } from "../../../../kit/host.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import payoutStyles from "../board/payout.css";
import { RangeMap } from "../board/range-map.ts";
import type { Row } from "../party/editor.ts";
import { reasonOf, rewardOf } from "../party/reason.ts";
import type { Member, Reason } from "./engine.ts";
import type { Explainer, Setup } from "./explainer.ts";
import styles from "./explainers.css";
import { type Kill, killFromOptions, killInSnapshot, optionsOf, snapshotWith } from "./kill.ts";
import { PART_TEXTS } from "./texts.ts";

export function payoutExplainer(host: Host, setup: Setup): Explainer {
  const { lang } = host;
  const [text, common] = [PART_TEXTS[lang], HUNT_TEXTS[lang]];
  const { engine, facts, saved } = setup;

  const rowsOf = ({ rank, death, killer, party, solo }: Kill): Row[] => {
    const { shares, reasons } = engine.explainSplit({
      rank,
      death,
      killer,
      rules: facts.changes,
      ...(!solo && { party }),
    });
    return shares.map((share, place) => {
      const index = solo ? party.members.findIndex(({ name }) => name === killer) : place;
      return { index, member: party.members[index] as Member, share, reason: reasons[place] as Reason };
    });
  };
  let kill = saved === undefined ? killFromOptions(setup, lang) : killInSnapshot(saved);
  let rows = rowsOf(kill);
  const range = formatCount(lang, facts.rules.share.range, ...common.cell);
  const reward = `Rank ${kill.rank}: ${rewardOf(lang, facts.rules.ranks[kill.rank])}`;
  const bounty = kill.solo ? text.forTheKiller(reward) : text.forThoseWithin(reward, range);

  const map = new RangeMap(host, facts, kill, (index, cell) => {
    const { members } = kill.party;
    const moved = members.with(index, { ...(members[index] as Member), ...cell });
    const next = { ...kill, party: { ...kill.party, members: moved } };
    rows = rowsOf(next);
    kill = next;
    const row = rows.find((each) => each.index === index);
    if (row) host.announce(`${row.member.name}: ${reasonOf(lang, row)}`);
    host.update();
  });

  const shareRow = (row: Row): TemplateResult =>
    html`<tr class="share ${row.share.status}">
      <th scope="row">
        <div class="named">
          <b class="badge">${row.index + 1}</b>
          <div><bdi class="name">${row.member.name}</bdi><small class="reason">${reasonOf(lang, row)}</small></div>
        </div>
      </th>
      <td class="number certificates">${formatNumber(lang, row.share.certificates)}</td>
      <td class="number zeny">${formatNumber(lang, row.share.zeny)}</td>
    </tr>`;

  return {
    styles: [mapCanvasStyles, styles, payoutStyles],
    assumptions: ["metric"],
    options: () => (saved === undefined ? optionsOf(kill) : undefined),
    snapshot: () => (saved === undefined ? undefined : snapshotWith(saved, kill)),
    render() {
      const isLost = rows.every(({ share }) => share.status !== "paid");
      return html`<div class="payout">
          ${map.render(rows, isLost ? text.nobodyPaid : text.drag)}
          <table>
            <thead>
              <tr>
                <th scope="col">${text.member}</th>
                <th scope="col" class="number"><abbr title=${common.certificates}>Cert.</abbr></th>
                <th scope="col" class="number">Zeny</th>
              </tr>
            </thead>
            <tbody>
              ${rows.map(shareRow)}
            </tbody>
          </table>
        </div>
        <p class="hint">${bounty}</p>`;
    },
    rendered: () => map.canvas.rendered(),
    summary: () => ({
      title: text.titles.payout,
      lines: [bounty],
      table: {
        head: [text.member, common.certificates, "Zeny", text.reason],
        rows: rows.map((row) => [
          row.member.name,
          row.share.certificates,
          row.share.zeny,
          reasonOf(lang, row),
        ]),
      },
    }),
    destroy: () => map.canvas.destroy(),
  };
}
