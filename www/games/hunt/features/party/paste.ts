// A whole party from pasted text, shown as it will stand before it replaces the present one.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { explainSplit, type Member, parseMembers } from "#engine/hunt/bingo_book.js";
import { button } from "../../../../kit/controls.ts";
import { formatNumber } from "../../../../kit/format.ts";
import { Memo } from "../../../../kit/memo.ts";
import { problemsOf } from "../../../../kit/problems.ts";
import { selectAll } from "../../../../kit/transfer.ts";
import { inFormation } from "../../model/formation.ts";
import type { HuntSession } from "../../model/session.ts";
import { type HuntState, partyOf } from "../../model/state.ts";
import { STEPS } from "../../model/steps.ts";
import { type GivenPlace, type PartyEditor, type Row, withDeathAt, withMemberAt } from "./editor.ts";
import { reasonOf } from "./reason.ts";
import { withNames } from "./roster.ts";
import { PARTY_TEXTS } from "./texts.ts";
import { mapMeant, plainWords, TARGET_NAMES } from "./typed-place.ts";

/** Stands for "no map given" on the way through the engine. */
const NO_MAP = "-";

const placeOf = ({ map, x, y }: Member): GivenPlace => ({ x, y, ...(map !== NO_MAP && { map }) });

function listOf({ state, stage }: HuntSession): string {
  const lines = state.members.map(({ name, online, [stage]: { x, y, map } }) =>
    [name, `${x},${y}`, map, !online && "offline"].filter(Boolean).join(" "),
  );
  return lines.join("\n");
}

/** The state that `list` would give. Throws whatever is wrong with it. */
function withList({ world, state, stage }: HuntSession, list: string): HuntState {
  if (!/\d[\s,/:xy=]+\d/i.test(list)) {
    const names = list.split(/[,;\n]/).map((name) => name.trim());
    return withNames(world, state, names.filter(Boolean));
  }
  // A member who is called so keeps the name.
  const targetNames = TARGET_NAMES.filter((word) =>
    state.members.every(({ name }) => name.toLowerCase() !== word),
  );
  const isTarget = (line: string): boolean =>
    targetNames.some((name) => plainWords(line).startsWith(` ${name} `) && isOnlyName(line, name));
  const lines = list.split(/(?<=[;\n])/);
  // Read apart, so that a full party and its Nukenin are not one too many.
  const target = lines.findLast(isTarget);
  const members = parseMembers(lines.filter((line) => line !== target).join(""), NO_MAP);
  let next = withNames(
    world,
    target ? withDeathAt(world, state, stage, placeOf(parseMembers(target, NO_MAP)[0] as Member)) : state,
    members.map(({ name }) => name),
  );
  for (const [index, member] of members.entries())
    next = withMemberAt(world, next, stage, index, placeOf(member));
  const withStates = next.members.map((member, index) => ({
    ...member,
    online: members[index]?.online !== false,
  }));
  next = { ...next, members: withStates };
  return stage === "hunt" ? inFormation(world, next) : next;
}

function isOnlyName(line: string, name: string): boolean {
  const [first, second] = parseMembers(line, NO_MAP);
  return !second && first?.name.toLowerCase() === name;
}

function preview({ host: { lang }, stage, facts }: HuntSession, state: HuntState): TemplateResult {
  const text = PARTY_TEXTS[lang];
  const party = partyOf(state, stage);
  const { death } = state[stage];
  const split = explainSplit({ ...state[stage], party, killer: state.killer, rules: facts.changes });
  const rows = party.members.map((member, index) => {
    const row = { member, share: split.shares[index], reason: split.reasons[index] } as Row;
    return html`<tr>
      <th scope="row"><bdi>${member.name}</bdi><small class="reason hint">${reasonOf(lang, row)}</small></th>
      <td class="number">${member.x}, ${member.y}</td>
      <td class="number">${formatNumber(lang, row.share.certificates)}</td>
    </tr>`;
  });
  return html`<table class="pasted">
    <caption class="label">
      ${text.deathCell}: ${death.map} ${death.x}, ${death.y}
    </caption>
    <thead>
      <tr>
        <th scope="col">${text.member}</th>
        <th scope="col" class="number">${text.cell}</th>
        <th scope="col" class="number">${text.certificatesShort}</th>
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

function faults({ host }: HuntSession, error: unknown): TemplateResult[] {
  return host.explain(error).map((sentence, index) => {
    const member = /members\[(\d+)]/.exec(problemsOf(error)?.[index]?.path ?? "")?.[1];
    const where = member ? `${PARTY_TEXTS[host.lang].line(Number(member) + 1)}: ` : "";
    return html`<p class="note error">${where}${sentence}</p>`;
  });
}

export function open(editor: PartyEditor, pasted?: string): void {
  const { session } = editor;
  const { host } = session;
  const present = listOf(session);
  let list = pasted?.trim().replace(/\s*;\s*(?=\p{L})/gu, "\n") ?? present;
  const reading = new Memo<{ state?: HuntState; error?: unknown }>();
  const read = (): { state?: HuntState; error?: unknown } =>
    reading.get([list, session.state], () => {
      try {
        return { state: withList(session, list.normalize()) };
      } catch (error) {
        return { error };
      }
    });
  const write = (text: string): void => {
    list = text;
    host.update();
  };
  const use = (): void => {
    const { state } = read();
    if (!state) return;
    session.keep(STEPS.partyPasted, state);
    editor.select(0);
    host.dialog(undefined);
  };
  const corrections = (state: HuntState): unknown[] => {
    const places = [state[session.stage].death, ...partyOf(state, session.stage).members];
    return [...new Set(places.map(({ map }) => map))].map((map) => {
      const meant = mapMeant(session, map);
      if (!meant) return nothing;
      const press = (): void => write(list.replace(new RegExp(`\\b${map}\\b`, "gi"), meant));
      return html`<p class="note row spread">
        ${PARTY_TEXTS[host.lang].didYouMean(meant)}
        ${button(host, { name: "use-map", label: PARTY_TEXTS[host.lang].replace(map, meant), press })}
      </p>`;
    });
  };
  host.dialog({
    title: PARTY_TEXTS[host.lang].paste,
    content() {
      const text = PARTY_TEXTS[host.lang];
      const { state, error } = read();
      return html`<label class="field">
          <span class="label">${text.label}</span>
          <textarea
            rows="6"
            autofocus
            autocapitalize="off"
            spellcheck="false"
            data-field="party-list"
            .value=${live(list)}
            @focus=${(event: Event) => list === present && selectAll(event)}
            @input=${(event: Event) => write((event.target as HTMLTextAreaElement).value)}
          ></textarea>
        </label>
        <p class="hint">${text.hint}</p>
        ${button(host, { name: "use-party", label: text.useParty, kind: "primary", disabled: !state, press: use })}
        <div class="stack" role="status">${state ? corrections(state) : faults(session, error)}</div>
        ${state ? preview(session, state) : nothing}`;
    },
  });
}
