import { ABBREVIATIONS } from "../../../text/splitter/abbreviations.js";
import { added, capital, type Material, noted, type Phrase } from "./material.js";

function initials(from: Material, count: number, between: string): string {
  return Array.from({ length: count }, () => `${[...from.name()][0]}.`).join(between);
}

function initialism(from: Material): string {
  const isListed = from.initialisms.length > 0 && from.chance(0.5);
  return isListed ? from.pick(from.initialisms) : initials(from, from.between(1, 3), "");
}

/** A listed abbreviation or, so that unlisted ones are learnt too, the first letters of a longer word. */
function numberLabel(from: Material): string {
  const word = [...from.pick(from.words).toLowerCase()];
  return `${word.length > 6 && from.chance(0.75) ? word.slice(0, from.pick([3, 3, 4, 4, 5, 6])).join("") : from.pick(ABBREVIATIONS.number)}.`;
}

function numbered(from: Material): string {
  const label = numberLabel(from);
  const [number, other] = [from.number(), from.number()];
  const value = from.chance(0.6)
    ? number
    : from.oneOf(`${number}.${other} ${number}a (|${number}|) ${number}|(|b|) S${number} IV II ${from.year()}`);
  return `${from.chance(0.7) ? capital(label) : label} ${value}`;
}

/** A name after a title or initials. */
export function named(from: Material): string {
  const before = from.chance(0.5)
    ? `${capital(from.pick(ABBREVIATIONS.name))}.`
    : initials(from, from.between(1, 3), from.pick([" ", ""]));
  return `${from.chance(0.3) ? `${from.name()} ` : ""}${before} ${from.name()}`;
}

/** An abbreviation that can end a phrase, and so a sentence. */
export function phraseEnd(from: Material): string {
  if (from.chance(0.35)) return initialism(from);
  const word = `${from.pick(ABBREVIATIONS.end)}.`;
  return from.chance(0.5) ? `${from.name()} ${capital(word)}` : `${from.pick([from.number(), from.name()])} ${word}`;
}

/** Initials that start a longer name, as of a country's institution. */
function qualified(from: Material): string {
  return `${initialism(from)} ${from.name()}${from.chance(0.3) ? ` ${from.name()}` : ""}`;
}

function cited(from: Material): string {
  const authors = `${from.name()} ${from.chance(0.6) ? "et al." : `${capital(from.pick(ABBREVIATIONS.end))}.`}`;
  const [year, number] = [from.year(), from.number()];
  return (
    authors +
    from.pick([
      ` (|${year}|)`,
      ` (|${year}|)`,
      ` [|${number}|]`,
      `|, ${year}`,
      ` ${year}`,
      ` (|${from.name().toUpperCase()}|)`,
      "",
    ])
  );
}

function linked(from: Material): string {
  return `${from.name()} ${from.pick(ABBREVIATIONS.anything)}. ${from.pick([from.name(), from.name(), from.number(), `"|${from.pick(from.words)}|"`])}`;
}

/** Names with no abbreviation, whose capitals start no sentence either. */
function spelt(from: Material): string {
  const name = Array.from({ length: from.between(1, 3) }, () => from.name()).join(" ");
  return from.pick([name, name, `${from.number()} ${name}`, `${name} (|${from.name().toUpperCase()}|) ${from.name()}`]);
}

/** Abbreviations inside a sentence, at its start and at its end, and true full stops that look like theirs. */
export function abbreviated(from: Material): Phrase[] {
  const lead = from.sentence().slice(0, -1);
  if (from.chance(0.16)) return [[...lead, ...added(phraseEnd(from))], from.sentence()];
  if (from.chance(0.06)) {
    const unknown = [...from.pick(from.words).toLowerCase()].reverse().join("");
    return [[...lead, ...added(`${unknown}|.`)], from.sentence()];
  }
  if (from.chance(0.1)) {
    const rest = from.sentence();
    const next = from.chance(0.5) ? [...added(from.pick([from.number(), from.year()])), ...rest.slice(1)] : noted(rest);
    return [[...lead, ...added(".", "")], next];
  }
  const phrase = from.pick([numbered, numbered, numbered, named, named, phraseEnd, qualified, cited, linked, spelt])(
    from,
  );
  if (from.chance(0.2))
    return [
      from.sentence(),
      [...added(capital(phrase)), ...from.sentence().filter(({ text }, at) => at > 0 && !/^\p{Lu}/u.test(text))],
    ];
  return [from.interrupted(added(from.chance(0.15) ? `(|${phrase}|)` : phrase))];
}
