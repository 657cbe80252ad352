/** @type {import('next').NextConfig} */
const config = {
  // `npm run typecheck` does this once for the whole project; a first start shouldn't wait for it.
  typescript: { ignoreBuildErrors: true },
  poweredByHeader: false,
  images: { unoptimized: true },
};

export default config;
