// Keeps what the player makes: stores each open scenario's edits, and says so while storage refuses.
import type { DataKind, PlayerData } from "../../kit/player-data.ts";
import { Refusal } from "../../kit/refusal.ts";
import { refusal, TEXTS } from "../texts.ts";
import type { Widget } from "../widget.ts";
import { Library } from "./library.ts";
import { freeName } from "./names.ts";
import type { OpenScenario } from "./open-scenario.ts";
import { storedData } from "./player-store.ts";
import { Revisions } from "./revisions.ts";

const SAVE_EVERY_MS = 500;
const RETRY_EVERY_MS = 3000;

export interface KeeperEvents {
  /** A scenario joined the library, or took a new id. */
  added(): void;
  openList(): void;
}

export class Keeper {
  readonly revisions = new Revisions(() => this.#written());
  readonly library = new Library(this.revisions);
  /** By game. */
  readonly open = new Map<string, OpenScenario>();
  readonly #widget: Widget;
  readonly #events: KeeperEvents;
  #saveTimer: ReturnType<typeof setTimeout> | undefined;
  #retryTimer: ReturnType<typeof setTimeout> | undefined;
  #hasAskedToPersist = false;

  constructor(widget: Widget, events: KeeperEvents) {
    this.#widget = widget;
    this.#events = events;
    this.revisions.resume();
  }

  /** The first change is stored at once, and a run of them twice a second. */
  changed(): void {
    const open = this.open.get(this.#widget.gameName);
    if (!open) return;
    open.isChanged = true;
    if (this.#saveTimer !== undefined) return;
    queueMicrotask(() => this.flush());
    this.#saveTimer = setTimeout(() => {
      this.#saveTimer = undefined;
      this.flush();
    }, SAVE_EVERY_MS);
  }

  /** Call before the game on show gives way. */
  flush(): void {
    const widget = this.#widget;
    const open = this.open.get(widget.gameName);
    if (!open?.isChanged) return;
    const text = TEXTS[widget.lang];
    const outcome = open.save(widget.scenario("file"), (isBranch) =>
      freeName(
        this.library,
        open.game,
        widget.lang,
        this.nameOf(open),
        isBranch ? text.names.branch : undefined,
      ),
    );
    if (outcome === "branched")
      widget.notices.show({ lines: [text.branched(this.nameOf(open))], stays: true });
    if (outcome === "added" || outcome === "branched") this.#events.added();
  }

  nameOf({ name, origin, id }: OpenScenario): string {
    const { names } = TEXTS[this.#widget.lang];
    if (origin === "link" || origin === "options") return name ?? names.link;
    if (origin === "new") return name ?? names.new;
    return name ?? (id === "previous" ? names.previous : names.own);
  }

  playerData<T>(kind: DataKind<T>): PlayerData<T> {
    const widget = this.#widget;
    return storedData(kind, this.revisions, (error, key) => {
      const text = TEXTS[widget.lang];
      const isNewer = error instanceof Refusal && error.message === TEXTS.en.newerData;
      const discard = { label: text.discard, press: () => this.revisions.erase([key]) };
      const lines = [text.dataUnreadable, ...widget.explain(error)];
      widget.notices.show({ lines, isError: true, ...(!isNewer && { action: discard }) });
    });
  }

  #written(): void {
    const widget = this.#widget;
    const isFailing = this.revisions.hasWaiting;
    const action = () => ({ label: TEXTS[widget.lang].resolve, press: this.#events.openList });
    widget.notices.warn("storage", isFailing ? refusal((text) => text.notStored) : undefined, action);
    clearTimeout(this.#retryTimer);
    if (isFailing) this.#retryTimer = setTimeout(() => this.revisions.retry(), RETRY_EVERY_MS);
    if (this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    // Plain http has no `storage`.
    navigator.storage?.persist?.().catch(() => {});
  }
}
