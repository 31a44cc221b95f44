import { type ReactNode, useId } from 'react';

interface Props<Value extends string> {
  label: string;
  /** Each value's name, in order. */
  options: Record<Value, string>;
  value: Value | undefined;
  onChange: (value: Value) => void;
}

/** Radio buttons, drawn as one segmented control. */
export function Choice<Value extends string>({ label, options, value, onChange }: Props<Value>): ReactNode {
  const group = useId();
  return (
    <div className="choice" role="radiogroup" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option}>
          <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
          {options[option]}
        </label>
      ))}
    </div>
  );
}
