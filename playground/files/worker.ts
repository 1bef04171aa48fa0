// The worker that runs one task and replies.
import { sentenceOf } from '../errors.js';
import { TASKS, type TaskReply, type Tasks } from './export-tasks.js';

self.onmessage = async ({ data }: MessageEvent<{ name: keyof Tasks; args: unknown[] }>): Promise<void> => {
  try {
    const value: unknown = await Reflect.apply(TASKS[data.name], undefined, data.args);
    self.postMessage({ value } satisfies TaskReply);
  } catch (error) {
    self.postMessage({ error: sentenceOf(error) } satisfies TaskReply);
  }
};
