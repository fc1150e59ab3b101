import { useEffect, useState } from "preact/hooks";
import type { Workbench } from "../state/workbench.js";

const FAILURE =
  "A part of the page did not load. Check the connection, then reload: your text and corrections are kept.";

/** A module that is fetched when it is first needed, so that the first screen does not wait for it. */
export function useModule<Module>(
  workbench: Workbench,
  isNeeded: boolean,
  load: () => Promise<Module>,
): Module | undefined {
  const [loaded, setLoaded] = useState<Module>();
  useEffect(() => {
    if (isNeeded && !loaded) load().then(setLoaded, (cause) => workbench.set({ error: new Error(FAILURE, { cause }) }));
  }, [isNeeded]);
  return loaded;
}
