# Every base image and package here exists for both amd64 and arm64.
FROM node:22-trixie-slim AS build
WORKDIR /src
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
# The image holds just what the npm package holds, with the versions that the lock file names.
RUN npm pack \
    && mkdir /opt/holdout \
    && tar -xzf holdout-*.tgz -C /opt/holdout --strip-components=1 \
    && cp package-lock.json /opt/holdout \
    && npm ci --prefix /opt/holdout --omit=dev --ignore-scripts

FROM node:22-trixie-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        ca-certificates libseccomp2 postgresql-client python3-numpy python3-pandas python3-scipy python3-sklearn \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/holdout /opt/holdout
RUN ln -s /opt/holdout/scripts/holdout.mjs /usr/local/bin/holdout \
    && install -d -o 1000 -g 1000 -m 700 /data
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 HOLDOUT_DATA_DIR=/data HOLDOUT_PYTHON=/usr/bin/python3
USER 1000:1000
WORKDIR /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=120s \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["holdout"]
CMD ["start"]
