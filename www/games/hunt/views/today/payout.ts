// After a kill: whether it was ours, who was there, and their shares.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type DiaryKill, huntLimits, type Share, type Win } from "#engine/hunt/bingo_book.js";
import { button, segmented, textField } from "../../../../kit/controls.ts";
import { bothFrom } from "../../../../kit/language.ts";
import { refusalFrom } from "../../../../kit/refusal.ts";
import { copyText } from "../../../../kit/transfer.ts";
import { amountOf, payoutText } from "./chat-text.ts";
import type { TodayModel } from "./model.ts";
import { TODAY_TEXTS } from "./texts.ts";
import { cellsInSplit, openSplit, scenarioParty } from "./to-split.ts";

const namesOf = ({ shares }: DiaryKill): string[] => shares.map(({ name }) => name);

/** What the player, or a mate, has said of whose kill it was. */
const marksOf = ({ diary }: TodayModel, { at, until, rank }: DiaryKill): Win[] =>
  diary.book.wins.filter(
    (win) => win.at >= at && win.at <= until && win.rank === rank && win.ours !== undefined,
  );

function mark(model: TodayModel, kill: DiaryKill, says: Pick<Win, "ours" | "present" | "cells">): void {
  const { at, rank } = kill;
  const name = bothFrom(TODAY_TEXTS, (text, lang) => text.marked(model.moment(at, lang)));
  model.diary.change(name, { wins: [{ at, rank, ...says }], removedWins: marksOf(model, kill) });
}

/** Our other kills that name anybody, the latest first. */
const earlierParties = ({ week }: TodayModel, kill: DiaryKill): string[][] =>
  week.kills
    .filter(({ at, shares }) => at !== kill.at && shares.length > 0)
    .map(namesOf)
    .reverse();

/** Everybody who may have been there. Its order holds while the view is open, so that no name moves. */
function rosterOf(model: TodayModel, kill: DiaryKill): string[] {
  const others = [...earlierParties(model, kill).flat(), ...scenarioParty(model.session)];
  const offered = [...new Set(others)].slice(0, 2 * huntLimits().members);
  const roster = [...new Set([...(model.rosters.get(kill.at) ?? []), ...namesOf(kill), ...offered])];
  model.rosters.set(kill.at, roster);
  return roster;
}

function memberToggle(model: TodayModel, kill: DiaryKill, name: string): TemplateResult {
  const { host, text } = model;
  const share = kill.shares.find((each) => each.name === name);
  const toggle = (): void => {
    const isThere = (each: string): boolean => namesOf(kill).includes(each) !== (each === name);
    mark(model, kill, { ours: true, present: rosterOf(model, kill).filter(isThere) });
  };
  const paid = (given: Share): string =>
    given.status === "paid" ? amountOf(host.lang, given) : text.unpaid[given.status];
  return html`<li>
    <label>
      <input type="checkbox" .checked=${live(share !== undefined)} @change=${() => host.attempt(toggle)} />
      <span><b>${name}</b><small>${share ? paid(share) : text.absent}</small></span>
    </label>
  </li>`;
}

function namesBox(model: TodayModel, kill: DiaryKill): TemplateResult {
  const { host, text } = model;
  const add = (typed: string): void => {
    const roster = rosterOf(model, kill);
    const spelt = (name: string): string =>
      roster.find((each) => each.toLowerCase() === name.toLowerCase()) ?? name;
    const names = typed.split(/[,;\t\r\n]/).flatMap((name) => spelt(name.trim()) || []);
    const isThere = (name: string): boolean => [...namesOf(kill), ...names].includes(name);
    const present = [...new Set([...roster, ...names])].filter(isThere);
    if (names.length > 0) mark(model, kill, { ours: true, present });
  };
  const label = kill.shares.length > 0 ? text.addNames : text.whoWasThere;
  return textField(host, {
    name: "present",
    label,
    placeholder: label,
    hideLabel: true,
    forPasting: true,
    value: "",
    change: add,
  });
}

function ourShares(model: TodayModel, kill: DiaryKill): TemplateResult {
  const { host, text, session } = model;
  const stored = marksOf(model, kill).find((win) => win.cells)?.cells;
  const cells = cellsInSplit(session, kill, stored);
  const copy = (): void => {
    if (kill.shares.length === 0) throw refusalFrom(TODAY_TEXTS, (say) => say.needsNames);
    copyText(host, payoutText(model, kill, stored !== undefined));
  };
  const divide = (): void => openSplit(model, kill, stored);
  const takeCells = (): void => cells && mark(model, kill, { ours: true, cells });
  const roster = rosterOf(model, kill);
  return html`<div class="actions">
      ${button(host, { name: "copy-payout", label: text.copyPayout, icon: "copy", kind: "primary", press: copy })}
      ${button(host, { name: "divide", label: text.divide, icon: "target", press: divide })}
    </div>
    ${cells ? button(host, { name: "take-cells", label: text.takeCells, icon: "check", press: takeCells }) : nothing}
    ${roster.length > 0 ? html`<ul class="present" aria-label=${text.present}>${roster.map((name) => memberToggle(model, kill, name))}</ul>` : nothing}
    ${namesBox(model, kill)}
    ${kill.shares.length > 0 ? html`<p class="hint">${stored ? text.byCells : `${text.allInRange} ${text.divideHint}`}</p>` : nothing}`;
}

export function payout(model: TodayModel, kill: DiaryKill): TemplateResult {
  const { host, text, session } = model;
  const answer = (ours: boolean | undefined): void => {
    const isSettled = ours === kill.ours && !kill.disputed && marksOf(model, kill).length > 0;
    const usual =
      kill.shares.length > 0 ? namesOf(kill) : (earlierParties(model, kill)[0] ?? scenarioParty(session));
    if (!isSettled) mark(model, kill, ours ? { ours, present: usual } : { ours: false });
  };
  return html`<div class="payout">
    ${segmented(host, {
      name: "ours",
      label: text.wasItOurs,
      hideLabel: true,
      value: kill.ours,
      choices: [
        [true, text.ours],
        [false, text.theirs],
      ],
      change: answer,
    })}
    ${kill.disputed ? html`<p class="note">${text.disputed}</p>` : nothing}
    ${kill.ours ? ourShares(model, kill) : nothing}
  </div>`;
}
