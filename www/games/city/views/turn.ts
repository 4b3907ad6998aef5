// Choosing an action, and seeing its arithmetic before it is confirmed.
import { html, nothing, type TemplateResult } from "lit-html";
import { button, checkbox, segmented, selectField, sourceTag, wholeField } from "../../../kit/controls.ts";
import { checkFields } from "../../../kit/refused-field.ts";
import type { Move } from "../draft.ts";
import type { CityAction, CityFighter, CityPreview } from "../engine.ts";
import type { City } from "../session.ts";
import { asLine, tell } from "../texts/events.ts";
import { fighterName, groupName, num, playerName, techniqueName, techniqueSource } from "../texts/names.ts";
import { toldBlock } from "./pieces.ts";
import { previousButton } from "./previous.ts";
import { mark, titledMark } from "./rules.ts";

/** What the drafted action would do, or why it cannot be played. */
export type Forecast = { preview: CityPreview; reasons?: never } | { preview?: never; reasons: string[] };

export function forecast(city: City, action: CityAction): Forecast {
  try {
    return { preview: city.preview(action) };
  } catch (error) {
    return { reasons: city.host.explain(error) };
  }
}

function confirm(city: City, action: CityAction): void {
  city.play(action);
  city.taps.pause();
  const { turn } = city.status;
  const next = turn ? [city.t.turnOf(fighterName(city, turn))] : [];
  city.host.announce([...city.latest.map((event) => asLine(tell(city, event))), ...next].join(" "));
  if (!turn) city.focusNext = ".result h3";
}

function moves(city: City): TemplateResult {
  const { t, draft, host } = city;
  const tile = (move: Move, name: string, detail: string): TemplateResult =>
    html`<button
      type="button"
      data-move=${move}
      aria-pressed=${draft.move === move}
      @click=${() => host.attempt(() => Object.assign(draft, { move }))}
    >
      <b>${name}</b> <small>${detail}</small>
    </button>`;
  const techniques = city.setup.techniques.map((technique, index) =>
    tile(
      index,
      techniqueName(city, technique),
      `${num(city, technique.ki)} ki · ${t.reaches[technique.reach]}`,
    ),
  );
  return html`<div class="moves" role="group" aria-label=${t.move}>
    ${draft.isNpcTurn ? tile("plain", t.npcAttack, "ATK − DEF") : tile("plain", t.blow, t.byLevel)}
    ${techniques}${tile("pass", t.pass, t.theTurn)}
  </div>`;
}

function playerOptions(city: City): TemplateResult {
  const { host, t, draft } = city;
  const { team, technique, standingGroups } = draft;
  const ally = (player: number): TemplateResult =>
    checkbox(host, {
      label: t.together(playerName(city, player)),
      name: `ally-${player}`,
      value: !draft.leftOut.has(player),
      change: (joins) => draft.leftOut[joins ? "delete" : "add"](player),
    });
  const leader = segmented(host, {
    label: t.leader,
    name: "leader",
    value: draft.teamLeader,
    choices: team.map((player) => [player, playerName(city, player)] as const),
    change: (player) => Object.assign(draft, { leader: player }),
  });
  const dodge = checkbox(host, {
    label: t.dodged,
    name: "dodged",
    aside: mark(city, "dodge"),
    value: draft.turn.dodged === true,
    change: (dodged) => Object.assign(draft.turn, { dodged }),
  });
  const target = selectField(host, {
    label: t.target,
    name: "target",
    value: draft.target,
    choices: standingGroups.map((group) => [group, groupName(city, group)] as const),
    change: (group) => Object.assign(draft, { group }),
  });
  const picksTarget = standingGroups.length > 1 && (!technique || technique.reach === "one");
  return html`<div class="options">
    ${picksTarget ? target : nothing}${technique ? city.status.allies.map(ally) : nothing}
    ${team.length > 1 ? leader : dodge}
  </div>`;
}

