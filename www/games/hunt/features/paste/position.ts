// The position field, and whatever else is pasted into Caçada or Divisão.
import type { TemplateResult } from "lit-html";
import { type PartyLine, parsePlace } from "#engine/hunt/bingo_book.js";
import { textField } from "../../../../kit/controls.ts";
import { inFormation } from "../../model/formation.ts";
import { STEPS } from "../../model/steps.ts";
import { openPasteDialog } from "../party/dialogs.ts";
import type { PartyEditor, Selection } from "../party/editor.ts";
import { PARTY_TEXTS } from "../party/texts.ts";
import { namesOf, readLines, withLine } from "./party-lines.ts";

/** Whom a line can move with no preview. */
function whoIn(
  { session, chosen, target }: PartyEditor,
  { subject, name, map }: PartyLine,
): Selection | undefined {
  const index = namesOf(session.state).indexOf(name ?? "");
  if (subject === "nobody") return chosen;
  if (subject !== "target") return index < 0 ? undefined : index;
  return session.stage === "split" || (map ?? target.death.map) === target.death.map ? "nukenin" : undefined;
}

/** A single sure line moves whom it names, or else whoever is selected. Anything more gets a preview. */
export function takePositions(editor: PartyEditor, text: string): void {
  const { session } = editor;
  const { world, state, stage } = session;
  const [line, ...others] = readLines(session, text);
  // This throws, and says what is wrong with the cell.
  if (!line || (line.subject === "unread" && others.length === 0)) parsePlace(text);
  const who = line && others.length === 0 && !line.doubt ? whoIn(editor, line) : undefined;
  if (!line || who === undefined) {
    openPasteDialog(editor, text);
    return;
  }
  const { map, x, y, online } = line;
  const member = who === "nukenin" ? undefined : state.members[who];
  const keepsState = !member || (online ?? (line.name ? true : member.online)) === member.online;
  if (keepsState && x !== undefined && y !== undefined) editor.place(who, { map, x, y });
  else if (member) {
    const next = withLine(world, state, stage, { ...line, subject: "member", name: member.name });
    session.keep(STEPS.partyPasted, stage === "hunt" ? inFormation(world, next) : next);
  }
  editor.select(who);
}

export function positionField(editor: PartyEditor): TemplateResult {
  const { host, history } = editor.session;
  const { map, x, y } = editor.placeOf(editor.chosen ?? 0);
  return textField(host, {
    name: "position",
    label: PARTY_TEXTS[host.lang].position,
    value: `${map === editor.target.death.map ? "" : `${map} `}${x}, ${y}`,
    forPasting: true,
    // A refusal lasts only while the same one is selected and nothing has changed.
    subject: `${editor.chosen} ${history.revision}`,
    // The map that the field showed is a map, whatever its name.
    change: (typed) => takePositions(editor, typed.startsWith(`${map} `) ? `/navi ${typed}` : typed),
  });
}
