import NextAuth from 'next-auth';
import type { NextRequest } from 'next/server';
import { services } from '@/app/_live/server';

export const dynamic = 'force-dynamic';

function handle(request: NextRequest, context: { params: Promise<{ nextauth: string[] }> }): Promise<Response> {
  return NextAuth(request, context, services().authOptions) as Promise<Response>;
}

export { handle as GET, handle as POST };
