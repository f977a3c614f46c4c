/** A share from 0 to 1, out of a hundred. Halves round as they do in the server's replies. */
export function points(share: number, decimals = 0): string {
  return (share * 100).toLocaleString("en-US", {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    roundingMode: "halfEven",
    useGrouping: false,
  });
}

/** Only a certainty is shown as 0% or 100%. */
export function percent(share: number, decimals = 0): string {
  const shown = points(share, decimals);
  const step = 10 ** -decimals;
  if (share > 0 && Number(shown) === 0) return `<${step}%`;
  if (share < 1 && Number(shown) === 100) return `>${100 - step}%`;
  return `${shown}%`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A code as words: "missed_value" is "Missed value". */
export const spoken = (code: string): string => capital(code.replaceAll("_", " "));

/** The parts that are known, with a dot between. */
export function dotted(...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** "4.2", "−0.5". */
export const tenths = (figure: number): string =>
  (Math.round(figure * 10) / 10).toFixed(1).replace("-", "−");

/** A total of hours: "61.5", "1,204". */
export const hoursIn = (hours: number): string =>
  hours.toLocaleString("en-US", { maximumFractionDigits: hours < 100 ? 1 : 0 });
