# From the root of the clone: docker build --file deploy/Dockerfile --tag bonepile .

FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY src src
RUN python -m venv /opt/bonepile \
 && /opt/bonepile/bin/pip install --no-cache-dir --no-compile --only-binary :all: \
      --constraint constraints.txt ".[postgres]"
# Compiled kernels are known by the times of their sources, and an image keeps only whole seconds.
RUN find /opt/bonepile -type f -exec touch --date "@$(date +%s)" {} + \
 && /opt/bonepile/bin/python -m compileall -q /opt/bonepile/lib

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home --home-dir /data --shell /usr/sbin/nologin bonepile \
 && install --directory --owner bonepile --group bonepile --mode 700 /data /var/cache/bonepile
COPY --from=build /opt/bonepile /opt/bonepile
ENV PATH=/opt/bonepile/bin:$PATH BONEPILE_HOME=/data NUMBA_CACHE_DIR=/var/cache/bonepile
USER 10001:10001
WORKDIR /data
# For the processor that builds. On another kind, the server compiles again in the background.
RUN python -m bonepile.bots.warming

VOLUME /data
EXPOSE 8766
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s \
  CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8766); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["bonepile"]
CMD ["serve", "--host", "0.0.0.0"]
