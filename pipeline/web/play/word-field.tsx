// The row that is being typed: a real text field, laid over the tiles that show it.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { shown } from "./data.ts";
import { IS_DRAWN } from "./keyboard.tsx";
import { POSITIONS, tileClass } from "./tiles.tsx";
import type { Typing } from "./typing.ts";
import { typedTiles } from "./words.ts";

interface Props {
  typing: Typing;
  label: string;
  colours?: readonly number[];
  /** Whether it takes the focus even from a control outside the board. */
  takesFocus?: boolean;
}

export function WordField({ typing, label, colours, takesFocus }: Props): VNode {
  const field = useRef<HTMLInputElement>(null);
  // An input method builds a letter from several keys, and must not be disturbed until it is done.
  const [composed, setComposed] = useState<string>();
  const tiles = typedTiles(composed ?? typing.text);

  useLayoutEffect(() => {
    const isFree = document.activeElement === document.body || document.activeElement?.closest(".board");
    if (isFree || takesFocus) field.current?.focus({ preventScroll: true });
    const redirect = (event: KeyboardEvent): void => {
      const isTyped = /^(\S|Backspace|Dead)$/u.test(event.key) && !event.altKey;
      const isOurs = event.ctrlKey || event.metaKey ? event.key === "v" : isTyped;
      if (isOurs && !event.defaultPrevented && !(event.target as Element).matches("input[type=text]"))
        field.current?.focus();
    };
    document.addEventListener("keydown", redirect);
    return () => document.removeEventListener("keydown", redirect);
  }, [takesFocus]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const action = { Enter: typing.enter, Backspace: typing.text === "" && typing.backspace }[event.key];
    if (!action || event.isComposing) return;
    event.preventDefault();
    action();
  };
  return (
    <span class="tiles field">
      {POSITIONS.map((position) => (
        <span
          key={position}
          class={`${tileClass(colours?.[position])}${position === tiles.length ? " next" : ""}`}
          aria-hidden="true"
        >
          {shown(tiles[position] ?? "")}
        </span>
      ))}
      <input
        ref={field}
        type="text"
        aria-label={label}
        value={composed ?? typing.text}
        inputMode={IS_DRAWN ? "none" : "text"}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget, isComposing }) =>
          isComposing ? setComposed(currentTarget.value) : typing.type(currentTarget.value)
        }
        onCompositionEnd={({ currentTarget }) => {
          setComposed(undefined);
          typing.type(currentTarget.value);
        }}
      />
    </span>
  );
}
