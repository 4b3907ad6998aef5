// Finds and works the controls of City battles.
const TABS = ["battle", "setup", "sums", "rules", "result"];

export const action = (page, name) => page.locator(`[data-action=${name}]`);
export const field = (within, name) => within.locator(`[data-field=${name}]`);
export const entry = (page, name) => page.locator(`[data-entry=${name}]`);
export const fighter = (page, name) => page.locator(`[data-fighter=${name}]`);
export const move = (page, name) => page.locator(`[data-move="${name}"]`);
export const preview = (page) => page.locator("[data-answer=preview]");
export const tab = (page, name) => field(page, "tab").locator("button").nth(TABS.indexOf(name));

export async function fill(within, values) {
  for (const [name, value] of Object.entries(values)) {
    await field(within, name).fill(String(value));
    await field(within, name).blur();
  }
}
