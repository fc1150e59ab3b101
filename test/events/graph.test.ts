import { parse as parseCsv } from "csv-parse/sync";
import { MultiDirectedGraph } from "graphology";
import { parse as parseGraphMl } from "graphology-graphml";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { findDates } from "../../src/discourse/dates/index.js";
import { graphSchema } from "../../src/events/graph/schema.js";
import { events, graph } from "../../src/events/index.js";
import { createOutput } from "../../src/render/index.js";
import { changed, documentOf } from "./documents.js";

/** A sentence with its dates and entities, each `[id, name, type, kind, first word, last word]`, headed by its last. */
function labelled(lines, entities, fields = {}) {
  const document = { ...documentOf(lines), ...fields };
  const { tokens } = document.sentences[0];
  document.entities = entities.map(([id, name, type, kind, first, last = first]) => ({
    ...{ id, name, type, main: 0 },
    mentions: [{ sentence: 0, head: last, start: tokens[first].start, end: tokens[last].end, kind }],
  }));
  return { ...document, dates: findDates(document).dates };
}

const sale = (fields, seller = "Ada", type = "person") =>
  labelled(
    [
      `${seller} sold the loom in 1921.`,
      `${seller}/NNP/1/nsubj sold/VBD/-/root the/DT/3/det loom/NN/1/obj in/IN/5/case 1921/CD/1/obl ././1/punct`,
      "1 sell.01 verb ARG0=0-0>0 ARG1=2-3>3 ARGM-TMP=4-5>5",
    ],
    [
      [0, seller, type, "name", 0],
      [1, "the loom", "object", "noun", 2, 3],
    ],
    fields,
  );

const repair = (fields, names) =>
  labelled(
    [
      "She mended it.",
      "She/PRP/1/nsubj mended/VBD/-/root it/PRP/1/obj ././1/punct",
      "1 mend.01 verb ARG0=0-0>0 ARG1=2-2>2",
    ],
    [
      [0, names[0], "person", "pronoun", 0],
      [1, names[1], "object", "pronoun", 2],
    ],
    fields,
  );

const claim = labelled(
  [
    "Bo said Ada left.",
    "Bo/NNP/1/nsubj said/VBD/-/root Ada/NNP/3/nsubj left/VBD/1/ccomp ././1/punct",
    "1 say.01 verb ARG0=0-0>0 ARG1=2-3>3",
    "3 leave.11 verb ARG0=2-2>2",
  ],
  [
    [0, "Bo", "person", "name", 0],
    [1, "Ada", "person", "name", 2],
  ],
);

function links({ nodes, edges }) {
  const labels = new Map(nodes.map(({ id, label }) => [id, label]));
  return edges.map(({ source, role, target }) => `${labels.get(source)} ${role} ${labels.get(target)}`);
}
const names = ({ nodes }) => nodes.flatMap(({ name }) => name ?? []);

function written(documents, options) {
  const writer = createOutput(options);
  return documents.map((document) => writer.write({ document })).join("") + writer.end();
}

describe("graph", () => {
  test("has events with their status and date, and edges with roles", () => {
    const found = graph([sale({ id: "a" })]);
    expect(v.safeParse(graphSchema, found).issues).toBeUndefined();
    expect(found.nodes).toMatchObject([
      {
        kind: "event",
        roleset: "sell.01",
        status: "fact",
        date: "1921",
        document: "a",
        text: "Ada sold the loom in 1921.",
      },
      { kind: "entity", name: "Ada", type: "person" },
      { kind: "entity", name: "the loom", type: "object" },
    ]);
    expect(found.edges.map(({ role, meaning }) => `${role} ${meaning}`)).toEqual(["ARG0 seller", "ARG1 thing sold"]);
  });

  test("leads from an event to another, and to its source", () => {
    expect(links(graph([claim]))).toEqual(["said ARG0 Bo", "said ARG1 left", "left ARG0 Ada", "left source Bo"]);
  });

  test("merges names of one type across documents, and nothing else", () => {
    expect(names(graph([sale(), sale(), sale({}, "Ada", "organization")]))).toEqual([
      "Ada",
      "the loom",
      "the loom",
      "Ada",
      "the loom",
    ]);
  });

  test("lets the pieces of a document share their entities", () => {
    const pieces = [
      sale({ piece: { number: 0, offset: 0 } }),
      repair({ piece: { number: 1, offset: 27 } }, ["Ada", "the loom"]),
    ];
    expect(names(graph(pieces))).toEqual(["Ada", "the loom"]);
    expect(links(graph(pieces)).slice(2)).toEqual(["mended ARG0 Ada", "mended ARG1 the loom"]);
  });

  test("knows a name that stands elsewhere, and gives a pronoun without one no node", () => {
    expect(links(graph([sale(), repair({}, ["Ada", "it"])])).slice(2)).toEqual(["mended ARG0 Ada"]);
    expect(names(graph([sale(), repair({}, ["Ada", "it"]), repair({}, ["She", "it"])]))).toEqual(["Ada", "the loom"]);
  });

  test("gives phrases nodes of their own where the model gives no entities", () => {
    const bare = { ...sale(), entities: undefined };
    expect(names(graph([bare, bare]))).toEqual(["Ada", "the loom", "Ada", "the loom"]);
  });

  test("has no edge for a doubtful role, and general meanings under a doubtful sense", () => {
    const doubtful = changed(sale(), {
      frame: (frame) => ({ ...frame, confidence: 0.4 }),
      argument: (argument) => ({ ...argument, confidence: argument.role === "ARG0" ? 0.9 : 0.4 }),
    });
    expect(graph([doubtful]).edges).toMatchObject([{ role: "ARG0", meaning: "agent", confidence: 0.9 }]);
  });

  test.each([
    [0.6, "the loom"],
    [0.9, "Ada"],
  ])("leads from a description linked at %d to %s", (confidence, name) => {
    const document = sale();
    const [ada, loom] = document.entities;
    const entities = [{ ...ada, mentions: [...ada.mentions, { ...loom.mentions[0], confidence }] }];
    const [{ tokens, frames }] = document.sentences;
    const sentences = [{ tokens, frames: [{ ...frames[0], arguments: [frames[0].arguments[1]] }] }];
    expect(links(graph([{ ...document, sentences, entities }]))).toEqual([`sold ARG1 ${name}`]);
  });

  test("says what a subject is, though both are one entity", () => {
    const words = "Ada/NNP/3/nsubj is/+VBZ/3/cop a/DT/3/det nurse/NN/-/root";
    const document = labelled(
      ["Ada is a nurse", words, "1 be.01 verb ARG1=0-0>0 ARG2=2-3>3"],
      [[0, "Ada", "person", "name", 0]],
    );
    document.entities[0].mentions.push({ sentence: 0, head: 3, start: 7, end: 14, kind: "noun" });
    expect(links(graph([document]))).toEqual(["is nurse ARG1 Ada", "is nurse ARG2 a nurse"]);
    expect(written([document], { format: "events-csv" })).toContain('"Ada","is","a nurse"');
  });

  test("leaves out the events that are not asked for, with what only they touch", () => {
    const only = (_document, _sentence, { start }) => start === 3;
    expect(names(graph([claim], { only }))).toEqual(["Bo", "Ada left"]);
  });
});

