// Everything that the browser keeps for the player, as one file. Importing it only ever adds.
import * as v from "valibot";
import { refusalFrom } from "../../kit/refusal.ts";
import { anyObject, checked, listOf, whole } from "../../kit/shape.ts";
import { download } from "../../kit/transfer.ts";
import type { Notice } from "../notices.ts";
import { pickLang } from "../options.ts";
import { loadPreferences, PREFERENCES, readJson, storePreferences } from "../storage.ts";
import { TEXTS } from "../texts.ts";
import type { Entry } from "../work/library.ts";
import { freeName, nameOf } from "../work/names.ts";
import { PLAYER_KEY, playerKey, readRevision } from "../work/player-store.ts";
import { randomId } from "../work/revisions.ts";
import type { Work } from "../work.ts";
import { withName } from "./edits.ts";
import { LIST_TEXTS } from "./texts.ts";

export const BACKUP_FORMAT = "bingo-book-backup";
export const MAX_BACKUP_MEGABYTES = 64;
const VERSION = 1;
/** More than a browser's storage can hold. */
const MAX_ITEMS = 10_000;
/** The last instant that a `Date` can hold. */
const MAX_TIME = 8.64e15;

const name = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));
/** Texts go out as they are stored, so that even one that this release can't read is carried over. */
const BACKUP = v.object({
  scenarios: listOf(
    v.object({
      game: v.pipe(name, v.regex(/^\w+$/)),
      id: v.pipe(name, v.regex(/^\w+$/)),
      updated: whole(0, MAX_TIME),
      isDeleted: v.boolean(),
      text: v.string(),
    }),
    MAX_ITEMS,
  ),
  data: listOf(v.object({ kind: name, text: v.string() }), MAX_ITEMS),
  parts: anyObject,
  preferences: PREFERENCES,
});
type Backup = v.InferOutput<typeof BACKUP>;

function playerData({ keeper: { revisions } }: Work): Backup["data"] {
  return revisions.keys().flatMap((key) => {
    const kind = PLAYER_KEY.exec(key)?.[1];
    return kind ? [{ kind, text: revisions.read(key) ?? "" }] : [];
  });
}

const partsOf = ({ widget }: Work) =>
  widget.catalog.games.flatMap((game) => Object.entries(game.backupParts ?? {}));

/** A part that fails is reported and left out: the scenarios must get out whatever else is wrong. */
export async function exportBackup(work: Work): Promise<void> {
  const { library, widget } = work;
  const parts: Backup["parts"] = {};
  for (const [name, load] of partsOf(work)) {
    try {
      parts[name] = await (await load()).part.save();
    } catch (error) {
      const lines = [LIST_TEXTS[widget.lang].partLeftOut, ...widget.explain(error)];
      widget.notices.show({ lines, isError: true });
    }
  }
  work.keeper.flush();
  const scenarios = library.all().map((entry) => {
    const { game, id, updated, isDeleted } = entry;
    return { game, id, updated, isDeleted, text: library.text(entry) };
  });
  const backup: Backup = { scenarios, data: playerData(work), parts, preferences: loadPreferences() };
  const file = JSON.stringify({ format: BACKUP_FORMAT, version: VERSION, ...backup });
  download(file, `bingo-book-${new Date().toLocaleDateString("sv")}.json`, "application/json");
}

const FILE = v.object({ name: v.optional(v.string()), state: v.unknown() });

/** An import may have renamed one of them, so the same edit counts as the same scenario. */
function isTwin(one: { updated: number; text: string }, other: typeof one): boolean {
  const stateOf = ({ text }: typeof one): string => JSON.stringify(readJson(FILE, text)?.state ?? text);
  return one.text === other.text || (one.updated === other.updated && stateOf(one) === stateOf(other));
}

