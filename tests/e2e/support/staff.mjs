// Working the staff's screen.
import { openView } from "./guide.mjs";
import { field } from "./hunt.mjs";

/** From any of the hunt's views; `page.goBack()` returns to it. */
export async function openStaff(page) {
  await openView(page, "staff");
  await field(page, "staff-tab").waitFor();
}

export const staffTab = (page, name) => field(page, "staff-tab").getByRole("button", { name }).click();
