// The `guide` view: the event explained, with our assumptions and their switches at the end.
import { html, nothing, type TemplateResult } from "lit-html";
import { defaultRules } from "#engine/hunt/bingo_book.js";
import { button, sourceTag } from "../../../../kit/controls.ts";
import { formatNumber } from "../../../../kit/format.ts";
import type { View } from "../../../../shell/contract.ts";
import { nukeninPortrait } from "../../features/board/figures.ts";
import { assumedSentence } from "../../features/explainers/assumptions.ts";
import { hasChanges, type PartSource, rulesOption } from "../../features/explainers/explainer.ts";
import { changeList } from "../../features/rules/differences.ts";
import { resetButton } from "../../features/rules/draft.ts";
import { readings } from "../../features/rules/readings.ts";
import switchStyles from "../../features/rules/toolbar.css";
import { showView } from "../../model/places.ts";
import type { HuntSession } from "../../model/session.ts";
import { HUNT_TEXTS, seal } from "../../model/texts.ts";
import { type Chapter, chaptersOf } from "./chapters.ts";
import { type ExhibitName, Exhibits } from "./exhibits.ts";
import styles from "./guide.css";
import { GUIDE_TEXTS } from "./texts.ts";

type Section = Chapter["name"] | "changes";

function header(session: HuntSession, chapters: Chapter[], goTo: (section: Section) => void): TemplateResult {
  const { host, facts } = session;
  const text = GUIDE_TEXTS[host.lang];
  const key = ({ name, keyFigure }: Chapter): TemplateResult =>
    html`<li>
      <button type="button" data-action="to-${name}" @click=${() => goTo(name)}>
        <b>${formatNumber(host.lang, keyFigure)}</b> ${text.keys[name]}
      </button>
    </li>`;
  const changed = html`<button type="button" class="mark changed" @click=${() => goTo("changes")}>
    ${HUNT_TEXTS[host.lang].changedRules}
  </button>`;
  return html`<div class="cover">
    <div class="mugshot rank-S" aria-hidden="true">${nukeninPortrait("Nukenin")}${seal("S")}</div>
    <p class="kicker">${text.kicker} ${hasChanges(facts) ? changed : nothing}</p>
    <h2>${text.title}</h2>
    <p class="lead">${text.lead}</p>
    <ul class="keys" aria-label=${text.contents}>${chapters.map(key)}</ul>
    <p class="hint">
      ${text.source} ${sourceTag(host, "assumed")} ${hasChanges(facts) ? sourceTag(host, "changed") : nothing}
    </p>
  </div>`;
}

function tipsAndOnward({ host }: HuntSession): TemplateResult {
  const text = GUIDE_TEXTS[host.lang];
  return html`<section class="stack">
      <h3>${text.tipsTitle}</h3>
      <ul class="tips">${text.tips.map((tip) => html`<li>${tip}</li>`)}</ul>
    </section>
    <div class="card onward">
      <p class="lead">${text.onward}</p>
      <div class="row">
        ${button(host, { name: "open-odds", label: text.toOdds, kind: "primary", press: () => showView(host, "odds") })}
        ${button(host, { name: "open-hunt", label: text.toHunt, icon: "blade", press: () => showView(host, "hunt") })}
      </div>
    </div>`;
}

function assumptions(session: HuntSession): TemplateResult {
  const { host, facts } = session;
  const text = GUIDE_TEXTS[host.lang];
  const openStaff = { name: "open-staff", label: text.openStaff, press: () => showView(host, "staff") };
  return html`<section class="stack assumptions">
      <h3>${text.assumed}</h3>
      <p>${text.assumedIntro}</p>
      <div class="columns">${readings(session)}</div>
      <details>
        <summary>${text.fixedTitle}</summary>
        <ul class="rule-list">${text.fixed.map((item) => html`<li>${item}</li>`)}</ul>
      </details>
    </section>
    <section class="stack">
      <h3 tabindex="-1" data-section="changes">${text.changes}</h3>
      <p>${host.embedded ? text.onTheFullPage : text.customIntro}</p>
      <div class="row">${host.embedded ? nothing : button(host, openStaff)}${resetButton(session)}</div>
      ${hasChanges(facts) ? changeList(host.lang, defaultRules(), facts.rules) : html`<p class="good">${text.unchanged}</p>`}
    </section>`;
}

export function createView(session: HuntSession): View<Section> & PartSource {
  const { host } = session;
  const exhibits = new Exhibits(session);
  const goTo = (section: Section): void => {
    const heading = host.root.querySelector<HTMLElement>(`[data-section=${section}]`);
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView();
  };
  const chapter = ({ name, body, exhibit }: Chapter): TemplateResult =>
    html`<section class="chapter">
      <div class="stack">
        <h3 tabindex="-1" data-section=${name}>${GUIDE_TEXTS[host.lang][name]}</h3>
        ${body}
      </div>
      ${exhibits.render(exhibit)}
    </section>`;

  return {
    styles: [...new Set(Object.values(exhibits.all).flatMap((each) => each.styles)), switchStyles, styles],
    histories: [session.history],
    goTo,
    startOfPart: (part) => ({
      options: { ...exhibits.all[part as ExhibitName].options(), ...rulesOption(session.facts) },
    }),
    render() {
      const chapters = chaptersOf(session, exhibits.pity);
      // It can take the focus, so that in an article a click on plain text leaves the keys with the widget.
      return html`<div class="guide hunt-view" tabindex="-1">
        ${header(session, chapters, goTo)}${chapters.map(chapter)}${tipsAndOnward(session)}${assumptions(session)}
      </div>`;
    },
    rendered: () => exhibits.rendered(),
    summary() {
      const { facts } = session;
      const { title, lead } = GUIDE_TEXTS[host.lang];
      const ranks = exhibits.all.ranks.summary();
      const lines = [
        lead,
        ...chaptersOf(session, exhibits.pity).map(({ gist }) => gist),
        ...ranks.lines,
        assumedSentence(host.lang, session, ["draw"]),
        ...(hasChanges(facts) ? [HUNT_TEXTS[host.lang].changedNote] : []),
      ];
      return { ...ranks, title, lines };
    },
    destroy: () => exhibits.destroy(),
  };
}