/** Gives the scenarios that were new, outside the bin. */
function addScenarios({ library, widget: { lang } }: Work, scenarios: Backup["scenarios"]): Entry[] {
  const here = library
    .all()
    .map((entry) => ({ ...entry, text: library.text(entry), name: nameOf(library, entry, lang) }));
  const added: Entry[] = [];
  for (const scenario of scenarios) {
    const kin = here.filter(({ game }) => game === scenario.game);
    const twins = kin.filter((entry) => isTwin(entry, scenario));
    if (twins.some(({ isDeleted }) => !isDeleted || scenario.isDeleted)) continue;
    const [deleted] = twins;
    // Another state of a scenario that is here goes beside it, under a name that tells them apart.
    const isTaken = kin.some((entry) => entry.id === scenario.id && entry !== deleted);
    const file = scenario.isDeleted ? undefined : readJson(FILE, scenario.text);
    const name = file?.name || TEXTS[lang].names.own;
    const text =
      file && kin.some((entry) => !entry.isDeleted && entry.name === name)
        ? withName(scenario.text, freeName(library, scenario.game, lang, name, LIST_TEXTS[lang].importNote))
        : scenario.text;
    const entry = library.write({ ...scenario, id: isTaken ? randomId() : scenario.id }, text, deleted);
    if (!entry.isDeleted) added.push(entry);
  }
  return added;
}

/** Of each game, the newest scenario, if it has just come in and another would open in its place. */
function newerThanOpen({ library, keeper }: Work, added: Entry[]): Entry[] {
  return [...new Set(added.map(({ game }) => game))].flatMap((game) => {
    const opens = keeper.open.get(game)?.entry ?? library.latest(game);
    const [newest] = library.of(game);
    const isNew = added.some(({ key }) => key === newest?.key);
    return newest && opens && isNew && newest.updated > opens.updated ? [newest] : [];
  });
}

/**
 * Merges what the list knows, and says what came in. Anything else is kept beside the player's own, and
 * is merged by whoever reads it.
 */
async function addData(work: Work, data: Backup["data"]): Promise<Notice> {
  const { widget, keeper, listedKinds } = work;
  const notice: Notice = { lines: [] };
  const here = playerData(work);
  for (const { kind: name, text } of data) {
    try {
      const kind = Object.hasOwn(listedKinds, name) ? await listedKinds[name]?.() : undefined;
      if (kind) {
        const [mine, theirs] = [widget.playerData(kind), readRevision(kind, text)];
        const { line, offer } = kind.describeImport(mine.value, theirs);
        mine.update((newest) => kind.merge(newest, theirs));
        notice.lines.push(line[widget.lang]);
        const press = (): void => {
          if (offer) mine.update(offer.change);
          widget.notices.show(undefined);
        };
        if (offer) notice.action = { label: offer.label[widget.lang], press };
        continue;
      }
    } catch (error) {
      notice.lines.push(TEXTS[widget.lang].dataUnreadable, ...widget.explain(error));
    }
    if (!here.some((each) => each.kind === name && each.text === text))
      keeper.revisions.write(playerKey(name, "import"), text);
  }
  return notice;
}

/** What the player has chosen in this browser stands. */
function addPreferences({ widget: { setting } }: Work, theirs: Backup["preferences"]): void {
  const mine = loadPreferences();
  storePreferences({ ...theirs, ...mine });
  if (theirs.lang && !mine.lang) setting.lang = pickLang(theirs.lang);
  setting.theme ??= theirs.theme;
}

export async function importBackup(work: Work, file: unknown): Promise<void> {
  const { widget, keeper } = work;
  const { version } = checked(
    v.object({ format: v.literal(BACKUP_FORMAT), version: whole(1) }),
    file,
    "backup",
  );
  if (version > VERSION) throw refusalFrom(LIST_TEXTS, (text) => text.newerBackup);
  const backup = checked(BACKUP, file, "backup");
  keeper.flush();
  const added = keeper.revisions.together(() => addScenarios(work, backup.scenarios));
  const { lines, ...offer } = await addData(work, backup.data);
  addPreferences(work, backup.preferences);
  try {
    for (const [name, load] of partsOf(work)) {
      if (backup.parts[name] !== undefined) await (await load()).part.restore(backup.parts[name]);
    }
  } finally {
    await work.openList(newerThanOpen(work, added));
  }
  widget.notices.show({
    ...offer,
    lines: [LIST_TEXTS[widget.lang].imported(added.length), ...lines],
    stays: true,
  });
}
