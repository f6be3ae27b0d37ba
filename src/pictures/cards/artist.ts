import {
  type Artist,
  type ArtistKind,
  artistStats,
  type Balance,
  crowdByTile,
  offerFor,
  parkOf,
  parkTicks,
  performanceOf,
  rowsOf,
  type Zoo,
} from "../../sim/index.js";
import { FORMATS, nameOf, PICTURES, WORDS } from "../../text/index.js";
import type { Language } from "../../text/language.js";
import { capitalised } from "../../text/phrases.js";
import { ICONS, icon } from "../kit/art.js";
import { ARTIST_PINK, ARTIST_PURPLE, darken, faded, GOLD, INK, lighten, SOFT_INK, WHITE } from "../kit/colour.js";
import { diceFor } from "../kit/dice.js";
import { write } from "../kit/lettering.js";
import { fade, line, oval, type Pen, placed, polygon, slab, sparkle } from "../kit/shapes.js";
import { type Chip, chip, type Gauge, gauge, newCard, panel } from "../kit/widgets.js";
import { type Act, actOf } from "../looks.js";
import { ARTIST_LOOKS, paintArtist, paintNotes } from "../park/people.js";
import { FESTIVE, WOOD } from "../park/props.js";
import type { Drawing } from "../picture.js";
import { drawHeading, drawPortrait, FACTS, PORTRAIT, PORTRAIT_CARD_HEIGHT, PORTRAIT_MIDDLE } from "./portrait.js";

const STATE_ICONS: Record<Act, string> = {
  idle: ICONS.rest,
  performing: ICONS.performance,
  break: ICONS.break,
  show: ICONS.show,
};

function paintCurtains(pen: Pen): void {
  const { width } = PORTRAIT;
  for (const side of [0, 1]) {
    pen.save();
    if (side) pen.transform(-1, 0, 0, 1, width, 0);
    for (let fold = 3; fold >= 0; fold--) {
      pen.beginPath();
      pen.moveTo(0, 0);
      pen.lineTo(34 + fold * 28, 0);
      pen.quadraticCurveTo(34 + fold * 26, 190, 8 + fold * 7, 280);
      pen.quadraticCurveTo(14 + fold * 12, 350, 12 + fold * 13, 420);
      pen.lineTo(0, 420);
      pen.fillStyle = fold % 2 ? ARTIST_PINK : darken(ARTIST_PINK, 0.14);
      pen.fill();
    }
    line(
      pen,
      [
        [0, 284],
        [30, 279],
      ],
      GOLD,
      10,
    );
    pen.restore();
  }
  for (let swag = 0; swag < 5; swag++) {
    oval(pen, ((swag + 0.5) * width) / 5, 4, 48, 34, GOLD);
    oval(pen, ((swag + 0.5) * width) / 5, 0, 46, 33, ARTIST_PURPLE);
  }
}

function paintTheatre(pen: Pen, kind: ArtistKind, look: number, state: Act): void {
  const { width, height } = PORTRAIT;
  const lit = state === "performing" || state === "show";
  const dice = diceFor("theatre");
  pen.fillStyle = fade(pen, 0, 400, darken(ARTIST_PURPLE, 0.92), darken(ARTIST_PURPLE, 0.62));
  pen.fillRect(0, 0, width, height);
  for (let count = 0; count < 24; count++)
    sparkle(pen, dice.between(40, 370), dice.between(40, 360), dice.between(3, 8), faded(WHITE, 0.6));
  slab(pen, { x: 0, y: 395, width, height: 150 }, 0, lit ? WOOD : darken(WOOD, 0.25));
  for (let plank = -4; plank <= 4; plank++)
    line(
      pen,
      [
        [width / 2 + plank * 48, 396],
        [width / 2 + plank * 75, height],
      ],
      faded(INK, 0.16),
      2,
    );
  if (lit) {
    polygon(
      pen,
      [
        [170, 0],
        [234, 0],
        [352, 440],
        [52, 440],
      ],
      fade(pen, 0, 440, faded("#FFF1B8", 0.95), faded("#FFE9C9", 0.5)),
    );
    oval(pen, width / 2, 440, 150, 34, "#FBE3A6");
  }
  paintCurtains(pen);
  placed(pen, [width / 2 - (kind.id === "painter" ? 24 : 0), 440], 7.2, () => paintArtist(pen, kind, look));
  if (lit) placed(pen, [width / 2, 440], 6.6, () => paintNotes(pen));
  for (let count = state === "show" ? 50 : 0; count > 0; count--) {
    oval(pen, dice.between(0, width), dice.between(30, 470), 6, 3, dice.pick(FESTIVE), dice.between(0, 3));
  }
}

