export { REMINDER_CHOICE } from "../reminders/choice.ts";
