# From the top of a checkout: docker build -f ops/Dockerfile -t turnlog .
FROM python:3.12-slim AS build
COPY . /source
RUN python -m venv /opt/turnlog && /opt/turnlog/bin/pip install --no-cache-dir /source

FROM python:3.12-slim
COPY --from=build /opt/turnlog /opt/turnlog
RUN useradd --system --uid 8420 turnlog && install -d -o turnlog /data
USER turnlog
ENV PATH=/opt/turnlog/bin:$PATH TURNLOG_DB=sqlite:////data/turnlog.db
VOLUME /data
EXPOSE 8420
HEALTHCHECK --interval=15s --timeout=8s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8420/healthz')"]
ENTRYPOINT ["turnlog"]
CMD ["serve", "--host", "0.0.0.0", "--log", "json"]
