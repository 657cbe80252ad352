# echo "POSTGRES_PASSWORD=$(openssl rand -hex 24)" >> .env
# docker compose up -d --build
name: holdout

x-unprivileged: &unprivileged
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

# The image has its own user and health check.
x-holdout: &holdout
  <<: *unprivileged
  build: .
  init: true
  read_only: true
  stop_grace_period: 30s
  environment:
    HOST: 0.0.0.0
    PORT: 3000
    DATABASE_URL: postgres://holdout@db:5432/holdout
    # Apart from the address, so that no character in it needs escaping.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?put a random POSTGRES_PASSWORD in .env}
  # Any other setting, such as those for single sign-on, goes in the same file.
  env_file:
    - path: .env
      required: false
  depends_on:
    db:
      condition: service_healthy

services:
  web:
    <<: *holdout
    command: [start]
    ports: ['${HOLDOUT_PUBLISH:-127.0.0.1:3000}:3000']
    networks: [outside, inside]
    tmpfs: [/tmp]
    volumes: ['files:/data']

  worker:
    <<: *holdout
    command: [worker]
    networks: [inside]
    tmpfs: [/tmp, '/data:uid=1000,gid=1000,mode=700']

  db:
    <<: *unprivileged
    image: postgres:17-trixie
    user: postgres
    command: [postgres, -c, max_connections=200, -c, jit=off]
    shm_size: 256m
    stop_grace_period: 60s
    environment:
      POSTGRES_USER: holdout
      POSTGRES_PASSWORD: *password
      POSTGRES_INITDB_ARGS: --data-checksums
    networks: [inside]
    volumes: ['database:/var/lib/postgresql/data']
    healthcheck:
      # Over TCP, because the temporary server of a first start listens only on its socket.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, holdout]
      interval: 5s
      start_period: 60s

networks:
  outside:
  inside:
    internal: true

volumes:
  database:
  files:
