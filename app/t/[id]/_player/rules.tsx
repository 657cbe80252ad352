import type { ReactNode } from 'react';
import { count } from '@/app/_ui/format';
import { Section } from '@/app/_ui/page-frame';
import { ZonedTime } from '@/app/_ui/zoned-time';
import type { Lobby } from '@/server/tournaments/lobby';

function capInWords({ labs, ownLabs }: Lobby): string {
  const caps = ownLabs.map(({ submissionCap }) => submissionCap);
  return new Set(caps).size === 1
    ? `${count(caps[0] ?? 0, 'submission')}${caps.length > 1 ? ' for each lab' : ''}`
    : labs.map(({ title }, index) => `${caps[index]} for ${title}`).join(', ');
}

export function Rules({ lobby }: { lobby: Lobby }): ReactNode {
  const { mode, timeZone, opensAt, endsAt, entrant, rules } = lobby;
  const closesAt = entrant?.closesAt ?? endsAt;
  const topics: Record<string, ReactNode> = {
    Opening: opensAt !== null && <ZonedTime at={opensAt} timeZone={timeZone} />,
    [closesAt === endsAt ? 'Close' : 'Your close']: closesAt !== null && (
      <ZonedTime at={closesAt} timeZone={timeZone} />
    ),
    'The clock':
      mode === 'race'
        ? `The host starts every clock at once${lobby.labs.length > 1 ? ', and you divide your time among the labs as you like' : ''}. The task and its rows appear then.`
        : 'You have one run of each lab. Its task and rows appear when you press Start. A run that starts late still ends at the close.',
    Submissions: `You have ${capInWords(lobby)}. Your best on the live rows counts, unless you pick another. If time runs out, your last draft is submitted for you.`,
    Points:
      'Live rows give you feedback at once. A separate set of final rows decides the points when the host publishes the results, so tuning to the live score gains nothing.',
    Teams:
      rules.teams &&
      'A team has one clock, one list of submissions and one row on the board. Each member keeps a draft of their own, and all get the same points.',
    Help: `Hints are ${rules.hints ? 'on' : 'off'} and the coach is ${rules.coach ? 'on' : 'off'}. Walkthroughs open with the results.`,
    Freeze:
      rules.freezeMs > 0 &&
      `The board stops moving ${count(rules.freezeMs / 60_000, 'minute')} before the end. You still see your own scores.`,
  };
  return (
    <Section title="Rules">
      <dl className="divide-y card px-5 text-sm">
        {Object.entries(topics).map(
          ([topic, rule]) =>
            rule && (
              <div key={topic} className="grid gap-x-4 py-3 sm:grid-cols-[7rem_1fr]">
                <dt className="font-semibold">{topic}</dt>
                <dd>{rule}</dd>
              </div>
            ),
        )}
      </dl>
    </Section>
  );
}
