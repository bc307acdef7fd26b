# The bot as a Worker that can reach only this machine.
using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [
    (name = "bot", worker = (
      modules = [(name = "worker.js", esModule = embed "../node_modules/.cache/worker.js")],
      compatibilityDate = "2026-01-01",
      globalOutbound = "loopback",
      bindings = [
        (name = "DISCORD_API_ROOT", fromEnvironment = "DISCORD_API_ROOT"),
        (name = "DISCORD_PUBLIC_KEY", fromEnvironment = "DISCORD_PUBLIC_KEY"),
        (name = "DISCORD_TOKEN", fromEnvironment = "DISCORD_TOKEN"),
        (name = "DROPFOUR_APP_KEY", fromEnvironment = "DROPFOUR_APP_KEY"),
        (name = "DROPFOUR_URL", fromEnvironment = "DROPFOUR_URL"),
        (name = "DROPFOUR_WEBHOOK_SECRET", fromEnvironment = "DROPFOUR_WEBHOOK_SECRET"),
        (name = "TURN_SECONDS", fromEnvironment = "TURN_SECONDS"),
      ],
    )),
    (name = "loopback", network = (allow = ["127.0.0.0/8", "::1/128"])),
  ],
  sockets = [(name = "http", http = (), service = "bot")],
);
