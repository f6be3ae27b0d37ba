import { type Balance, coatsIn, rowsOf, type Species, type Zoo } from "../../sim/index.js";
import { FORMATS, nameOf, PICTURES } from "../../text/index.js";
import type { Language } from "../../text/language.js";
import { ICONS, icon } from "../kit/art.js";
import { tickBadge } from "../kit/badges.js";
import { darken, GOLD, GOOD, INK, lighten, mix, SOFT_INK, WHITE } from "../kit/colour.js";
import { drawCreature, drawSilhouette } from "../kit/creature.js";
import { write } from "../kit/lettering.js";
import { type Box, inset, type Pen, slab } from "../kit/shapes.js";
import { around, press, stamps } from "../kit/stamps.js";
import { bar, CARD_WIDTH, newCard, panel } from "../kit/widgets.js";
import type { Drawing } from "../picture.js";

type Coat = Balance["coats"][number];

const [MARGIN, GAP, HEAD, LABEL] = [16, 12, 96, 42];
/** A taller card would be shown narrower. */
const MOST_HEIGHT = 1100;
const LARGEST_CELL = 150;
/** With more, long names are cut short. */
const MOST_COLUMNS = 5;

/** The grid of species, and of coats within each, that draws the animals largest. */
function gridFor(species: number, coats: number) {
  const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
  const grids = upTo(Math.min(MOST_COLUMNS, Math.max(1, species))).flatMap((columns) =>
    upTo(coats).map((across) => {
      const [rows, down] = [Math.ceil(species / columns), Math.ceil(coats / across)];
      const width = (CARD_WIDTH - 2 * MARGIN + GAP) / columns - GAP;
      const tallest = ((MOST_HEIGHT - HEAD) / rows - LABEL - GAP - 6) / down;
      const cell = Math.floor(Math.min(LARGEST_CELL, (width - 8) / across, tallest));
      const height = LABEL + cell * down + 6;
      return { columns, across, cell, width, height, total: HEAD + rows * (height + GAP) + 8 };
    }),
  );
  return grids.reduce((best, grid) => ((grid.cell - best.cell || best.total - grid.total) > 0 ? grid : best));
}

/** An animal in its coat, or else its shadow in a hint of that coat's colour. */
function drawEntry(pen: Pen, { emoji }: Species, { tint }: Coat, found: boolean, cell: Box): void {
  const hint = tint === null ? "#B99B7B" : mix(tint, "#8FB0D8", tint === WHITE ? 0.8 : 0.2);
  slab(pen, inset(cell, 2), cell.width / 6, lighten(hint, found ? 0.55 : 0.88));
  const size = Math.round(cell.width * 0.84);
  const stamp = stamps.get(
    `album ${emoji} ${tint} ${found} ${size}`,
    around(size * 0.6, size, size * 0.12),
    1,
    (own) =>
      found
        ? drawCreature(own, { emoji, tint, facesRight: false }, size)
        : drawSilhouette(own, emoji, size, lighten(darken(hint, 0.2), 0.6)),
  );
  press(pen, stamp, [cell.x + cell.width / 2, cell.y + cell.height * 0.87]);
}

/** Some species, each in every coat, under the tally of the whole album. */
export function paintAlbum(zoo: Zoo, balance: Balance, language: Language, ids: readonly string[]): Drawing {
  const [format, text, { coats }] = [FORMATS[language], PICTURES[language], balance];
  const foundOf = (species: Species): Coat[] =>
    coats.filter(({ id }) => coatsIn(zoo, species.id, balance).includes(id));
  const page = ids.map((id) => rowsOf(balance).species.get(id));
  const { columns, across, cell, width, height, total } = gridFor(page.length, coats.length);
  const pen = newCard(total, "#FFF6E0", "#F3DDB4");

  const [filled, entries] = [balance.species.flatMap(foundOf).length, balance.species.length * coats.length];
  icon(pen, ICONS.album, 54, 48, 64);
  write(pen, text.album, 98, 48, { size: 48, maxWidth: 220 });
  bar(pen, { x: 330, y: 34, width: 380, height: 28 }, filled / entries, GOOD);
  const tally = `${format.number(filled)} / ${format.number(entries)}`;
  write(pen, tally, CARD_WIDTH - 24, 48, { size: 42, align: "right", maxWidth: 210 });

  for (const [index, species] of page.entries()) {
    const [x, y] = [MARGIN + (index % columns) * (width + GAP), HEAD + Math.floor(index / columns) * (height + GAP)];
    const found = foundOf(species);
    const complete = found.length === coats.length;
    panel(pen, { x, y, width, height }, 18, complete ? GOLD : WHITE);
    const colour = found.length > 0 ? INK : SOFT_INK;
    write(pen, nameOf(species, language), x + width / 2, y + 23, {
      size: 30,
      colour,
      align: "center",
      maxWidth: width - 10,
    });
    for (const [place, coat] of coats.entries()) {
      const left = x + (width - across * cell) / 2 + (place % across) * cell;
      const box = { x: left, y: y + LABEL + Math.floor(place / across) * cell, width: cell, height: cell };
      drawEntry(pen, species, coat, found.includes(coat), box);
    }
    if (complete) tickBadge(pen, [x + width - 12, y + height - 12], 17, GOOD);
  }
  const lines = page.flatMap((species) => {
    const names = foundOf(species).map((coat) => nameOf(coat, language).toLowerCase());
    return names.length > 0 ? `${format.labelled(nameOf(species, language), names.join(", "))}.` : [];
  });
  return { canvas: pen.canvas, alt: [text.alt.album(filled, entries), ...lines].join(" ") };
}
