// A field for one rule. A refused text stays in it, with the reason, until it fits or is dropped.
import { html, nothing, type TemplateResult } from "lit-html";
import { parseAmount, parseChance, parseWhole } from "../../../../kit/numbers.ts";
import { ruleName, ruleValue } from "../../features/rules/differences.ts";
import type { StaffModel } from "./model.ts";
import { STAFF_TEXTS } from "./texts.ts";

/** A list pasted from a script or a rules file brings its quotes and brackets. */
const parseMaps = (typed: string): string[] => typed.split(/[\s,;"'[\]]+/).filter(Boolean);

function kindOf(path: string): { read(typed: string): unknown; keyboard: string } {
  if (path.endsWith(".maps")) return { read: parseMaps, keyboard: "text" };
  if (path.endsWith(".chance")) return { read: parseChance, keyboard: "decimal" };
  // A phone's number pad has no k.
  if (path.endsWith(".zeny")) return { read: parseAmount, keyboard: "text" };
  return { read: path.endsWith(".certificates") ? parseAmount : parseWhole, keyboard: "numeric" };
}

/** The box, then its error, then the published value once it differs. */
export function ruleInput(model: StaffModel, path: string): TemplateResult {
  const { host, draft } = model;
  const { lang } = host;
  const [text, { read, keyboard }, refused] = [STAFF_TEXTS[lang], kindOf(path), draft.refused.get(path)];
  const shown = (): string => draft.refused.get(path)?.typed ?? ruleValue(lang, model.facts.rules, path);
  const commit = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    host.attempt(() => model.enter(path, input.value.normalize(), read));
    // Typing 3 over "3%" changes no rule, so no redraw would tidy it.
    input.value = shown();
  };
  const inForce = ruleValue(lang, model.facts.rules, path);
  const published = ruleValue(lang, model.published, path);
  const isList = read === parseMaps;
  const reason = refused && [...host.explain(refused.error), text.stillInForce(isList ? undefined : inForce)];
  const [name, errorId] = [ruleName(lang, path), `error-${path}`];
  const box = isList
    ? html`<textarea
        id=${path} data-field=${path} rows="3" autocapitalize="off" spellcheck="false"
        aria-invalid=${Boolean(refused)} aria-describedby=${errorId}
        .value=${shown()} @change=${commit}
      ></textarea>`
    : html`<input
        id=${path} data-field=${path} type="text" inputmode=${keyboard}
        autocomplete="off" autocapitalize="off" spellcheck="false"
        aria-label=${name} aria-invalid=${Boolean(refused)} aria-describedby=${errorId}
        .value=${shown()} @change=${commit}
      />`;
  const was = html`<span>${text.was(published)}</span>`;
  return html`${box}<small class="error" id=${errorId} role="alert">${reason?.join(" ")}</small>
    ${isList ? nothing : html`<span class="published-value">${inForce === published ? nothing : was}</span>`}`;
}

export const ruleField = (
  model: StaffModel,
  path: string,
  label: unknown = ruleName(model.host.lang, path),
): TemplateResult =>
  html`<div class="field rule"><label class="label" for=${path}>${label}</label>${ruleInput(model, path)}</div>`;
