// What the manual's test reads from a page.

const FENCED = /^ *```(\w*).*\n([\s\S]*?)^ *```/gm;

export function blocksOf(text) {
  return [...text.matchAll(FENCED)].map(({ 1: language, 2: code, index }) => ({
    language,
    code,
    line: text.slice(0, index).split('\n').length,
  }));
}

/** The lines that run gridroute. Each must exit with 0, unless its comment says `exit 1` or `exit 2`. */
export function commandsOf(code) {
  const lines = code.replaceAll('\\\n', ' ').split('\n');
  return lines
    .filter((line) => line.startsWith('gridroute '))
    .map((command) => ({ command, exit: Number(/ # .*\bexits? ([12])\b/i.exec(command)?.[1] ?? 0) }));
}

export function linksOf(text) {
  const prose = text.replace(FENCED, '').replace(/`[^`\n]*`/g, '');
  const links = [...prose.matchAll(/\]\(([^)\s]+)|\b(?:src|srcset|href)="([^"]+)"|^\[[^\]]+\]: +(\S+)/gm)];
  return links.map((match) => match[1] ?? match[2] ?? match[3]).filter((link) => !/^[a-z]+:/.test(link));
}

/** The names that GitHub gives to a page's headings. */
export function anchorsOf(text) {
  const headings = [...text.replace(FENCED, '').matchAll(/^#+ (.*)/gm)];
  return headings.map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/**
 * Rewrites a module so that it fails unless each `console.log` before a `// → text` comment prints that text.
 * Runs of white space count as one space, and so does the break between the prints of one line in a loop.
 */
export function withChecks(code) {
  const expected = [];
  const checked = code.replace(/console\.log(\((?:(?!console\.log)[\s\S])*?)\/\/ → ?(.*)/g, (_, call, text) => {
    return `__recorder(${expected.push(text) - 1})${call}`;
  });
  return `import { format as __format } from 'node:util';
    const __expected = ${JSON.stringify(expected)};
    const __printed = __expected.map(() => []);
    const __recorder = (index) => (...values) => __printed[index].push(__format(...values));
    process.on('exit', (status) => {
      const tidy = (text) => JSON.stringify(text.replace(/\\s+/g, ' ').trim());
      for (const [index, text] of status === 0 ? __expected.entries() : []) {
        const printed = tidy(__printed[index].join(' '));
        if (printed === tidy(text)) continue;
        console.error('it prints ' + printed + ', not ' + tidy(text));
        process.exitCode = 1;
      }
    });
    ${checked}`;
}
