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
