import NextAuth from 'next-auth';
import type { NextRequest } from 'next/server';
import { services } from '@/app/_live/server';

export const dynamic = 'force-dynamic';

async function handle(request: NextRequest, context: { params: Promise<{ nextauth: string[] }> }): Promise<Response> {
  const added: string[] = [];
  const options = services().authOptions({
    cookies: request.headers.get('cookie') ?? undefined,
    https: request.headers.get('x-forwarded-proto') === 'https',
    setCookie: (header) => void added.push(header),
  });
  const response = (await NextAuth(request, context, options)) as Response;
  for (const header of added) response.headers.append('set-cookie', header);
  return response;
}

export { handle as GET, handle as POST };
