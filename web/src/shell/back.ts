/** An installed app has no browser bar, so its own Back must lead to where he came from. */

import { useLocation } from "preact-iso";

const ENTRANCE = "entrance";

/** Marks the page that the app opened on, behind which there is nothing of Lyra's. */
export const markEntrance = (): void => history.replaceState(ENTRANCE, "");

/** For a link to the page above, which is followed only from the entrance. */
export function goBack(click: Event): void {
  if (history.state === ENTRANCE) return;
  click.preventDefault();
  click.stopPropagation(); // The router listens on the window.
  history.back();
}

/** Puts another page in this one's place, unless he has left it during a wait. */
export function useReplacePage(): (address: string) => void {
  const { route } = useLocation();
  const from = location.pathname;
  return (address) => {
    if (location.pathname !== from) return;
    const { state } = history;
    route(address, true);
    history.replaceState(state, "");
  };
}
