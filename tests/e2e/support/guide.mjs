// Getting around the tabs, and reading the guide.
import { action } from "./hunt.mjs";

/** By its tab, or through the menu if it has none. */
export async function openView(page, view) {
  const link = page.locator(`header a[href="?view=${view}"]`);
  if (!(await link.isVisible())) await action(page, "menu").click();
  await link.click();
  await page.locator(`.view[data-view=${view}]`).waitFor();
}

export const exhibit = (page, name) => page.locator(`[data-exhibit=${name}]`);
