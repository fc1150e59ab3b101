import { readRole } from "../document/roles.js";

/** Each hue on a light and on a dark ground, with a contrast of 4.5 or more against its own tint. */
const HUES = {
  predicate: ["#b4233c", "#ff8fa0"],
  core0: ["#1558b8", "#82b7ff"],
  core1: ["#0c6e46", "#62d3a0"],
  core2: ["#8f5200", "#f3b860"],
  core3: ["#7a36bd", "#cba2ff"],
  core4: ["#a3267f", "#f59bdb"],
  modifier: ["#4a5568", "#b9c2d2"],
  quiet: ["#59616e", "#a3acba"],
} as const;

export type Hue = keyof typeof HUES;

const CORE: readonly Hue[] = ["core0", "core1", "core2", "core3", "core4"];

/** `ARG1`, `A1`, `arg1-pat` and `R-ARG1` share a hue; so do all roles without a number. */
export function roleHue(role: string): Hue {
  const { number } = readRole(role);
  if (number !== undefined && number !== "A") return CORE[Math.min(Number(number), CORE.length - 1)];
  return role === "C-V" ? "predicate" : "modifier";
}

function scheme(shade: 0 | 1, ink: string, paper: string): string {
  const hues = Object.entries(HUES).map(([hue, shades]) => `.${hue}{color:${shades[shade]}}`);
  return `${hues.join("")}.ink{fill:${ink}}.paper{fill:${paper}}`;
}

/** Colours by class. Light comes first and uses no CSS variables, which drawing programs lack. */
export const PALETTE_CSS = `${scheme(0, "#1b1f27", "#fff")}
@media (prefers-color-scheme:dark){${scheme(1, "#e9ecf2", "#181b22")}}`;
