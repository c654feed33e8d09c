# For trying Vouched out: its passwords are public, and only loopback reaches it.
#   docker compose -f deploy/compose.yaml up --build --wait vouched
#   docker compose -f deploy/compose.yaml exec vouched vouched admin create-tenant acme
name: vouched

x-vouched: &vouched
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]

services:
  postgres:
    image: docker.io/pgvector/pgvector:pg18
    environment:
      POSTGRES_DB: vouched
      POSTGRES_PASSWORD: try-out
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, postgres]
      interval: 2s
      retries: 30

  migrate:
    <<: *vouched
    command: [migrate]
    environment:
      VOUCHED_OWNER_DATABASE_URL: postgresql://postgres:try-out@postgres/vouched
      VOUCHED_DATABASE_URL: &app-url postgresql://vouched_app:try-out-app@postgres/vouched
    depends_on:
      postgres:
        condition: service_healthy

  vouched:
    <<: *vouched
    environment:
      VOUCHED_DATABASE_URL: *app-url
    ports:
      - 127.0.0.1:8000:8000
    stop_grace_period: 60s
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/readyz')"]
      interval: 5s
      start_period: 60s
    depends_on:
      migrate:
        condition: service_completed_successfully

volumes:
  postgres:
