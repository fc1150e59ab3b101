import { RolecastError } from "../document/error.js";
import type { ModelFiles } from "../model/files.js";
import type { TableName } from "./edges.js";
import { NULL_LABEL } from "./labels.js";
import { type DcrfModel, decodeModel } from "./model.js";
import { nodeWidth, sharedTables, usesTrp } from "./structure.js";

export interface DescribeOptions {
  /** The role whose features and interactions to list; without it, the most frequent roles' features. */
  readonly role?: string;
  /** How many lines each list has. */
  readonly top?: number;
}

interface Line {
  readonly weight: number;
  readonly text: string;
}

const FREQUENT_ROLES = 5;
const IDENTIFICATION_STATES = ["no argument", "argument"];
const TABLES: Readonly<Record<TableName, { title: string; link: string }>> = {
  transition: { title: "Labels of successive nodes", link: "then" },
  adjacent: { title: "Labels of one word under successive predicates", link: "then" },
  identificationTransition: { title: "Identification of successive nodes", link: "then" },
  identification: { title: "Label and identification of one node", link: "with" },
};

const strongestFirst = (lines: readonly Line[]): Line[] => lines.toSorted((a, b) => b.weight - a.weight);

function section(title: string, lines: readonly Line[]): string {
  const signed = (weight: number): string => `${weight < 0 ? "" : "+"}${weight.toFixed(2)}`.padStart(7);
  return [title, ...lines.map(({ weight, text }) => `${signed(weight)}  ${text}`)].join("\n");
}

/** How far each feature puts the label ahead of every other: a weight that all labels share decides nothing. */
function featureLines({ names, encoder, layout, weights }: DcrfModel, label: number): Line[] {
  const lines: Line[] = [];
  let feature = 0;
  names.forEach((values, template) => {
    for (const value of values) {
      const [start, end] = [layout.starts[feature], layout.starts[++feature]];
      if (!layout.columns.subarray(start, end).includes(label)) continue;
      const row = new Float32Array(nodeWidth(layout));
      for (let at = start; at < end; at++) row[layout.columns[at]] = weights[at];
      const weight = row[label] - Math.max(...row.subarray(0, layout.labels).filter((_, other) => other !== label));
      lines.push({ weight, text: `${encoder.settings.templates[template].join(" & ")} = ${JSON.stringify(value)}` });
    }
  });
  return lines;
}

/** The highest and the lowest weights of each shared table; with `label`, of the pairs that hold it. */
function interactions(
  { layout, weights }: DcrfModel,
  labels: readonly string[],
  top: number,
  label?: string,
): string[] {
  let offset = layout.columns.length;
  return sharedTables(layout).flatMap(([name, rows, columns]) => {
    const first = name === "identificationTransition" ? IDENTIFICATION_STATES : labels;
    const second = name === "transition" || name === "adjacent" ? labels : IDENTIFICATION_STATES;
    const pairs = first.flatMap((a) => second.map((b) => [a, b]));
    const cells = pairs.map((pair, cell) => ({ pair, weight: weights[offset + cell] }));
    offset += rows * columns;
    const lines = strongestFirst(
      cells
        .filter(({ pair }) => label === undefined || pair.includes(label))
        .map(({ pair, weight }) => ({ weight, text: pair.join(` ${TABLES[name].link} `) })),
    );
    const ends = lines.filter((_, rank) => rank < Math.ceil(top / 2) || rank >= lines.length - Math.floor(top / 2));
    return ends.length > 0 ? [section(TABLES[name].title, ends)] : [];
  });
}

/** The text that `inspect` prints under a dynamic CRF's card. */
export function describeDcrf(files: Pick<ModelFiles, "files">, { role, top = 10 }: DescribeOptions = {}): string {
  const model = decodeModel(files);
  const { layout, weights } = model;
  const labels = model.labels.labels.map((roles) => roles.join("|") || "no role");
  const roles = labels.slice(NULL_LABEL + 1);
  if (role !== undefined && !roles.includes(role)) {
    throw new RolecastError("invalid-argument", `the model has no label "${role}"; it has ${roles.join(", ")}`);
  }
  const { family, prunedLeaves } = model.encoder.settings.selection;
  const pruned = prunedLeaves.length > 0 ? `, less the leaves ${prunedLeaves.join(", ")}` : "";
  const summary = [
    `Structure: ${layout.structure}, with ${usesTrp(layout) ? "TRP" : "exact inference"}`,
    `Selection: ${family ? "the predicate's family" : "every word"}${pruned}`,
    `Weights: ${weights.length}, for ${layout.starts.length - 1} features of ${layout.templates} templates`,
    ...(layout.edgeFeatures?.length ? [`Edge features: ${layout.edgeFeatures.length}, each with its own table`] : []),
  ];
  const features = (role === undefined ? roles.slice(0, FREQUENT_ROLES) : [role]).map((name) =>
    section(`Strongest features of ${name}`, strongestFirst(featureLines(model, labels.indexOf(name))).slice(0, top)),
  );
  return `${[summary.join("\n"), ...features, ...interactions(model, labels, top, role)].join("\n\n")}\n`;
}
