// Shows what each line of a list or a chat will do to the party, before any does it.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { explainSplit, huntLimits, type PartyLine } from "#engine/hunt/bingo_book.js";
import { checkbox, selectField } from "../../../../kit/controls.ts";
import { formatNumber } from "../../../../kit/format.ts";
import { Memo } from "../../../../kit/memo.ts";
import { selectAll } from "../../../../kit/transfer.ts";
import { inFormation } from "../../model/formation.ts";
import { isExampleParty } from "../../model/fresh.ts";
import type { HuntSession } from "../../model/session.ts";
import { type HuntState, partyOf, type Stage } from "../../model/state.ts";
import { STEPS } from "../../model/steps.ts";
import { seal } from "../../model/texts.ts";
import type { PartyEditor, Row } from "../party/editor.ts";
import { reasonOf } from "../party/reason.ts";
import { withNames } from "../party/roster.ts";
import { namesOf, readLines, withLine } from "./party-lines.ts";
import {
  linesOf,
  MOST_LISTED,
  openPreview,
  type Preview,
  type PreviewLine,
  renderPreview,
} from "./preview.ts";
import { PASTE_TEXTS } from "./texts.ts";

type Owner = Pick<PartyLine, "subject" | "name">;

interface Line extends PartyLine {
  source: string;
  /** The same for as long as the line's text is, so that choices outlast edits around it. */
  key: string;
  /** The name that it was read with. */
  readName: string | undefined;
  isOn: boolean;
  error?: unknown;
}

interface Outcome {
  lines: Line[];
  passed: string[];
  /** Divisão's, if the Nukenin is on a map where Caçada's can't go. */
  stage: Stage;
  replaces: boolean;
  state: HuntState;
  rows: Omit<Row, "index">[];
}

function listOf({ state, stage }: HuntSession): string {
  const lines = state.members.map(({ name, online, [stage]: { x, y, map } }) =>
    [name, map ? `/navi ${map} ${x}/${y}` : `${x},${y}`, !online && "offline"].filter(Boolean).join(" "),
  );
  return lines.join("\n");
}

class PartyPreview {
  readonly #editor: PartyEditor;
  readonly #present: string;
  readonly #memo = new Memo<Outcome>();
  #list: string;
  #choices: Record<string, { isOn?: boolean; owner?: Owner }> = {};
  #replaces: boolean | undefined;

  constructor(editor: PartyEditor, pasted: string | undefined) {
    this.#editor = editor;
    this.#present = listOf(editor.session);
    this.#list = pasted?.trim() ?? this.#present;
  }

