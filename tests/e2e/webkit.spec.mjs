// iPhones run WebKit, whatever their browser is called.
import { expect } from "./support/fixtures.mjs";
import { EDGE } from "./support/hunt.mjs";
import { PARTS } from "./support/parts.mjs";
import { contentOf, VIEWS } from "./support/views.mjs";
import { test } from "./support/webkit.mjs";

const PAGE = "#bingo-book";
/** The gallery of maps has no whole sentence, so its title stands in. */
const ENGLISH = /\bthe\b|Spawn maps/i;
const eventually = (read, what) => expect.poll(read, { message: what, timeout: 30_000 });

async function expectNoError(webkit, widget) {
  expect(await webkit.texts(widget, ".notice.error"), widget).toEqual([]);
  expect(await webkit.evaluate(() => window.errors), widget).toEqual([]);
}

test("in WebKit each view draws and changes language, and a member can be dragged", async ({
  webkit,
  files,
}) => {
  test.slow();
  for (const view of VIEWS) {
    await test.step(view, async () => {
      const text = async () => (await webkit.texts(PAGE, `.view[data-view=${view}]`)).join();
      await webkit.goto(`${files.url}?view=${view}&lang=pt-BR&seed=7`);
      await eventually(text).toMatch(contentOf(view));
      expect(await text()).not.toMatch(ENGLISH);
      await webkit.press(PAGE, "[data-action=language]");
      await eventually(text).toMatch(ENGLISH);
      await expectNoError(webkit, PAGE);
    });
  }

  const shares = () => webkit.texts(PAGE, ".share .certificates");
  await webkit.goto(`${files.url}?${EDGE}&lang=pt-BR`);
  await eventually(shares).toEqual(["36", "36"]);
  await webkit.press(PAGE, "[data-pin='1']", 30);
  await eventually(shares).toEqual(["72", "0"]);
  await expectNoError(webkit, PAGE);
});

test("in WebKit the demo article's parts start, and its payout answers a drag", async ({ webkit, files }) => {
  const content = {
    next: /\d\d:57/,
    ranks: /Classe Especial/,
    "spawn-maps": /gef_fild10/,
    "s-chance": /36,7%/,
    payout: /Duda/,
  };
  const part = (view) => `div.bingo-book[data-view=${view}]`;
  const widget = (view) => `${part(view)} > bingo-book-widget`;
  await webkit.goto(`${files.url}pkg/demo.html`);
  for (const view of PARTS) {
    await webkit.evaluate((css) => document.querySelector(css).scrollIntoView(), part(view));
    await eventually(async () => (await webkit.texts(widget(view), ".part")).join(), view).toMatch(
      content[view],
    );
    await expectNoError(webkit, widget(view));
  }

  const shares = () => webkit.texts(widget("payout"), ".share .certificates");
  expect(await shares()).toEqual(["24", "24", "24", "0"]);
  await webkit.press(widget("payout"), "[data-pin='3']", -40);
  await eventually(shares).toEqual(["18", "18", "18", "18"]);
  await expectNoError(webkit, widget("payout"));
});
