import { type Command, Option } from "commander";
import { LABEL_SETTINGS, type LabelSetting, MOST_STEPS } from "../pipeline/label-options.js";
import { wholeNumber } from "./options.js";

function flagOf({ flag, help, values }: LabelSetting): Option {
  const option = new Option(flag, help);
  if ("options" in values) return option.choices(values.options as string[]);
  return values.type === "number" ? option.argParser(wholeNumber(0, MOST_STEPS)) : option;
}

export function addLabelFlags(command: Command): Command {
  for (const setting of LABEL_SETTINGS) command.addOption(flagOf(setting));
  return command;
}
