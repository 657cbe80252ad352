import { customType } from 'drizzle-orm/pg-core';

/** A timestamp that the code sees as milliseconds since 1970, which is what the rules compute with. */
export const instant = customType<{ data: number; driverData: string }>({
  dataType: () => 'timestamp (3) with time zone',
  toDriver: (ms) => new Date(ms).toISOString(),
  fromDriver: (text) => Date.parse(text),
});

export const bytes = customType<{ data: Buffer }>({ dataType: () => 'bytea' });
