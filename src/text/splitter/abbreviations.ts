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

/** Abbreviations by what follows them. Many are words too, so only what follows tells. */
export const ABBREVIATIONS: Readonly<Record<"name" | "number" | "anything" | "end", readonly string[]>> = {
  name: wordsOf(`${BEFORE_A_NAME} mx msgr cpt cdr spc pfc asst assoc sec secy treas dir ste`),
  number:
    wordsOf(`jan feb mar apr jun jul aug sep sept oct nov dec no nos nr vol vols p pp ch chap chaps fig figs eq eqs
    eqn art arts sec secs sect para paras par cl sch reg regs ord pt tab tbl ref refs ex exh app thm lem prop def cor alg
    ed ver rev op ext tel apt ste rm bldg rte hwy approx ca c est max min avg rs stat supp cir`),
  anything: wordsOf("v vs cf viz e.g i.e eg ie incl excl esp approx resp a.k.a"),
  end: wordsOf(`inc corp co ltd bros jr sr esq ave blvd rd dept univ assn govt intl natl etc al ibid seq oz lb lbs ft sq
    tsp tbsp pkg qt gal hr hrs min mins yr yrs mo wk misc eds pp sp spp calif fla ariz colo conn mich minn tenn okla mass
    a.m p.m`),
};

function wordsOf(list: string): string[] {
  return list.split(/\s+/);
}

const USES: Map<number, number> = new Map();
Object.values(ABBREVIATIONS).forEach((words, use) => {
  for (const hash of words.flatMap((word) => [hashText(word), hashText(`${word}.`)])) {
    USES.set(hash, (USES.get(hash) ?? 0) | (1 << use));
  }
});

/** A bit for each list of `ABBREVIATIONS` that holds the word. */
export function abbreviationUses(word: number): number {
  return USES.get(word) ?? 0;
}
