// The parts from which the page draws, so that it and its downloads agree. The package does not publish them.
export { shortened, textWidth } from "../drawing.js";
export { FRAMES_CSS, htmlFrame, htmlTree, LEGEND } from "../html.js";
export { withControlsPictured } from "../markup.js";
export { PALETTE_CSS, roleHue } from "../palette.js";
export { argumentMark, entryTitle, headsOf, percent, pictured, predicateMark } from "../phrases.js";
export { counted } from "../score-tables.js";
