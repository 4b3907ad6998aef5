/** Remembers one result, until one of its inputs is another value or object. */
export class Memo<Result> {
  #last: { inputs: readonly unknown[]; result: Result } | undefined;

  get(inputs: readonly unknown[], compute: () => Result): Result {
    const known = this.#last?.inputs;
    const isSame = known?.length === inputs.length && inputs.every((input, index) => input === known[index]);
    if (!this.#last || !isSame) this.#last = { inputs, result: compute() };
    return this.#last.result;
  }
}
