# docker compose up -d                    one server, on port 3000
# docker compose --profile https up -d    one server behind Caddy, at https://DOMAIN
# docker compose --profile cluster up -d proxy    two servers behind nginx, on port 8080
# Settings go in a file named .env beside this one. docs/hosting.md lists them.

x-server: &server
  build: .
  restart: unless-stopped
  volumes: ['${DATA_DIR:-data}:/data', '${BACKUP_DIR:-backups}:/backups']
  depends_on:
    redis:
      condition: service_healthy

# HOST, DATA_DIR and BACKUP_DIR mean an address and folders of this machine, so they go to `ports` and `volumes`.
x-settings: &settings
  PORT: ${PORT:-3000}
  # Set to nothing, it gives the embedded store.
  REDIS_URL: ${REDIS_URL-redis://redis:6379}
  REDIS_REPLICAS: ${REDIS_REPLICAS:-}
  # A container does not know its host's LAN address, so set this if you open the site as localhost.
  PUBLIC_URL: ${PUBLIC_URL:-}
  TRUST_PROXY: ${TRUST_PROXY:-}
  ALLOWED_ORIGINS: ${ALLOWED_ORIGINS:-}
  PUSH_ORIGINS: ${PUSH_ORIGINS:-}
  WEBHOOK_URL: ${WEBHOOK_URL:-}
  # When "today" ends, such as Asia/Shanghai. A container does not know its host's time zone either.
  TZ: ${TZ:-UTC}
  GAMES: ${GAMES:-}
  RATE_LIMIT: ${RATE_LIMIT:-}
  BOT_DELAY_MS: ${BOT_DELAY_MS:-}
  KEEP_MATCHES_DAYS: ${KEEP_MATCHES_DAYS:-}
  BACKUP_DIR: /backups
  KEEP_BACKUPS: ${KEEP_BACKUPS:-}
  METRICS_PORT: ${METRICS_PORT:-}
  LOG_LEVEL: ${LOG_LEVEL:-}

x-proxied-server: &proxied-server
  <<: *server
  profiles: [cluster]
  environment:
    <<: *settings
    # Where nginx looks for it. PORT is then the proxy's.
    PORT: '3000'
    # 2 if another proxy stands in front of this one.
    TRUST_PROXY: ${TRUST_PROXY:-1}

services:
  duelhall:
    <<: *server
    # With a DOMAIN, other machines must reach it only through Caddy, so HOST cannot be set too.
    # Compose has no way to say so but to quote an address that it refuses.
    ports:
      - '${DOMAIN:+${HOST:+DOMAIN is set, so .env must not have HOST=}}${HOST:-${DOMAIN:+127.0.0.1}}:${PORT:-3000}:${PORT:-3000}'
    environment:
      <<: *settings
      PUBLIC_URL: ${PUBLIC_URL:-${DOMAIN:+https://${DOMAIN}/}}
      TRUST_PROXY: ${TRUST_PROXY:-${DOMAIN:+1}}

  caddy:
    image: caddy:2-alpine
    profiles: [https]
    restart: unless-stopped
    depends_on: [duelhall]
    ports: ['80:80', '443:443', '443:443/udp']
    environment:
      DOMAIN: ${DOMAIN:-}
      UPSTREAM: duelhall:${PORT:-3000}
    # Compose could ask for DOMAIN itself, but would then ask in every profile.
    command:
      - sh
      - -c
      - ': "$${DOMAIN:?set it in .env, as in DOMAIN=games.example.com}"; exec caddy run --config /etc/caddy/Caddyfile'
    volumes: ['./deploy/Caddyfile:/etc/caddy/Caddyfile:ro', 'certificates:/data']

  one:
    <<: *proxied-server
    networks: { default: {}, proxied: { ipv4_address: 172.29.83.11 } }
  two:
    <<: *proxied-server
    networks: { default: {}, proxied: { ipv4_address: 172.29.83.12 } }

  proxy:
    image: nginx:stable-alpine
    profiles: [cluster]
    restart: unless-stopped
    depends_on: [one, two]
    networks: [proxied]
    ports: ['${HOST:+${HOST}:}${PORT:-8080}:8080']
    volumes: ['./deploy/nginx.conf:/etc/nginx/nginx.conf:ro']
    # As worker_rlimit_nofile in that file.
    ulimits: { nofile: 17000 }

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes: ['redis:/data']
    healthcheck:
      test: ['CMD-SHELL', 'redis-cli ping | grep PONG']
      interval: 2s
      retries: 30

# nginx looks its servers up only once, so a server that is replaced must come back at the same address.
networks:
  proxied:
    ipam:
      config: [{ subnet: 172.29.83.0/24 }]

volumes:
  certificates:
  data:
  backups:
  redis:
