// Turns a folder of text, Markdown and HTML files into SQLite tables of events, and asks what a person did, and when.
//   npm install rolecast node-sqlite3-wasm
//   node events.mjs FOLDER DATABASE [NAME]
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import sqlite from "node-sqlite3-wasm";
import { load } from "rolecast";
import { events } from "rolecast/events";

const FORMATS = { ".txt": undefined, ".md": "markdown", ".html": "html", ".htm": "html" };

const [folder, path, name] = process.argv.slice(2);
if (!path) {
  console.error("usage: node events.mjs FOLDER DATABASE [NAME]");
  process.exit(2);
}

function* documents() {
  for (const file of readdirSync(folder, { recursive: true }).sort()) {
    const ending = extname(file).toLowerCase();
    if (ending in FORMATS) yield { id: file, text: readFileSync(join(folder, file), "utf8"), format: FORMATS[ending] };
  }
}

function store(database, document, event) {
  const { text: word, roleset, status, date = null, until = null, participants, circumstances } = event;
  const row = [event.document, word, roleset, status, date, until, document.sentences[event.sentence].text];
  const { lastInsertRowid } = database.run("INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row);
  for (const phrase of [...participants, ...circumstances]) {
    for (const { text, entity } of phrase.conjuncts ?? [phrase]) {
      const values = [lastInsertRowid, phrase.role, phrase.meaning, text, entity?.name ?? null, entity?.type ?? null];
      database.run("INSERT INTO roles VALUES (?, ?, ?, ?, ?, ?)", values);
    }
  }
}

/** The facts in which a person has the first role: the doer, or else the one who moves, is born or dies. */
const DEEDS = `
  SELECT name, date, word, file, sentence FROM events JOIN roles ON event = id
  WHERE status = 'fact' AND type = 'person' AND name = coalesce(?, name)
    AND role = (SELECT min(role) FROM roles WHERE event = id)
  ORDER BY name, date IS NULL, date, id`;

const database = new sqlite.Database(path);
try {
  database.exec(`
    BEGIN;
    DROP TABLE IF EXISTS roles;
    DROP TABLE IF EXISTS events;
    CREATE TABLE events (id INTEGER PRIMARY KEY, file, word, roleset, status, date, until, sentence);
    CREATE TABLE roles (event REFERENCES events, role, meaning, text, name, type);
    CREATE INDEX roles_of_event ON roles (event, role);`);

  const labeler = await load();
  for await (const document of labeler.stream(documents())) {
    for (const event of events(document)) store(database, document, event);
  }
  await labeler.dispose();
  database.exec("COMMIT");

  for (const deed of database.all(DEEDS, [name ?? null]))
    console.log(`${deed.date ?? "undated"}: ${deed.name}, ${deed.word} (${deed.file}: ${deed.sentence})`);
} finally {
  database.close();
}
