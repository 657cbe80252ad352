import { encode } from 'next-auth/jwt';
import { readArenaSettings } from '../../server/accounts/settings';
import type { Player } from '../support/arena';
import { expect } from '../support/browser';
import { lineLab, off } from '../support/labs';
import { findPages } from '../support/pages';
import { ACCOUNTS, ANYONE, CLASS, HOST, STAFF, TEACHERS, type Who } from '../support/roles';
import { hostTournament } from '../support/tournament';
import { test } from '../support/tournament-browser';

/** Who is shown each page. The others are sent elsewhere, or told why not. */
const TABLE: Record<string, readonly Who[]> = {
  '/': ANYONE,
  '/account': ACCOUNTS,
  '/admin': ['admin'],
  '/author': TEACHERS,
  '/author/edit/[lab]': HOST,
  '/author/new': TEACHERS,
  '/checkpoints/[id]': ANYONE,
  '/checkpoints/attempts/[id]': ['player', ...STAFF],
  '/classes': ACCOUNTS,
  '/classes/[id]': CLASS,
  '/classes/[id]/checkpoints': STAFF,
  '/classes/[id]/checkpoints/[checkpoint]': STAFF,
  '/classes/[id]/grades': CLASS,
  '/classes/[id]/log': STAFF,
  '/classes/[id]/new': HOST,
  '/classes/[id]/people': STAFF,
  '/classes/[id]/roster': STAFF,
  '/join': ANYONE,
  '/join/[code]': ['spectator', 'outsider', 'colleague', 'admin'],
  '/labs/[slug]': HOST,
  '/leaderboard': ANYONE,
  '/sign-in': ['spectator'],
  '/submissions/[id]': ['player', ...STAFF],
  '/t/[id]': CLASS,
  '/t/[id]/console': STAFF,
  '/t/[id]/debrief': CLASS,
  '/t/[id]/projector': ANYONE,
  '/t/[id]/settings': HOST,
  '/t/[id]/similarity': STAFF,
  '/t/[id]/teams': STAFF,
  '/t/[id]/watch': ANYONE,
  '/welcome/[token]': ANYONE,
};

/** The words of a refusal, and the marks that Next.js leaves when a page that has begun to stream is redirected or missing. */
const TURNED_AWAY = /This page isn(&#x27;|')t available|NEXT_REDIRECT|NEXT_HTTP_ERROR_FALLBACK;404|data-refused/;

test('every page is shown to its roles alone, and holds no secret for the others', async ({ t, arena }) => {
  const hosted = await hostTournament(t, { labs: [await t.addLab('guarded', lineLab())] });
  const { host, assistant, staff, students, tournament, classId, joinCode } = hosted;
  const [player, classmate] = students;
  await t.sql`update labs set author_id = ${host.id}, visibility = 'private' where slug = 'guarded'`;
  const [outsider, colleague, admin] = [
    await t.player(),
    await t.player(undefined, 'instructor'),
    await t.player(undefined, 'admin'),
  ];
  const people: Partial<Record<Who, Player>> = {
    outsider,
    colleague,
    admin,
    classmate,
    player,
    assistant,
    instructor: host,
  };

  await staff('tournament:start');
  const { submissionId } = await hosted.score(player, off(1, '// private code'));
  await staff('tournament:end');
  await hosted.settleAfter(0);
  await staff('tournament:publish');
  const checkpoint = (await player.must('checkpoint:list')).checkpoints[0].id;
  const { attempt } = await player.must('checkpoint:start', { checkpoint });
  const token = (await admin.must('admin:reset', { userId: outsider.id })).path.split('/').at(-1);
  const known = {
    tournament,
    classId,
    joinCode,
    submissionId,
    checkpoint,
    token,
    lab: 'guarded',
    attempt,
  };
  const secret = (await readArenaSettings(t.arena.db)).signInSecret;

  const shown: Record<string, Who[]> = {};
  for (const { pattern, fill } of findPages()) {
    shown[pattern] = [];
    for (const who of ANYONE) {
      const session = people[who] && (await encode({ token: { sub: people[who].id, epoch: 0 }, secret }));
      const headers = { cookie: session ? `next-auth.session-token=${session}` : '' };
      const response = await fetch(arena.url + fill(known), { headers, redirect: 'manual' });
      const html = await response.text();
      expect(response.status, `${pattern} for ${who}`).toBeLessThan(500);
      if (response.ok && !TURNED_AWAY.test(html)) shown[pattern].push(who);
      if (![...STAFF, 'player'].includes(who))
        expect(html, `${pattern} for ${who}`).not.toMatch(new RegExp(`private code|Roster name of ${player.id}`));
      if (!STAFF.includes(who) && !pattern.startsWith('/join'))
        expect(html, `${pattern} for ${who}`).not.toContain(joinCode);
    }
  }
  expect(shown).toEqual(
    Object.fromEntries(
      Object.entries(TABLE).map(([page, roles]) => [page, ANYONE.filter((who) => roles.includes(who))]),
    ),
  );
});
