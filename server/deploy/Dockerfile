# Build from the repository's root: docker build -f server/deploy/Dockerfile -t hunchless .

FROM rust:1.95-slim-bookworm AS build
# For the bundled SQLite, libpq and OpenSSL. The client is committed already built, so there is no Node.
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev make perl
WORKDIR /src
COPY . .
RUN cargo build --release --locked --package hunchless

FROM debian:bookworm-slim
# curl is for health checks.
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin hunchless \
    && install -d -o hunchless -g hunchless -m 0700 /data /backups
COPY --from=build /src/target/release/hunchless /usr/local/bin/
USER 10001:10001
WORKDIR /data
VOLUME /data
# The bundled OpenSSL does not know where Debian keeps its certificates.
ENV SSL_CERT_FILE=/etc/ssl/certs/ca-certificates.crt \
    HUNCHLESS_LISTEN=0.0.0.0:8080 \
    HUNCHLESS_ADMIN_LISTEN=0.0.0.0:9090
# The admin port is left out, so that `docker run -P` does not publish it.
EXPOSE 8080
ENTRYPOINT ["hunchless"]
CMD ["serve"]
