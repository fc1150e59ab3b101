/** A stored run goes on as it began, whatever the shipped recipes have come to say. */
import type { RecipeNames, RecipeSettings } from "../recipes.js";
import type { RunFolder } from "./folder.js";

/** What three names stood for in runs of format 1. */
const FORMAT_1_NAMES: RecipeNames = new Map(["en", "en-bilstm", "en-dcrf"].map((name) => [name, `format-1/${name}`]));

export async function namesOf(run: RunFolder): Promise<RecipeNames | undefined> {
  return (await run.format()) === 1 ? FORMAT_1_NAMES : undefined;
}

/** The settings that keep a run of format 1 to its network and its stages. */
export async function keptSettings(run: RunFolder): Promise<RecipeSettings> {
  if ((await run.format()) !== 1) return {};
  const { lstm, refiner }: { lstm?: RecipeSettings; refiner?: RecipeSettings } = (await run.recipe()) ?? {};
  const keepsRefiner = refiner && !Object.hasOwn(refiner, "centred") && (await run.hasLearnt("refine"));
  return {
    entities: null,
    tuning: null,
    ...(lstm && !Object.hasOwn(lstm, "coupled") && { lstm: { coupled: false } }),
    ...(keepsRefiner && { refiner: { centred: false, rate: refiner.rate ?? null } }),
  };
}
