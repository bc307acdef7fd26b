-- A URL that answered 410 Gone. Nothing is sent while the app's webhook has that URL. It is hashed, since it may hold a secret.
create table disabled_webhook (
    app      text collate "C",
    url_hash text collate "C",
    primary key (app, url_hash)
);
