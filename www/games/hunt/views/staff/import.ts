// Opening a rules file. One box tells how the last one went, for as long as that still holds.
import { html, nothing, type TemplateResult } from "lit-html";
import type { RulesFacts } from "#engine/hunt/bingo_book.js";
import { parseRules } from "#engine/hunt/bingo_book.js";
import { button } from "../../../../kit/controls.ts";
import { readTextFile } from "../../../../kit/transfer.ts";
import type { StaffModel } from "./model.ts";
import { STAFF_TEXTS } from "./texts.ts";

export class RulesImport {
  readonly #model: StaffModel;
  #last: { name: string; facts: RulesFacts; error?: unknown } | undefined;

  constructor(model: StaffModel) {
    this.#model = model;
  }

  async open(file: File): Promise<void> {
    const model = this.#model;
    try {
      const rules = parseRules(await readTextFile(file));
      model.draft.refused.clear();
      model.setRules(rules);
      this.#last = { name: file.name, facts: model.facts };
    } catch (error) {
      this.#last = { name: file.name, facts: model.facts, error };
      model.host.update();
    }
  }

  forget(): void {
    this.#last = undefined;
  }

  render(): TemplateResult | typeof nothing {
    const { host, facts, history } = this.#model;
    if (this.#last?.facts !== facts) return nothing;
    const [text, { name, error }] = [STAFF_TEXTS[host.lang], this.#last];
    if (!error) {
      return html`<div class="note finding" data-part="import">
        <p role="status">${text.imported(name)}</p>
        ${button(host, { name: "undo-import", label: text.undo, press: () => history.undo() })}
      </div>`;
    }
    const problems = host.explain(error, true).map((line) => html`<li>${line}</li>`);
    return html`<div class="note error finding" data-part="import">
      <div role="alert">${text.notImported(name)}<ul>${problems}</ul></div>
      ${button(host, { name: "dismiss-import", label: text.dismiss, press: () => this.forget() })}
    </div>`;
  }
}
