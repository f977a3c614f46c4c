import { useLayoutEffect, useRef } from "preact/hooks";

const places = new Map<string, number>();

/** From going back until his next tap. */
let returning = false;
addEventListener("popstate", () => {
  returning = true;
});
addEventListener("click", () => {
  returning = false;
});

/** For the box that scrolls: new content starts at its top, and Back finds it as he left it. */
export function useScrollPlace(content: string) {
  const ref = useRef<HTMLDivElement>(null);
  const key = `${location.pathname} ${content}`;
  useLayoutEffect(() => {
    if (!returning) places.delete(key);
    ref.current?.scrollTo(0, places.get(key) ?? 0);
  }, [key]);
  return { ref, onScroll: () => places.set(key, ref.current?.scrollTop ?? 0) };
}
