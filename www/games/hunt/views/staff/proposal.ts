// What the proposal changes, and the ways to take it elsewhere.
import { html, nothing, type TemplateResult } from "lit-html";
import { writeRules } from "#engine/hunt/bingo_book.js";
import { button, fileButton } from "../../../../kit/controls.ts";
import { checkFields } from "../../../../kit/refused-field.ts";
import { copyText, download } from "../../../../kit/transfer.ts";
import type { Change } from "../../features/rules/differences.ts";
import { refusedNames } from "../../features/rules/draft.ts";
import type { RulesImport } from "./import.ts";
import type { StaffModel } from "./model.ts";
import { FORMATS, notesOf } from "./notes.ts";
import { STAFF_TEXTS } from "./texts.ts";

export const changeItem = ({ name, text }: Change): TemplateResult =>
  html`<li>${name}: <strong>${text}</strong></li>`;

function refusedNote(model: StaffModel): TemplateResult {
  const text = STAFF_TEXTS[model.host.lang];
  const press = (): void => model.draft.refused.clear();
  return html`<div class="note error finding" data-part="refused">
    <p>${text.heldBack(refusedNames(model.session))}</p>
    ${button(model.host, { name: "drop-refused", label: text.dropRefused, press })}
  </div>`;
}

/** The buttons come first: the list grows as a field is left, which would move them from under a tap. */
export function proposalCard(model: StaffModel, rulesImport: RulesImport, mapsNote: unknown): TemplateResult {
  const { host, changes } = model;
  const text = STAFF_TEXTS[host.lang];
  const isHeldBack = model.draft.refused.size > 0;
  const copy = (format: keyof typeof FORMATS): TemplateResult =>
    button(host, {
      name: `notes-${format}`,
      label: text.formats[format],

      disabled: isHeldBack || changes.length === 0,
      press() {
        checkFields(host, ".comparison");
        copyText(host, FORMATS[format](notesOf(model), host.lang));
      },
    });
  const exportFile = button(host, {
    name: "export-rules",
    label: text.export,
    icon: "save",
    disabled: isHeldBack,
    press: () => download(writeRules(model.facts.changes), "bingo-book-rules.json", "application/json"),
  });
  const list = html`<ul class="changes" data-part="differences">${changes.map(changeItem)}</ul>`;
  const importFile = fileButton(STAFF_TEXTS[host.lang].import, ([file]) => file && rulesImport.open(file), {
    name: "rules-file",
  });
  const group = (label: string, buttons: TemplateResult[]): TemplateResult =>
    html`<div class="field" role="group" aria-label=${label}>
      <span class="label">${label}</span><div class="buttons">${buttons}</div>
    </div>`;
  return html`<section class="card proposal">
    <div class="outlets">
      ${group(text.notes, [copy("text"), copy("wiki"), copy("bbcode")])}
      ${host.embedded ? nothing : group(text.file, [importFile, exportFile])}
    </div>
    ${rulesImport.render()}
    <h3>${text.whatChanges}</h3>
    ${changes.length > 0 ? list : html`<p class="muted">${text.noChanges}</p>`}
    ${isHeldBack ? refusedNote(model) : nothing}${mapsNote}
  </section>`;
}
