FROM python:3.11-slim AS build
WORKDIR /src
COPY . .
RUN python -m venv /opt/kronikarz \
    && /opt/kronikarz/bin/pip install --no-cache-dir -c constraints.txt '.[postgres]'

FROM python:3.11-slim
COPY --from=build /opt/kronikarz /opt/kronikarz
# A new volume takes its owner from this directory.
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin kronikarz \
    && install -d -o kronikarz -g kronikarz -m 700 /app/data
ENV PATH=/opt/kronikarz/bin:$PATH PYTHONUNBUFFERED=1 MONITOR_PORT=8080
USER 10001:10001
WORKDIR /app
VOLUME /app/data
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m \
    CMD ["python", "-c", "import os, http.client as h; c = h.HTTPConnection('127.0.0.1', int(os.environ['MONITOR_PORT']), timeout=8); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["kronikarz"]
CMD ["run"]
