# Three nodes on Postgres and NATS, behind Caddy. See docs/cluster.md.
# It needs HUNCHLESS_HOST, POSTGRES_PASSWORD and NATS_PASSWORD in .env, in this folder of a checkout.
# The passwords go into URLs, so use only letters and digits. Any other HUNCHLESS_ setting goes in .env too.

name: hunchless-cluster

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

x-node: &node
  <<: *service
  build:
    context: ../..
    dockerfile: server/deploy/Dockerfile
  env_file:
    - path: .env
      required: false
  environment:
    HUNCHLESS_PUBLIC_URL: https://${HUNCHLESS_HOST:?put your host name in .env}
    HUNCHLESS_TRUSTED_PROXY: &proxy 172.29.87.2
    HUNCHLESS_DATABASE: postgres://hunchless:${POSTGRES_PASSWORD:?put a new password in .env}@postgres:5432/hunchless
    HUNCHLESS_NATS_URL: nats://hunchless:${NATS_PASSWORD:?put a new password in .env}@nats:4222
  networks: [default, storage]
  depends_on:
    postgres:
      condition: service_healthy
    nats:
      condition: service_healthy
  healthcheck:
    test: [CMD, curl, --fail, --silent, --show-error, "http://127.0.0.1:9090/readyz"]
    interval: 10s
    timeout: 5s
    start_period: 1m
  # SIGTERM starts a drain of up to 10 s.
  stop_grace_period: 20s
  # Each player holds a descriptor.
  ulimits: &descriptors
    nofile: 262144
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]

services:
  # Each node's console shows every node, and its metrics are its own.
  node1:
    <<: *node
    ports: ["127.0.0.1:9090:9090"]
  node2:
    <<: *node
    ports: ["127.0.0.1:9091:9090"]
  node3:
    <<: *node
    ports: ["127.0.0.1:9092:9090"]

  caddy:
    <<: *service
    image: caddy:2.11.2-alpine
    environment:
      HUNCHLESS_HOST: ${HUNCHLESS_HOST}
      HUNCHLESS_NODE_1: node1:8080
      HUNCHLESS_NODE_2: node2:8080
      HUNCHLESS_NODE_3: node3:8080
      CADDY_PROXY_OPTION: stream_close_delay 1h
    volumes:
      - ./Caddyfile.cluster:/etc/caddy/Caddyfile:ro
      - certificates:/data
    ports: ["80:80", "443:443"]
    networks:
      default:
        ipv4_address: *proxy
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:2019/config/"]
      interval: 10s
      timeout: 5s
    ulimits: *descriptors
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]

  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: hunchless
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
      POSTGRES_DB: hunchless
    volumes:
      - database:/var/lib/postgresql/data
    networks: [storage]
    healthcheck:
      # Over TCP, which stays closed while the image makes a new database.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, hunchless]
      interval: 5s
      timeout: 5s
      start_period: 1m
    stop_grace_period: 20s
    shm_size: 256mb

  nats:
    <<: *service
    image: nats:2.11-alpine
    command: [nats-server, --config, /etc/nats/hunchless.conf]
    configs:
      - source: nats
        target: /etc/nats/hunchless.conf
    networks: [storage]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]
      interval: 5s
      timeout: 5s
    cap_drop: [ALL]

configs:
  nats:
    content: |
      listen: 0.0.0.0:4222
      http: 127.0.0.1:8222
      authorization {
        users: [{
          user: hunchless
          password: "${NATS_PASSWORD}"
          permissions: { publish: "hunchless.>", subscribe: "hunchless.>" }
        }]
      }

networks:
  default:
    ipam:
      config:
        # Caddy's address is outside ip_range, so no other container is ever given it.
        - subnet: 172.29.87.0/24
          gateway: 172.29.87.1
          ip_range: 172.29.87.128/25
  storage:
    internal: true

volumes:
  database:
  certificates:
