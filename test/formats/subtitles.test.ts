import { expect, test } from "vitest";
import { extractProse } from "../../src/formats/index.js";
import { turnsOf } from "../../src/text/turns.js";
import { read } from "./helpers.js";

const SRT = `1
00:00:01,000 --> 00:00:02,000
<i>The board did</i>
{\\an8}not...

2
00:00:02,100 --> 00:00:04,000
...approve the sale of
12

3
00:00:04,100 --> 00:00:05,000
[door slams]
looms &amp; wool.

4
00:00:06,000 --> 00:00:07,000
- Who says so
- MAN: Bo does.

5
00:00:20,000 --> 00:00:21,000
Cy left.
`;

test.each([
  ["as it is", SRT],
  ["from Windows", `\uFEFF${SRT.replaceAll("\n", "\r\n")}`],
  ["with extra blank lines", SRT.replaceAll("\n", "\n\n")],
])("SubRip %s gives sentences that run over cues", async (_, source) => {
  const text = "The board did not approve the sale of 12 looms & wool.\n\nWho says so\n\nBo does.\n\nCy left.";
  for (const file of ["a.srt", undefined]) expect((await read(source, { file }))[0].document.text).toBe(text);
  const { toSource } = await extractProse(source, "subtitles");
  const { start, end } = toSource({ start: text.indexOf("looms"), end: text.indexOf(" wool") });
  expect(source.slice(start, end)).toBe("looms &amp;");
});

const vtt = (...cues: string[]) =>
  `WEBVTT\nKind: captions\n\nNOTE Bo lied.\n\nSTYLE\n::cue { color: red }\n\n${cues
    .map((cue, at) => `cue-${at}\n00:0${at}.000 --> 00:0${at + 1}.000 align:start\n${cue}\n\n`)
    .join("")}NOTE\nCy lied.\n`;

test.each([
  [vtt("<v Grant, Will>The van did</v>", "<v Grant, Will>not leave</v>", "<v.loud Ann>thanks for that")],
  [vtt("Will Grant: The van did", "Will Grant: not leave", "Ann: thanks for that")],
])("WebVTT's voices are turns", async (source) => {
  const { text } = await extractProse(source, "subtitles");
  expect(turnsOf(text).map(({ speaker, start, end }) => [speaker.text, text.slice(start, end)])).toEqual([
    ["Will Grant", "The van did not leave"],
    ["Ann", "thanks for that"],
  ]);
});

test("captions that roll give each line once", async () => {
  const source = vtt("we<00:00.500><c> sold</c>", "we sold\nthe<00:01.500><c> loom</c>", "the loom");
  expect((await extractProse(source, "subtitles")).text).toBe("we sold the loom");
});

test("a file without cues is refused", async () => {
  await expect(read("Bo paid.", { file: "a.srt" })).rejects.toThrow(/^a.srt: found no subtitles/);
});
