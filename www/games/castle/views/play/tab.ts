// The playable castle: the map, and what taps and keys on it mean.
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { CastleCell, CastleIntent, CastleRun } from "#engine/castle/bingo_book.js";
import type { Camera } from "../../../../kit/canvas/camera.ts";
import { MapCanvas } from "../../../../kit/canvas/map-canvas.ts";
import { type Button, button } from "../../../../kit/controls.ts";
import type { IconName } from "../../../../kit/icons.ts";
import type { Summary } from "../../../../shell/contract.ts";
import type { CastleSession } from "../../session.ts";
import { NAMES } from "../../texts/names.ts";
import { PAGE_TEXTS } from "../../texts/page.ts";
import { PLAY_TEXTS } from "../../texts/play.ts";
import { logList, tell } from "../log.ts";
import { rulesMark } from "../rulebook.ts";
import { choiceRows, listedChoices, use } from "./choices.ts";
import { classPicker, openGate, openNewRun, openSheet } from "./dialogs.ts";
import { Driver, sameCell } from "./driver.ts";
import { FigurePainter } from "./figures.ts";
import { ScreenFit } from "./fit.ts";
import { mapOverlay } from "./overlay.ts";
import { heroBar, situation, warning } from "./panels.ts";
import { bearing, directions, landmarks } from "./surroundings.ts";
import { paintTerrain } from "./terrain.ts";

/** By the key's place, so that any keyboard layout works. A row runs west to east, north first. */
const COMPASS = [
  "KeyQ Numpad7",
  "KeyW Numpad8 ArrowUp",
  "KeyE Numpad9",
  "KeyA Numpad4 ArrowLeft",
  "Space Numpad5",
  "KeyD Numpad6 ArrowRight",
  "KeyZ Numpad1",
  "KeyS Numpad2 ArrowDown",
  "KeyC Numpad3",
].map((codes) => codes.split(" "));
const MAIN_ICONS: Record<CastleIntent, IconName> = {
  explore: "map",
  attack: "blade",
  approach: "step",
  dodge: "warning",
  hold: "pause",
  rest: "pause",
  heal: "plus",
  gate: "whole",
  again: "play",
};

/** The dialog's "Start" may open just where the main button was. */
const NEW_RUN_MS = 700;

export class PlayTab {
  readonly map: MapCanvas;
  readonly #session: CastleSession;
  readonly #driver: Driver;
  readonly #fit = new ScreenFit();
  #shownRun: CastleRun | undefined;

