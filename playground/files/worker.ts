// The worker that does one chore and replies.
import { sentenceOf } from '../errors.js';
import { CHORES, type ChoreReply, type Chores } from './chores.js';

self.onmessage = async ({ data }: MessageEvent<{ name: keyof Chores; args: unknown[] }>): Promise<void> => {
  try {
    const value: unknown = await Reflect.apply(CHORES[data.name], undefined, data.args);
    self.postMessage({ value } satisfies ChoreReply);
  } catch (error) {
    self.postMessage({ error: sentenceOf(error) } satisfies ChoreReply);
  }
};
