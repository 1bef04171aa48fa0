// The input and output of a submission. It must run on Node 11 and on a bare shell, so it names only what they have.

declare const gets: (() => string | null | undefined) | undefined;
declare const print: (line: string) => void;

/** A bare shell gives "" both for a blank line and at the end of the input. So many in a row are the end. */
const BLANK_LINES_AT_END = 100;

function readLines(nextLine: () => string | null | undefined): string {
  const lines: string[] = [];
  for (let blanks = 0; blanks < BLANK_LINES_AT_END; ) {
    const line = nextLine();
    if (typeof line !== 'string') break;
    blanks = line === '' ? blanks + 1 : 0;
    lines.push(line);
  }
  return lines.join('\n');
}

/** Reads one case from standard input and prints its answer. */
export function runOnJudge(solve: (input: string) => { answer: string }): void {
  if (typeof gets === 'function') {
    print(solve(readLines(gets)).answer);
    return;
  }
  const answer = (input: string): void => {
    try {
      console.log(solve(input).answer);
    } catch (error) {
      console.error((error as Error).message);
      process.exitCode = 2;
    }
  };
  // Node has no `module` where it takes the file for an ES module, as inside a package of that type.
  // biome-ignore lint/style/useNodejsImportProtocol: Node 11 does not know that prefix.
  if (typeof module === 'object') answer(require('fs').readFileSync(0, 'utf8'));
  else {
    let input = '';
    process.stdin.setEncoding('utf8');
    process.stdin.on('data', (chunk: string) => {
      input += chunk;
    });
    process.stdin.on('end', () => answer(input));
  }
}
