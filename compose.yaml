# docker compose up -d                    one server, on port 3000
# docker compose --profile cluster up -d proxy    two servers behind nginx, on port 8080

x-server: &server
  build: .
  restart: unless-stopped
  depends_on:
    redis:
      condition: service_healthy

x-proxied-server: &proxied-server
  <<: *server
  profiles: [cluster]
  environment:
    REDIS_URL: redis://redis:6379
    PUBLIC_URL: ${PUBLIC_URL:-}
    TRUST_PROXY: 1

services:
  duelhall:
    <<: *server
    ports: ['3000:3000']
    environment:
      REDIS_URL: redis://redis:6379
      # A container does not know its host's LAN address, so set this if you open the site as localhost.
      PUBLIC_URL: ${PUBLIC_URL:-}

  one: *proxied-server
  two: *proxied-server

  proxy:
    image: nginx:stable-alpine
    profiles: [cluster]
    restart: unless-stopped
    depends_on: [one, two]
    ports: ['8080:8080']
    volumes: ['./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro']

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes: ['redis:/data']
    healthcheck:
      test: ['CMD-SHELL', 'redis-cli ping | grep PONG']
      interval: 2s
      retries: 30

volumes:
  redis:
