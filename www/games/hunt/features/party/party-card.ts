// What belongs to the party as a whole: its members, its name and who lands the last blow.

import { html, nothing, type TemplateResult } from "lit-html";
import { huntLimits } from "#engine/hunt/bingo_book.js";
import { button, segmented, selectField, textField } from "../../../../kit/controls.ts";
import { STEPS } from "../../model/steps.ts";
import type { PartyEditor } from "./editor.ts";
import { addMember, renameParty } from "./roster.ts";
import { PARTY_TEXTS } from "./texts.ts";

export function regroupButton(editor: PartyEditor, name: string): TemplateResult {
  const { host } = editor.session;
  return button(host, {
    name,
    label: PARTY_TEXTS[host.lang].regroup,
    icon: "gather",
    disabled: editor.strays.length === 0,
    press: () => editor.regroup(),
  });
}

/** `tools` are the view's own buttons. */
export function partyCard(editor: PartyEditor, tools: unknown): TemplateResult {
  const { session, members } = editor;
  const { host, state } = session;
  const text = PARTY_TEXTS[host.lang];
  const most = huntLimits().members;
  const add = button(host, {
    name: "add-member",
    label: text.add,
    icon: "plus",
    disabled: members.length >= most,
    press() {
      addMember(session);
      editor.select(editor.members.length - 1);
    },
  });
  const partyName = textField(host, {
    name: "party-name",
    label: text.partyName,
    value: state.partyName,
    change: (name) => renameParty(session, name),
  });
  return html`<section class="card party">
    <h3>${text.party} <span class="hint">${members.length}/${most}</span></h3>
    <div class="party-tools">${state.solo ? nothing : [add, regroupButton(editor, "regroup")]}${tools}</div>
    <div class="fields">
      ${segmented(host, {
        name: "mode",
        label: text.mode,
        value: state.solo,
        choices: [
          [false, text.inParty],
          [true, text.alone],
        ],
        change: (solo) => session.keep(solo ? STEPS.alone : STEPS.inParty, { ...session.state, solo }),
      })}
      ${selectField(host, {
        name: "killer",
        label: text.killer,
        value: state.killer,
        choices: members.map(({ name }) => [name, name] as const),
        change: (killer) => session.keep(STEPS.killer(killer), { ...session.state, killer }),
      })}
      ${state.solo ? nothing : partyName}
    </div>
    ${state.solo ? nothing : html`<p class="hint">${text.remainderNote}</p>`}
  </section>`;
}
