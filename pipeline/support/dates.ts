// Days, as people and spreadsheets write them. Inside Guesswork a day is text such as 2021-06-19, which sorts as it should.
import * as v from "valibot";
import { UserError } from "./errors.ts";
import { type Checked, type Kind, TEXT } from "./options.ts";

const MS_PER_DAY = 86_400_000;
/** A month may be named in any of these languages. None of their names stands for two months. */
const LANGUAGES = ["en", "de", "es", "fr", "it", "nl", "pt"];
const TIME = /[t\s,]+(?:at\s+)?\d\d?:\d\d.*/;
/** Midnight east of Greenwich is the evening before in UTC, so such a time does not tell its day. */
const EVENING_IN_UTC = /[t\s](?:1[13-9]|2[0-3]):[03]0:00(?:\.0+)?\s?(?:z|utc|\+00)/i;

type Order = "ymd" | "dmy" | "mdy";
const ORDERS: Order[] = ["ymd", "dmy", "mdy"];

function dayOf(year: string, month: string, day: string): string | undefined {
  const text = `${year.length === 2 ? `20${year}` : year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  return /^(?:19|20)\d\d-/.test(text) && new Date(text).toJSON()?.startsWith(`${text}T`) ? text : undefined;
}

export const DAY: Kind<Checked<string>> = {
  ...TEXT,
  schema: v.pipe(
    v.string(),
    v.check((text) => text === dayOf(text.slice(0, 4), text.slice(5, 7), text.slice(8))),
  ),
  wanted: "a date as year, month and day, such as 2025-01-31",
};

export const daysBetween = (first: string, last: string): number =>
  (Date.parse(last) - Date.parse(first)) / MS_PER_DAY;

export const dayAfter = (day: string, days = 1): string =>
  new Date(Date.parse(day) + days * MS_PER_DAY).toJSON().slice(0, 10);

const MONTHS = "January February March April May June July August September October November December";

/** 2026-05-01 as "1 May 2026". */
export const dayText = (day: string): string =>
  `${Number(day.slice(8))} ${MONTHS.split(" ")[Number(day.slice(5, 7)) - 1]} ${day.slice(0, 4)}`;

let knownNames: Map<string, string> | undefined;

/** The words that a date may hold: each month's names with its number, and with "" those that say nothing. */
function namesInDates(): Map<string, string> {
  if (knownNames) return knownNames;
  const fillers = "st nd rd th er of de the sept tues thur thurs 年 月 日".split(" ");
  knownNames = new Map(fillers.map((word) => [word, word === "sept" ? "9" : ""]));
  for (const part of ["weekday", "month"])
    for (const language of LANGUAGES)
      for (const length of ["long", "short"]) {
        const { format } = new Intl.DateTimeFormat(language, { [part]: length, timeZone: "UTC" });
        for (let month = 1; month <= 12; month++) {
          const name = format(Date.UTC(2000, part === "month" ? month - 1 : 0, month));
          for (const word of name.toLowerCase().match(/\p{L}+/gu) ?? [])
            knownNames.set(word, part === "month" ? String(month) : "");
        }
      }
  return knownNames;
}

/** The day that a text stands for in each order of year, month and day. Where its form is clear, they all agree. */
function readingsOf(text: string): (string | undefined)[] {
  const bare = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(TIME, "")
    .replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
  const parts = (bare.match(/\p{L}+|\d+/gu) ?? []).filter(
    (part) => /^\d/.test(part) || namesInDates().get(part) !== "",
  );
  const [a, b, c] = parts.filter((part) => /^\d/.test(part));
  // No date ends in its month, but a line may end in the answer "march".
  if (bare.includes("#") || parts.length !== 3 || b === undefined || !/^\d/.test(parts[2])) return [];
  if (c !== undefined && a.length < 4) return [dayOf(a, b, c), dayOf(c, b, a), dayOf(c, a, b)];
  const month = namesInDates().get(parts.find((part) => !/^\d/.test(part)) ?? "") ?? "";
  if (a.length === 2 && b.length === 2 && parts[0] === a && parts[2] === b)
    return [dayOf(a, month, b), dayOf(b, month, a), dayOf(b, month, a)];
  const day = c ? dayOf(a, b, c) : a.length === 4 ? dayOf(a, month, b) : dayOf(b, month, a);
  return ORDERS.map(() => day);
}

export const isDate = (text: string): boolean => /\d/.test(text) && readingsOf(text).some(Boolean);

export interface WrittenDate {
  text: string;
  /** Where it stands, to begin a message. */
  place: string;
}

/** The days of some dates from one file. The order of day and month must follow from all of them together. */
export function readDays(dates: readonly WrittenDate[]): string[] {
  const refusal = (at: number, fault: string): UserError =>
    new UserError(
      `${dates[at].place}: "${dates[at].text}" ${fault}. Write the dates as year, month and day, such as 2021-06-19.`,
    );
  const readings = dates.map(({ text }) => readingsOf(text));
  let orders = [...ORDERS.keys()];
  for (const [i, days] of readings.entries()) {
    if (!days.some(Boolean)) throw refusal(i, "is not a date");
    if (EVENING_IN_UTC.test(dates[i].text))
      throw refusal(i, "is in UTC, and may be midnight of the next day in another time zone");
    orders = orders.filter((order) => days[order]);
    if (orders.length === 0)
      throw refusal(i, "has its day and month in another order than the dates above it");
  }
  // 19/06/21 could begin with its year, but then each day of a month would lie in another year.
  const yearsBy = (order: number): number => new Set(readings.map((days) => days[order]?.slice(0, 4))).size;
  const likely = orders.filter((order) => yearsBy(order) === Math.min(...orders.map(yearsBy)));
  if (dates.length > 2 && yearsBy(likely[0]) === dates.length && !/\d{4}/.test(dates[0].text))
    throw refusal(0, "seems to lack its year, since each date would lie in another");
  const days = readings.map((own) => [...new Set(likely.map((order) => own[order] as string))]);
  const doubtful = days.findIndex(({ length }) => length > 1);
  if (doubtful >= 0)
    throw refusal(
      doubtful,
      `could be ${days[doubtful].map(dayText).join(" or ")}, and no other date shows which is the day and which the month`,
    );

  // A spreadsheet that expects the other order swaps the dates that it can read, and leaves the rest as text.
  const isEarly = (i: number): boolean => Number(days[i][0].slice(8)) <= 12;
  const isClear = (i: number): boolean => /^\d{4}/.test(dates[i].text);
  const converted = [...days.keys()].filter(isClear);
  if (
    converted.length > 1 &&
    converted.length < days.length &&
    days.every((_, i) => isClear(i) === isEarly(i))
  )
    throw refusal(
      converted[0],
      "may have had its day and month swapped, since only the first twelve days of each month are in that form",
    );
  return days.flat();
}
