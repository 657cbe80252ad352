import type { Player, TestArena } from './arena';

/** A class with a host, an assistant and students, and a race on the lab `line` that hasn't started. */
export async function hostTournament(t: TestArena, settings: Record<string, unknown> = {}, studentCount = 3) {
  const host = await t.player(undefined, 'instructor');
  const assistant = await t.player();
  const { classId, joinCode } = await host.must('class:create', { name: 'Machine Learning' });
  await host.must('member:set-role', { classId, handle: assistant.handle, role: 'assistant' });
  const { tournament } = await host.must('tournament:create', {
    classId,
    title: 'Week 1',
    labs: ['line'],
    ...settings,
  });

  async function join(handle?: string) {
    const student = await t.player(handle);
    await student.must('class:join', { code: joinCode, name: `Roster name of ${student.id}` });
    return student;
  }
  const students: Player[] = [];
  for (let count = 0; count < studentCount; count++) students.push(await join());

  const staff = (name: string, input: object = {}) => host.must(name, { tournament, classId, ...input });
  const consoleView = async () => (await staff('tournament:console')).console;
  const lab = ((settings.labs as string[]) ?? ['line'])[0]!;

  return {
    host,
    assistant,
    students,
    classId: classId as string,
    joinCode: joinCode as string,
    tournament: tournament as string,
    join,
    /** Sends a command about this tournament as its host. */
    staff,
    consoleView,
    entrantOf: async (student: Player): Promise<string> =>
      (await student.must('tournament:get', { tournament })).lobby.entrant.id,
    runOf: (student: Player, slug = lab) => student.start(slug, tournament),
    score: async (student: Player, code: string, slug = lab) =>
      student.score((await student.start(slug, tournament)).id, code),
    /** Moves time on, and waits until every run has ended and is judged. */
    async settleAfter(ms: number) {
      t.skip(ms);
      for (let tries = 0; !(await consoleView()).settled; tries++) {
        if (tries > 600) throw new Error('The tournament did not settle.');
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
    },
  };
}