  #chosen(read: PartyLine[], sources: string[]): Line[] {
    const { session, chosen } = this.#editor;
    const names = namesOf(session.state);
    const selected: Owner | undefined =
      typeof chosen === "number"
        ? { subject: "member", name: names[chosen] as string }
        : chosen && { subject: "target" };
    const seen = new Map<string, number>();
    return read.map((line) => {
      const source = sources[line.line] ?? "";
      seen.set(source, (seen.get(source) ?? 0) + 1);
      const key = `${seen.get(source)} ${source}`;
      const isNameless = line.subject === "nobody";
      const { owner = isNameless && read.length === 1 ? selected : undefined, isOn } =
        this.#choices[key] ?? {};
      const { name, ...unnamed } = line;
      const owned = owner ? { ...unnamed, ...owner } : line;
      // A doubtful line may move a member, but it adds nobody and changes nobody else's share unasked.
      const isSafe =
        !line.doubt || (names.includes(name ?? "") && line.doubt !== "quoted" && line.x !== undefined);
      return { ...owned, source, key, readName: name, isOn: owned.subject !== "nobody" && (isOn ?? isSafe) };
    });
  }

  get #outcome(): Outcome {
    const { session } = this.#editor;
    const { world, state: before, facts } = session;
    return this.#memo.get([this.#list, this.#choices, this.#replaces, before], () => {
      const [read, sources] = [readLines(session, this.#list.normalize()), linesOf(this.#list)];
      const lines = this.#chosen(
        read.filter(({ subject }) => subject !== "unread"),
        sources,
      );
      const passed = read
        .filter(({ subject }) => subject === "unread")
        .map(({ line }) => sources[line] ?? "");
      const ticked = lines.filter(({ isOn }) => isOn);
      const isElsewhere = ({ subject, map }: Line): boolean =>
        subject === "target" && map !== undefined && map !== before.hunt.death.map;
      const stage = ticked.some(isElsewhere) ? "split" : session.stage;
      const names = [...new Set(ticked.flatMap(({ name }) => name ?? []))];
      // A party of strangers takes the place of the example, which is nobody's.
      const isOverExample =
        names.length > 1 &&
        isExampleParty(before) &&
        before.members.every(({ name, [stage]: spot }) => spot.example && !names.includes(name));
      const replaces = names.length > 0 && (this.#replaces ?? isOverExample);
      let state = replaces ? withNames(world, before, names.slice(0, huntLimits().members)) : before;
      // The Nukenin goes first, since a cell with no map is on its map.
      for (const line of ticked.toSorted((a, b) => Number(Boolean(a.name)) - Number(Boolean(b.name)))) {
        try {
          state = withLine(world, state, stage, line);
        } catch (error) {
          line.error = error;
        }
      }
      const party = partyOf(state, stage);
      const { rank, death } = state[stage];
      const { shares, reasons } = explainSplit({
        rank,
        death,
        party,
        killer: state.killer,
        rules: facts.changes,
      });
      const rows = party.members.map(
        (member, index) => ({ member, share: shares[index], reason: reasons[index] }) as Row,
      );
      return { lines, passed, stage, replaces, state, rows };
    });
  }

  #choose(key: string, choice: { isOn: boolean; owner?: Owner }): void {
    this.#choices = { ...this.#choices, [key]: { ...this.#choices[key], ...choice } };
  }

  #owner(line: Line, index: number): TemplateResult {
    const { host, state } = this.#editor.session;
    const text = PASTE_TEXTS[host.lang];
    const names = namesOf(state);
    const member = (name: string, label = name): [Owner, string] => [{ subject: "member", name }, label];
    const choices: [Owner, string][] = names.map((name) => member(name));
    if (line.readName !== undefined && !names.includes(line.readName))
      choices.unshift(member(line.readName, text.newcomer(line.readName)));
    if (line.x !== undefined) choices.push([{ subject: "target" }, text.target]);
    if (line.subject === "nobody") choices.unshift([{ subject: "nobody" }, text.nobody]);
    return selectField(host, {
      name: `owner-${index}`,
      label: text.whose(line.source),
      hideLabel: true,
      value: choices.find(
        ([{ subject, name }]) => subject === line.subject && name === line.name,
      )?.[0] as Owner,
      choices,
      change: (owner) => this.#choose(line.key, { owner, isOn: true }),
    });
  }

  #line(line: Line, index: number, all: Line[]): PreviewLine {
    const { host } = this.#editor.session;
    const text = PASTE_TEXTS[host.lang];
    const { rows, stage } = this.#outcome;
    const { source, isOn, doubt, name, map, x, y, rank, error } = line;
    const isLike = (other: Line): boolean =>
      other.isOn &&
      other.subject === line.subject &&
      other.name === name &&
      (other.x !== undefined || x === undefined);
    const isSuperseded = isOn && all.slice(index + 1).some(isLike);
    const row = isOn && !isSuperseded && !error ? rows.find(({ member }) => member.name === name) : undefined;
    const place = [map, x !== undefined && `${x}, ${y}`, line.online === false && text.offline].filter(
      Boolean,
    );
    const remark =
      (row && reasonOf(host.lang, row)) ||
      (isSuperseded && text.superseded) ||
      (rank && stage === "hunt" && text.rankOnlyInSplit);
    const effect = rank
      ? html`${text.target} ${seal(rank)}`
      : html`${this.#owner(line, index)}<span class="place">${place.join(" · ") || text.stays}</span>
        ${row ? html`<b class="pay">${text.paid(formatNumber(host.lang, row.share.certificates))}</b>` : nothing}`;
    return {
      key: String(index),
      source,
      effect,
      notes: html`${remark ? html`<p class="hint">${remark}</p>` : nothing}
      ${error ? html`<p class="note error" role="alert">${host.explain(error).join(" ")}</p>` : nothing}`,
      isOn,
      doubt,
      turn: (isTicked) => this.#choose(line.key, { isOn: isTicked }),
    };
  }

  #use(): void {
    const { session } = this.#editor;
    const { lines, state, stage } = this.#outcome;
    const first = lines.find(({ name, isOn }) => name && isOn)?.name;
    session.keep(STEPS.partyPasted, stage === "hunt" ? inFormation(session.world, state) : state);
    session.host.dialog(undefined);
    if (stage !== session.stage) session.host.show(stage);
    else if (first && stage === "split") this.#editor.select(namesOf(state).indexOf(first));
  }

  #preview(): Preview {
    const { host, state: before, stage: here } = this.#editor.session;
    const text = PASTE_TEXTS[host.lang];
    const { lines, passed, stage, replaces, state } = this.#outcome;
    const leaving = namesOf(before).filter((name) => !namesOf(state).includes(name));
    const change = (isOn: boolean): void => {
      this.#replaces = isOn;
    };
    return {
      lines: lines.slice(-MOST_LISTED).map((line, index, all) => this.#line(line, index, all)),
      count: lines.length,
      passed: passed.map((source) => ({ source, why: text.noCell })),
      settings: html`<div>
          ${lines.some(({ name, isOn }) => name && isOn) ? checkbox(host, { name: "replace-party", label: text.replace, value: replaces, change }) : nothing}
          <p class="hint" role="status">${leaving.length > 0 ? text.leaving(leaving.join(", ")) : nothing}</p>
        </div>
        ${stage === here ? nothing : html`<p class="note">${text.goesToSplit(before.hunt.death.map)}</p>`}`,
      accept: {
        name: "use-party",
        label: stage === here ? text.use : text.useInSplit,
        disabled: !lines.some(({ isOn }) => isOn) || lines.some(({ error }) => error),
        press: () => this.#use(),
      },
    };
  }

  render(): TemplateResult {
    const { host } = this.#editor.session;
    const text = PASTE_TEXTS[host.lang];
    const write = (event: Event): void => {
      this.#list = (event.target as HTMLTextAreaElement).value;
      host.update();
    };
    let preview: TemplateResult;
    try {
      preview = renderPreview(host, this.#preview());
    } catch (error) {
      preview = html`<p class="note error" role="alert">${host.explain(error).join(" ")}</p>`;
    }
    return html`<label class="field">
        <span class="label">${text.partyLabel}</span>
        <textarea
          rows="4"
          ?autofocus=${this.#list === this.#present}
          autocapitalize="off"
          spellcheck="false"
          data-field="party-list"
          .value=${live(this.#list)}
          @focus=${(event: Event) => this.#list === this.#present && selectAll(event)}
          @input=${write}
        ></textarea>
      </label>
      <p class="hint">${text.partyHint}</p>
      ${preview}`;
  }
}

/** With nothing pasted, it starts from the party as it stands. */
export function previewParty(editor: PartyEditor, pasted?: string): void {
  const { host } = editor.session;
  const preview = new PartyPreview(editor, pasted);
  openPreview(host, PASTE_TEXTS[host.lang].partyTitle, () => preview.render());
}
