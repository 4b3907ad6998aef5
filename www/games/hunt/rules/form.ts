// A field for every number and list of the rules, each showing the default that it replaced.
import { html, nothing, type TemplateResult } from "lit-html";
import { defaultRules, type Rank } from "#engine/hunt/bingo_book.js";
import { chanceField, textField, wholeField } from "../../../kit/controls.ts";
import { formatNumber } from "../../../kit/format.ts";
import type { HuntSession } from "../session.ts";
import { RANKS } from "../state.ts";
import { HUNT_TEXTS, seal } from "../texts.ts";
import { PANEL_TEXTS } from "./panel-texts.ts";

type Tree = { [key: string]: unknown };

const valueAt = (tree: unknown, path: string): unknown =>
  path.split(".").reduce((node, key) => (node as Tree | undefined)?.[key], tree);

function setAt(session: HuntSession, path: string, value: unknown): void {
  const cut = path.lastIndexOf(".");
  session.editRules((rules) =>
    Object.assign((cut < 0 ? rules : valueAt(rules, path.slice(0, cut))) as Tree, {
      [path.slice(cut + 1)]: value,
    }),
  );
}

function changedPaths(changes: unknown, path = ""): string[] {
  if (typeof changes !== "object" || Array.isArray(changes)) return [path];
  return Object.entries(changes as Tree).flatMap(([key, child]) =>
    changedPaths(child, path ? `${path}.${key}` : key),
  );
}

function show(session: HuntSession, value: unknown): string {
  return typeof value === "number" ? formatNumber(session.host.lang, value, 2) : [value].flat().join(", ");
}

export function differences(session: HuntSession): TemplateResult {
  const text = PANEL_TEXTS[session.host.lang];
  const [paths, defaults] = [changedPaths(session.facts.changes), defaultRules()];
  if (paths.length === 0) return html`<p class="good">${text.unchanged}</p>`;
  const line = (path: string): TemplateResult =>
    html`<li>
      <code>${path}</code>: ${show(session, valueAt(defaults, path))} →
      <strong>${show(session, valueAt(session.facts.rules, path))}</strong>
    </li>`;
  return html`<div class="note" data-part="differences">
    <strong>${text.differences}</strong>
    <ul>
      ${paths.map(line)}
    </ul>
  </div>`;
}

export function rulesForm(session: HuntSession): TemplateResult {
  const { host, facts } = session;
  const [text, defaults] = [PANEL_TEXTS[host.lang], defaultRules()];
  const withDefault = (path: string, field: TemplateResult): TemplateResult =>
    html`<div>
      ${field}${
        valueAt(facts.changes, path) === undefined
          ? nothing
          : html`<span class="was">${text.was}: ${show(session, valueAt(defaults, path))}</span>`
      }
    </div>`;
  const number = (path: string, label: string, field = wholeField): TemplateResult =>
    withDefault(
      path,
      field(host, {
        name: path,
        label,
        value: valueAt(facts.rules, path) as number,
        change: (value) => setAt(session, path, value),
      }),
    );
  const group = (
    name: string,
    title: unknown,
    fields: TemplateResult[],
    more?: TemplateResult,
  ): TemplateResult =>
    html`<div class="stack rule-group" role="group" aria-label=${name}>
      <h3>${title}</h3>
      <div class="fields">${fields}</div>
      ${more}
    </div>`;
  const rankGroup = (rank: Rank): TemplateResult => {
    const path = `ranks.${rank}`;
    const change = (typed: string): void =>
      setAt(session, `${path}.maps`, typed.split(/[\s,;]+/).filter(Boolean));
    const maps = textField(host, {
      name: `${path}.maps`,
      label: text.maps,
      value: facts.rules.ranks[rank].maps.join(", "),
      rows: 4,
      change,
    });
    const fields = [
      number(`${path}.chance`, text.chance, chanceField),
      number(`${path}.certificates`, HUNT_TEXTS[host.lang].certificates),
      number(`${path}.zeny`, "Zeny"),
      number(`${path}.mobId`, text.mobId, (_, field) => wholeField(host, { ...field, isId: true })),
    ];
    return group(
      `Rank ${rank}`,
      html`${seal(rank)} ${HUNT_TEXTS[host.lang].classes[rank]}`,
      fields,
      withDefault(`${path}.maps`, maps),
    );
  };
  return html`${RANKS.map(rankGroup)}
  ${group(text.spawn, text.spawn, [
    number("spawn.x", "x"),
    number("spawn.y", "y"),
    number("spawn.spread", text.spread),
    number("spawn.tries", text.tries),
  ])}
  ${group(text.others, text.others, [
    number("pity.after", text.pityAfter),
    number("share.range", text.range),
    number("gmLevel", text.gmLevel),
  ])}`;
}
