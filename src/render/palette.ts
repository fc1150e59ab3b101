import { RolecastError } from "../document/error.js";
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

export const THEMES = ["auto", "light", "dark"] as const;

/** `auto` follows the reader's light or dark setting. */
export type Theme = (typeof THEMES)[number];

const GROUNDS = { light: ["#1b1f27", "#fff"], dark: ["#e9ecf2", "#181b22"] } as const;

function scheme(theme: keyof typeof GROUNDS, scope = ""): string {
  const hues = Object.entries(HUES).map(([hue, [light, dark]]) => `${scope}.${hue}{color:${{ light, dark }[theme]}}`);
  const [ink, paper] = GROUNDS[theme];
  return `${hues.join("")}${scope}.ink{fill:${ink}}${scope}.paper{fill:${paper}}`;
}

/** Light comes first and uses no CSS variables, which drawing programs lack. */
const bothSchemes = (scope = ""): string =>
  `${scheme("light", scope)}\n@media (prefers-color-scheme:dark){${scheme("dark", scope)}}`;

/** Colours by class, for a page of our own. */
export const PALETTE_CSS = bothSchemes();

/** A theme's style, and the class for the root. It is scoped, so that a picture restyles no page that it is put in. */
export function themed(theme: Theme = "auto"): { css: string; root: string; colorScheme: string } {
  if (!THEMES.includes(theme)) {
    throw new RolecastError("invalid-argument", `unknown theme "${theme}"; use one of ${THEMES.join(", ")}`);
  }
  const root = `rolecast-${theme}`;
  if (theme === "auto") return { css: bothSchemes(`.${root} `), root, colorScheme: "light dark" };
  return { css: scheme(theme, `.${root} `), root, colorScheme: theme };
}
