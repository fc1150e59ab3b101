import { fileURLToPath } from "node:url";
import * as v from "valibot";
import { whole } from "../../model/recipe-fields.js";
import { LIMITS } from "../../pipeline/api.js";
import { checkSettings, type RecipeSettings, readJsonObject, refuseNewer, settingsFile } from "../recipes.js";

const SHIPPED = fileURLToPath(new URL("../../../recipes/studies", import.meta.url));

const settings = v.record(v.string(), v.unknown());
const recipe = v.union([v.string(), settings]);
const seeds = v.pipe(
  v.array(whole(0)),
  v.minLength(1),
  v.transform((list) => [...new Set(list)]),
);

const rowSchema = v.strictObject({
  /** Also names the row's files. */
  name: v.pipe(
    v.string(),
    v.regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N} ,.=+-]*$/u, "use letters, digits, spaces and , . = + -"),
  ),
  recipe: v.optional(recipe),
  overrides: v.optional(settings, {}),
  seeds: v.optional(seeds),
  /** An earlier row, whose model of the same seed is this row's teacher. */
  taughtBy: v.optional(v.string()),
  /** How to label. With no steps, no refiner is trained. */
  steps: v.optional(v.pipe(whole(0), v.maxValue(LIMITS.steps))),
  uniqueCoreRoles: v.optional(v.boolean()),
  /** Score only the sentences whose id starts with this. */
  only: v.optional(v.string(), ""),
});

export const fileStem = (name: string): string => name.toLowerCase().replace(/[ ,]+/g, "-");

const studySchema = v.strictObject({
  format: v.optional(v.literal(1), 1),
  description: v.optional(v.string(), ""),
  /** What a row has unless it says otherwise. A row's overrides come after these. */
  recipe,
  overrides: v.optional(settings, {}),
  seeds: v.optional(seeds, [1]),
  /** A corpus under the data folder, scored besides the recipe's dev. */
  test: v.optional(v.string()),
  /** Whether the models get the scored sentences without their tags, lemmas and trees. */
  wordsAlone: v.optional(v.boolean(), false),
  rows: v.pipe(
    v.array(rowSchema),
    v.minLength(1),
    v.check((rows) => new Set(rows.map(({ name }) => fileStem(name))).size === rows.length, "two rows have one name"),
  ),
});

export type Study = v.InferOutput<typeof studySchema>;
export type StudyRow = Study["rows"][number];

/** Reads and checks a shipped study by its name, a file, or the settings themselves. */
export async function readStudy(study: string | RecipeSettings): Promise<Study> {
  const file = typeof study === "string" ? study : undefined;
  const given = typeof study === "string" ? await readJsonObject(await settingsFile(study, "study", SHIPPED)) : study;
  refuseNewer(given, "study", file);
  return checkSettings(studySchema, given, file);
}
