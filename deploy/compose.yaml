# From the top of the checkout:
#   ./mvnw package -DskipTests
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 24)" > deploy/.env
#   docker compose -f deploy/compose.yaml up --build
name: dropfour

services:
  dropfour:
    build:
      context: ..
      dockerfile: deploy/Dockerfile.jvm
    ports:
      - "${DROPFOUR_LISTEN:-127.0.0.1:8080}:8080"
    # Any DROPFOUR_* setting can go in this file too.
    env_file:
      - path: .env
        required: false
    environment:
      QUARKUS_DATASOURCE_JDBC_URL: jdbc:postgresql://postgres/dropfour
      QUARKUS_DATASOURCE_USERNAME: dropfour
      QUARKUS_DATASOURCE_PASSWORD: &password ${POSTGRES_PASSWORD:?choose one, and put it in deploy/.env}
      # Fair play, as in docs/fair-play.md. A value in .env takes the place of each default here.
      # Few clocks, so that friends cannot have a rated queue to themselves.
      DROPFOUR_RATED_CLOCKS: ${DROPFOUR_RATED_CLOCKS-180+2,60}
      # Guests are free to make, so they get no rated match until they sign in.
      DROPFOUR_RATED_GUESTS: ${DROPFOUR_RATED_GUESTS:-false}
      # Fill these in before your first user. Only the guests' app can read their reports, ban them or erase them.
      DROPFOUR_APP_KEYS: ${DROPFOUR_APP_KEYS-} # myapp:a-secret-of-16-characters-or-more
      DROPFOUR_GUEST_APP: ${DROPFOUR_GUEST_APP-} # myapp
      DROPFOUR_SIGN_IN_ISSUERS: ${DROPFOUR_SIGN_IN_ISSUERS-} # google:https://accounts.google.com
      DROPFOUR_SIGN_IN_AUDIENCES: ${DROPFOUR_SIGN_IN_AUDIENCES-} # google:your-client-id
    depends_on:
      postgres:
        condition: service_healthy
    mem_limit: 768m
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    stop_grace_period: 20s
    restart: unless-stopped

  postgres:
    image: postgres:18
    environment:
      POSTGRES_USER: dropfour
      POSTGRES_PASSWORD: *password
    volumes:
      - games:/var/lib/postgresql
    healthcheck:
      # Over TCP, since the server that runs during the first set-up answers on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=dropfour]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  games:
