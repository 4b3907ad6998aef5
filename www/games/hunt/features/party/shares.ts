// The table of shares: who gets what, and why.
import { html, nothing, type TemplateResult } from "lit-html";
import { formatCount, formatNumber } from "../../../../kit/format.ts";
import { icon } from "../../../../kit/icons.ts";
import type { Summary } from "../../../../shell/contract.ts";
import { HUNT_TEXTS, seal } from "../../model/texts.ts";
import { changedMark, readingNote, rewardMark } from "../rules/marks.ts";
import type { PartyEditor, Row } from "./editor.ts";
import { reasonOf, rewardOf } from "./reason.ts";
import { PARTY_TEXTS } from "./texts.ts";

/** With more digits than this between them, a phone shows the figures under the name. */
const MAX_DIGITS_BESIDE = 14;

function shareRow(editor: PartyEditor, row: Row): TemplateResult {
  const { host, state } = editor.session;
  const text = PARTY_TEXTS[host.lang];
  const { index, member, share } = row;
  const isSelected = editor.selected === index;
  const blade = html`<span role="img" aria-label=${text.killer} title=${text.killer}>${icon("blade")}</span>`;
  return html`<tr class="share ${share.status} ${isSelected ? "selected" : ""}">
    <th scope="row">
      <button type="button" class="who" aria-pressed=${isSelected} @click=${() => editor.select(index)}>
        <b class="badge">${index + 1}</b>
        <span class="why">
          <span><bdi class="name">${member.name}</bdi>${member.name === state.killer ? blade : nothing}</span>
          <small class="reason">${reasonOf(host.lang, row)}</small>
        </span>
      </button>
    </th>
    <td class="number certificates">${formatNumber(host.lang, share.certificates)}</td>
    <td class="number zeny">${formatNumber(host.lang, share.zeny)}</td>
  </tr>`;
}

/** Who stands where the real map has no room for them. */
function terrainNotes({ session, target: { death }, rows }: PartyEditor): unknown {
  const { maps, host } = session;
  const text = PARTY_TEXTS[host.lang];
  const [width, height] = maps.atlas.size(death.map) ?? [Infinity, Infinity];
  const everyone = [{ ...death, name: "Nukenin" }, ...rows.map(({ member }) => member)];
  const here = everyone.filter(({ map }) => map === death.map);
  const outside = here.filter(({ x, y }) => x >= width || y >= height);
  const stuck = maps.isReal(death.map)
    ? here.filter((each) => !outside.includes(each) && !maps.atlas.walkable(each.map, each.x, each.y))
    : [];
  const note = (who: { name: string }[], say: (names: string) => string): unknown =>
    who.length > 0 ? html`<p class="note">${say(who.map(({ name }) => name).join(", "))}</p>` : nothing;
  return [note(outside, text.offMapNote), note(stuck, text.blockedNote)];
}

/** `actions` stay in reach at the foot of the screen while the table is on it. */
export function sharesCard(editor: PartyEditor, actions: unknown): TemplateResult {
  const { session } = editor;
  const { host, state, facts } = session;
  const [text, common] = [PARTY_TEXTS[host.lang], HUNT_TEXTS[host.lang]];
  const { rank } = editor.target;
  const reward = facts.rules.ranks[rank];
  // Wide enough for the whole reward, so that columns hold still while a member is dragged.
  const [certificates, zeny] = [reward.certificates, reward.zeny].map((value) =>
    Math.max(3, formatNumber(host.lang, value).length),
  ) as [number, number];
  const widths = `--certificates-digits:${certificates};--zeny-digits:${zeny}`;
  const rules = html`<p class="hint">
    ${text.remainderNote}<br />
    ${text.range}: ${formatCount(host.lang, facts.rules.share.range, ...common.cell)}.
    ${changedMark(session, "share.range")} ${readingNote(session, "metric")}
  </p>`;
  return html`<div class="card payout" role="group" aria-label=${text.whoGets}>
    <table class="shares ${certificates + zeny > MAX_DIGITS_BESIDE ? "long" : ""}" .style=${widths}>
      <thead>
        <tr>
          <th scope="col">
            <span class="bounty">
              ${seal(rank)} ${rewardOf(host.lang, reward)} ${rewardMark(session, rank)}
            </span>
          </th>
          <th scope="col" class="number">
            <abbr title=${common.certificates}>${text.certificatesShort}</abbr>
          </th>
          <th scope="col" class="number">Zeny</th>
        </tr>
      </thead>
      <tbody>
        ${editor.rows.map((row) => shareRow(editor, row))}
      </tbody>
    </table>
    ${state.solo ? nothing : rules}${terrainNotes(editor)}
    <div class="action-bar">${actions}</div>
  </div>`;
}

export function sharesSummary(editor: PartyEditor, title: string): Summary {
  const { session } = editor;
  const { lang } = session.host;
  const text = PARTY_TEXTS[lang];
  const { rank, death } = editor.target;
  return {
    title,
    lines: [text.bounty(rank, rewardOf(lang, session.facts.rules.ranks[rank]), death.map, death.x, death.y)],
    table: {
      head: [text.member, HUNT_TEXTS[lang].certificates, "Zeny", text.reason],
      rows: editor.rows.map((row) => [
        row.member.name,
        row.share.certificates,
        row.share.zeny,
        reasonOf(lang, row),
      ]),
    },
  };
}
