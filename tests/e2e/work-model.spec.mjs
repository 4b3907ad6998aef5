// Random sequences of what a player does, against a model of what they made.
//
// Every edit writes a mark that no other has. The model is the set of marks that nobody has edited over or
// deleted, and in the end the list must hold exactly those. BINGO_BOOK_SEEDS=4,5,6 plays other sequences.
import { createHash } from "node:crypto";
import { expect, test } from "./support/fixtures.mjs";
import { action, downloaded, field, upload } from "./support/hunt.mjs";
import {
  closeDialog,
  drop,
  errorNotice,
  fixture,
  GAMES,
  goTo,
  listed,
  markOf,
  openList,
  openRow,
  reload,
  rows,
  setHidden,
  setMark,
  setStorageFull,
  showTab,
  visit,
  warning,
} from "./support/work.mjs";

const SEEDS = (process.env.BINGO_BOOK_SEEDS ?? "1,2").split(",");
const STEPS = 60;
const NAMES = Object.keys(GAMES);
const SCENARIOS = Object.fromEntries(
  NAMES.map((game) => [game, JSON.parse(fixture("storage-v1.json"))[`bingo-book:previous:${game}`]]),
);

class Player {
  /** By game, the marks that must be in the list. */
  kept = Object.fromEntries(NAMES.map((game) => [game, new Set()]));
  made = new Set();
  isFull = false;
  #rolls = 0;

  constructor(seed, site, tabs) {
    Object.assign(this, { seed, site, tabs });
  }

  get page() {
    return this.tabs[0];
  }

  pick(choices) {
    const hash = createHash("sha256")
      .update(`${this.seed} ${this.#rolls++}`)
      .digest();
    return choices[hash.readUInt32LE() % choices.length];
  }

  async game() {
    const view = await this.page.locator(".view").getAttribute("data-view");
    return view in GAMES ? view : "hunt";
  }

  /** Gives the mark that was showing. */
  async mark(game) {
    const mark = String(601 + this.made.size);
    this.made.add(mark);
    this.kept[game].add(mark);
    return setMark(this.page, game, mark);
  }

  /** Runs `open`, and waits for the scenario that it brings to take its place in the tab's history. */
  async arrive(open) {
    const shownId = () => this.page.evaluate(() => history.state?.id);
    const before = await shownId();
    await open();
    await expect.poll(async () => ![before, undefined].includes(await shownId())).toBe(true);
  }

  async expectForeign(game) {
    expect(this.made).not.toContain(await markOf(this.page, game));
    await expect(this.page.locator(".visit-bar")).toContainText("Se você mexer");
  }

  /** Opens one of the game's scenarios, and then the options of its row. Gives its mark. */
  async chooseRow(game) {
    const { page } = this;
    await openList(page);
    const count = await rows(page, game).count();
    if (count === 0) return closeDialog(page);
    await openRow(page, rows(page, game).nth(this.pick([...Array(count).keys()])));
    const mark = await markOf(page, game);
    expect(this.made).toContain(mark);
    await openList(page);
    await action(page.locator("dialog li:has([aria-current])"), "scenario-options").click();
    return mark;
  }
}

