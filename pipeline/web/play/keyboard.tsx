// The drawn keyboard, which has the list's own alphabet.
import type { VNode } from "preact";
import { alphabet, lexicon, shown } from "./data.ts";
import type { Typing } from "./typing.ts";

const KEYS_PER_ROW = 10;
/** A larger alphabet is typed on the device's own keyboard. */
export const IS_DRAWN = alphabet.size <= 6 * KEYS_PER_ROW;
const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"].map((row) => [...row]);

function rowsOfKeys(): string[][] {
  const isLatin = QWERTY.flat().filter((key) => alphabet.has(key)).length >= 20;
  const latin = isLatin ? QWERTY.map((row) => row.filter((key) => alphabet.has(key))) : [];
  const others = [...alphabet].filter((key) => !latin.flat().includes(key));
  // Digits come before the signs of an equation.
  const isSign = (key: string): number => Number(!/[\p{L}\p{N}]/u.test(key));
  others.sort((a, b) => isSign(a) - isSign(b) || a.localeCompare(b, lexicon.tiling.locale ?? "en"));
  const rows = Array.from({ length: Math.ceil(others.length / KEYS_PER_ROW) }, (_, row) =>
    others.slice(row * KEYS_PER_ROW, (row + 1) * KEYS_PER_ROW),
  );
  const all = [...rows, ...latin];
  // The last row must have room for Enter and Delete.
  return all[all.length - 1].length > KEYS_PER_ROW - 3 ? [...all, []] : all;
}

const ROWS = rowsOfKeys();

/** Its keys are left out of the tab order, since whoever tabs has a real keyboard. */
export function Keyboard({ typing, isOff }: { typing: Typing; isOff: boolean }): VNode | null {
  if (!IS_DRAWN) return null;
  const key = (label: string, press: () => void, name?: string): VNode => (
    <button
      key={label}
      type="button"
      class={name ? "key wide" : "key"}
      tabIndex={-1}
      aria-label={name}
      disabled={isOff && name !== "Delete"}
      onMouseDown={(event) => event.preventDefault()}
      onClick={press}
    >
      {label}
    </button>
  );
  return (
    <fieldset class="keyboard" aria-label="Keyboard">
      {ROWS.map((row, i) => (
        <div key={row.join()}>
          {i === ROWS.length - 1 && key("Enter", typing.enter, "Enter")}
          {row.map((tile) => key(shown(tile), () => typing.type(typing.text + tile)))}
          {i === ROWS.length - 1 && key("Delete", typing.backspace, "Delete")}
        </div>
      ))}
    </fieldset>
  );
}
