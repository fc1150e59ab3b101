// Judges an event case: what it expects, against the events and triples that a document gives.

/** `=` asks for the exact text. */
const has = (text, wanted) => (wanted.startsWith("=") ? text === wanted.slice(1) : text.includes(wanted));

function isTriple({ subject, relation, object, extras }, wanted) {
  const inExtras = (words) => extras.some((extra) => has(extra, words));
  return (
    has(subject, wanted[0]) &&
    has(relation, wanted[1]) &&
    (has(object, wanted[2]) || inExtras(wanted[2])) &&
    (wanted[3] === undefined || inExtras(wanted[3]))
  );
}

function isEvent(event, { status, negated, date, happened, source, roles = {}, entities = {} }) {
  const phrases = [...event.participants, ...event.circumstances];
  const inRoles = (wanted, textOf) =>
    Object.entries(wanted).every(([role, words]) =>
      phrases.some((phrase) => (role === "" || phrase.role === role) && has(textOf(phrase) ?? "", words)),
    );
  return (
    (status === undefined || status.includes(event.status)) &&
    (negated === undefined || negated === event.negated) &&
    (date === undefined || date === (event.date ?? null)) &&
    (happened === undefined || happened === event.happened >= 0.5) &&
    (source === undefined || has(event.source?.text ?? "", source)) &&
    inRoles(roles, ({ text }) => text) &&
    inRoles(entities, ({ entity }) => entity?.name)
  );
}

/** The expectations that do not hold. */
export function faultsOf(events, triples, expected) {
  const isGiven = (wanted) => triples.some((triple) => isTriple(triple, wanted));
  const isFound = (wanted) => events.some((event) => event.text === wanted.word && isEvent(event, wanted));
  return [
    ...(expected.events ?? []).filter((wanted) => !isFound(wanted)),
    ...(expected.triples ?? []).filter((wanted) => !isGiven(wanted)),
    ...(expected.not_triples ?? []).filter(isGiven),
  ];
}

/**
 * A line of `status-cases.txt` as an event case: the text, ` || `, and for each word `word:status/status@source#party`.
 * `!fact` allows any other status, and a source of `-` asks for none.
 */
export function statusCase(line, statuses) {
  const [text, wanted] = line.split(" || ");
  const events = wanted.split(/, /).map((item) => {
    const [, word, names, source, party] = /^([^:]+):([^@#]+)(?:@([^#]+))?(?:#(.+))?$/.exec(item);
    const status = names === "!fact" ? statuses.filter((name) => name !== "fact") : names.split("/");
    return { word, status, source: source === "-" ? "=" : source, roles: party && { "": party } };
  });
  return { text: text.replaceAll("\\n", "\n"), expect: { events } };
}
