// Draws words as tiles. Each colour has a mark too, and a name for screen readers.
import type { VNode } from "preact";
import { COLOUR_NAMES } from "../../game/candidates.ts";
import type { Turn } from "../../game/colours.ts";
import { lexicon, shown } from "./data.ts";

const MEANINGS = ["not in the word", "in another place", "in the right place"];

export const POSITIONS = Array.from({ length: lexicon.length }, (_, position) => position);
export const tileClass = (colour: number | undefined): string =>
  `tile ${colour === undefined ? "plain" : COLOUR_NAMES[colour]}`;
export const colourText = (colour: number): string => `${COLOUR_NAMES[colour]}, ${MEANINGS[colour]}`;

export function Tiles({ turn, isSmall }: { turn: Turn; isSmall?: boolean }): VNode {
  const named =
    turn.colours.length > 0 ? `: ${turn.colours.map((colour) => COLOUR_NAMES[colour]).join(", ")}` : "";
  return (
    <span
      class={`tiles${isSmall ? " small" : ""}`}
      role="img"
      aria-label={`${turn.word || "No word yet"}${named}`}
    >
      {POSITIONS.map((position) => (
        <span key={position} class={tileClass(turn.colours[position])}>
          {shown(turn.guess[position] ?? "")}
        </span>
      ))}
    </span>
  );
}

export function Legend(): VNode {
  return (
    <ul class="legend" aria-label="What the tiles mean">
      {[2, 1, 0].map((colour) => (
        <li key={colour}>
          <span class={tileClass(colour)} /> {MEANINGS[colour]}
        </li>
      ))}
    </ul>
  );
}
