import { RolecastError } from "../document/error.js";

/** Names a value's type for a message, or the value itself when it is short. */
export function described(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "string") return value.length > 20 ? "a string" : `the string ${JSON.stringify(value)}`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function wrongArgument(name: string, expected: string, value: unknown, remedy?: string): RolecastError {
  const message = `${name} must be ${expected}, but is ${described(value)}${remedy ? `; ${remedy}` : ""}`;
  return new RolecastError("invalid-argument", message);
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What an option must be, in words and as a test. */
export type Rule = readonly [expected: string, holds: (value: unknown) => boolean];

/** Refuses an option that is misspelt or of the wrong type. */
export function checkOptions(options: unknown, rules: Readonly<Record<string, Rule>>): void {
  if (!isRecord(options)) throw wrongArgument("options", "an object", options);
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(rules, name)) {
      throw new RolecastError("invalid-argument", `unknown option "${name}"; use ${Object.keys(rules).join(", ")}`);
    }
    const [expected, holds] = rules[name];
    if (!holds(value)) throw wrongArgument(name, expected, value);
  }
}

export const SIGNAL_RULE: Rule = ["an AbortSignal", (value) => isRecord(value) && "aborted" in value];
export const FUNCTION_RULE: Rule = ["a function", (value) => typeof value === "function"];

export function checkInputs(inputs: unknown): void {
  const iterable =
    typeof inputs === "object" && inputs && (Symbol.iterator in inputs || Symbol.asyncIterator in inputs);
  if (!iterable) throw wrongArgument("inputs", "a list or another iterable", inputs, "one text goes to label()");
}