/** When the artist is back from a break, or else when the next special show can start. */
function timerOf(artist: Artist, state: Act, zoo: Zoo, balance: Balance, language: Language): Chip | null {
  const text = PICTURES[language];
  if (state === "break") return { emoji: ICONS.break, text: text.backIn(parkTicks(artist.breakMinutes, balance)) };
  if (state === "show") return null;
  if (artist.cooldownMinutes > 0)
    return { emoji: ICONS.cooldown, text: text.nextShow(parkTicks(artist.cooldownMinutes, balance)) };
  const ready = offerFor(zoo, balance, { type: "show", employee: artist.id }).refusal === null;
  return ready ? { emoji: ICONS.show, text: text.showReady, fill: ARTIST_PINK } : null;
}

/** One artist on stage, with what they are doing, their talents and their takings. */
export function paintArtistCard(zoo: Zoo, balance: Balance, language: Language, artist: Artist): Drawing {
  const [format, text] = [FORMATS[language], PICTURES[language]];
  const kind = rowsOf(balance).artists.get(artist.kind);
  const state = actOf(artist, zoo, balance);
  const look = artist.id % ARTIST_LOOKS;
  const pen = newCard(PORTRAIT_CARD_HEIGHT, "#FFF7FC", lighten(ARTIST_PURPLE, 0.76));
  drawPortrait(pen, `${kind.id} ${kind.emoji} ${look} ${state}`, (own) => paintTheatre(own, kind, look, state));
  const status = artist.unpaid ? text.unpaid : WORDS[language].artistStates[state];
  chip(
    pen,
    { emoji: STATE_ICONS[state], text: capitalised(status), size: 34, maxWidth: 376 },
    [PORTRAIT_MIDDLE, 528],
    "center",
  );

  const subtitle = `${nameOf(kind, language)} · ${text.level(artist.level)}`;
  drawHeading(pen, artist.name, subtitle);
  const [{ charisma, radius }, performance] = [
    artistStats(artist, balance),
    performanceOf(artist, parkOf(zoo, balance)),
  ];
  const { charismaMax, radiusMax } = balance.settings;
  const gauges: Gauge[] = [
    {
      emoji: ICONS.performance,
      label: text.performance,
      value: format.percent(performance),
      share: performance,
      colour: ARTIST_PINK,
    },
    {
      emoji: ICONS.charisma,
      label: text.charisma,
      value: format.number(charisma),
      share: charisma / charismaMax,
      colour: ARTIST_PURPLE,
    },
    {
      emoji: ICONS.radius,
      label: text.radius,
      value: format.number(radius),
      share: radius / radiusMax,
      colour: ARTIST_PURPLE,
    },
  ];
  for (const [index, row] of gauges.entries()) gauge(pen, row, [FACTS.x, 146 + index * 73], FACTS.width);

  const audience = crowdByTile(zoo, balance).reduce(
    (sum, tile) => sum + (tile.watching === artist.id ? tile.visitors : 0),
    0,
  );
  const figures = [
    { emoji: ICONS.visitors, label: text.audience, value: format.compact(Math.round(audience)) },
    { emoji: ICONS.coin, label: text.tipsToday, value: format.shortAmount(artist.tipsToday) },
  ];
  const timer = timerOf(artist, state, zoo, balance, language);
  for (const [index, { emoji, label, value }] of figures.entries()) {
    const tile = { x: FACTS.x + index * 238, y: timer ? 378 : 410, width: 224, height: 116 };
    panel(pen, tile, 26);
    icon(pen, emoji, tile.x + 42, tile.y + 42, 48);
    write(pen, value, tile.x + 76, tile.y + 42, { size: 42, maxWidth: 136 });
    write(pen, label, tile.x + 112, tile.y + 90, { size: 26, colour: SOFT_INK, align: "center", maxWidth: 204 });
  }
  const badge = { fill: darken(ARTIST_PURPLE, 0.4), colour: WHITE, size: 32, maxWidth: FACTS.width };
  if (timer) chip(pen, { ...badge, ...timer }, [FACTS.x + FACTS.width / 2, 544], "center");
  const readings = [...gauges, ...figures].map(({ label, value }) => format.labelled(label, value));
  return {
    canvas: pen.canvas,
    alt: `${artist.name} (${subtitle}), ${status}. ${[...readings, ...(timer ? [timer.text] : [])].join(", ")}.`,
  };
}
