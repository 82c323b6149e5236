/** The fields of a form. Unless told otherwise, one stands for the member of the link that it names. */

import { type ComponentChildren, type VNode, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";

import * as link from "../link";
import type { Fault } from "../shapes";

/** A field is marked while one of these has its name. */
export const Faults = createContext<Fault[]>([]);

/** A click on one of these must count, even while a field is being typed in. */
const PRESSED = "button, a, summary, .switch";

/**
 * A field is taken when it loses the focus. If that happened as the mouse went down, the page could
 * move before it came up, and the click would be lost. So the field keeps the focus until the click.
 */
export function takeTypingBeforeClicks(): void {
  const typedIn = ({ target }: Event): HTMLElement | undefined => {
    const field = document.activeElement;
    const isTyping = field instanceof HTMLInputElement && field.matches(".typed");
    return isTyping && target instanceof Element && target.closest(PRESSED) ? field : undefined;
  };
  addEventListener("mousedown", (event) => typedIn(event) && event.preventDefault(), true);
  addEventListener("click", (event) => typedIn(event)?.blur(), true);
}

interface FieldProps {
  label: string;
  name?: string;
  value?: string;
  onChange?: (value: string) => void;
  isWide?: boolean;
}

const setMember = (name: string) => (value: string) => link.change({ [name]: value || null });

interface TextProps extends FieldProps {
  placeholder?: string;
  disabled?: boolean;
  /** The least and the most, for a field of numbers. */
  range?: [number, number?];
}

export function TextField(props: TextProps): VNode {
  const { label, name = "", value = link.get(name), onChange = setMember(name), range } = props;
  const input = useRef<HTMLInputElement>(null);
  // What is being typed, or was refused, stays until the page goes to another question.
  useLayoutEffect(() => {
    if (input.current) input.current.value = value;
  }, [value, link.counts.visits]);
  const kind = range
    ? ({ type: "number", min: range[0], max: range[1] } as const)
    : ({ type: "text" } as const);
  return (
    <label class={props.isWide ? "wide" : ""}>
      {label}
      <input
        {...kind}
        ref={input}
        class="typed"
        placeholder={props.placeholder}
        disabled={props.disabled}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        aria-invalid={useContext(Faults).some((fault) => fault.name === name)}
        onChange={({ currentTarget }) => onChange(currentTarget.value.trim())}
      />
    </label>
  );
}

interface ListProps extends FieldProps {
  /** Each value, with its text. */
  options?: Record<string, string> | string[];
  children?: ComponentChildren;
  /** What it says of a value that it does not list. */
  other?: string;
}

export function ListField(props: ListProps): VNode {
  const { label, name = "", options = [], onChange = setMember(name) } = props;
  const { value = link.get(name).toLowerCase() } = props;
  const pairs = Array.isArray(options) ? options.map((one) => [one, one]) : Object.entries(options);
  const isListed = props.children !== undefined || pairs.some(([listed]) => listed === value);
  return (
    <label class={props.isWide ? "wide" : ""}>
      {label}
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {props.children}
        {pairs.map(([listed, text]) => (
          <option value={listed}>{text}</option>
        ))}
        {!isListed && (
          <option value={value} hidden>
            {props.other ?? value}
          </option>
        )}
      </select>
    </label>
  );
}

interface SwitchProps {
  label: string;
  name?: string;
  isOn?: boolean;
  onChange?: (isOn: boolean) => void;
}

export function Switch({ label, name = "", isOn = link.has(name), onChange }: SwitchProps): VNode {
  const set = onChange ?? ((isOn: boolean) => link.change({ [name]: isOn ? "" : null }));
  return (
    <label class="switch">
      <input type="checkbox" role="switch" checked={isOn} onClick={() => set(!isOn)} />
      {label}
    </label>
  );
}

/** Fields that few need. They come into view if the link has any of their `names`. */
export function More(props: {
  title: string;
  names: string[];
  children: ComponentChildren;
}): VNode {
  const box = useRef<HTMLDetailsElement>(null);
  const isInUse = props.names.some(link.has);
  useLayoutEffect(() => {
    if (box.current && isInUse) box.current.open = true;
  }, [isInUse]);
  return (
    <details ref={box}>
      <summary>{props.title}</summary>
      {props.children}
    </details>
  );
}
