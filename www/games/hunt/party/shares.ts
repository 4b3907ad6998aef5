// The table of shares, which is also where members are edited.
import { html, nothing, type TemplateResult } from "lit-html";
import { button, checkbox, segmented, selectField, textField } from "../../../kit/controls.ts";
import { formatCount, formatNumber } from "../../../kit/format.ts";
import { icon } from "../../../kit/icons.ts";
import type { Summary } from "../../../shell/contract.ts";
import { readingNote } from "../rules/marks.ts";
import type { HuntSession } from "../session.ts";
import { HUNT_TEXTS, seal } from "../texts.ts";
import type { PartyEditor, Row } from "./editor.ts";
import { reasonOf, rewardOf } from "./reason.ts";
import { PARTY_TEXTS } from "./texts.ts";

function details(session: HuntSession, editor: PartyEditor, { index, member }: Row): TemplateResult {
  const { host } = session;
  const text = PARTY_TEXTS[host.lang];
  const last = editor.members.length - 1;
  const isAway = member.map !== editor.target.death.map;
  // These buttons are redrawn elsewhere, or not at all, and would drop the keyboard's place.
  const refocus = (selector: string): void => {
    host.nextFrame(() => queueMicrotask(() => host.root.querySelector<HTMLElement>(selector)?.focus()));
  };
  const reorder = (name: "earlier" | "later", to: number): TemplateResult =>
    button(host, {
      name,
      label: text[name],
      icon: name === "earlier" ? "up" : "down",
      kind: "icon",
      disabled: to < 0 || to > last,
      press() {
        editor.reorder(index, to);
        refocus(`[data-action=${name}]`);
      },
    });
  const remove = (): void => {
    editor.remove(index);
    refocus("[data-action=add-member]");
  };
  const name = textField(host, {
    name: "member-name",
    label: text.name,
    value: member.name,
    change: (typed) => editor.rename(index, typed),
  });
  const partyOnly = html`${reorder("earlier", index - 1)}${reorder("later", index + 1)}
    ${button(host, {
      name: "remove",
      label: text.remove,
      icon: "trash",
      kind: "icon",
      disabled: last === 0,
      press: remove,
    })}
    <div class="row">
      ${button(host, {
        name: "away",
        label: isAway ? text.bringBack : text.sendAway,
        icon: "map",
        press: () => editor.toggleAway(index),
      })}
      ${checkbox(host, {
        name: "offline",
        label: text.offline,
        value: member.online === false,
        change: (isOffline) => editor.editMember(index, { online: !isOffline }),
      })}
    </div>`;
  return html`<tr class="details">
    <td colspan="3"><div class="member-form">${name}${session.state.solo ? nothing : partyOnly}</div></td>
  </tr>`;
}

function shareRow(session: HuntSession, editor: PartyEditor, row: Row): TemplateResult {
  const { lang } = session.host;
  const text = PARTY_TEXTS[lang];
  const { index, member, share } = row;
  const isExpanded = editor.expanded === index;
  const toggle = (): void => {
    editor.expanded = isExpanded ? undefined : index;
    editor.select(index);
  };
  const blade =
    member.name === session.state.killer
      ? html`<span role="img" aria-label=${text.killer} title=${text.killer}>${icon("blade")}</span>`
      : nothing;
  return html`<tr class="share ${share.status} ${editor.selected === index ? "selected" : ""}">
      <th scope="row">
        <button type="button" class="who" aria-expanded=${isExpanded} @click=${toggle}>
          <b class="badge">${index + 1}</b>
          <span
            ><bdi class="name">${member.name}</bdi> ${blade}<span class="edit">${text.edit}</span
            ><small class="reason">${reasonOf(lang, row)}</small></span
          >
        </button>
      </th>
      <td class="number certificates">${formatNumber(lang, share.certificates)}</td>
      <td class="number zeny">${formatNumber(lang, share.zeny)}</td>
    </tr>
    ${isExpanded ? details(session, editor, row) : nothing}`;
}

/** `action` goes right under the table; `title` replaces the usual one. */
export function sharesCard(
  session: HuntSession,
  editor: PartyEditor,
  extras: { title?: string | undefined; action?: unknown } = {},
): TemplateResult {
  const { host, state, facts, outcome } = session;
  const [text, common] = [PARTY_TEXTS[host.lang], HUNT_TEXTS[host.lang]];
  const { rank } = editor.target;
  const { members, rows } = editor;
  // Wide enough for the whole reward, so that columns hold still while a member is dragged.
  const { certificates, zeny } = facts.rules.ranks[rank];
  const digits = (value: number): number => Math.max(3, formatNumber(host.lang, value).length);
  const widths = `--certificates-width:${14 + 10 * digits(certificates)}px;--zeny-width:${14 + 8.5 * digits(zeny)}px`;
  const add = {
    name: "add-member",
    label: `${text.add} (${members.length}/${editor.limits.members})`,
    icon: "plus",
    press: () => editor.add(),
  } as const;
  const range = html`<p class="hint">
    ${text.range}: ${formatCount(host.lang, facts.rules.share.range, ...common.cell)}.
    ${readingNote(session, "metric")}
  </p>`;
  return html`<section class="card">
    <div class="bounty">
      ${seal(rank)}
      <div>
        <h3>${extras.title ?? text.whoGets}</h3>
        <p class="hint">${rewardOf(host.lang, facts.rules.ranks[rank])}</p>
      </div>
    </div>
    <table class="shares" .style=${widths}>
      <thead>
        <tr>
          <th scope="col">${text.member}</th>
          <th scope="col" class="number">
            <abbr title=${common.certificates}>${text.certificatesShort}</abbr>
          </th>
          <th scope="col" class="number">Zeny</th>
        </tr>
      </thead>
      <tbody>
        ${rows.map((row) => shareRow(session, editor, row))}
      </tbody>
    </table>
    ${
      rows.some(({ share }) => share.status === "paid")
        ? nothing
        : html`<p class="note">${text.nobodyPaid}</p>`
    }
    <div class="row actions">
      ${extras.action}${
        state.solo ? nothing : button(host, { ...add, disabled: members.length >= editor.limits.members })
      }
    </div>
    <div class="fields roles">
      ${segmented(host, {
        name: "mode",
        label: text.mode,
        value: state.solo,
        choices: [
          [false, text.inParty],
          [true, text.alone],
        ],
        change: (solo) => editor.setRoles({ solo }),
      })}
      ${selectField(host, {
        name: "killer",
        label: text.killer,
        value: state.killer,
        choices: members.map(({ name }) => [name, name] as const),
        change: (killer) => editor.setRoles({ killer }),
      })}
      ${
        state.solo
          ? nothing
          : textField(host, {
              name: "party-name",
              label: text.partyName,
              value: outcome.party.name,
              change: (name) => editor.renameParty(name),
            })
      }
    </div>
    ${state.solo ? nothing : range}
  </section>`;
}

export function sharesSummary(session: HuntSession, editor: PartyEditor, title: string): Summary {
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
