import { type ReactNode, useId } from 'react';

interface Props {
  label: string;
  /** One plain sentence on what it does. */
  description?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ label, description, checked, onChange }: Props): ReactNode {
  const descriptionId = useId();
  return (
    <div className="toggle">
      <label>
        <input
          type="checkbox"
          checked={checked}
          aria-describedby={description && descriptionId}
          onChange={(event) => onChange(event.target.checked)}
        />
        {label}
      </label>
      {description && <p id={descriptionId}>{description}</p>}
    </div>
  );
}
