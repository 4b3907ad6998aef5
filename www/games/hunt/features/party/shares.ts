// The table of shares: who gets what, and why.
import { html, nothing, type TemplateResult } from "lit-html";
import { formatCount, formatHour, formatNumber } from "../../../../kit/format.ts";
import { icon } from "../../../../kit/icons.ts";
import type { Summary } from "../../../../shell/contract.ts";
import { HUNT_TEXTS, seal } from "../../model/texts.ts";
import { changedMark, readingNote, rewardMark } from "../rules/marks.ts";
import type { PartyEditor, Row } from "./editor.ts";
import { amountOf, reasonOf, rewardOf } from "./reason.ts";
import { PARTY_TEXTS } from "./texts.ts";

/** With more digits than this between them, a phone shows the figures under the name. */
const MAX_DIGITS_BESIDE = 14;

function shareRow(editor: PartyEditor, row: Row): TemplateResult {
  const { host, state } = editor.session;
  const text = PARTY_TEXTS[host.lang];
  const { index, member, share } = row;
  const isSelected = editor.chosen === index;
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

/** In the hunt, whether the table is what was paid. Divisão's kill is the player's own, and needs no word. */
function standing({ session, paidAt }: PartyEditor): unknown {
  const text = PARTY_TEXTS[session.host.lang];
  if (session.stage !== "hunt") return nothing;
  if (paidAt !== undefined)
    return html`<b class="standing">${icon("check")}${text.paidAt(formatHour(paidAt))}</b>`;
  return html`<b class="standing">${session.hunt.nukenin ? text.previewAlive : text.previewAfter}</b>`;
}

/** What the kill paid, once the table has become a preview of something else. */
function receipt({ session: { stage, state, host } }: PartyEditor): unknown {
  if (stage !== "hunt" || !state.payment?.receipt) return nothing;
  const lines = state.payment.receipt.map(
    (share) => html`<li><bdi>${share.name}</bdi>: ${amountOf(host.lang, share)}</li>`,
  );
  return html`<div class="receipt">
    <b>${PARTY_TEXTS[host.lang].paidAt(formatHour(state.payment.at))}</b>
    <ul>
      ${lines}
    </ul>
  </div>`;
}

export function sharesTable(editor: PartyEditor): TemplateResult {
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
  const kinds = [certificates + zeny > MAX_DIGITS_BESIDE && "long", editor.paidAt !== undefined && "settled"];
  const rules = html`<p class="hint">
    ${text.upTo(formatCount(host.lang, facts.rules.share.range, ...common.cell))}
    ${changedMark(session, "share.range")} ${readingNote(session, "metric")}
  </p>`;
  return html`<table class="shares ${kinds.filter(Boolean).join(" ")}" .style=${widths}>
      <thead>
        <tr>
          <th scope="col">
            <span class="bounty">
              ${seal(rank)}
              <span>${standing(editor)} ${rewardOf(host.lang, reward)} ${rewardMark(session, rank)}</span>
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
    ${receipt(editor)}${state.solo ? nothing : rules}${terrainNotes(editor)}`;
}

/** A kill that has not happened as the table shows it. */
export const isPreview = ({ session, paidAt }: PartyEditor): boolean =>
  session.stage === "hunt" && paidAt === undefined;

/** The kill in one sentence. */
export function killLine(editor: PartyEditor, asText = (map: string): string => map): string {
  const { host, facts } = editor.session;
  const text = PARTY_TEXTS[host.lang];
  const { rank, death } = editor.target;
  const say = isPreview(editor) ? text.bountyIf : text.bounty;
  return say(
    rank,
    rewardOf(host.lang, facts.rules.ranks[rank]),
    `${asText(death.map)} (${death.x}, ${death.y})`,
  );
}

export function sharesSummary(editor: PartyEditor, title: string): Summary {
  const { lang } = editor.session.host;
  const text = PARTY_TEXTS[lang];
  return {
    title,
    lines: [killLine(editor)],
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
