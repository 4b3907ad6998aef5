// Under the map: who is being moved, their typed position and one-cell nudges.
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button, selectField, textField } from "../../../kit/controls.ts";
import type { HuntSession } from "../session.ts";
import type { PartyEditor, Selection } from "./editor.ts";
import { PARTY_TEXTS } from "./texts.ts";

const NUDGES = [
  ["left", -1, 0],
  ["up", 0, 1],
  ["down", 0, -1],
  ["right", 1, 0],
] as const;

function blockedNote(session: HuntSession, editor: PartyEditor): unknown {
  const { maps, host } = session;
  const { death } = editor.target;
  if (!maps.isReal(death.map)) return nothing;
  const everyone = [{ ...death, name: "Nukenin" }, ...editor.rows.map(({ member }) => member)];
  const stuck = everyone.filter(({ map, x, y }) => map === death.map && !maps.atlas.walkable(map, x, y));
  return stuck.length > 0
    ? html`<p class="note">
        ${PARTY_TEXTS[host.lang].blockedNote(stuck.map(({ name }) => name).join(", "))}
      </p>`
    : nothing;
}

export function placer(session: HuntSession, editor: PartyEditor): TemplateResult {
  const { host } = session;
  const text = PARTY_TEXTS[host.lang];
  const { selected } = editor;
  const { map, x, y } = editor.placeOf(selected);
  const choices: [Selection, string][] = [
    ...editor.rows.map(({ index, member }): [Selection, string] => [index, `${index + 1}. ${member.name}`]),
    ["nukenin", text.deathCell],
  ];
  const position = `${map === editor.target.death.map ? "" : `${map} `}${x}, ${y}`;
  const nudge = (right: number, up: number): void => {
    const from = editor.placeOf(editor.selected);
    editor.place(editor.selected, { x: from.x + right, y: from.y + up });
  };
  return html`<div class="placer">
      ${selectField(host, {
        name: "moving",
        label: text.moving,
        value: selected,
        choices,
        change: (choice) => editor.select(choice),
      })}
      ${keyed(
        selected,
        textField(host, {
          name: "position",
          label: text.position,
          value: position,
          change: (typed) => editor.placeTyped(selected, typed),
        }),
      )}
      <div class="nudges">
        ${NUDGES.map(([name, right, up]) =>
          button(host, {
            name: `nudge-${name}`,
            label: text.nudges[name],
            icon: name,
            kind: "icon",
            press: () => nudge(right, up),
          }),
        )}
      </div>
    </div>
    ${blockedNote(session, editor)}`;
}
