# One node on SQLite, with daily backups, behind Caddy. See docs/deploying.md. In this folder of a checkout:
#   echo HUNCHLESS_HOST=play.example.org >.env
#   docker compose up --detach
# Any other HUNCHLESS_ setting goes in .env too.

name: hunchless

services:
  server:
    build:
      context: ../..
      dockerfile: server/deploy/Dockerfile
    env_file:
      - path: .env
        required: false
    environment:
      HUNCHLESS_PUBLIC_URL: https://${HUNCHLESS_HOST:?put your host name in .env}
      HUNCHLESS_TRUSTED_PROXY: &proxy 172.29.86.2
      HUNCHLESS_DATABASE: /data/hunchless.db
      HUNCHLESS_BACKUP_DIR: /backups
    volumes:
      - data:/data
      - backups:/backups
    ports:
      # The console and the metrics.
      - 127.0.0.1:9090:9090
    healthcheck:
      test: [CMD, curl, --fail, --silent, --show-error, "http://127.0.0.1:9090/readyz"]
      interval: 10s
      timeout: 5s
      start_period: 1m
    restart: unless-stopped
    # SIGTERM starts a drain of up to 10 s.
    stop_grace_period: 20s
    # Each player holds a descriptor.
    ulimits: &descriptors
      nofile: 262144
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: &rotated
      driver: local

  caddy:
    image: caddy:2.11.2-alpine
    environment:
      HUNCHLESS_HOST: ${HUNCHLESS_HOST}
      HUNCHLESS_NODE: server:8080
      CADDY_PROXY_OPTION: stream_close_delay 1h
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    ports: ["80:80", "443:443"]
    networks:
      default:
        ipv4_address: *proxy
    depends_on: [server]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:2019/config/"]
      interval: 10s
      timeout: 5s
    restart: unless-stopped
    ulimits: *descriptors
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    security_opt: ["no-new-privileges:true"]
    logging: *rotated

networks:
  default:
    ipam:
      config:
        # Caddy's address is outside ip_range, so no other container is ever given it.
        - subnet: 172.29.86.0/24
          gateway: 172.29.86.1
          ip_range: 172.29.86.128/25

volumes:
  data:
  backups:
  certificates:
