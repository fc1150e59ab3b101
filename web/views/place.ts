import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** The room for a picture inside a card of the list. */
export function usePictureWidth(list: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = list.current as HTMLElement;
    const measure = (): void => setWidth(Math.floor(element.clientWidth - 2 * Math.min(20, 0.03 * innerWidth) - 2));
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  return width;
}

/** Keeps the frame that is being read where it is, while a change of `view` redraws what is above it. */
export function useKeptPlace(list: RefObject<HTMLElement | null>, view: string): void {
  const last = useRef(view);
  const edge = Math.max(0, document.querySelector(".toolbar")?.getBoundingClientRect().bottom ?? 0);
  const isScrolled = view !== last.current && list.current && list.current.getBoundingClientRect().top < edge;
  const parts = isScrolled ? [...(list.current?.querySelectorAll("h3, .frame") ?? [])] : [];
  const anchor = parts.find((part) => part.getBoundingClientRect().bottom > edge);
  const top = anchor?.getBoundingClientRect().top ?? 0;
  useLayoutEffect(() => {
    last.current = view;
    if (anchor?.isConnected) scrollBy(0, anchor.getBoundingClientRect().top - top);
  });
}

/** Gives a function that moves the focus, once the page is drawn, to the first of some selectors that is in the list. */
export function useFocus(list: RefObject<HTMLElement | null>): (selectors: string[], toTop?: boolean) => void {
  const [wanted, setWanted] = useState<{ selectors: string[]; toTop?: boolean }>();
  useLayoutEffect(() => {
    if (!wanted) return;
    const found = wanted.selectors.map((selector) => list.current?.querySelector<HTMLElement>(selector)).find(Boolean);
    (found ?? list.current)?.focus({ preventScroll: true });
    found?.scrollIntoView({ block: wanted.toTop ? "start" : "nearest" });
  }, [wanted]);
  return (selectors, toTop) => setWanted({ selectors, toTop });
}
