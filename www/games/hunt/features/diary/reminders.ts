export { watchForReminders } from "../reminders/watch.ts";
