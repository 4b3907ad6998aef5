// The one line under the map that says what to try next.
import { html, nothing, type TemplateResult } from "lit-html";
import { formatCount } from "../../../../kit/format.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import type { PartyEditor, Row } from "../party/editor.ts";
import { regroupButton } from "../party/party-card.ts";
import { PARTY_TEXTS } from "../party/texts.ts";

export interface Prompts {
  /** Says more than anything about the party. */
  first?: string | undefined;
  /** For when nobody is left out. */
  allPaid: string;
}

/** The one member who is too far away, and so the one to drag. */
export function invited({ strays }: PartyEditor): Row | undefined {
  return strays.length === 1 && strays[0]?.share.status === "too-far" ? strays[0] : undefined;
}

function aboutParty(editor: PartyEditor): string | undefined {
  const { lang } = editor.session.host;
  const text = PARTY_TEXTS[lang];
  const { rows, strays } = editor;
  const row = invited(editor);
  if (rows.every(({ share }) => share.status !== "paid")) return text.nobodyPaid;
  if (row) return text.drag(row.member.name, formatCount(lang, row.reason.beyond, ...HUNT_TEXTS[lang].cell));
  return strays.length > 0 ? text.strays(strays.length) : undefined;
}

export function prompt(editor: PartyEditor, { first, allPaid }: Prompts): TemplateResult {
  const problem = first ? undefined : aboutParty(editor);
  const needsRegroup = problem && editor.strays.length > 0 && !invited(editor);
  return html`<div class="prompt ${problem ? "calling" : ""}">
    <p>${first ?? problem ?? allPaid}</p>
    ${needsRegroup ? regroupButton(editor, "regroup-now") : nothing}
  </div>`;
}
