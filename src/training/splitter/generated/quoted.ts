import { wordHash } from "../../../text/splitter/pieces.js";
import { classSlot, type Words } from "../../../text/splitter/words.js";
import { named } from "./abbreviated.js";
import { added, capital, enclosed, type Material, type Phrase, recased, withGap } from "./material.js";

const QUOTATION_MARKS = ['""', '""', '""', "“”", "“”", "‘’", "''", "«»"];

/** Makes quotations with a speaker before them, after them or nowhere. */
export function quotations(from: Material, { reporting, classes }: Words): () => Phrase[] {
  const reportingVerbs = from.finiteVerbs.filter((verb) => reporting.has(wordHash(verb)));
  const reportingOnce = [...new Set(reportingVerbs)];
  const otherVerbs = from.finiteVerbs.filter((verb) => !reporting.has(wordHash(verb)));
  // Most ways of speaking are too rare for a corpus to show them reporting, so any rare verb stands in for them.
  const rareVerbs = from.finiteVerbs.filter((verb) => classes[classSlot(wordHash(verb))] === 0);

  const adverbs = from.adjuncts.filter(([{ text }, more]) => !more && classes[classSlot(wordHash(text))] === 0);

  const verb = (verbs: readonly string[]): Phrase => added(from.pick(verbs.length > 0 ? verbs : from.words));
  const maybe = (probability: number, phrases: readonly Phrase[]): Phrase =>
    phrases.length > 0 && from.chance(probability) ? from.pick(phrases) : [];
  const name = (): Phrase =>
    added(from.pick([from.name(), from.name(), from.name(), `${from.name()} ${from.name()}`, named(from)]));
  const subject = (): Phrase => (from.subjects.length > 0 && from.chance(0.4) ? from.pick(from.subjects) : name());

  const speaker = (): Phrase => {
    const reports = from.chance(0.5);
    const said = verb(
      reports ? from.pick([reportingVerbs, reportingOnce]) : from.pick([rareVerbs, rareVerbs, rareVerbs, otherVerbs]),
    );
    if (from.chance(0.1)) return [...said, ...name()];
    const lowered = recased(maybe(0.2, from.subjects), (word) => word.toLowerCase());
    const hearer = maybe(reports ? 0.3 : 0, from.objects);
    return [
      ...(lowered.length > 0 ? lowered : subject()),
      ...said,
      ...hearer,
      ...maybe(0.4, from.pick([from.adjuncts, adverbs])),
    ];
  };

  /** A short sentence that looks like a speaker and is none, as its verb has an object. */
  const deed = (): Phrase => {
    if (from.objects.length === 0) return from.sentence();
    const done = [...verb(from.pick([otherVerbs, rareVerbs])), ...from.pick(from.objects)];
    return [...subject(), ...done, ...maybe(0.4, from.adjuncts), ...added(".", "")];
  };

  return () => {
    const [opening, closing] = from.pick(QUOTATION_MARKS);
    const quoted = (stops: string): Phrase =>
      enclosed(opening, [...from.sentence().slice(0, -1), ...added(from.oneOf(stops), "")], closing);
    const before = from.chance(0.5) ? [from.sentence()] : [];
    const after = from.chance(0.4) ? quoted(". ! ?") : from.sentence();
    if (from.chance(0.42)) return [...before, quoted(". ! ! ? ?"), from.chance(0.4) ? recased(deed(), capital) : after];
    if (from.chance(0.25)) {
      const introduced = [...recased(speaker(), capital), ...added(from.oneOf(", :"), ""), ...quoted(". ! ?")];
      return [...before, introduced, from.chance(0.3) ? [...recased(speaker(), capital), ...added(".", "")] : after];
    }
    const going = from.chance(0.15) ? [...added(",", ""), ...from.sentence().slice(1)] : added(".", "");
    const reported = [...quoted("! ! ! ? ? ? , ?!"), ...speaker(), ...going];
    if (from.chance(0.8)) return [...before, reported, after];
    const [openingMark, ...lastSentence] = reported;
    return [[openingMark, ...withGap(from.sentence(), "")], withGap(lastSentence, " "), after];
  };
}
