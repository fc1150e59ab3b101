import { rolesetClasses } from "../../lexicon/meanings.js";
import { type Votes, votesOf } from "../../lexicon/votes.js";
import { byName, type Kind } from "./kinds.js";
import { LISTED_WORDS } from "./listed-words.js";

/**
 * The shape of what a word takes: a tensed clause, an infinitive with "to" or without (or an adjective), a gerund, an
 * indirect question, or a noun.
 */
export type Form = "that" | "to" | "bare" | "ing" | "whether" | "wh" | "noun";

/** A word with what it takes. */
export interface Taking {
  /** The names that it may be known by, best first: its roleset, its lemma, its roleset's verb. */
  readonly names: readonly string[];
  readonly roleset: string;
  readonly form: Form;
  /** `object-` in "told Bo to pay", `passive-` in "was told to pay", `adjective-` in "was glad to pay". */
  readonly voice: "" | "object-" | "passive-" | "adjective-";
  /** Before a gerund or a noun; else empty. */
  readonly preposition: string;
}

export interface Signature {
  readonly kind: Kind;
  readonly votes?: Votes;
}

/** FrameNet's frames and VerbNet's classes, by the kind that they give to an infinitive. Earlier kinds win. */
const OF_INFINITIVES = byName({
  oblige: "Imposing_obligation, Have_as_requirement, Required_event, Being_obligated, Needing, require-103",
  request: "Request, Attempt_suasion, Telling, order-58.3, beg-58.2, urge-58.1, advise-37.9, tell-37.2, bully-59.5",
  allow: "Deny_or_grant_permission, allow-64.1",
  try: "Attempt, try-61.1",
  want: "Desiring, Preference, Seeking, Willingness, want-32.1, long-32.2",
  plan: "Purpose, Activity_prepare, Activity_ready_state, intend-61.2",
  promise: "Commitment, Deciding, Choosing, Make_agreement_on_action, Appointing, Hiring, Predicting, Expectation",
  refuse: "Thwarting, Avoiding, Forgoing, Activity_stop, forbid-64.4",
});
const RANKS = [...new Set(OF_INFINITIVES.values())];

const SPEAKING = /^(?:Statement|Communication|Telling|Reveal_secret|Complaining|Bragging|Text_creation|Contact)|-37\./;
const THINKING = /^(?:Opinion|Awareness|Certainty|Expectation|Estimating|conjecture-|consider-)/;
const KNOWING = /^(?:Becoming_aware|Coming_to_believe|Perception_|Grasp|Memory|Evidence|discover-|comprehend-|sight-)/;
const FEELING = /^(?:Experiencer_|Emotion|Stimulus_focus|amuse-|admire-|marvel-)/;

/** From these mean votes a clause counts as true, or as true under negation too, or as false. */
const TRUE_FROM = 0.7;
const PROJECTS_FROM = 0.55;
const FALSE_FROM = -0.55;
/** Up to this one, "does not think that" means "thinks that not". */
const RAISES_TO = 0.25;

const isAny = (classes: readonly string[], pattern: RegExp): boolean => classes.some((name) => pattern.test(name));

function attitudeOf(classes: readonly string[]): Kind | undefined {
  const kinds = classes.map((name) => OF_INFINITIVES.get(name));
  return RANKS.find((kind) => kinds.includes(kind));
}

/** Voters believe what is announced or written. It is still someone's word, so speaking never makes a fact. */
function kindOfTensed(classes: readonly string[], votes?: Votes): Kind {
  const { affirmed = 0, negated = 0 } = votes ?? {};
  if (affirmed <= FALSE_FROM) return "pretend";
  const isTrue = affirmed >= TRUE_FROM;
  const projects = isTrue && negated >= PROJECTS_FROM;
  if (isAny(classes, SPEAKING)) return projects ? "disclose" : "say";
  if (projects) return "regret";
  if (isTrue && (isAny(classes, KNOWING) || isAny(classes, FEELING))) return "cause";
  if (isAny(classes, THINKING)) return negated <= RAISES_TO ? "think" : "say";
  if (attitudeOf(classes) === "want") return "want";
  return votes ? "say" : "unknown";
}