/** What the group would do on its own, as the starting point for the game master. */
function unorderedAttacks(city: City): number[] {
  const { move } = city.draft;
  const [event] =
    forecast(city, { npcs: typeof move === "number" ? { technique: move } : {} }).preview?.events ?? [];
  const hits = event?.kind === "npcs" ? event.hits : [];
  return city.status.players.map((_, index) => hits.find(({ player }) => player === index)?.attacks ?? 0);
}

function npcOptions(city: City): TemplateResult {
  const { host, t, draft } = city;
  const usual = { attacks: unorderedAttacks(city), dodges: city.status.players.map(() => 0) };
  const countField = (list: keyof typeof usual, player: number, label: string): TemplateResult => {
    const counts = (): number[] => draft.turn[list] ?? usual[list];
    // Not refused here: moving attacks between players passes through totals that don't fit.
    const change = (count: number): void => {
      draft.turn[list] = counts().with(player, count);
    };
    return wholeField(host, { label, name: `${list}-${player}`, value: counts()[player] ?? 0, change });
  };
  const rows = city.status.players.map(({ hp }, player) => {
    const name = playerName(city, player);
    return hp > 0
      ? [countField("attacks", player, t.attacksOn(name)), countField("dodges", player, t.dodgesOf(name))]
      : nothing;
  });
  return html`<div class="fields pair">${rows}</div>`;
}

/** Which of the numbers above are not the game's. */
function sources(city: City): TemplateResult {
  const { technique, isNpcTurn } = city.draft;
  if (!technique) return titledMark(city, isNpcTurn ? "npcs" : "blows");
  const source = techniqueSource(city, technique);
  const tag = source === "assumed" ? mark(city, "techniques") : sourceTag(city.host, source);
  return html`<span>${techniqueName(city, technique)} ${tag}</span
    >${titledMark(city, isNpcTurn ? "npcs" : "leader")}`;
}

export function turnCard(city: City, turn: CityFighter, { preview, reasons }: Forecast): TemplateResult {
  const { host, t, draft } = city;
  const [event] = preview?.events ?? [];
  const passes = draft.move === "pass";
  const options = draft.isNpcTurn ? npcOptions : playerOptions;
  const press = (): void => {
    checkFields(host, ".turn");
    confirm(city, draft.action);
  };
  const setAuto = (auto: boolean): void => {
    if (auto) checkFields(host, ".turn");
    city.setAutoNpcs(auto);
    if (!city.status.turn) city.focusNext = ".result h3";
  };
  return html`<section class="card turn">
    <h3>${t.turnOf(fighterName(city, turn))}</h3>
    ${city.areNpcsWaiting ? html`<p class="hint" data-part="npcs-wait">${t.npcsWait}</p>` : nothing}
    ${moves(city)}${passes ? nothing : options(city)}
    <div class="worked ${reasons ? "refused" : ""}" data-answer="preview">
      ${event ? toldBlock(tell(city, event)) : nothing}
      <div aria-live="polite">
        ${reasons?.map((reason) => html`<p><b>${reason}</b></p>`)}
        ${reasons && html`<p>${t.nothingSpent}</p>`}
      </div>
      ${passes || reasons ? nothing : html`<p class="sources hint">${sources(city)}</p>`}
    </div>
    <div class="confirm">
      ${button(host, {
        label: t.confirm,
        icon: "check",
        kind: "primary",
        name: "confirm",
        disabled: !preview || city.taps.isPausing,
        press,
      })}
    </div>
    <div class="row spread">
      ${checkbox(host, {
        label: t.autoNpcs,
        name: "autoNpcs",
        value: city.autoNpcs,
        change: setAuto,
      })}
      <span
        >${button(host, {
          label: t.restart,
          kind: "quiet",
          name: "restart",
          disabled: !city.hasBegun,
          press: () => city.restart(),
        })}${button(host, {
          label: t.stop,
          kind: "quiet",
          name: "stop",
          press: () => confirm(city, "stop"),
        })}</span
      >
      ${previousButton(city)}
    </div>
  </section>`;
}
