import { parentPort, workerData } from "node:worker_threads";
import { Field } from "../../dcrf/field.js";
import { type Assignment, evaluateShards } from "./shards.js";

const assignment = workerData as Assignment;
const field = new Field(assignment.layout);
parentPort?.on("message", () => parentPort?.postMessage(evaluateShards(field, assignment)));
