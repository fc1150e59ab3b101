import { runWorker } from "../server/worker.js";
import { loadFromFlags } from "./options.js";

await runWorker(() => loadFromFlags(JSON.parse(process.argv[2])));
