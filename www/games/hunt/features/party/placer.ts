// The card of whoever is selected: their typed position, one-cell nudges and, for a member, the rest.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Member } from "#engine/hunt/bingo_book.js";
import { button, checkbox, selectField, textField } from "../../../../kit/controls.ts";
import { problemsOf } from "../../../../kit/problems.ts";
import { refusalFrom } from "../../../../kit/refusal.ts";
import { openPasteDialog } from "./dialogs.ts";
import type { GivenPlace, PartyEditor, Selection } from "./editor.ts";
import { editMember, removeMember, reorderMember } from "./roster.ts";
import { PARTY_TEXTS } from "./texts.ts";
import { readMove, type TypedMove } from "./typed-place.ts";

const NUDGES = [
  ["left", -1, 0],
  ["up", 0, 1],
  ["down", 0, -1],
  ["right", 1, 0],
] as const;

export class Placer {
  readonly #editor: PartyEditor;
  /** A typed move whose map may be misspelt, waiting for the player's word. */
  #doubt: { who: Selection; place: GivenPlace; suggestion: string; subject: string } | undefined;

  constructor(editor: PartyEditor) {
    this.#editor = editor;
  }

  render(): TemplateResult {
    const editor = this.#editor;
    const { host } = editor.session;
    const text = PARTY_TEXTS[host.lang];
    const { selected } = editor;
    const { map, x, y } = editor.placeOf(selected);
    const choices: [Selection, string][] = [
      ...editor.rows.map(({ index, member }): [Selection, string] => [index, `${index + 1}. ${member.name}`]),
      ["nukenin", text.deathCell],
    ];
    const nudge = ([name, right, up]: (typeof NUDGES)[number]): TemplateResult =>
      button(host, {
        name: `nudge-${name}`,
        label: text.nudges[name],
        icon: name,
        kind: "icon",
        press() {
          const from = editor.placeOf(editor.selected);
          editor.move(editor.selected, { x: from.x + right, y: from.y + up });
        },
      });
    return html`<div class="card placer">
      ${selectField(host, {
        name: "moving",
        label: text.moving,
        value: selected,
        choices,
        change: (choice) => editor.select(choice),
      })}
      <div class="nudges">${NUDGES.map(nudge)}</div>
      <div class="position">
        ${textField(host, {
          name: "position",
          label: text.position,
          value: `${map === editor.target.death.map ? "" : `${map} `}${x}, ${y}`,
          forPasting: true,
          subject: this.#subject,
          change: (typed) => this.#placeTyped(selected, typed),
        })}
        ${this.#offer()}
      </div>
      ${selected === "nukenin" ? html`<p class="hint">${text.deathHint}</p>` : this.#memberForm(selected)}
    </div>`;
  }

  /** A refusal lasts only while the same one is selected and nothing has changed. */
  get #subject(): string {
    return `${this.#editor.selected} ${this.#editor.session.history.revision}`;
  }

  #placeTyped(selected: Selection, typed: string): void {
    const editor = this.#editor;
    const { host } = editor.session;
    this.#doubt = undefined;
    let move: TypedMove;
    try {
      move = readMove(editor.session, typed);
    } catch (error) {
      if (problemsOf(error)?.[0]?.code !== "members-run-together") throw error;
      openPasteDialog(editor, typed);
      return;
    }
    const { who = selected, place, suggestion, ignored } = move;
    if (suggestion) {
      this.#doubt = { who, place, suggestion, subject: this.#subject };
      throw refusalFrom(PARTY_TEXTS, (text) => text.didYouMean(suggestion));
    }
    this.#place(who, place);
    if (ignored) host.notify(PARTY_TEXTS[host.lang].ignored(ignored));
  }

  #place(who: Selection, place: GivenPlace): void {
    this.#editor.place(who, place);
    this.#editor.select(who);
  }

  #offer(): unknown {
    if (this.#doubt?.subject !== this.#subject) return nothing;
    const { host } = this.#editor.session;
    const text = PARTY_TEXTS[host.lang];
    const { who, place, suggestion } = this.#doubt;
    const choice = (name: "use" | "keep", map = ""): TemplateResult =>
      button(host, {
        name: `${name}-map`,
        label: `${text[name]} ${map}`,
        kind: name === "use" ? "primary" : undefined,
        press: () => this.#place(who, { ...place, map }),
      });
    return html`<div class="row">${choice("use", suggestion)}${choice("keep", place.map)}</div>`;
  }

  #memberForm(index: number): TemplateResult {
    const editor = this.#editor;
    const { session } = editor;
    const { host } = session;
    const text = PARTY_TEXTS[host.lang];
    const member = editor.members[index] as Member;
    const last = editor.members.length - 1;
    const name = textField(host, {
      name: "member-name",
      label: text.name,
      value: member.name,
      subject: this.#subject,
      change: (name) => editMember(session, index, { name }),
    });
    if (session.state.solo) return name;
    // A second tap may come before the redraw, so these ask again who is selected.
    const reorder = (way: "earlier" | "later", step: number): TemplateResult =>
      button(host, {
        name: way,
        label: text[way],
        icon: step < 0 ? "up" : "down",
        kind: "tool",
        disabled: !editor.members[index + step],
        press() {
          const from = Number(editor.selected);
          editor.select(from);
          if (editor.members[from + step]) reorderMember(session, from, from + step);
        },
      });
    return html`${name}
      <div class="member-tools">
        ${reorder("earlier", -1)}${reorder("later", 1)}
        ${button(host, {
          name: "away",
          label: member.map === editor.target.death.map ? text.sendAway : text.bringBack,
          icon: "map",
          kind: "tool",
          press: () => editor.toggleAway(index),
        })}
        ${button(host, {
          name: "remove",
          label: text.remove,
          icon: "trash",
          kind: "tool",
          disabled: last === 0,
          press() {
            removeMember(session, index);
            editor.select(Math.min(index, last - 1));
          },
        })}
        ${checkbox(host, {
          name: "offline",
          label: text.offline,
          value: member.online === false,
          change: (isOffline) => editMember(session, index, { online: !isOffline }),
        })}
      </div>`;
  }
}
