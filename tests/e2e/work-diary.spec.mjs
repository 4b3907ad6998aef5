// Seeded sequences of what can happen to a stored diary, against a model of two sets and a bin.
import { expect, test } from "./support/fixtures.mjs";
import { action, downloaded, field, upload } from "./support/hunt.mjs";
import { NOW, openAttempt, record, unfold } from "./support/today.mjs";
import { closeDialog, errorNotice, goTo, openList, reload } from "./support/work.mjs";

test.use({ timezoneId: "America/Sao_Paulo" });

const SEEDS = (process.env.BINGO_BOOK_SEEDS ?? "1,2").split(",").map(Number);
const HOURS = ["11:57", "12:57", "13:57"];

function diceOf(seed) {
  let state = seed;
  return (list) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return list[Math.floor((state / 2 ** 32) * list.length)];
  };
}

/** An entry is "12:57 B". */
class Model {
  kept = new Set();
  removed = new Set();
  bin = [];

  remove(entry) {
    this.kept.delete(entry);
    this.removed.add(entry);
  }

  write(hour, rank) {
    for (const entry of [...this.kept].filter((each) => each.startsWith(hour))) this.remove(entry);
    this.kept.add(`${hour} ${rank}`);
    this.removed.delete(`${hour} ${rank}`);
  }

  merge({ kept, removed = [], bin = [] }) {
    for (const entry of kept) if (!this.removed.has(entry)) this.kept.add(entry);
    for (const entry of removed) if (!this.kept.has(entry)) this.removed.add(entry);
    this.bin.push(...bin.filter((theirs) => !this.bin.some(({ id }) => id === theirs.id)));
  }
}

const entriesOn = (page) =>
  page
    .locator("[data-attempt]")
    .evaluateAll((rows) =>
      rows.flatMap((row) =>
        [...row.querySelectorAll(".seal")].map((seal) => `${row.dataset.attempt} ${seal.textContent}`),
      ),
    );

const storedCopies = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("player:diary:")).length);

async function exported(page) {
  await openList(page);
  const file = await downloaded(page, action(page, "export-all"));
  await closeDialog(page);
  return file;
}

async function importInto(page, file) {
  await openList(page);
  await field(page, "backup-file").setInputFiles(upload("tudo.json", file));
  await expect(page.locator(".notice")).toContainText("Diário:");
  await page.locator(".notice").getByRole("button", { name: "Fechar" }).click();
  await closeDialog(page);
}

for (const seed of SEEDS) {
  test(`the diary holds just what its player made, seed ${seed}`, async ({
    page,
    open,
    context,
    browser,
  }) => {
    test.slow();
    const pick = diceOf(seed);
    const model = new Model();
    const exports = [];
    await context.clock.setFixedTime(NOW);
    await open("view=today");
    const other = await context.newPage();
    await other.goto(page.url());
    const expectModel = (tab) =>
      expect.poll(async () => (await entriesOn(tab)).sort()).toEqual([...model.kept].sort());

    const write = async (tab, hour = pick(HOURS)) => {
      const rank = pick([..."CBAS"].filter((each) => !model.kept.has(`${hour} ${each}`))) ?? "C";
      await record(tab, hour, rank);
      model.write(hour, rank);
    };
    const anyEntry = async (tab) => {
      if (model.kept.size === 0) await write(tab);
      return pick([...model.kept]);
    };
    const steps = {
      write,
      correct: async (tab) => write(tab, (await anyEntry(tab)).slice(0, 5)),
      async remove(tab) {
        const entry = await anyEntry(tab);
        await openAttempt(tab, entry.slice(0, 5));
        await action(
          tab.locator("dialog li", { has: tab.locator(`.rank-${entry.at(-1)}`) }),
          "remove",
        ).click();
        await closeDialog(tab);
        model.remove(entry);
      },
      async export(tab) {
        exports.push({ file: await exported(tab), held: structuredClone({ ...model }) });
      },
      async import(tab) {
        const { file, held } = pick(exports);
        await importInto(tab, file);
        model.merge(held);
      },
      async clear(tab) {
        await anyEntry(tab);
        await unfold(tab, "sharing");
        await action(tab, "clear-diary").click();
        model.bin.unshift({ id: crypto.randomUUID(), kept: model.kept });
        model.kept = new Set();
        await reload(tab);
      },
      // From another game, where the hunt's engine has not been loaded.
      async restore(tab) {
        if (model.bin.length === 0) await steps.clear(tab);
        await goTo(tab, "castle");
        await reload(tab);
        await openList(tab);
        await tab.locator("[data-part=bin] summary").click();
        await expect(action(tab, "restore-diary")).toHaveCount(model.bin.length);
        await action(tab, "restore-diary").first().click();
        await closeDialog(tab);
        await goTo(tab, "today");
        model.merge(model.bin.shift());
      },
      async wrongClock(tab) {
        await context.clock.setFixedTime(new Date(pick(["2000-01-01T00:30Z", "1970-01-01T00:30Z"])));
        await reload(tab);
        await tab.locator(".recorder [data-outcome=S]").click();
        await expect(errorNotice(tab)).toContainText("O relógio deste aparelho diz");
        await context.clock.setFixedTime(NOW);
        await reload(tab);
      },
    };

    // Every kind of step comes once, in the seed's order, and an older export comes in last.
    const left = [...Object.keys(steps), "correct"];
    const shuffled = [...left].map(() => left.splice(left.indexOf(pick(left)), 1)[0]);
    for (const name of ["write", "write", "export", ...shuffled, "import"]) {
      const tab = pick([page, other]);
      await test.step(name, async () => {
        await expectModel(tab);
        await steps[name](tab);
        await expectModel(tab);
        expect(await storedCopies(tab)).toBe(1);
      });
    }

    await expectModel(page);
    const elsewhere = await browser.newPage();
    await elsewhere.clock.setFixedTime(NOW);
    await elsewhere.goto(page.url());
    await importInto(elsewhere, await exported(page));
    await importInto(elsewhere, exports[0].file);
    await expectModel(elsewhere);
    await elsewhere.close();
  });
}
