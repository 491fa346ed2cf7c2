// What the macros must know in order to read words and colours as the commands do. It is worked out with their code.
import { foldWord, type Tiling, tileKey } from "../game/tiles.ts";
import { COLOUR_SIGNS } from "../game/turns.ts";

/** Letters that a user may type although no word has them: from Latin to Thai, and the Korean keyboard's. */
const TYPED_RANGES = [
  [0x41, 0xe7f],
  [0x1e00, 0x1fff],
  [0x3131, 0x318e],
];

const literally = (text: string): string => text.replace(/[!-/:-@[-`{-~]/g, "\\$&");

export const MACRO_VARIABLES = [
  "macro.folded_from",
  "macro.folded_to",
  "macro.tile_pattern",
  "macro.colour_signs",
  "macro.colour_letters",
] as const;

export function macroVariables(
  words: readonly string[],
  alphabet: ReadonlySet<string>,
  tiling: Tiling,
): Record<(typeof MACRO_VARIABLES)[number], string> {
  const typed = TYPED_RANGES.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, i) => String.fromCodePoint(first + i)),
  );
  const folded = [...new Set([...typed, ...words.join("").replace(/[ -~]/g, "")])]
    .map((sign) => [sign, tileKey(foldWord(sign, tiling.locale), tiling)])
    .filter(([sign, tiles]) => sign === sign.normalize("NFC") && tiles !== [...sign.toLowerCase()][0]);
  const digraphs = (tiling.digraphs ?? []).map((digraph) =>
    tileKey(foldWord(digraph, tiling.locale), tiling),
  );
  const longTiles = [...new Set([...alphabet, ...digraphs])].filter((tile) => [...tile].length > 1);
  // A mark stays on the sign before it, unless it is a tile.
  const oneSign = `.[^\\PM${[...alphabet].filter((tile) => /^\p{M}$/u.test(tile)).join("")}]*`;
  const signs = COLOUR_SIGNS.flatMap(([colour, known]) => Array.from(known, (sign) => [sign, "BYG"[colour]]));
  return {
    "macro.folded_from": folded.map(([sign]) => sign).join(" "),
    "macro.folded_to": folded.map(([, tiles]) => tiles).join(" "),
    "macro.tile_pattern": [...longTiles.sort((a, b) => b.length - a.length).map(literally), oneSign].join(
      "|",
    ),
    // A sign without a letter is dropped, as the selector that follows some pasted squares must be.
    "macro.colour_signs": `${signs.map(([sign]) => sign).join("")}\ufe0f`,
    "macro.colour_letters": signs.map(([, letter]) => letter).join(""),
  };
}
