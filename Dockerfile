# A hall for a server. See "In a container" in docs/reference/deployment.md.

FROM node:22-bookworm-slim AS node

FROM rust:1.95-bookworm AS build
COPY --from=node /usr/local /opt/node
ENV PATH=/opt/node/bin:$PATH
WORKDIR /source
COPY . .
RUN cargo build --release --locked \
    && npm ci --prefix crates/web/app --omit=dev --ignore-scripts \
    && node scripts/notices.mjs >THIRD-PARTY-NOTICES.txt

FROM debian:bookworm-slim
RUN useradd --uid 8064 --no-create-home chesshall && install -d -o chesshall -m 700 /data
COPY --from=build /source/target/release/chesshall /usr/local/bin/
COPY --from=build /source/LICENSE-* /source/docs/reference/credits.md /source/THIRD-PARTY-NOTICES.txt /usr/share/doc/chesshall/
USER 8064
ENV CHESSHALL_LISTEN=0.0.0.0:8064 CHESSHALL_DATABASE=/data/hall.db
VOLUME /data
EXPOSE 8064
ENTRYPOINT ["chesshall"]
CMD ["serve"]
