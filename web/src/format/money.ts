import { settings } from "../api/settings";

export const symbol = (): string => settings.data.value?.symbol ?? "$";

/** "$1,250", "$685.50", "−$65". */
export function money(amount: number): string {
  const decimals = Math.round(amount * 100) % 100 ? 2 : 0;
  const digits = Math.abs(amount).toLocaleString("en-US", {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
  return `${amount < 0 ? "−" : ""}${symbol()}${digits}`;
}

/** A result: "+$85". */
export const signed = (amount: number): string => `${amount > 0 ? "+" : ""}${money(amount)}`;

/** For an axis: "$1.5k". */
export function roughly(amount: number): string {
  const digits = Math.abs(amount).toLocaleString("en-US", {
    notation: "compact",
    maximumSignificantDigits: 4,
  });
  return `${amount < 0 ? "−" : ""}${symbol()}${digits.replace("K", "k")}`;
}
