import type { Sentence } from "../document/document.js";

/** The tags and relations of Universal Dependencies, in plain words. */
const CODES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ADJ: "adjective",
    ADP: "preposition",
    ADV: "adverb",
    AUX: "auxiliary verb",
    CCONJ: "conjunction, as “and”",
    DET: "determiner, as “the”",
    INTJ: "interjection",
    NOUN: "noun",
    NUM: "number",
    PART: "particle, as “not”",
    PRON: "pronoun",
    PROPN: "name",
    PUNCT: "punctuation",
    SCONJ: "conjunction, as “if”",
    SYM: "symbol",
    VERB: "verb",
    X: "other word",
    acl: "clause about a noun",
    "acl:relcl": "relative clause",
    advcl: "clause of time, cause or the like",
    advmod: "its adverb",
    amod: "its adjective",
    appos: "another name for it",
    aux: "its auxiliary",
    "aux:pass": "auxiliary of a passive",
    case: "its preposition",
    cc: "its conjunction",
    ccomp: "clause as object",
    clf: "classifier",
    compound: "part of a compound",
    "compound:prt": "particle of a verb",
    conj: "next in a list",
    cop: "linking “be”",
    csubj: "clause as subject",
    dep: "other relation",
    det: "its determiner",
    discourse: "filler word",
    dislocated: "phrase set apart",
    expl: "empty “it” or “there”",
    fixed: "part of a set phrase",
    flat: "part of a name",
    goeswith: "part of a split word",
    iobj: "indirect object",
    list: "item of a list",
    mark: "word that opens a clause",
    nmod: "noun about a noun",
    "nmod:poss": "owner",
    nsubj: "subject",
    "nsubj:pass": "subject of a passive",
    nummod: "its number",
    obj: "object",
    obl: "phrase of place, time or the like",
    "obl:agent": "doer in a passive",
    orphan: "left by an omitted word",
    parataxis: "clause set beside it",
    punct: "punctuation",
    reparandum: "slip of the tongue",
    root: "main word",
    vocative: "who is addressed",
    xcomp: "clause that shares its subject",
  }),
);

/** What each code in a sentence's tree means, the relations first. A subtype that is not known means what its relation does. */
export function treeKey({ tokens }: Sentence): [code: string, meaning: string][] {
  const codes = new Set([...tokens.map(({ relation = "" }) => relation), ...tokens.map(({ pos = "" }) => pos)]);
  return [...codes].flatMap((code): [string, string][] => {
    const meaning = CODES.get(code) ?? CODES.get(code.split(":")[0]);
    return meaning ? [[code, meaning]] : [];
  });
}
