// Working the staff's screen.
import { action, field, rulesTab } from "./hunt.mjs";

/** From any of the hunt's views; `page.goBack()` returns to it. */
export async function openStaff(page) {
  await rulesTab(page, "Personalizar");
  await action(page, "open-staff").click();
  await field(page, "staff-tab").waitFor();
}

export const staffTab = (page, name) => field(page, "staff-tab").getByRole("button", { name }).click();
