/** 12972 as "12,972". The same on every machine, and cheaper to load than `Intl`. */
export function grouped(value: number): string {
  return String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ",");
}

/** "1 word", "2,315 words". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");

/** 6 as "six", and 12 as "12". */
export const inWords = (count: number): string => NUMBER_WORDS[count] ?? grouped(count);

/** "one guess", "six guesses". */
export const guessesInWords = (count: number): string =>
  `${inWords(count)} ${count === 1 ? "guess" : "guesses"}`;

/** "a, b and c", or "a, b, c and 9 more" past `most`. */
export function listed(items: readonly string[], most = Number.POSITIVE_INFINITY): string {
  const shown =
    items.length > most ? [...items.slice(0, most), `${grouped(items.length - most)} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

/** Spells out the characters that would steer a terminal, or reorder what it shows. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, (character) => {
    const named = { "\n": "\\n", "\r": "\\r", "\t": "\\t" }[character];
    return named ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

/** Text that Markdown shows as it is, in a table cell too. */
export function markdownText(text: string): string {
  return printable(text)
    .replace(/[\\`*[\]|~$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, "\\$&")
    .replace(/[&<>]/g, htmlText);
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export function htmlText(text: string): string {
  return printable(text).replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

export const fixed = (value: number, decimals = 3): string =>
  value
    .toFixed(decimals)
    .replace(/^-(?=[0.]+$)/, "")
    .replace("-", "−");

export const percent = (share: number, decimals = 1): string => `${(100 * share).toFixed(decimals)}%`;

/** A share to three digits, however small it is. */
export const finePercent = (share: number): string => `${Number((100 * share).toPrecision(3))}%`;

/** The gap between two figures as they are printed, so that a reader who subtracts them gets the same. */
export const printedGap = (a: number, b: number, decimals = 3): number =>
  Number((Number(a.toFixed(decimals)) - Number(b.toFixed(decimals))).toFixed(decimals));

/** A word as the game shows it. Letters that would turn into two, such as ß, stay as they are. */
export function capitals(word: string, locale?: string): string {
  return Array.from(word, (letter) => {
    const capital = locale ? letter.toLocaleUpperCase(locale) : letter.toUpperCase();
    return capital.length === letter.length ? capital : letter;
  }).join("");
}

/** A chance in a form that never shows a possible thing as 0%, or a doubtful one as 100%. */
export function chanceText(chance: number): string {
  if (chance > 0 && chance < 0.001) return "under 0.1%";
  return chance < 1 && chance > 0.99 ? "over 99%" : percent(chance, chance < 0.01 && chance > 0 ? 1 : 0);
}

/** The text in lines of at most `room` characters, broken at spaces where there are any. */
export const wrapped = (text: string, room: number): string[] =>
  text.match(new RegExp(`\\S(?:.{0,${room - 1}}(?= |$)|.{${room - 1}})`, "gsu")) ?? [];

/** 1 as "1st", and 1012 as "1,012th". */
export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return grouped(place) + ((!isTeen && ["th", "st", "nd", "rd"][place % 10]) || "th");
}

const TIME_UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** 5,000 seconds as "1.4 hours", to two digits. */
export function durationText(seconds: number, digits = 2): string {
  const [unit, length] = TIME_UNITS.find(([, length]) => seconds >= length) ?? ["second", 1];
  const count = length === 1 ? Math.ceil(seconds) : seconds / length;
  return counted(Number(count.toPrecision(digits)), unit);
}

/** Text that is markup already. */
export class Markup {
  constructor(readonly text: string) {}
}

/** False and undefined stand for a part that is left out. */
type Part = Markup | string | number | false | undefined | Part[];

function render(part: Part): string {
  if (part === false || part === undefined) return "";
  if (Array.isArray(part)) return part.map(render).join("");
  return part instanceof Markup ? part.text : htmlText(String(part));
}

/** A template that escapes whatever is put into it, unless that is markup. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.reduce((text, string, i) => text + render(parts[i - 1]) + string));
}

export const flagName = (option: string): string =>
  option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
export const optionName = (flag: string): string =>
  flag.replace(/[-_](\w)/g, (_, letter) => letter.toUpperCase());
