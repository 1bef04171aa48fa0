// One reader serves `readMap`, which may wait for files and decoders, and `gridFromTiled`, which may not. So the reader
// is a generator that yields what its host returns, and the caller passes that back, after awaiting it or at once.
export type Steps<Result> = Generator<unknown, Result, unknown>;

export function* wait<Value>(value: Value | Promise<Value>): Steps<Value> {
  return (yield value) as Value;
}

export function runNow<Result>(steps: Steps<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next(step.value);
  return step.value;
}

export async function runAwaiting<Result>(steps: Steps<Result>): Promise<Result> {
  let step = steps.next();
  while (!step.done) {
    step = await Promise.resolve(step.value).then(
      (value) => steps.next(value),
      (error) => steps.throw(error),
    );
  }
  return step.value;
}