  constructor(session: CastleSession) {
    const hero = (): CastleCell => this.#driver.position(this.#driver.view.hero);
    let height = 0;
    const home = (camera: Camera): void => {
      height = camera.height;
      camera.centre(hero(), session.rules.numbers.sight);
    };
    // The player's zoom is kept, unless the map itself has grown or shrunk.
    const follow = (camera: Camera): void =>
      camera.height === height ? camera.centre(hero()) : home(camera);
    this.#session = session;
    this.#driver = new Driver(session, {
      moved: () => this.map.aim(follow),
      acted: () => this.#announce(),
    });
    this.map = new MapCanvas(session.host, {
      home,
      tap: (cell) => this.#tap(cell),
      key: (event) => this.#key(event),
    });
  }

  render(): TemplateResult {
    const [session, driver] = [this.#session, this.#driver];
    const { host } = session;
    if (driver.sync()) this.map.aimNow();
    const { view, log } = driver;
    const text = PLAY_TEXTS[host.lang];
    const screen = html`${heroBar(session, driver)}
      <div class="board">${this.#map()}</div>
      <div class="console">
        <div class="situation">${situation(session, driver)}</div>
        ${this.#orders()}${guard([view, host.lang], () => choiceRows(session, driver))}
        ${view.started ? nothing : classPicker(session, view.hero.kind, (kind) => session.start(kind, view.seed))}
      </div>`;
    return html`<div class="play" data-turn=${view.turn} ?data-walking=${driver.isWalking} ?data-pausing=${session.taps.isPausing}>
      <div class="turn-screen">${screen}</div>
      <section class="card journal">
        <h3>${text.log} ${rulesMark(session)}</h3>
        ${guard([log, host.lang], () =>
          log.length > 0 ? logList(session, log, text.log) : html`<p class="hint">${text.emptyLog}</p>`,
        )}
      </section>
      <div class="extras">
        <div class="row spread">
          <span class="muted">${text.castle(view.seed)} · ${PAGE_TEXTS[host.lang].turn} ${view.turn}</span>
          ${button(host, { name: "new-run", label: text.newRun, press: () => this.#offerNewRun() })}
          ${this.#previousButton()}
        </div>
        ${guard([view, host.lang], () => this.#surroundings())}
        <details>
          <summary>${text.keys}</summary>
          <ul>
            ${text.keyList.map((line) => html`<li>${line}</li>`)}
          </ul>
        </details>
      </div>
    </div>`;
  }

  rendered(): void {
    const { host } = this.#session;
    const turn = host.root.querySelector<HTMLElement>(".turn-screen");
    if (turn && !host.embedded) this.#fit.apply(turn);
    this.#showNewRun();
    this.map.rendered();
  }

  summary(): Summary {
    const { lang } = this.#session.host;
    const [names, text] = [NAMES[lang], PLAY_TEXTS[lang]];
    const { hero, seed, turn, kills, relics, status } = this.#session.run.view();
    return {
      title: PAGE_TEXTS[lang].title,
      lines: [
        `${text.castle(seed)}: ${names.kinds[hero.kind]}, ${names.hp} ${hero.hp}/${hero.stats.hp}`,
        ...(this.#session.run.edited ? [PAGE_TEXTS[lang].edited] : []),
        [text.relicCount(relics.length), ...relics.map((relic) => names.relics[relic])].join(" · "),
        text.tally(turn, kills),
        ...(status === "playing" ? [] : [text[status]]),
      ],
    };
  }

  destroy(): void {
    this.#driver.stop();
    this.map.destroy();
  }

  #orders(): TemplateResult {
    const [session, driver] = [this.#session, this.#driver];
    const { host } = session;
    const [text, { main }] = [PLAY_TEXTS[host.lang], driver];
    const { action } = driver.advice;
    const cure =
      main === "heal" && action && typeof action === "object" && "use" in action && action.use.ability;
    const label = cure ? text.use(NAMES[host.lang].abilities[cure]) : text.main[main];
    const buttons: Button[] = [
      {
        name: "main",
        kind: "primary",
        label,
        icon: MAIN_ICONS[main],
        disabled: main === "again" && session.taps.isPausing,
        press: () => this.#main(),
      },
      { name: "wait", label: text.wait, disabled: main === "again", press: () => driver.act("wait") },
      {
        name: "sheet",
        kind: "icon",
        label: text.sheet,
        icon: "book",
        press() {
          openSheet(session, driver);
          session.taps.pause();
        },
      },
    ];
    return html`<div class="orders" data-main=${main}>${buttons.map((each) => button(host, each))}</div>`;
  }

  #map(): TemplateResult {
    const [session, driver] = [this.#session, this.#driver];
    const { host } = session;
    const { view } = driver;
    const key = String(driver.version);
    return this.map.render({
      columns: view.rows[0]?.length ?? 1,
      rows: view.rows.length,
      label: PLAY_TEXTS[host.lang].map,
      layers: [
        {
          key,
          paint: (context, camera) =>
            paintTerrain(context, camera, view.rows, driver.position(view.hero), host.dark),
        },
        { key, paint: (context, camera) => new FigurePainter(context, camera).paint(driver) },
      ],
      overlay: mapOverlay(session, driver),
      describe: (cell) => landmarks(host.lang, view).find(({ at }) => sameCell(at, cell))?.name ?? "",
    });
  }

  #surroundings(): TemplateResult {
    const { lang } = this.#session.host;
    const { view } = this.#driver;
    const text = PLAY_TEXTS[lang];
    const here = view.hero.at;
    return html`<details data-around>
      <summary>${text.around}</summary>
      <ul>
        <li>${text.exits}: ${directions(lang, here, view.safeSteps) || "–"}</li>
        ${landmarks(lang, view).map(({ name, at }) => html`<li>${name}: ${bearing(lang, here, at)}</li>`)}
      </ul>
    </details>`;
  }

  #announce(): void {
    const [session, driver] = [this.#session, this.#driver];
    const { lang } = session.host;
    const { view, target, events, refusal } = driver;
    const news = [
      warning(session, driver),
      ...(refusal ? [] : events.map((event) => tell(session, event))),
      target && `${NAMES[lang].kinds[target.kind]}: ${bearing(lang, view.hero.at, target.at)}.`,
      driver.main === "gate" && PLAY_TEXTS[lang].gateHint,
    ].filter(Boolean);
    if (news.length > 0) session.host.announce(news.join(" "));
  }

  #main(): void {
    const [session, driver] = [this.#session, this.#driver];
    const { intent, action } = driver.advice;
    if (action) driver.act(action, intent === "explore");
    else if (intent === "gate") openGate(session, driver);
    else this.#offerNewRun();
  }

  #offerNewRun(): void {
    openNewRun(this.#session, this.#driver);
    this.#session.taps.pauseUntilRested(NEW_RUN_MS);
  }

  #previousButton(): TemplateResult | typeof nothing {
    const session = this.#session;
    const press = (): void => {
      session.bringBackPrevious();
      session.taps.pauseUntilRested();
    };
    const label = PLAY_TEXTS[session.host.lang].previousRun;
    const look = { name: "previous-run", label, icon: "undo", kind: "quiet" } as const;
    return session.previous ? button(session.host, { ...look, press }) : nothing;
  }

  /** Another run is asked for from under the log, and begins at the map. */
  #showNewRun(): void {
    const { host, run } = this.#session;
    const isNew = this.#shownRun !== undefined && this.#shownRun !== run;
    this.#shownRun = run;
    const bar = host.root.querySelector(".hero-bar");
    if (!isNew || !bar) return;
    if (bar.getBoundingClientRect().top < 0) bar.scrollIntoView();
    if (host.root.activeElement?.closest(".extras") !== null)
      host.root.querySelector<HTMLElement>("[data-action=main]")?.focus({ preventScroll: true });
  }

  /** A tap on an enemy aims at it, and a tap on the target attacks it. */
  #tap(cell: CastleCell, keepWalking = true): void {
    const driver = this.#driver;
    const { enemies, target, hero, rows, status } = driver.view;
    const enemy = enemies.find(({ at }) => sameCell(at, cell));
    if (status !== "playing") return;
    if (enemy && enemy.id !== target) driver.aimAt(enemy.id);
    if (enemy && enemy.id !== target && keepWalking) return;
    if (sameCell(cell, hero.at)) driver.act("wait");
    else if (driver.view.puzzle && rows[cell.y]?.[cell.x] === "+") openGate(this.#session, driver);
    else driver.act({ go: cell }, keepWalking);
  }

  #key({ code, shiftKey, repeat: isHeld }: KeyboardEvent): boolean {
    const driver = this.#driver;
    const point = COMPASS.findIndex((codes) => codes.includes(code));
    const digit = /^Digit(\d)$/.exec(code)?.[1];
    const choice = digit && listedChoices(this.#session, driver)[(Number(digit) + 9) % 10];
    const isMain = code === "Enter" || code === "NumpadEnter";
    if (shiftKey || !(point >= 0 || choice || isMain || code === "KeyT")) return false;
    // A key that is held down must not run the hero into danger.
    if (isHeld && (!driver.view.calm || point < 0)) return true;
    const { x, y } = driver.view.hero.at;
    if (point >= 0) this.#tap({ x: x + (point % 3) - 1, y: y + 1 - Math.floor(point / 3) }, false);
    else if (choice) use(driver, choice);
    else if (isMain) this.#main();
    else driver.nextTarget();
    return true;
  }
}
