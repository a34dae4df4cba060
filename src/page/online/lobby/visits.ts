import { array, type InferOutput, object, optional, string } from 'valibot';
import { MAX_EARLIER_KEYS } from '../../../server/protocol/rooms';
import { Stored } from '../../storage/stored';

/** `key` is the tab's secret, and `processId` identifies the server process that had the room. */
const schema = object({ code: string(), key: string(), processId: optional(string()) });
export type Visit = InferOutput<typeof schema>;

/** The rooms that this browser's tabs were last in, oldest first. */
const visits = new Stored<Visit[]>({ name: 'rooms', schema: array(schema), fallback: [] });

export function visitsTo(code: string): Visit[] {
  return visits.get().filter((visit) => visit.code === code);
}

export function saveVisit(visit: Visit): void {
  const isOther = ({ code, key }: Visit): boolean => code !== visit.code || key !== visit.key;
  visits.update((all) => [...all.filter(isOther), visit].slice(-MAX_EARLIER_KEYS));
}
