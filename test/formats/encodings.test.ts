import { readQueries, readText } from 'gridroute/formats';
import { expect, it } from 'vitest';

const table = (id) => `id,from,to\n${id},S,${id}`;
const utf16 = (text) => Buffer.from(text, 'utf16le');
const WIDE = 'Bob’s 😀倉é';

it.each([
  ['UTF-8', Buffer.from(table(WIDE)), WIDE],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${table(WIDE)}`), WIDE],
  ['UTF-16LE with a mark', utf16(`\ufeff${table(WIDE)}`), WIDE],
  ['UTF-16BE with a mark', utf16(`\ufeff${table(WIDE)}`).swap16(), WIDE],
  ['UTF-16LE', utf16(table(WIDE)), WIDE],
  ['UTF-16BE', utf16(table(WIDE)).swap16(), WIDE],
  ['Windows-1252', Buffer.from(table('Bob\x92s \x80 caf\xe9'), 'latin1'), 'Bob’s € café'],
  ['Windows-1252 after a UTF-8 mark', Buffer.from(`\xef\xbb\xbf${table('caf\xe9')}`, 'latin1'), 'café'],
])('reads %s, whole or in pieces of any size', async (_, bytes, id) => {
  expect(readText(bytes)).toBe(table(id));
  for (let size = 1; size <= bytes.length; size++) {
    const pieces = [];
    for (let at = 0; at < bytes.length; at += size) pieces.push(bytes.subarray(at, at + size));
    const entries = [];
    for await (const batch of readQueries(pieces)) entries.push(...batch);
    expect(entries).toEqual([{ line: 2, id, from: 'S', to: id }]);
  }
});

it('reports an overlong line without ASCII, and reads the next', async () => {
  const entries = [];
  for await (const batch of readQueries(Buffer.from(`from,to\n${'倉'.repeat(200_000)}\nS,倉\n`)))
    entries.push(...batch);
  expect(entries.map((entry) => entry.error?.code ?? entry.to)).toEqual(['LIMIT_EXCEEDED', '倉']);
});
