// The card of whoever is chosen: their typed position, one-cell nudges and, for a member, the rest.
import { html, nothing, type TemplateResult } from "lit-html";
import { button, checkbox, selectField, textField } from "../../../../kit/controls.ts";
import { positionField } from "../paste/position.ts";
import type { PartyEditor, Selection } from "./editor.ts";
import { editMember, removeMember, reorderMember } from "./roster.ts";
import { PARTY_TEXTS } from "./texts.ts";

const NUDGES = [
  ["left", -1, 0],
  ["up", 0, 1],
  ["down", 0, -1],
  ["right", 1, 0],
] as const;

export class Placer {
  readonly #editor: PartyEditor;
  /** Who has just been removed. Their buttons stay, disabled, so that a second tap presses nothing. */
  #removed: { name: string; revision: number } | undefined;

  constructor(editor: PartyEditor) {
    this.#editor = editor;
  }

  render(): TemplateResult {
    const editor = this.#editor;
    const { host, state, history } = editor.session;
    const text = PARTY_TEXTS[host.lang];
    const { chosen } = editor;
    if (chosen !== undefined || this.#removed?.revision !== history.revision) this.#removed = undefined;
    const choices: [Selection | undefined, string][] = [
      [undefined, text.nobodyChosen],
      ...editor.rows.map(({ index, member }): [Selection, string] => [index, `${index + 1}. ${member.name}`]),
      ["nukenin", text.deathCell],
    ];
    const hasTools = this.#removed !== undefined || (typeof chosen === "number" && !state.solo);
    return html`<div class="card placer ${chosen === undefined ? "folded" : ""}">
      ${selectField(host, {
        name: "moving",
        label: text.moving,
        value: chosen,
        choices,
        change: (choice) => editor.select(choice),
      })}
      ${chosen === undefined ? nothing : this.#form(chosen)}
      ${this.#removed ? html`<p class="hint">${text.removed(this.#removed.name)}</p>` : nothing}
      ${hasTools ? this.#memberTools() : nothing}
    </div>`;
  }

  #form(chosen: Selection): TemplateResult {
    const editor = this.#editor;
    const { session } = editor;
    const { host, history } = session;
    const text = PARTY_TEXTS[host.lang];
    const nudge = ([name, right, up]: (typeof NUDGES)[number]): TemplateResult =>
      button(host, {
        name: `nudge-${name}`,
        label: text.nudges[name],
        icon: name,
        kind: "icon",
        press() {
          const who = editor.chosen;
          if (who === undefined) return;
          const from = editor.placeOf(who);
          editor.move(who, { x: from.x + right, y: from.y + up });
        },
      });
    const nameField = (index: number): TemplateResult =>
      textField(host, {
        name: "member-name",
        label: text.name,
        value: editor.members[index]?.name ?? "",
        // A refusal lasts only while the same one is chosen and nothing has changed.
        subject: `${index} ${history.revision}`,
        change: (name) => editMember(session, index, { name }),
      });
    return html`<div class="nudges">${NUDGES.map(nudge)}</div>
      <div class="position">${positionField(editor)}</div>
      ${chosen === "nukenin" ? html`<p class="hint">${text.deathHint}</p>` : nameField(chosen)}`;
  }

  /** A second tap may come before the redraw, so each asks again who is chosen. */
  #toChosen(act: (index: number) => void): void {
    const { chosen } = this.#editor;
    if (typeof chosen === "number") act(chosen);
  }

  #remove(index: number): void {
    const editor = this.#editor;
    const name = editor.members[index]?.name ?? "";
    removeMember(editor.session, index);
    this.#removed = { name, revision: editor.session.history.revision };
  }

  #memberTools(): TemplateResult {
    const editor = this.#editor;
    const { session, members } = editor;
    const { host } = session;
    const text = PARTY_TEXTS[host.lang];
    const place = Number(editor.chosen);
    const member = members[place];
    const reorder = (way: "earlier" | "later", step: number): TemplateResult =>
      button(host, {
        name: way,
        label: text[way],
        icon: step < 0 ? "up" : "down",
        kind: "tool",
        disabled: !members[place + step],
        press: () =>
          this.#toChosen((from) => editor.members[from + step] && reorderMember(session, from, from + step)),
      });
    return html`<fieldset class="member-tools" ?disabled=${!member}>
      ${reorder("earlier", -1)}${reorder("later", 1)}
      ${button(host, {
        name: "away",
        label: member && member.map !== editor.target.death.map ? text.bringBack : text.sendAway,
        icon: "map",
        kind: "tool",
        disabled: !member,
        press: () => this.#toChosen((index) => editor.toggleAway(index)),
      })}
      ${button(host, {
        name: "remove",
        label: text.remove,
        icon: "trash",
        kind: "tool",
        disabled: !member || members.length === 1,
        press: () => this.#toChosen((index) => this.#remove(index)),
      })}
      ${checkbox(host, {
        name: "offline",
        label: text.offline,
        value: member?.online === false,
        change: (isOffline) => this.#toChosen((index) => editMember(session, index, { online: !isOffline })),
      })}
    </fieldset>`;
  }
}
