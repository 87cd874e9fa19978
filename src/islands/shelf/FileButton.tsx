export function FileButton({ label, onFiles }: { label: string; onFiles(files: File[]): void }) {
  return (
    <label class="button">
      {label}
      {/* No `accept`: a renamed save must still be offered. */}
      <input
        type="file"
        class="sr-only"
        multiple
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
