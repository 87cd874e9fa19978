import type { Binding } from "./binding.ts";
import styles from "./Slider.module.css";

export const Slider = ({
  label,
  min,
  max,
  value,
  onChange,
}: Binding<number> & { label: string; min: number; max: number }) => (
  <label class={`field ${styles.root}`}>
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
