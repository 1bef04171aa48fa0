// Draws the manual's pictures into docs/images/. Run it after a build: npx tsx scripts/draw-docs.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { renderSvg } from 'gridroute/render';
import { crowd } from './pictures/crowd.ts';
import type { Figure } from './pictures/figure.ts';
import { GEOMETRY_FIGURES } from './pictures/geometry.ts';
import { hero } from './pictures/hero.ts';
import { OPTION_FIGURES } from './pictures/options.ts';
import { QUESTION_FIGURES } from './pictures/questions.ts';
import { robot } from './pictures/robot.ts';
import { RULE_FIGURES } from './pictures/rules.ts';

/** Puts whole pictures in a row, on one sheet. */
function sideBySide(pictures: readonly string[]): string {
  if (pictures.length === 1) return pictures[0];
  let width = 0;
  let height = 0;
  const placed = pictures.map((svg) => {
    const [, across, down] = (/viewBox="0 0 (\d+) (\d+)"/.exec(svg) as RegExpExecArray).map(Number);
    const moved = svg.replace('<svg ', `<svg x="${width}" `);
    width += across;
    height = Math.max(height, down);
    return moved;
  });
  const size = `width="${width}" height="${height}"`;
  const paper = `<rect ${size} rx="6" fill="#ffffff"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}">\n${paper}\n${placed.join('')}</svg>\n`;
}

const figures: Record<string, () => Figure> = {
  hero,
  crowd,
  robot,
  ...QUESTION_FIGURES,
  ...RULE_FIGURES,
  ...GEOMETRY_FIGURES,
  ...OPTION_FIGURES,
};
const folder: URL = new URL('../docs/images/', import.meta.url);
mkdirSync(folder, { recursive: true });
for (const [name, figure] of Object.entries(figures)) {
  const { panels, cellSize } = figure();
  const pictures = await Promise.all(panels.map((scene) => renderSvg(scene, { cellSize })));
  writeFileSync(new URL(`${name}.svg`, folder), sideBySide(pictures));
}
