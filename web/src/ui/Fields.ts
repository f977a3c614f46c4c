import { LONGEST_NAME } from "../api/limits";
import { parseAmount, parseNumber } from "../format/amount";
import { fromPlayersClock, localMinute } from "../format/time";

/** A form's values by field name. A reader throws what to tell the player. */
export class Fields {
  private readonly data: FormData;

  constructor(private readonly form: HTMLFormElement) {
    this.data = new FormData(form);
  }

  optional(name: string): string {
    return this.untrimmed(name).trim();
  }

  /** A tab at the start of pasted rows is an empty cell. */
  untrimmed(name: string): string {
    return String(this.data.get(name) ?? "");
  }

  text(name: string): string {
    const text = this.optional(name);
    if (text) return text;
    throw new Error(`Fill in “${this.pointAt(name)}” first.`);
  }

  /** A venue's or a person's. Once in the outbox, one that is too long could only be discarded. */
  name(name: string): string {
    const text = this.text(name);
    if (text.length > LONGEST_NAME)
      this.refuse(name, `That can be ${LONGEST_NAME} characters at most.`);
    return text;
  }

  list(name: string, separator: string): string[] {
    const parts = this.optional(name).split(separator);
    return parts.map((part) => part.trim()).filter(Boolean);
  }

  amount(name: string): number {
    return this.parsed(name, parseAmount);
  }

  optionalAmount(name: string): number | undefined {
    return this.optional(name) ? this.amount(name) : undefined;
  }

  number(name: string): number {
    return this.parsed(name, (typed) => parseNumber(typed.replace(/ ?%$/, "")));
  }

  optionalNumber(name: string): number | undefined {
    return this.optional(name) ? this.number(name) : undefined;
  }

  /** The field holds whole minutes, so a time that was left alone is given back exactly. */
  moment(name: string, initial: string): string {
    const typed = this.text(name);
    return typed === localMinute(initial) ? initial : fromPlayersClock(typed);
  }

  checked(name: string): boolean {
    return this.data.has(name);
  }

  /** False once he has left the form without waiting for its answer. */
  get onScreen(): boolean {
    return this.form.isConnected;
  }

  clear(): void {
    this.form.reset();
  }

  /** Stops the form, with the cursor in the field that is to be mended. */
  refuse(name: string, why: string): never {
    this.pointAt(name);
    throw new Error(why);
  }

  /** A browser gives a day or a time that is half typed as an empty one. */
  checkWhole(): void {
    const half = [...this.form.querySelectorAll("input")].find((input) => input.validity.badInput);
    if (half) throw new Error(`Finish “${this.pointAt(half.name)}”, or clear it.`);
  }

  private parsed(name: string, parse: (typed: string) => number): number {
    const typed = this.text(name);
    try {
      return parse(typed);
    } catch (error) {
      this.refuse(name, (error as Error).message);
    }
  }

  /** Puts the cursor in a field, and gives its label. */
  private pointAt(name: string): string {
    const input = this.form.elements.namedItem(name) as HTMLInputElement;
    input.closest("details")?.setAttribute("open", "");
    input.focus();
    return input.labels?.[0]?.textContent ?? name;
  }
}
