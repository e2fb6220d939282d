/** The fields of something that was read back from the browser's storage. None can be trusted yet. */
export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' ? { ...value } : {};
}
