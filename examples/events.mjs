// Turns a folder of text, Markdown and HTML files into SQLite tables of events, and asks who paid whom.
//   npm install rolecast node-sqlite3-wasm
//   node events.mjs FOLDER DATABASE
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import sqlite from "node-sqlite3-wasm";
import { load } from "rolecast";
import { events } from "rolecast/events";

const FORMATS = { ".txt": undefined, ".md": "markdown", ".html": "html", ".htm": "html" };

const [folder, path] = process.argv.slice(2);
if (!path) {
  console.error("usage: node events.mjs FOLDER DATABASE");
  process.exit(2);
}

function* documents() {
  for (const name of readdirSync(folder, { recursive: true }).sort()) {
    const ending = extname(name).toLowerCase();
    if (ending in FORMATS) yield { id: name, text: readFileSync(join(folder, name), "utf8"), format: FORMATS[ending] };
  }
}

const database = new sqlite.Database(path);
try {
  database.exec(`
    BEGIN;
    DROP TABLE IF EXISTS roles;
    DROP TABLE IF EXISTS events;
    CREATE TABLE events (id INTEGER PRIMARY KEY, file, sentence, word, roleset, negated, happened);
    CREATE TABLE roles (event REFERENCES events, role, meaning, text, core);
    CREATE INDEX roles_of_event ON roles (event, role);`);

  const labeler = await load();
  for await (const document of labeler.stream(documents())) {
    for (const event of events(document)) {
      const row = [event.document, event.sentence, event.text, event.roleset, event.negated, event.happened ?? null];
      const { lastInsertRowid } = database.run("INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?)", row);
      for (const { role, meaning, text, core = null } of [...event.participants, ...event.circumstances]) {
        database.run("INSERT INTO roles VALUES (?, ?, ?, ?, ?)", [lastInsertRowid, role, meaning, text, core]);
      }
    }
  }
  await labeler.dispose();
  database.exec("COMMIT");

  const payments = database.all(`
    SELECT file, payer.core AS payer, payee.core AS payee FROM events
    JOIN roles AS payer ON payer.event = id AND payer.role = 'ARG0'
    JOIN roles AS payee ON payee.event = id AND payee.role = 'ARG2'
    WHERE roleset = 'pay.01' AND NOT negated AND coalesce(happened, 1) > 0.5
    ORDER BY id`);
  for (const { file, payer, payee } of payments) console.log(`${file}: ${payer} paid ${payee}`);
} finally {
  database.close();
}
