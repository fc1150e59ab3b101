import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { extractProse } from "../../src/formats/index.js";
import { read } from "./helpers.js";

const message = (body: string, type = "text/plain; charset=utf-8") =>
  `From: "Ortiz, Lena" <lena@example.com>\nDate: 3 Mar 2026 08:00 EST\nContent-Type: ${type}\n\n${body}`;
const documentOf = async (input, options = {}) => (await read(input, { file: "a.eml", ...options }))[0].document;

test("a reply from Python's email package gives its own words once, with its sender and the sender's day", async () => {
  const bytes = readFileSync("test/fixtures/files/reply.eml");
  const expected = {
    date: "2026-03-10T23:30:00-08:00",
    speaker: "Lena Órtiz",
    text: "Hi Bo,\n\nThe board didn’t approve the budget yesterday. I hired a nurse.",
    sentences: [],
    warnings: [{ code: "unread-part", message: expect.stringContaining('"plan.pdf"') }],
  };
  expect(await documentOf(bytes, { date: "2020-01-01", speaker: "Cy" })).toEqual(expected);
  expect(await documentOf(bytes.toString().replaceAll("\n", "\r"))).toEqual(expected);
  expect(await documentOf(bytes, { file: undefined })).toEqual(expected);
  expect(await documentOf(`\uFEFF${bytes.toString().replaceAll("\n", "\r\n")}`)).toEqual(expected);
  expect(await documentOf(JSON.stringify({ format: "email", text: bytes.toString() }), { file: undefined })).toEqual(
    expected,
  );
});

test.each([
  "I paid.\n\nOn Mon, 2 Mar 2026 at 10:00, Bo <bo@example.com> wrote:\n> I sold it.",
  "On 2/3/26 10:00, Bo wrote:\n\n> I sold it.\n\nI paid.",
  "I paid.\n\nOn Mon, 2 Mar 2026 at 10:00, Bo wrote:\nI sold it.",
  "I paid.\n\nAm 02.03.2026 um 10:00 schrieb Bo:\n> I sold it.",
  "I paid.\n\n-----Original Message-----\nI sold it.",
  "I paid.\n\n________________________________\nFrom: Bo\nSent: Monday\nTo: Lena\n\nI sold it.",
  "I paid.\n-- \nAcme builds looms.",
  "I paid.\n\nKind regards,\n\nLena Ortiz\nAcme builds looms.",
  "I paid.\n\nLena\nAcme builds looms.",
  "I paid.\n\nSent from my iPhone",
  "I paid.\n\nThis e-mail is confidential. If you got it in error, delete it.",
  "I paid<https://example.com/receipt>.",
])("only the sender's words are left of %j", async (body) => {
  expect(await documentOf(message(body))).toEqual({
    date: "2026-03-03T08:00",
    speaker: "Lena Ortiz",
    text: "I paid.",
    sentences: [],
  });
});

test.each([
  "Thanks!\nI paid.",
  "I got it.\n\nThanks,\nI will pay today.",
  "In 2019 the auditor wrote:\nThe books are sound.",
  "These came:\nBo\nLena\nCy\n\nThey paid.",
  "The terms are these:\n\n________________________________\n\nBo pays.",
])("all is kept of %j", async (body) => expect((await documentOf(message(body))).text).toBe(body));

test("a postscript is kept, and a forwarded message is said to be left out", async () => {
  expect((await documentOf(message("I paid.\n\nCheers,\nLena\n\nP.S. Bo left."))).text).toBe(
    "I paid.\n\nP.S. Bo left.",
  );
  const { text, warnings } = await documentOf(
    message("See below.\n\n---------- Forwarded message ---------\nI sold it."),
  );
  expect([text, warnings?.[0].message]).toEqual(["See below.", expect.stringContaining("forwards")]);
});

test("HTML alone is read without its quotation and signature", async () => {
  const html = `<p>I didn&rsquo;t pay.<div class="gmail_signature">Acme builds looms.</div>
    <div>On 2 March 2026, Bo wrote:</div><blockquote type="cite">I sold it.</blockquote><p>Cy did.`;
  expect((await extractProse(message(html, "text/html"), "email")).text).toBe("I didn’t pay.\n\nCy did.");
});

test("Windows-1252 keeps its apostrophe", async () => {
  const bytes = Buffer.from(message("I didn\x92t pay the caf\xe9.", "text/plain; charset=windows-1252"), "latin1");
  expect((await documentOf(bytes)).text).toBe("I didn’t pay the café.");
});

test("a memo with the fields of a letter stays text", async () => {
  const memo = "From: Lena\nTo: Bo\nDate: 3 March\n\nI paid.";
  expect((await documentOf(memo, { file: "a.txt" })).text).toBe(memo);
});
