/** Stakes as the server reads them, checked here so that an offline start is not refused later. */

const BLIND = String.raw`[$€£]?\s*(\d{1,7}(?:\.\d\d?)?|\.\d\d?)`;
const STAKES = new RegExp(
  String.raw`^${BLIND}\s*[/-]\s*${BLIND}(?:\s*[/-]\s*${BLIND})?(?:\s*nl(?:he?)?)?$`,
  "i",
);

/** In the usual spelling: "1/3", "0.50/1/2". Throws what to tell the player. */
export function parseStakes(text: string): string {
  const blinds = (STAKES.exec(text.trim()) ?? []).slice(1).filter(Boolean).map(Number);
  if (!blinds[0] || blinds.some((blind, index) => blind < (blinds[index - 1] ?? 0))) {
    throw new Error("Write stakes as small blind, then big blind, such as 1/3 or 5/10/20.");
  }
  return spellStakes(...blinds);
}

export const spellStakes = (...blinds: (number | null)[]): string =>
  blinds
    .flatMap((blind) => (blind ? blind.toFixed(Number.isInteger(blind) ? 0 : 2) : []))
    .join("/");
