import { hashText } from "./hashing.js";

const BEFORE_A_NAME = `mr mrs ms messrs mme mlle dr drs prof rev fr hon sen sens rep reps gov pres gen col maj capt lt sgt cpl pvt
  adm cmdr brig supt insp det atty amb st mt ft sr sra`;
const ELSEWHERE = `jan feb apr jun jul aug sep sept oct nov dec mon tue tues thu thur thurs fri inc corp co ltd bros jr esq ave blvd rd
  dept univ assn etc vs cf viz al approx ca vol vols pp ch fig figs eq nos ext tel oz lb lbs calif fla ariz colo conn mich minn tenn okla`;

const KINDS: ReadonlyMap<number, number> = new Map(
  [BEFORE_A_NAME, ELSEWHERE].flatMap((list, kind) =>
    list.split(/\s+/).flatMap((word): [number, number][] => [
      [hashText(word), kind + 1],
      [hashText(`${word}.`), kind + 1],
    ]),
  ),
);

export const TITLE = 1;

/**
 * `TITLE`, 2 for another common abbreviation, else 0. It is a feature and no rule: what a corpus teaches about the few
 * that it holds carries over to the rest.
 */
export function abbreviationKind(word: number): number {
  return KINDS.get(word) ?? 0;
}
