import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { JPEG_QUALITY } from "../../src/pictures/picture.js";
import { TICK_MS } from "../../src/sim/index.js";
import { shippedTables } from "../../src/tables/index.js";
import { fullZoo } from "../../test/pictures/zoos.js";
import { hasPicture, quantile, withBot, withProcess } from "./running.js";
import { playedSave, userOf, withZoos } from "./zoos.js";

const BARE_BOT = fileURLToPath(new URL("bare-bot.mjs", import.meta.url));
const WARM_UP = 10;
const LIMIT = 2;

/** `/zoo view` of a full zoo, against a bare bot that encodes and sends the same picture. They take turns. */
export default async function view({ quick, build }) {
  const played = playedSave("regular", 30);
  const save = { ...played, zoo: { ...fullZoo(shippedTables().balance), time: played.zoo.time } };
  const user = userOf(0);
  const times = { game: [], bare: [] };
  const compare = async (game, bare) => {
    for (let round = -WARM_UP; round < (quick ? 20 : 100); round++) {
      // The park moves on, so no two pictures are the same.
      game.skip(TICK_MS);
      const results = { game: await game.slash(user, "zoo", "view"), bare: await bare.slash(user, "zoo") };
      for (const [side, result] of Object.entries(results)) {
        if (!hasPicture(result)) throw new Error(`The ${side} bot sent no picture`);
        if (round >= 0) times[side].push(result.doneMs);
      }
    }
  };
  await withZoos(1, [save], (store) => {
    const withBare = async (game) => {
      const picture = join(store.location, "zoo.jpg");
      writeFileSync(picture, (await game.slash(user, "zoo", "view")).message.attachments[0].data);
      await withProcess([BARE_BOT, picture, String(JPEG_QUALITY)], {}, (bare) => compare(game, bare), { record: true });
    };
    return withBot(build, store, withBare, { record: true });
  });

  const [game, bare] = [quantile(times.game, 0.5), quantile(times.bare, 0.5)];
  const { animals, buildings } = save.zoo;
  return [
    {
      name: `/zoo view (${animals.length} animals, ${buildings.length} buildings) against a bare bot`,
      figure: `${(game / bare).toFixed(2)}x (${game.toFixed(1)} ms against ${bare.toFixed(1)} ms)`,
      target: `at most ${LIMIT}x`,
      met: game <= LIMIT * bare,
    },
  ];
}
