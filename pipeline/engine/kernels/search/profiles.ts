// A profile is what a thread has found out about one large set: a ceiling on each guess's score.
// The ceilings lie in a ring, where the newest take the room of the oldest.
import { Key } from "../cache";
import { Address, Bytes, CACHE_LINE } from "../memory";
import { length } from "../shape";
import { Cells } from "../simd";
import { wholeView } from "../view";

@unmanaged
export class Profile {
  /** Names the set, and the view that the ceilings are for. */
  key: Key;
  /** How many bytes the ring had handed out when it reached the end of these ceilings; zero if there are none. */
  end: u64;
  /** The sizes of the groups that have asked for it, added up. */
  demand: i32;
}

/** The header, which the profiles and then the ring follow. It outlives a job, so it lies in memory too. */
@unmanaged
class Header {
  handedOut: u64;
}

const PROFILE_BYTES: Bytes = 32;
/** One part in this many of the table is profiles. */
const RING_RATIO: Bytes = 32;

let header: Header = changetype<Header>(0);
let profileCount: Bytes = 0;
let ring: Address = 0;
let ringBytes: u64 = 0;

/** The memory must be zero, or hold an earlier job's table for the same game. */
export function setProfiles(start: Address, size: Bytes): void {
  header = changetype<Header>(start);
  profileCount = size / RING_RATIO / PROFILE_BYTES;
  ring = start + CACHE_LINE + profileCount * PROFILE_BYTES;
  ringBytes = start + size - ring;
}

/** A key has one place. A new profile takes it from an old one. */
export function profileFor(key: Key): Profile {
  const place = <Bytes>i32x4.extract_lane(key, 0) % profileCount;
  const profile = changetype<Profile>(changetype<Address>(header) + CACHE_LINE + place * PROFILE_BYTES);
  if (i32x4.all_true(i32x4.eq(profile.key, key))) return profile;
  profile.key = key;
  profile.end = 0;
  profile.demand = 0;
  return profile;
}

/** Whether a profile has ceilings that will last while those of a group's other supersets are made. */
function hasCeilings(profile: Profile): bool {
  const needed = <u64>(length + 3) * wholeView.rowBytes;
  assert(needed < ringBytes);
  return profile.end > 0 && header.handedOut - profile.end + needed < ringBytes;
}

/** A cell for each column. It is zero until its guess has been scored. */
export function ceilingsOf(profile: Profile, rowBytes: Bytes): Cells {
  const isNew = !hasCeilings(profile);
  if (isNew) {
    const left = ringBytes - (header.handedOut % ringBytes);
    header.handedOut += (left < rowBytes ? left : 0) + rowBytes;
    profile.end = header.handedOut;
  }
  const ceilings = changetype<Cells>(ring + <Bytes>((profile.end - rowBytes) % ringBytes));
  if (isNew) ceilings.fill(0, rowBytes);
  return ceilings;
}
