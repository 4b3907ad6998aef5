// Working backwards: from a figure to the rules that give it.
import { html, noChange, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Answer, PerDay, Quantity, Solution } from "#engine/hunt/bingo_book.js";
import { button, segmented, selectField, textField } from "../../../../kit/controls.ts";
import { formatNumber } from "../../../../kit/format.ts";
import { parseAmount } from "../../../../kit/numbers.ts";
import { refusalFrom } from "../../../../kit/refusal.ts";
import { checkFields } from "../../../../kit/refused-field.ts";
import { changeLine, changesBetween } from "../../features/rules/differences.ts";
import { formatFigure } from "./figures.ts";
import { MAX_AMOUNT, PERIODS, type TypedGoal } from "./inputs.ts";
import type { StaffModel } from "./model.ts";
import { changeItem } from "./proposal.ts";
import { STAFF_TEXTS } from "./texts.ts";

const QUANTITIES = ["S", "certificates", "zeny"] as const satisfies Quantity[];
const BOUNDS = ["at-least", "at-most"] as const;

/** A count of Nukenins. It is never in the thousands, so a comma or a point starts the decimals. */
function parseRate(typed: string): number {
  const text = typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim();
  if (/^(\d+[.,]?\d*|[.,]\d+)$/.test(text)) return Number(text.replace(",", "."));
  throw refusalFrom(STAFF_TEXTS, (say) => say.notARate(text));
}

function question(model: StaffModel): TemplateResult {
  const { host, quantity, inputs } = model;
  const [text, goal] = [STAFF_TEXTS[host.lang], inputs.goals[quantity]];
  const set = (change: Partial<TypedGoal>): void =>
    model.setInputs({
      goals: { ...model.inputs.goals, [quantity]: { ...model.inputs.goals[quantity], ...change } },
    });
  const setAmount = (typed: string): void => {
    const amount = quantity === "S" ? parseRate(typed) : parseAmount(typed);
    if (amount < 0 || amount > MAX_AMOUNT) throw refusalFrom(STAFF_TEXTS, (say) => say.outOfRange);
    set({ amount });
  };
  const bound = selectField(host, {
    name: "goal-bound",
    label: text.bound,
    value: goal.bound,
    choices: BOUNDS.map((each) => [each, text.bounds[each]] as const),
    change: (bound) => set({ bound }),
  });
  const amount = textField(host, {
    name: "goal-amount",
    label: text.quantities[quantity],
    value: formatNumber(host.lang, goal.amount, 6, quantity !== "S"),
    ...(quantity !== "zeny" && { inputMode: "decimal" }),
    change: setAmount,
  });
  const period = selectField(host, {
    name: "goal-period",
    label: text.period,
    value: goal.days,
    choices: PERIODS.map((days) => [days, text.periods[days]] as const),
    change: (days) => set({ days }),
  });
  return html`<div class="goal">${bound}${amount}${period}</div>`;
}

/** "0,692 Rank S por dia", in the goal's own period. */
function figure(model: StaffModel, perDay: PerDay, quantity = model.quantity): string {
  const { lang } = model.host;
  const { days } = model.inputs.goals[model.quantity];
  const text = STAFF_TEXTS[lang];
  const amount = perDay[quantity] * days;
  const shown =
    amount < 1 || amount >= 100 ? formatFigure(lang, amount, amount, 3) : formatNumber(lang, amount, 3);
  return `${shown} ${text.units[quantity]} ${text.periods[days]}`;
}

function way(model: StaffModel, { lever, rules, perDay }: Answer): TemplateResult {
  const { host } = model;
  const text = STAFF_TEXTS[host.lang];
  const sideEffect = figure(model, perDay, model.quantity === "S" ? "zeny" : "S");
  const press = (): void => {
    checkFields(host, ".goal");
    checkFields(host, ".comparison");
    model.editRules((proposed) => Object.assign(proposed, rules));
    // The button goes with its answer.
    host.root.querySelector<HTMLElement>("[data-part=verdict]")?.focus({ preventScroll: true });
  };
  return html`<li class="way" data-lever=${lever}>
    <h3>${text.levers[lever]}</h3>
    <ul class="changes">${changesBetween(host.lang, model.facts.rules, rules).map(changeItem)}</ul>
    <p class="hint">${text.gives(figure(model, perDay), sideEffect)}</p>
    ${button(host, { name: `apply-${lever}`, label: text.apply, press })}
  </li>`;
}

function miss(model: StaffModel, { lever, rules, perDay }: Answer): TemplateResult {
  const { lang } = model.host;
  const text = STAFF_TEXTS[lang];
  const changes = changesBetween(lang, model.facts.rules, rules).map(changeLine);
  const nearest = changes.length > 0 ? text.nearest(figure(model, perDay)) : text.noHelp;
  return html`<li data-lever=${lever}><strong>${text.levers[lever]}:</strong> ${nearest}</li>`;
}

function verdictOf(
  model: StaffModel,
  { alreadyMet, answers, perDay }: Solution,
): [kind: string, words: string] {
  const { host, quantity } = model;
  const [text, goal] = [STAFF_TEXTS[host.lang], model.inputs.goals[quantity]];
  const amount = formatNumber(host.lang, goal.amount, 6);
  const wanted = `${text.bounds[goal.bound].toLowerCase()} ${amount} ${text.units[quantity]} ${text.periods[goal.days]}`;
  const kind = alreadyMet ? "met" : answers.some(({ reaches }) => reaches) ? "reachable" : "unreachable";
  return [kind, text[kind](wanted, figure(model, perDay))];
}

function answerLists(model: StaffModel, { answers }: Solution): TemplateResult {
  const ways = answers.filter(({ reaches }) => reaches).map((each) => way(model, each));
  const misses = answers.filter(({ reaches }) => !reaches).map((each) => miss(model, each));
  return html`${ways.length > 0 ? html`<ul class="ways">${ways}</ul>` : nothing}
    ${misses.length > 0 ? html`<ul class="hint misses">${misses}</ul>` : nothing}`;
}

export function goalForm(model: StaffModel): TemplateResult {
  const { host, quantity, solution, background } = model;
  const text = STAFF_TEXTS[host.lang];
  const waiting = background.error ? host.explain(background.error).join(" ") : text.solving;
  const [kind, verdict] = solution ? verdictOf(model, solution) : ["muted", waiting];
  const quantities = segmented(host, {
    name: "goal-quantity",
    label: text.quantity,
    value: quantity,
    choices: QUANTITIES.map((each) => [each, text.quantities[each]] as const),
    change(chosen) {
      model.quantity = chosen;
    },
  });
  // The last answers stay, faded, so that the page does not jump at each edit.
  return html`${quantities}${keyed(quantity, question(model))}
    <p class=${kind} data-part="verdict" role="status" tabindex="-1">${verdict}</p>
    <div class="stack answers" aria-busy=${background.isBusy} ?inert=${!solution}>
      ${solution ? answerLists(model, solution) : noChange}
    </div>`;
}