describe("the files", () => {
  const hostile = '=<&1">\x1b';
  const documents = [sale({ id: 5 }), claim, sale({ id: hostile }, hostile)];
  const expected = graph(documents);

  test("node-link JSON is the graph, also with its edges postponed", () => {
    expect(JSON.parse(written(documents, { format: "graph" }))).toEqual(expected);
    let ending = "";
    const start = written(documents, { format: "graph", postpone: (text) => (ending += text) });
    expect([start.includes("ARG0"), JSON.parse(start + ending)]).toEqual([false, expected]);
  });

  test("graphology opens the JSON and the GraphML as the same graph", () => {
    const { nodes, edges } = JSON.parse(written(documents, { format: "graph" }));
    const fromJson = MultiDirectedGraph.from({
      nodes: nodes.map(({ id, ...attributes }) => ({ key: id, attributes })),
      edges: edges.map(({ source, target, ...attributes }) => ({ source, target, attributes })),
    });
    const fromXml = parseGraphMl(MultiDirectedGraph, written(documents, { format: "graphml" }));
    const described = (opened) => [
      opened.mapNodes((id, { label, type, status, date, sentence }) => [
        id,
        label.replace("\x1b", "␛"),
        type,
        status,
        date,
        sentence,
      ]),
      opened.mapEdges((_, { role, meaning }, source, target) => [source, target, role, meaning]),
    ];
    expect([fromXml.order, fromXml.size]).toEqual([9, 8]);
    expect(described(fromXml)).toEqual(described(fromJson));
  });

  test("an empty input gives empty graphs", () => {
    expect(JSON.parse(written([], { format: "graph" }))).toEqual(graph([]));
    expect(parseGraphMl(MultiDirectedGraph, written([], { format: "graphml" })).order).toBe(0);
  });

  test("the table has a row for each event, with names for pronouns and text for formulas", () => {
    const rows = parseCsv(written([...documents, repair({}, ["Ada", "the loom"])], { format: "events-csv" }), {
      columns: true,
    });
    expect(rows.map((row) => [row.date, row.status, row.who, row["did what"], row["to whom"], row.source])).toEqual([
      ["1921", "fact", "Ada", "sold", "the loom", ""],
      ["", "fact", "Bo", "said", "Ada left", ""],
      ["", "reported", "Ada", "left", "", "Bo"],
      ["1921", "fact", `'=<&1">\\x1b`, "sold", "the loom", ""],
      ["", "fact", "Ada", "mended", "the loom", ""],
    ]);
  });
});

describe("years in brackets after a name", () => {
  function life(name, years, type = "person") {
    const words = `${name} ( ${years} )`.split(" ");
    const tokens = words.map((word, at) => (at === 0 ? `${word}/NNP/-/root` : `${word}/CD/0/dep`)).join(" ");
    const last = name.split(" ").length - 1;
    const document = labelled([`${name} (${years})`, tokens], [[0, name, type, "name", 0, last]]);
    return events(document).map(({ roleset, status, date, participants }) =>
      [roleset, status, date, participants[0].entity.name].join(" "),
    );
  }

  test("date a birth and a death", () => {
    expect(life("Ito", "1890 – 1961")).toEqual(["bear.02 fact 1890 Ito", "die.01 fact 1961 Ito"]);
    expect(life("Henry VIII", "28 June 1491 – 28 January 1547")).toHaveLength(2);
    expect(life("Ito", "b. 1950")).toEqual(["bear.02 fact 1950 Ito"]);
  });

  test.each([
    ["Borex", "1890 – 1961", "organization"],
    ["Lincoln", "1861 – 1865"],
    ["Henry VIII", "1509 – 1547"],
    ["Victoria", "r. 1837 – 1901"],
  ])("date neither in %s (%s)", (name, years, type) => {
    expect(life(name, years, type)).toEqual([]);
  });
});
