import type { Binding } from "./binding.ts";

export const Slider = ({
  label,
  min,
  max,
  value,
  onChange,
}: Binding<number> & { label: string; min: number; max: number }) => (
  <label class="field slider">
    <span>
      {label} <b aria-hidden="true">{value}</b>
    </span>
    <input
      type="range"
      min={min}
      max={max}
      value={value}
      onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
    />
  </label>
);
