// All that the page loads of the reminders until they are turned on.
import type { Host } from "../../../../kit/host.ts";
import { REMINDER_CHOICE } from "./choice.ts";

/** Call once, whichever game the page opens on. Another tab may turn them on later. */
export function startReminders(host: Host): void {
  const follow = (): void => {
    if (!host.playerData(REMINDER_CHOICE).value.isOn) return;
    import("./watch.ts").then(({ watchForReminders }) => watchForReminders(host)).catch(host.fail);
  };
  follow();
  addEventListener("storage", follow);
}
