// The GM's console, and starting the hunt over. Both read their fields only when sent.
import { html, nothing, type TemplateResult } from "lit-html";
import type { HuntEvent } from "#engine/hunt/bingo_book.js";
import { parseWhole } from "../../../../kit/numbers.ts";
import type { HuntSession } from "../../session.ts";
import { CLOCK_TEXTS } from "./texts.ts";

interface Input {
  name: string;
  label: string;
  value: string;
  placeholder?: string;
  isNumber?: boolean;
}

/** Not a <form>: a sandboxed frame would block its submission, and a host's form would claim it. */
function sender(
  session: HuntSession,
  name: string,
  label: string,
  inputs: Input[],
  send: (typed: string[]) => void,
): TemplateResult {
  const { host } = session;
  const submit = (event: Event): void => {
    const box = (event.target as Element).closest(".sender") as HTMLElement;
    const answer = box.querySelector(".error") as HTMLElement;
    try {
      send([...box.querySelectorAll("input")].map(({ value }) => value));
      answer.textContent = "";
    } catch (error) {
      answer.textContent = host.explain(error).join(" ");
    }
  };
  const field = (input: Input): TemplateResult =>
    html`<label class="field"
      ><span class="label">${input.label}</span>
      <input
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        data-field=${input.name}
        value=${input.value}
        placeholder=${input.placeholder ?? nothing}
        inputmode=${input.isNumber ? "numeric" : nothing}
        @keydown=${(event: KeyboardEvent) => event.key === "Enter" && submit(event)}
    /></label>`;
  return html`<div class="sender">
    ${inputs.map(field)}<button type="button" class="button" data-action=${name} @click=${submit}>
      ${label}</button
    ><small class="error" role="alert"></small>
  </div>`;
}

export function consoleCard(session: HuntSession): TemplateResult {
  const text = CLOCK_TEXTS[session.host.lang];
  const inputs = [
    { name: "command", label: text.command, value: "@forcenukenin" },
    { name: "gm-level", label: text.level, value: String(session.facts.rules.gmLevel), isNumber: true },
  ];
  const run = ([command = "", level = ""]: string[]): void => {
    const obey = (): HuntEvent => session.hunt.command(command, parseWhole(level));
    session.changes.make(() => session.record([session.maps.atlas.mending(obey)]));
    session.host.notify(session.state.log[0]?.announcement ?? "");
  };
  return html`<section class="card">
    <h3>${text.console}</h3>
    ${sender(session, "send-command", text.send, inputs, run)}
  </section>`;
}

export function restartCard(session: HuntSession): TemplateResult {
  const text = CLOCK_TEXTS[session.host.lang];
  const inputs = [
    { name: "seed", label: text.seed, value: "", placeholder: text.random, isNumber: true },
    { name: "start-pity", label: text.startPity, value: "0", isNumber: true },
  ];
  const restart = ([seed = "", pity = ""]: string[]): void =>
    session.restart({ pity: parseWhole(pity), ...(seed.trim() && { seed: parseWhole(seed) }) });
  return html`<section class="card">
    <h3>${text.restartTitle}</h3>
    ${sender(session, "restart", text.restart, inputs, restart)}
    <p class="hint">${text.seedHint(session.hunt.seed)}</p>
  </section>`;
}
