/** Memoizes by key across passes over an edited text, and evicts each entry that a whole pass did not use. */
export class GenerationCache<Value> {
  private previous = new Map<string, Value>();
  private current = new Map<string, Value>();

  startPass(): void {
    this.previous = this.current;
    this.current = new Map();
  }

  get(key: string, compute: () => Value): Value {
    const value = this.previous.get(key) ?? this.current.get(key) ?? compute();
    this.current.set(key, value);
    return value;
  }
}
