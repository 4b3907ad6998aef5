// The log and the result, and copying them for the forum.
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { button, segmented } from "../../../kit/controls.ts";
import { type LogSection, logBox } from "../../../kit/log.ts";
import { checkFields } from "../../../kit/refused-field.ts";
import { copyText } from "../../../kit/transfer.ts";
import { freshId } from "../ledger.ts";
import { isPostUndone, markPosted } from "../notes.ts";
import {
  battleGains,
  headline,
  type PostFormat,
  report,
  roundsToPost,
  standings,
  tallies,
} from "../report.ts";
import type { City } from "../session.ts";
import { POST_SCOPES } from "../snapshot.ts";
import { type Round, roundsOf, tell } from "../texts/events.ts";
import { groupName } from "../texts/names.ts";
import { credit } from "./characters.ts";
import { copyButtons, numberTable, toldBlock } from "./pieces.ts";
import { previousButton } from "./previous.ts";
import { expField } from "./setup.ts";

const ROUNDS_SHOWN = 20;

function newsHint(city: City): string {
  const { t, notes, log } = city;
  const [first] = roundsToPost(city);
  if (!first?.events[0] || log.length <= notes.postedTo)
    return isPostUndone(notes) ? t.postUndone : t.nothingNew;
  return t.newsStart(first.title, tell(city, first.events[0]).title);
}

function posting(city: City): TemplateResult {
  const { host, t } = city;
  const copy = (format: PostFormat): void => {
    checkFields(host, ".result");
    copyText(host, report(city, format));
    if (city.postScope === "result") return;
    markPosted(city.notes, city.log);
    host.changed();
  };
  const scope = segmented(host, {
    label: t.post,
    name: "scope",
    value: city.postScope,
    choices: POST_SCOPES.map((each) => [each, t.scopes[each]] as const),
    change: (postScope) => Object.assign(city, { postScope }),
  });
  return html`<div class="posting">
    ${scope}${copyButtons(city, copy)}
    ${city.postScope === "news" ? html`<p class="hint">${newsHint(city)}</p>` : nothing}
  </div>`;
}

function creditButton(city: City): TemplateResult | typeof nothing {
  const { host, t, notes } = city;
  const gains = battleGains(city);
  if (host.embedded || gains.length === 0) return nothing;
  const { resultId } = notes;
  const isListed = resultId !== undefined && city.ledger.entriesOf(resultId).length > 0;
  const isAdded = isListed && city.ledger.holds(resultId, gains);
  // An earlier release's link does not say which battle it is, and two can end alike.
  const twin = resultId === undefined ? city.ledger.twinOf(gains) : undefined;
  const press = (): void => {
    checkFields(host, ".result");
    notes.resultId ??= freshId();
    host.changed();
    credit(city, notes.resultId, battleGains(city));
  };
  const label = isListed ? (isAdded ? t.credited : t.creditAgain) : twin ? t.creditTwin : t.credit;
  const disabled = isAdded || city.taps.isPausing;
  return html`${twin ? html`<p class="note">${t.hasTwin(new Date(twin.made).toLocaleDateString(host.lang))}</p>` : nothing}
  ${button(host, { label, icon: isAdded ? "check" : "plus", name: "credit", disabled, press })}`;
}

export function resultCard(city: City): TemplateResult {
  const { t } = city;
  const expFields = city.setup.enemies.map((_, index) =>
    expField(city, index, t.expOf(groupName(city, index))),
  );
  const playOn = (name: "restart" | "resume"): TemplateResult => {
    const press = (): void => {
      city[name]();
      city.taps.pause();
      city.focusNext = "[data-action=confirm]";
    };
    return button(city.host, { label: t[name], kind: "quiet", name, press });
  };
  return html`<section class="card turn result">
    <h3 tabindex="-1" class=${city.status.outcome ?? ""}>${headline(city)}</h3>
    <div class="tallies">${tallies(city).map((line) => html`<p>${line}</p>`)}</div>
    ${numberTable(city, headline(city), standings(city))}
    <div class="exp-fields">${expFields}</div>
    ${posting(city)}${creditButton(city)}
    <div class="row spread">
      ${playOn("restart")}${city.status.outcome === "stopped" ? playOn("resume") : nothing}
      ${previousButton(city)}
    </div>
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
