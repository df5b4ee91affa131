# Bonepile behind Caddy, on PostgreSQL. docs/hosting.md says what to put in .env beside this file.

name: bonepile

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # which limits its size

services:
  caddy:
    <<: *service
    image: caddy:2
    environment:
      BONEPILE_DOMAIN: ${BONEPILE_DOMAIN:?set it in .env to the name of this server}
      BONEPILE_UPSTREAM: bonepile:8766
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [public, proxy]
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    depends_on: [bonepile]

  bonepile:
    <<: *service
    # Built on this machine, so that the kernels in the image suit its processor.
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: [serve, --host, 0.0.0.0, --trust-proxy, "${BONEPILE_SUBNET:-10.87.66.0/28}"]
    environment:
      BONEPILE_PUBLIC_URL: https://${BONEPILE_DOMAIN:-}
      BONEPILE_DATABASE: postgresql://bonepile@postgres/bonepile
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?set it in .env to a long random text}
    # Not the kernels' cache: a volume would go on hiding that of each newer image.
    volumes: ["data:/data"]
    networks: [proxy, database]
    cap_drop: [ALL]
    init: true
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    <<: *service
    # A new major version cannot read this one's volume: back up, and restore into it.
    image: postgres:17
    environment:
      POSTGRES_USER: bonepile
      POSTGRES_PASSWORD: *password
    volumes: ["database:/var/lib/postgresql/data"]
    networks: [database]
    healthcheck:
      # By TCP, which is closed while the first start sets up the database.
      test: [CMD, pg_isready, --quiet, --host, 127.0.0.1, --username, bonepile]
      interval: 5s
      start_period: 60s

networks:
  public:
  # Only Caddy and Bonepile are on it, so its forwarded headers can be believed.
  proxy:
    internal: true
    ipam:
      config:
        - subnet: ${BONEPILE_SUBNET:-10.87.66.0/28}
  database:
    internal: true

volumes:
  certificates:
  data:
  database:
