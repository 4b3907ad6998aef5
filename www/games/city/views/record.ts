// The log and the result, and copying them for the forum.
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { button, segmented } from "../../../kit/controls.ts";
import { type LogSection, logBox } from "../../../kit/log.ts";
import { copyText } from "../../../kit/transfer.ts";
import { headline, report, standings, tallies } from "../report.ts";
import type { City, PostScope } from "../session.ts";
import { type Round, roundsOf, tell } from "../texts/events.ts";
import { groupName } from "../texts/names.ts";
import { numberTable, toldBlock } from "./parts.ts";
import { expField } from "./setup.ts";

const ROUNDS_SHOWN = 20;
const SCOPES: PostScope[] = ["all", "round", "result"];

function posting(city: City): TemplateResult {
  const { host, t } = city;
  const copy = (format: "text" | "bbcode", label: string): TemplateResult =>
    button(host, {
      label,
      icon: "copy",
      name: `copy-${format}`,
      press: () => copyText(host, report(city, format)),
    });
  const scope = segmented(host, {
    label: t.post,
    name: "scope",
    value: city.postScope,
    choices: SCOPES.map((each) => [each, t.scopes[each]] as const),
    change: (postScope) => Object.assign(city, { postScope }),
  });
  return html`<div class="posting">${scope}${copy("text", t.copyText)}${copy("bbcode", t.copyBBCode)}</div>`;
}

export function resultCard(city: City): TemplateResult {
  const { t } = city;
  const expFields = city.setup.enemies.map((_, index) =>
    expField(city, index, t.expOf(groupName(city, index))),
  );
  const restart = (): void => {
    city.restart();
    city.focusNext = "[data-action=confirm]";
  };
  return html`<section class="card turn result">
    <h3 tabindex="-1" class=${city.status.outcome ?? ""}>${headline(city)}</h3>
    <div class="tallies">${tallies(city).map((line) => html`<p>${line}</p>`)}</div>
    ${numberTable(city, headline(city), standings(city))}
    <div class="exp-fields">${expFields}</div>
    ${posting(city)}
    ${button(city.host, { label: t.restart, kind: "quiet", icon: "undo", name: "restart", press: restart })}
  </section>`;
}

function newestFirst(city: City): TemplateResult {
  const rounds = roundsOf(city);
  const section = ({ title, events }: Round): LogSection => ({
    title,
    lines: events.map((event) => ({ kind: event.kind, content: toldBlock(tell(city, event)) })),
  });
  return html`${logBox(city.t.log, rounds.slice(-ROUNDS_SHOWN).reverse().map(section))}
  ${rounds.length > ROUNDS_SHOWN ? html`<p class="hint">${city.t.olderRounds}</p>` : nothing}`;
}

export function logCard(city: City): TemplateResult {
  const { t, host } = city;
  const entries = html`${guard([city.log, host.lang], () => newestFirst(city))}
    ${city.status.outcome ? nothing : posting(city)}`;
  return html`<section class="card record">
    <h3>${t.log}</h3>
    ${city.hasBegun ? entries : html`<p class="muted">${t.emptyLog}</p>`}
  </section>`;
}
