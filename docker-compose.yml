name: kronikarz

services:
  bot:
    build: .
    env_file: .env
    environment:
      # The image's health check asks this port, inside the container.
      MONITOR_PORT: ${MONITOR_PORT:-8080}
    volumes:
      - data:/app/data
    restart: unless-stopped
    stop_grace_period: 20s
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: &logging
      driver: local
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  postgres:
    profiles: [postgres]
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: kronikarz
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    # By default its log quotes the rows and statements that fail.
    command: [postgres, -c, log_error_verbosity=terse, -c, log_min_error_statement=panic]
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped
    logging: *logging
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=kronikarz]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
