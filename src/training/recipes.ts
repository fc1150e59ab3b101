import { readdir, readFile } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import * as v from "valibot";
import { type DcrfRecipe, dcrfRecipeSchema } from "../dcrf/recipe.js";
import { RolecastError } from "../document/error.js";
import { type NeuralRecipe, neuralRecipeSchema } from "../neural/recipe.js";

export type Recipe = NeuralRecipe | DcrfRecipe;
/** A recipe as it is written: any setting but `architecture` may be left out. */
export type RecipeSettings = Readonly<Record<string, unknown>>;

const SHIPPED = fileURLToPath(new URL("../../recipes", import.meta.url));
const recipeSchema = v.variant("architecture", [neuralRecipeSchema, dcrfRecipeSchema]);

const isObject = (value: unknown): value is RecipeSettings =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function merge(settings: RecipeSettings, changes: RecipeSettings, keepsNulls: boolean): RecipeSettings {
  const merged = new Map(Object.entries(settings));
  for (const [key, value] of Object.entries(changes)) {
    const old = merged.get(key);
    if (value === null && !keepsNulls) merged.delete(key);
    else if (!isObject(value)) merged.set(key, value);
    else merged.set(key, merge(isObject(old) ? old : {}, value, keepsNulls || key === "secondRound"));
  }
  return Object.fromEntries(merged);
}

/**
 * `changes` over `settings`, object by object. A null puts a setting back to its default; one within `secondRound` waits
 * for that round.
 */
export function mergeSettings(settings: RecipeSettings, changes: RecipeSettings): RecipeSettings {
  return merge(settings, changes, false);
}

/** Applies changes whose keys are dotted paths, such as `refiner.steps`. */
export function overridden(settings: RecipeSettings, overrides: RecipeSettings): RecipeSettings {
  const nest = (path: string, value: unknown): RecipeSettings =>
    path.split(".").reduceRight((inner, key) => ({ [key]: inner }), value) as RecipeSettings;
  const given = Object.entries(overrides).filter(([, value]) => value !== undefined);
  return given.reduce((result, [path, value]) => mergeSettings(result, nest(path, value)), settings);
}

export async function readJsonObject(file: string): Promise<RecipeSettings> {
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await readFile(file)));
  } catch (cause) {
    throw new RolecastError("invalid-recipe", `cannot read it as JSON in UTF-8: ${(cause as Error).message}`, {
      file,
      cause,
    });
  }
  if (!isObject(value)) throw new RolecastError("invalid-recipe", "expected a JSON object of settings", { file });
  return value;
}

async function shippedFile(name: unknown, kind: string, folder: string): Promise<string> {
  const names = (await readdir(folder))
    .filter((file) => extname(file) === ".json")
    .map((file) => basename(file, ".json"));
  if (typeof name === "string" && names.includes(name)) return join(folder, `${name}.json`);
  throw new RolecastError(
    "invalid-recipe",
    `no ${kind} is named ${JSON.stringify(name)}; give a .json file or one of ${names.join(", ")}`,
  );
}

const isPath = (name: string): boolean => /[./\\]/.test(name);

/** A path as it is; a bare name stands for a file in the `shipped` folder. */
export async function settingsFile(name: string, kind: string, shipped: string): Promise<string> {
  return isPath(name) ? name : shippedFile(name, kind, shipped);
}

/** Names, each with the shipped file that it stands for in place of its own. */
export type RecipeNames = ReadonlyMap<unknown, string>;

/** Stored recipes and studies may still use these. */
const RETIRED: RecipeNames = new Map([
  ["en-2", "format-1/en-2"],
  ["en-bilstm-2", "en-bilstm"],
  ["en-dcrf-2", "en-dcrf"],
]);

async function shippedRecipe(name: unknown, names?: RecipeNames): Promise<string> {
  const renamed = names?.get(name) ?? RETIRED.get(name);
  return renamed ? join(SHIPPED, `${renamed}.json`) : shippedFile(name, "recipe", SHIPPED);
}

/** Reads a shipped recipe by its name, or a file. `extends` names a shipped recipe to start from. */
export async function readSettings(recipe: string | RecipeSettings, names?: RecipeNames): Promise<RecipeSettings> {
  // Shipped recipes name each other by today's names.
  if (typeof recipe === "string" && !isPath(recipe)) return readSettings(await shippedRecipe(recipe, names));
  const { extends: parent, ...own } = typeof recipe === "string" ? await readJsonObject(recipe) : recipe;
  return parent === undefined ? own : mergeSettings(await readSettings(await shippedRecipe(parent, names)), own);
}

/** Checks settings against a schema, and refuses the first wrong one by name. */
export function checkSettings<Schema extends v.GenericSchema>(
  schema: Schema,
  settings: unknown,
  file?: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, settings);
  if (result.success) return result.output;
  // A misspelt setting also makes a required one go missing; the misspelling is the cause.
  const issue = result.issues.find(({ expected }) => expected === "never") ?? result.issues[0];
  const path = v.getDotPath(issue);
  const message =
    issue.expected === "never" ? `there is no setting ${path}` : `the setting ${path} is wrong: ${issue.message}`;
  throw new RolecastError("invalid-recipe", message, { file });
}

export function refuseNewer({ format }: RecipeSettings, kind: string, file?: string): void {
  if (typeof format !== "number" || format <= 1) return;
  throw new RolecastError("invalid-recipe", `the ${kind} has the newer format ${format}; upgrade rolecast`, { file });
}

export function checkRecipe(settings: RecipeSettings, file?: string): Recipe {
  refuseNewer(settings, "recipe", file);
  return checkSettings(recipeSchema, settings, file);
}
