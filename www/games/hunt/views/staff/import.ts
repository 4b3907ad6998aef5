// Opening a rules file. One box tells how the last one went, for as long as that still holds.

import { html, nothing, type TemplateResult } from "lit-html";
import { parseRules } from "#engine/hunt/bingo_book.js";
import { button } from "../../../../kit/controls.ts";
import { bothFrom } from "../../../../kit/language.ts";
import { readTextFile } from "../../../../kit/transfer.ts";
import type { StaffModel } from "./model.ts";
import { STAFF_TEXTS } from "./texts.ts";

export class RulesImport {
  readonly #model: StaffModel;
  #last: { name: string; revision: number; isStep?: boolean; error?: unknown } | undefined;

  constructor(model: StaffModel) {
    this.#model = model;
  }

  async open(file: File): Promise<void> {
    const model = this.#model;
    const { history } = model.session;
    try {
      const rules = parseRules(await readTextFile(file));
      model.draft.refused.clear();
      const { revision } = history;
      model.session.setRules(
        rules,
        bothFrom(STAFF_TEXTS, (say) => say.imported(file.name)),
      );
      this.#last = { name: file.name, revision: history.revision, isStep: history.revision !== revision };
    } catch (error) {
      this.#last = { name: file.name, revision: history.revision, error };
      model.host.update();
    }
  }

  forget(): void {
    this.#last = undefined;
  }

  render(): TemplateResult | typeof nothing {
    const { host, history } = this.#model.session;
    if (this.#last?.revision !== history.revision) return nothing;
    const [text, { name, isStep, error }] = [STAFF_TEXTS[host.lang], this.#last];
    if (!error) {
      return html`<div class="note finding" data-part="import">
        <p role="status">${text.imported(name)}</p>
        ${isStep ? button(host, { name: "undo-import", label: text.undo, press: () => history.take("undo") }) : nothing}
      </div>`;
    }
    const problems = host.explain(error, true).map((line) => html`<li>${line}</li>`);
    return html`<div class="note error finding" data-part="import">
      <div role="alert">${text.notImported(name)}<ul>${problems}</ul></div>
      ${button(host, { name: "dismiss-import", label: text.dismiss, press: () => this.forget() })}
    </div>`;
  }
}