const MOVES = {
  async edit(player, game) {
    player.kept[game].delete(await player.mark(game));
    if (player.isFull) await expect(warning(player.page)).toBeVisible();
  },
  async look(player, game) {
    if (game === "hunt") await goTo(player.page, player.pick(["guide", "maps", "hunt"]));
    else await showTab(player.page, game === "city" ? "Regras" : "Classes");
  },
  otherGame: (player) => goTo(player.page, GAMES[player.pick(NAMES)].view),
  async link(player, game) {
    await visit(player.page, `${player.site}#${fixture(`${game}-link-v1.txt`)}`);
    await player.expectForeign(game);
  },
  async pastedLink(player, game) {
    const { page } = player;
    // The same address again would be a reload.
    if (page.url().includes("#")) return;
    await player.arrive(() => page.goto(`${page.url()}#${fixture(`${game}-link-v1.txt`)}`));
    await player.expectForeign(game);
  },
  async file(player, game) {
    await player.arrive(() => drop(player.page, "guilda.json", SCENARIOS[game]));
    await player.expectForeign(game);
  },
  async fresh(player, game) {
    await openList(player.page);
    await player.arrive(() => action(player.page.locator(`[data-game=${game}]`), "new-scenario").click());
  },
  async back({ page, site }) {
    await page.goBack();
    if (!page.url().startsWith(site)) await page.goto(site);
    const view = new URL(page.url()).searchParams.get("view") ?? "hunt";
    await page.locator(`.view[data-view=${view}]`).waitFor();
    await page.waitForLoadState("networkidle");
  },
  async reload(player, game) {
    const before = await markOf(player.page, game);
    await reload(player.page);
    if (player.kept[game].has(before) || !player.made.has(before))
      expect(await markOf(player.page, game)).toBe(before);
  },
  async otherTab(player) {
    await setHidden(player.page, true);
    player.tabs.reverse();
    await setHidden(player.page, false);
    await player.page.waitForTimeout(300);
  },
  /** The other tab edits before it has noticed anything. */
  async lateEdit(player) {
    player.tabs.reverse();
    await MOVES.edit(player, await player.game());
    await setHidden(player.page, true);
    player.tabs.reverse();
    await player.page.waitForTimeout(300);
  },
  async toggleFull(player) {
    player.isFull = !player.isFull;
    await setStorageFull(player.page, player.isFull);
    if (!player.isFull) for (const tab of player.tabs) await expect(warning(tab)).toHaveCount(0);
  },
  async rename(player, game) {
    if (!(await player.chooseRow(game))) return;
    await field(player.page, "scenario-name").fill(`Nome ${player.pick([1, 2, 3])}`);
    await field(player.page, "scenario-name").press("Enter");
    await closeDialog(player.page);
  },
  async copy(player, game) {
    if (!(await player.chooseRow(game))) return;
    await action(player.page, "copy-scenario").click();
    await openRow(player.page, rows(player.page, game).filter({ hasText: "(cópia)" }).first());
    await player.mark(game);
  },
  async remove(player, game) {
    const { page } = player;
    const mark = await player.chooseRow(game);
    if (!mark) return;
    await player.arrive(() => action(page, "delete-scenario").click());
    if (player.pick([true, false])) await page.locator("dialog .notice").getByText("Desfazer").click();
    else player.kept[game].delete(mark);
    await closeDialog(page);
  },
};
const OFTEN = ["edit", "edit", "edit", "edit", "edit", "link", "back", "otherTab", "otherGame", "lateEdit"];

async function expectKept(page, kept) {
  for (const game of NAMES) expect(await listed(page, game), game).toEqual([...kept[game]].sort());
}

for (const seed of SEEDS) {
  test(`all that the player made and did not delete opens from the list: seed ${seed}`, async ({
    page,
    context,
    browser,
    site,
  }) => {
    test.slow();
    const second = await context.newPage();
    const errors = [];
    second.on("pageerror", (error) => errors.push(error));
    const player = new Player(seed, site, [page, second]);
    for (const tab of player.tabs) {
      tab.on("dialog", (dialog) => dialog.accept());
      await visit(tab, site);
    }
    await setHidden(second, true);

    const played = [];
    for (let step = 0; step < STEPS; step++) {
      const [move, game] = [player.pick([...Object.keys(MOVES), ...OFTEN]), await player.game()];
      played.push(`${move} ${game}`);
      await test.step(played.join(", "), async () => {
        await MOVES[move](player, game);
        await expect(errorNotice(player.page)).toHaveCount(0);
      });
    }
    if (player.isFull) await MOVES.toggleFull(player);
    // Chance seldom has both tabs edit one scenario, so every sequence ends on that.
    for (const tab of player.tabs) await visit(tab, `${site}?view=split`);
    await setHidden(player.tabs[1], true);
    await MOVES.edit(player, "hunt");
    await MOVES.lateEdit(player);
    for (const tab of player.tabs) await visit(tab, site);
    expect(errors).toEqual([]);
    await expectKept(page, player.kept);

    await openList(page);
    const backup = await downloaded(page, action(page, "export-all"));
    const newPhone = await browser.newPage({ locale: "pt-BR" });
    await visit(newPhone, site);
    await openList(newPhone);
    await field(newPhone, "backup-file").setInputFiles(upload("tudo.json", backup));
    await expect(newPhone.locator(".notice")).toContainText("Arquivo importado");
    await closeDialog(newPhone);
    await expectKept(newPhone, player.kept);
    await newPhone.close();
  });
}
