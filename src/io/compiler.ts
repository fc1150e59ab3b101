import { setFlagsFromString } from "node:v8";

/**
 * Makes the optimising compiler inline less. Around a network the code is long and has few hot loops, so compiling it
 * costs more than it saves, and takes cores that are all busy. Only for processes that are rolecast's own.
 */
export function compileSparingly(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
}
