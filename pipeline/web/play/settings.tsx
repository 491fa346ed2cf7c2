import type { ComponentChildren, VNode } from "preact";
import { knowsFamiliar } from "./data.ts";
import type { Rules } from "./questions.ts";
import type { Saved } from "./storage.ts";
import { keepSetting } from "./storage.ts";

export const rulesOf = ({ isHard, offersAll }: Saved): Rules => ({
  mode: isHard ? "hard" : "normal",
  familiar: !offersAll && knowsFamiliar,
});

export function Check({
  isOn,
  onChange,
  children,
}: {
  isOn: boolean;
  onChange(isOn: boolean): void;
  children: ComponentChildren;
}): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

export type OnRule = (name: "isHard" | "offersAll", isOn: boolean) => void;

/** The settings that advice and reviews share. */
export function RuleSettings({ saved, onRule = keepSetting }: { saved: Saved; onRule?: OnRule }): VNode {
  return (
    <>
      <Check isOn={saved.isHard} onChange={(isHard) => onRule("isHard", isHard)}>
        Hard mode <small>Each guess must use the green and yellow letters so far.</small>
      </Check>
      {knowsFamiliar && (
        <Check isOn={saved.offersAll} onChange={(offersAll) => onRule("offersAll", offersAll)}>
          Suggest rare words too <small>Otherwise you get only words that most people know.</small>
        </Check>
      )}
    </>
  );
}