function kindOfInfinitive(classes: readonly string[], voice: string, votes?: Votes): Kind {
  const { affirmed = 0, negated = 0 } = votes ?? {};
  const attitude = attitudeOf(classes);
  const reports = isAny(classes, THINKING) || isAny(classes, SPEAKING);
  if (affirmed <= FALSE_FROM) return negated >= PROJECTS_FROM ? "fail" : "refuse";
  if (affirmed > TRUE_FROM || (affirmed === TRUE_FROM && !attitude)) {
    if (isAny(classes, SPEAKING) && !attitude) return "say";
    return negated >= TRUE_FROM ? "regret" : negated <= FALSE_FROM ? "manage" : "cause";
  }
  if (attitude) return attitude === "request" && !voice ? "want" : attitude;
  if (reports) return voice === "object-" && !isAny(classes, THINKING) ? "request" : "say";
  return "unknown";
}

/** A verb's own votes; else those of its classes, which are never enough for a fact unless it is one of feeling. */
function votesFor({ names }: Taking, classes: readonly string[], form: string): Votes | undefined {
  for (const name of names) {
    const own = votesOf([name], form);
    if (own) return own;
  }
  const shared = votesOf(classes, form);
  if (!shared || isAny(classes, FEELING)) return shared;
  return { ...shared, affirmed: Math.min(shared.affirmed, TRUE_FROM - 0.1) };
}

const votedVoice = (voice: string): string => (voice === "adjective-" ? "passive-" : voice);

function listedKind({ names, form, voice, preposition }: Taking): Kind | undefined {
  const plain = form === "to" && (voice === "object-" || voice === "passive-") ? "" : form;
  const endings = [preposition, votedVoice(voice) + form, plain].filter(Boolean);
  for (const name of names) {
    for (const ending of endings)
      if (LISTED_WORDS.has(`${name} ${ending}`)) return LISTED_WORDS.get(`${name} ${ending}`);
    if (form !== "noun" && LISTED_WORDS.has(name)) return LISTED_WORDS.get(name);
  }
  return undefined;
}

/** No votes cover gerunds. One after a verb goes as that verb's infinitive does, or else as its tensed clause. */
function kindOfGerund(taking: Taking, classes: readonly string[]): Kind {
  const { preposition } = taking;
  if (preposition === "into") return "cause";
  const attitude = attitudeOf(classes);
  if (preposition === "from") return attitude === "refuse" ? "refuse" : "unknown";
  if (attitude) return attitude;
  const tensed = kindOfTensed(classes, votesFor(taking, classes, "that"));
  return tensed === "regret" ? "cause" : preposition ? "unknown" : tensed;
}

function findSignature(taking: Taking): Signature {
  const { roleset, form } = taking;
  const voice = votedVoice(taking.voice);
  const classes = rolesetClasses(roleset);
  const listed = listedKind(taking);
  if (form === "noun") {
    const attitude = attitudeOf(classes);
    return { kind: listed ?? (attitude === "promise" ? undefined : attitude) ?? "cause" };
  }
  if (form === "ing") return { kind: listed ?? kindOfGerund(taking, classes) };
  if (form === "to" || form === "bare") {
    const votes = votesFor(taking, classes, `${voice}to`);
    return { kind: listed ?? kindOfInfinitive(classes, voice, votes), votes };
  }
  const passive = voice === "passive-" ? votesFor(taking, classes, "passive-that") : undefined;
  const votes = passive ?? votesFor(taking, classes, "that") ?? votesFor(taking, classes, "passive-that");
  return { kind: listed ?? kindOfTensed(classes, votes), votes };
}

const found = new Map<string, Signature>();
const MOST_REMEMBERED = 20_000;

/** For whoever changes the table of votes, as the benchmark does. */
export const forgetSignatures = (): void => found.clear();

/** What follows for a word's clause: from the listed words, else from MegaVeridicality's votes and the word's classes. */
export function signatureOf(taking: Taking): Signature {
  const key = `${taking.names.join()} ${taking.voice}${taking.form} ${taking.preposition}`;
  const known = found.get(key);
  if (known) return known;
  const signature = findSignature(taking);
  if (found.size < MOST_REMEMBERED) found.set(key, signature);
  return signature;
}

/** Whether a word orders what its tensed clause says, where that has a plain verb or "should": "asked that Bo pay". */
export function isDirective({ roleset }: Taking): boolean {
  return /^(?:oblige|request|allow)$/.test(attitudeOf(rolesetClasses(roleset)) ?? "");
}
