/** Labelled inputs for a `Form`. They keep their own text, and the form reads them by name. */

import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { LONGEST_NAME } from "../api/limits";
import { symbol } from "../format/money";
import { localMinute } from "../format/time";
import { Chip } from "./Button";
import { Icon } from "./Icon";

interface Props<T> {
  name: string;
  label: string;
  initial?: T | null;
  placeholder?: string;
  hint?: string;
  autoFocus?: boolean;
}

function Field(props: { label: string; hint?: string; children(id: string): ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      {props.children(id)}
      {props.hint && <small>{props.hint}</small>}
    </div>
  );
}

/** Data that arrives while the player types must not replace what he typed. */
function useInitial({ initial }: Props<string | number>): string {
  return useState(String(initial ?? ""))[0];
}

interface TextProps extends Props<string> {
  lines?: number;
  suggestions?: string[];
  /** For cards and codes, which a phone must not correct into words. */
  verbatim?: boolean;
}

const UNCORRECTED = { autocapitalize: "off", autocorrect: "off", spellcheck: false } as const;

export function TextField(props: TextProps) {
  const { name, placeholder, autoFocus, lines, suggestions = [] } = props;
  const input = useRef<HTMLInputElement>(null);
  const shared = {
    name,
    placeholder,
    autoFocus,
    defaultValue: useInitial(props),
    ...(props.verbatim && UNCORRECTED),
  };
  const fill = (text: string) => {
    if (input.current) input.current.value = text;
  };
  return (
    <Field {...props}>
      {(id) => (
        <>
          <div class="input">
            {lines ? (
              <textarea id={id} rows={lines} {...shared} />
            ) : (
              <input id={id} ref={input} autocomplete="off" {...shared} />
            )}
          </div>
          {suggestions.some((text) => text !== shared.defaultValue) && (
            <div class="wrap">
              {suggestions.map((text) => (
                <Chip key={text} onClick={() => fill(text)}>
                  {text}
                </Chip>
              ))}
            </div>
          )}
        </>
      )}
    </Field>
  );
}

export function AmountField(props: Props<number>) {
  const initial = useInitial({ ...props, initial: props.initial?.toFixed(2).replace(".00", "") });
  return <Field {...props}>{(id) => <AmountInput {...props} id={id} text={initial} />}</Field>;
}

/** With no label in view, for a form of one line. */
export function AmountInput(props: Props<number> & { id?: string; text?: string }) {
  return (
    <div class="input">
      <span class="muted" aria-hidden="true">
        {symbol()}
      </span>
      <input
        id={props.id}
        name={props.name}
        aria-label={props.label}
        placeholder={props.placeholder}
        defaultValue={props.text}
        // biome-ignore lint/a11y/noAutofocus: in a sheet that was opened to type this amount.
        autoFocus={props.autoFocus}
        inputMode="decimal"
        autocomplete="off"
        onFocus={(event) => event.currentTarget.select()}
      />
    </div>
  );
}

export const NumberField = (props: Props<number | string>) => (
  <PlainField {...props} kind={{ inputMode: "decimal", autocomplete: "off" }} />
);

export const DayField = (props: Props<string>) => <PlainField {...props} kind={{ type: "date" }} />;

export const ClockField = (props: Props<string>) => (
  <PlainField {...props} kind={{ type: "time" }} />
);

export const TimeField = (props: Props<string>) => (
  <PlainField
    {...props}
    initial={props.initial && localMinute(props.initial)}
    kind={{ type: "datetime-local" }}
  />
);

function PlainField(props: Props<string | number> & { kind: Record<string, string> }) {
  const { name, placeholder, kind } = props;
  const initial = useInitial(props);
  return (
    <Field {...props}>
      {(id) => (
        <div class="input">
          <input id={id} name={name} placeholder={placeholder} defaultValue={initial} {...kind} />
        </div>
      )}
    </Field>
  );
}

/** `options` maps each value to its label. */
export function ChoiceField(props: Props<string> & { options: Record<string, string> }) {
  const initial = useInitial(props);
  return (
    <fieldset class="field">
      <legend>{props.label}</legend>
      <div class="wrap">
        {Object.entries(props.options).map(([value, label]) => (
          <label key={value} class="chip">
            <input
              class="unseen"
              type="radio"
              name={props.name}
              value={value}
              defaultChecked={value === initial}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function SwitchField({ name, label, hint, initial }: Props<boolean>) {
  return (
    <label class="switch inline">
      <span class="row-text">
        {label}
        <small>{hint}</small>
      </span>
      <input type="checkbox" name={name} defaultChecked={initial ?? false} />
    </label>
  );
}

export function SearchBox(props: { label: string; value: string; onInput(text: string): void }) {
  return (
    <div class="input">
      <Icon name="search" />
      <input
        type="search"
        aria-label={props.label}
        placeholder={props.label}
        maxLength={LONGEST_NAME}
        value={props.value}
        onInput={(event) => props.onInput(event.currentTarget.value)}
      />
    </div>
  );
}
