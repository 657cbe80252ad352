import { eq, sql } from 'drizzle-orm';
import { labs, labVersions } from '../../db/schema';
import type { Arena } from '../arena';
import { bundledLabDirs, readLabFolder } from './read';
import { addLab, addVersion, isBundled, isCurrentVersion } from './store';
import { practiceDraw } from './store-draws';

/** Stores the bundled labs that are new or changed. An author's lab keeps its slug if a bundled one comes to want it. */
export async function storeBundledLabs(arena: Arena): Promise<void> {
  const bundled = await Promise.all(
    bundledLabDirs().map(async (dir) => {
      const read = await readLabFolder(dir);
      if (!read.ok) throw new Error(`The bundled lab in ${dir} is damaged: ${read.message}`);
      return read;
    }),
  );
  await arena.db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('bundled labs'))`);
    const stored = await tx
      .select({ id: labs.id, slug: labs.slug, fingerprint: labVersions.fingerprint })
      .from(labs)
      .innerJoin(labVersions, isCurrentVersion)
      .where(isBundled);
    for (const { slug, lab } of bundled) {
      const known = stored.find((row) => row.slug === slug);
      if (!known) await addLab(tx, { slug, authorId: null, visibility: 'open' }, lab, arena.now());
      else if (known.fingerprint !== lab.fingerprint) await addVersion(tx, known.id, lab, arena.now());
    }
  });
  arena.signals.send({ kind: 'labs' });
}

/** Draws the first lab of the learning path. The others are drawn when somebody first opens them. */
export async function drawFirstLab(arena: Arena): Promise<void> {
  const [first] = await arena.db
    .select({ lab: labs, versionId: labVersions.id })
    .from(labs)
    .innerJoin(labVersions, isCurrentVersion)
    .where(eq(labs.visibility, 'open'))
    .orderBy(sql`(${labVersions.definition} #>> '{spec,order}')::float8`)
    .limit(1);
  const drawn = first && (await practiceDraw(arena, { ...first.lab, versionId: first.versionId }));
  if (drawn && !drawn.ok) arena.log.error(`The first lab could not be drawn: ${drawn.message}`);
}
