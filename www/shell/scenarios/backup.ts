// Everything that the browser keeps for the player, as one file. Importing it only ever adds.
import * as v from "valibot";
import { refusalFrom } from "../../kit/refusal.ts";
import { anyObject, checked, listOf, whole } from "../../kit/shape.ts";
import { download } from "../../kit/transfer.ts";
import { pickLang } from "../options.ts";
import { loadPreferences, PREFERENCES, storePreferences } from "../storage.ts";
import { PLAYER_KEY, playerKey } from "../work/player-store.ts";
import { randomId } from "../work/revisions.ts";
import type { Work } from "../work.ts";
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

/** Gives how many scenarios were new. */
function addScenarios({ library }: Work, scenarios: Backup["scenarios"]): number {
  const here = library.all().map((entry) => ({ ...entry, text: library.text(entry) }));
  let added = 0;
  for (const scenario of scenarios) {
    const kin = here.filter(({ game }) => game === scenario.game);
    const twins = kin.filter(({ text }) => text === scenario.text);
    if (twins.some(({ isDeleted }) => !isDeleted || scenario.isDeleted)) continue;
    const [deleted] = twins;
    // Another state of a scenario that is here goes beside it.
    const isTaken = kin.some((entry) => entry.id === scenario.id && entry !== deleted);
    library.write({ ...scenario, id: isTaken ? randomId() : scenario.id }, scenario.text, deleted);
    if (!scenario.isDeleted) added++;
  }
  return added;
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
  const here = playerData(work);
  for (const { kind, text } of backup.data) {
    if (!here.some((each) => each.kind === kind && each.text === text))
      keeper.revisions.write(playerKey(kind, "import"), text);
  }
  addPreferences(work, backup.preferences);
  try {
    for (const [name, load] of partsOf(work)) {
      if (backup.parts[name] !== undefined) await (await load()).part.restore(backup.parts[name]);
    }
  } finally {
    await work.openList();
  }
  widget.notices.show({ lines: [LIST_TEXTS[widget.lang].imported(added)], stays: true });
}
