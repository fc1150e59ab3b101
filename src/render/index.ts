export { type AllenNlpPrediction, toAllenNlp } from "./allennlp.js";
export { createOutput, OUTPUT_FORMATS, type OutputFormat, type OutputOptions } from "./output.js";
export { type LinePlot, linePlot, linePlots, type Series } from "./plot.js";
export { type PrettyOptions, renderPretty } from "./pretty.js";
export { renderReport } from "./report.js";
export { renderComparison, renderScores } from "./score-text.js";
export { terminalSafe } from "./terminal.js";
