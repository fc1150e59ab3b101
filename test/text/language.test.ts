import { describe, expect, test, vi } from "vitest";
import { readCorpusFile } from "../../src/formats/files-node.js";
import { detectLanguage } from "../../src/text/detect-language.js";
import { languageCheck, languageWarnings } from "../../src/text/language.js";
import { runningTexts } from "../../src/training/splitter/running-text.js";
import { shippedSplitter } from "./splitters.js";

const splitter = shippedSplitter();
const check = languageCheck("en");
const FRENCH = "Le boulanger a vendu tout son pain avant midi, puis il est rentré chez lui. ";
const ENGLISH = "The baker sold all of his bread before noon, and then he went home. ";

describe("the language check of an English model", () => {
  test.each([
    FRENCH,
    "La situation est grave et le gouvernement doit prendre des mesures.",
    "Kami membeli sayuran di pasar pagi ini lalu memasak sup untuk seluruh keluarga.",
    "Der Lehrer hat den Schülern die Aufgabe noch einmal erklärt.",
    "We hebben de hele dag in de tuin gewerkt en het was mooi weer.",
    "Ana compró un coche.",
    "La casa es grande.",
    "Es ist sehr kalt!",
    "Mój brat kupił wczoraj nowy samochód.",
  ])("warns of %s", async (text) => {
    expect(await check(text, splitter)).toEqual({
      code: "wrong-language",
      message: expect.stringMatching(/English.*another language/),
    });
  });

  test.each([
    "",
    "Bon appétit!",
    "Ana de la Cruz resigned.",
    "Sami's dog barked.",
    "Um, I dunno.",
    "Sauté shallots, deglaze, simmer gently.",
    "Add gnocchi, pesto, mozzarella, prosciutto, ricotta.",
    "José María García, Juan de la Cruz, Ludwig van der Rohe, Nguyen Van An",
    "const res = await fetch(url); if (err) throw err; var len = str.length",
    "ls cd mkdir rmdir chmod chown grep awk sed",
  ])("passes %j", async (text) => {
    expect(await check(text, splitter)).toBeUndefined();
  });

  test("goes by most of a long text, not by its start", async () => {
    expect(await check(FRENCH.repeat(10) + ENGLISH.repeat(60), splitter)).toBeUndefined();
    expect(await check(ENGLISH.repeat(10) + FRENCH.repeat(60), splitter)).toBeDefined();
  });

  test("names the passages of another language in a text that is mostly English", async () => {
    const russian = "Она продала станок своему брату, а потом уехала в город на всю зиму. ";
    const german = "Der Lehrer hat den Schülern die Aufgabe erklärt. ".repeat(2);
    const text = ENGLISH.repeat(4) + german + ENGLISH + russian + ENGLISH;
    const warnings = await languageWarnings("en")(text, splitter);
    expect(warnings.map(({ code, start, end }) => [code, text.slice(start, end)])).toEqual([
      ["foreign-passage", german.trim()],
      ["foreign-passage", russian.trim()],
    ]);
  });

  test("looks at the script alone without a vocabulary", async () => {
    expect(await check(FRENCH)).toBeUndefined();
    expect((await check("Она продала станок"))?.message).toMatch(/another script/);
  });

  test.skipIf(!process.env.ROLECAST_DATA)("passes each sentence and document of EWT dev", async () => {
    const entries = [];
    const file = `${process.env.ROLECAST_DATA}/en-ewt/en_ewt-up-dev.conllu.gz`;
    for await (const entry of readCorpusFile(file)) entries.push(entry);
    const warned = [];
    for (const { text } of [...entries.map(({ document }) => document), ...runningTexts(entries)]) {
      if (await check(text, splitter)) warned.push(text);
    }
    // The one that is French.
    expect(warned).toEqual([expect.stringContaining("guerre")]);
  });
});

test("a text's language is that of most of it", async () => {
  expect(await detectLanguage(ENGLISH.repeat(6) + FRENCH.repeat(18), ["en", "fr"])).toBe("fr");
  expect(await detectLanguage(ENGLISH.repeat(30) + FRENCH.repeat(20) + ENGLISH.repeat(30), ["en", "fr"])).toBe("en");
});

test("a model of another language is warned of English, unless the detector lacks that language", async () => {
  const nothing = { knows: () => false };
  expect(await languageCheck("fr-CA")(ENGLISH, nothing)).toBeDefined();
  expect(await languageCheck("fr-CA")(FRENCH, nothing)).toBeUndefined();
  expect(await languageCheck("sw")(ENGLISH, nothing)).toBeUndefined();
});

test("the detector is loaded only for a doubtful text", async () => {
  const loaded = vi.fn();
  vi.resetModules();
  vi.doMock("eld/extrasmall", (original) => {
    loaded();
    return original();
  });
  const fresh = (await import("../../src/text/language.js")).languageCheck("en");
  await fresh(ENGLISH, splitter);
  await fresh("Great service, friendly staff and very good prices.", splitter);
  expect(loaded).not.toHaveBeenCalled();
  await fresh(FRENCH, splitter);
  expect(loaded).toHaveBeenCalledOnce();
});
