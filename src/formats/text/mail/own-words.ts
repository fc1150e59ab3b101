// What a message's sender wrote in it: its body less earlier messages, signatures and notices.

const QUOTED = /^\s{0,3}>(?!From )/;
const WROTE =
  /(?:wrote|writes|schrieb[^:]*|a écrit|escribió|scritto|escreveu|schreef[^:]*|skrev[^:]*|написал\S*)\s?:$/i;
/** The time or address in the line that a mail program puts above a quotation. */
const STAMP = /\d:\d\d|\b(?:19|20)\d\d\b|\d\/\d\d?\/\d\d|\S@\S/;
const EARLIER =
  /^(?:[-_=]{2,}\s*(?:original|reply|ursprüngliche|message d'origine|mensaje original)\b.*[-_=]{2}|_{20,})$/i;
const FORWARDED =
  /^(?:[-_=]{2,}\s*(?:forwarded|weitergeleitete|message transféré|mensaje reenviado)\b|begin forwarded message:)/i;
const FROM_FIELD = /^\*?(?:From|Von|De|Da|Van)\s?:/;
const OTHER_FIELD = /^\*?(?:Sent|Date|To|Subject|Gesendet|An|Envoyé|Enviado|Para|Inviato|Verzonden)\s?:/;

const SIGNATURE_MARK = /^(?:--|Sent from (?:my |Mail|Outlook|Yahoo)[^.]{0,40}\.?|Get Outlook for .*)$/;
const FAREWELL =
  /^(?:(?:with )?(?:best|kind|kindest|warm|warmest|many)?\s?(?:regards|wishes|thanks)|all the best|best|cheers|thank you|thanks again|thx|(?:yours )?(?:sincerely|faithfully|truly)(?: yours)?|yours|warmly|respectfully|cordially|take care)[,.!]?$/i;
const NAME_ALONE = /^[-–~]?\s?(?:\p{Lu}[\p{L}'’.-]*,?(?: |$)){1,4}(?:[|,–-] .*)?(?<![a-z]{3}[.:])$/u;
const POSTSCRIPT = /^(?:P\.?\s?P?\.?S\b|BTW\b|By the way\b|Also\b|One more thing\b|Oh,? and\b)/i;
const NOTICE_START =
  /^\W*(?:confidentiality|disclaimer|(?:the information (?:contained )?in )?this (?:e-?mail|message|communication))\b/i;
const NOTICE_TERMS = [
  /\b(?:confidential|privileged|intended (?:only|solely))/i,
  /\b(?:recipient|addressee|addressed|in error)/i,
];

const isNotice = (paragraph: string): boolean =>
  NOTICE_START.test(paragraph) && NOTICE_TERMS.every((terms) => terms.test(paragraph));

/** How many lines from this one on introduce a quotation, as "On Monday at 9:00, Bo wrote:" does. */
function attributionLength(lines: readonly string[], at: number): number {
  // A long one is wrapped.
  const most = /^(?:On|Am|Le|El|Il|Em|Op) .*[^.!?:]$/.test(lines[at]) && lines[at + 1] ? 2 : 1;
  for (const length of [1, most]) {
    const text = lines.slice(at, at + length).join(" ");
    if (!text.endsWith(":") || text.length > 300) continue;
    const opensQuote = QUOTED.test(lines.slice(at + length, at + length + 3).find(Boolean) ?? "");
    if (WROTE.test(text) ? opensQuote || /\d:\d\d|\S@\S|^On .*\d{4}.*, /.test(text) : opensQuote && STAMP.test(text))
      return length;
  }
  return 0;
}

/** Whether all from this line on is an earlier message, with no marks on its lines. */
function startsEarlierMessage(lines: readonly string[], at: number): boolean {
  const following = lines.slice(at + 1, at + 7).filter(Boolean);
  if (FROM_FIELD.test(lines[at])) return following.filter((line) => OTHER_FIELD.test(line)).length >= 2;
  if (lines[at].startsWith("_".repeat(20))) return FROM_FIELD.test(following[0] ?? "");
  return EARLIER.test(lines[at]) || FORWARDED.test(lines[at]);
}

function withoutQuotations(written: readonly string[]): string[] {
  const lines = written.map((line) => line.trim());
  const own: string[] = [];
  for (let at = 0; at < lines.length && !startsEarlierMessage(lines, at); at++) {
    const isQuoted = QUOTED.test(written[at]);
    const attribution = isQuoted ? 0 : attributionLength(lines, at);
    own.push(isQuoted || attribution > 0 ? "" : written[at].replace(/^>From /, "From "));
    if (attribution === 0) continue;
    at += attribution - 1;
    if (!QUOTED.test(lines.slice(at + 1, at + 4).find(Boolean) ?? "")) break;
  }
  return own;
}

function signatureStart(lines: readonly string[], sender = ""): number {
  const names = [sender, sender.split(" ")[0]];
  const first = lines.findIndex(Boolean);
  return lines.findIndex((line, at) => {
    if (SIGNATURE_MARK.test(line)) return true;
    if (at <= first || !line) return false;
    const next = lines.slice(at + 1, at + 4).find(Boolean);
    if (FAREWELL.test(line)) return next === undefined || NAME_ALONE.test(next) || SIGNATURE_MARK.test(next);
    // In a list of names, or in wrapped prose, the sender's name signs nothing.
    return names.includes(line.replace(/^[-–~]\s?/, "")) && (!lines[at - 1] || /[.!?]$/.test(lines[at - 1]));
  });
}

const paragraphsOf = (lines: readonly string[]): string[] =>
  lines
    .join("\n")
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.trim())
    .filter(Boolean);

/** The paragraphs that the sender wrote, and whether a forwarded message was left out. */
export function ownWords(body: string, sender?: string): { text: string; forwards: boolean } {
  const written = body.split(/\r\n?|\n/).map((line) => line.trimEnd());
  const lines = withoutQuotations(written);
  const signature = signatureStart(
    lines.map((line) => line.trim()),
    sender,
  );
  const [above, below] = signature < 0 ? [lines, []] : [lines.slice(0, signature), lines.slice(signature)];
  const paragraphs = [...paragraphsOf(above), ...paragraphsOf(below).filter((paragraph) => POSTSCRIPT.test(paragraph))];
  const text = paragraphs.filter((paragraph) => !isNotice(paragraph)).join("\n\n");
  return { text, forwards: written.some((line) => FORWARDED.test(line.trim())) };
}
