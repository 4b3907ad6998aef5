// The position field, and whatever else is pasted into Caçada or Divisão.
import type { TemplateResult } from "lit-html";
import { textField } from "../../../../kit/controls.ts";
import { problemsOf } from "../../../../kit/problems.ts";
import { openPasteDialog } from "../party/dialogs.ts";
import type { PartyEditor } from "../party/editor.ts";
import { PARTY_TEXTS } from "../party/texts.ts";
import { readMove } from "../party/typed-place.ts";

/** A single sure line moves whom it names, or else whoever is selected. Anything more gets a preview. */
export function takePositions(editor: PartyEditor, text: string): void {
  try {
    const { who = editor.selected, place, suggestion } = readMove(editor.session, text);
    if (suggestion) {
      openPasteDialog(editor, text);
      return;
    }
    editor.place(who, place);
    editor.select(who);
  } catch (error) {
    if (problemsOf(error)?.[0]?.code !== "members-run-together") throw error;
    openPasteDialog(editor, text);
  }
}

export function positionField(editor: PartyEditor): TemplateResult {
  const { host, history } = editor.session;
  const { map, x, y } = editor.placeOf(editor.selected);
  return textField(host, {
    name: "position",
    label: PARTY_TEXTS[host.lang].position,
    value: `${map === editor.target.death.map ? "" : `${map} `}${x}, ${y}`,
    forPasting: true,
    // A refusal lasts only while the same one is selected and nothing has changed.
    subject: `${editor.selected} ${history.revision}`,
    change: (typed) => takePositions(editor, typed),
  });
}
