FROM node:22.21.1-bookworm-slim AS node

FROM python:3.12.12-slim-bookworm AS build
# The wheel's build hook runs npm to build the app.
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm && pip install uv
COPY . /source
RUN uv venv /opt/lyra \
    && uv pip install --python /opt/lyra --compile-bytecode -c /source/requirements.lock /source

FROM python:3.12.12-slim-bookworm
RUN useradd --create-home --uid 1000 lyra \
    && install -d -o lyra -g lyra -m 700 /data /backups /home/lyra/.cache
COPY --from=build /opt/lyra /opt/lyra
ENV PATH=/opt/lyra/bin:$PATH
USER lyra
WORKDIR /data
ENTRYPOINT ["lyra"]
