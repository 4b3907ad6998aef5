import type { TemplateResult } from "lit-html";
import { reminderTools as tools } from "../../features/reminders/tools.ts";
import type { TodayModel } from "./model.ts";

export const reminderTools = ({ host, diary }: TodayModel): TemplateResult => tools(host, diary);
