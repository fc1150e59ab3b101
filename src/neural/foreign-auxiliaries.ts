/**
 * Projected roles say nothing of auxiliaries, so a model of many languages guesses there. Its tree overrules the
 * guesses: such a word has no frame of its own, and is no participant.
 */
import type { HeadRole } from "../document/analysis.js";
import type { Word } from "../document/document.js";
import { universalRelation } from "../document/relations.js";
import { coreNumber } from "../document/roles.js";
import type { NeuralRecipe } from "./recipe.js";

/** Only the words of the gold corpus's language get a fine tag. */
export function isForeignAuxiliary({ language }: NeuralRecipe, word: Word): boolean {
  return language === "mul" && word.xpos === undefined && universalRelation(word) === "aux";
}

export function withoutForeignAuxiliaries<Role extends HeadRole>(
  recipe: NeuralRecipe,
  words: readonly Word[],
  roles: readonly Role[],
): Role[] {
  return roles.filter(({ role, head }) => !isForeignAuxiliary(recipe, words[head]) || coreNumber(role) === undefined);
}
