package dev.dropfour.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.Key;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.jose4j.jwa.AlgorithmConstraints;
import org.jose4j.jwk.EcJwkGenerator;
import org.jose4j.jwk.JsonWebKey;
import org.jose4j.jwk.JsonWebKeySet;
import org.jose4j.jwk.PublicJsonWebKey;
import org.jose4j.jwk.RsaJwkGenerator;
import org.jose4j.jws.JsonWebSignature;
import org.jose4j.keys.EllipticCurves;
import org.jose4j.lang.JoseException;

/** Issuers of ID tokens on one loopback port, each under the path of its name. Those called down, slow and huge are just that. */
public final class TestIssuers implements AutoCloseable {
    public static final List<String> NAMES =
            List.of("apple", "google", "firebase", "supabase", "auth0", "rotating", "flooded", "down", "slow", "huge");

    private final Map<String, PublicJsonWebKey> keys = new ConcurrentHashMap<>();
    private final Queue<String> fetched = new ConcurrentLinkedQueue<>();
    private final HttpServer server;
    private final int port;

    public TestIssuers(int port) throws IOException {
        this.port = port;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 64);
        server.createContext("/", this::handle);
        server.start();
    }

    public static String issuersSetting(int port) {
        return NAMES.stream()
                .map(name -> name + ":http://127.0.0.1:" + port + "/" + name)
                .collect(Collectors.joining(","));
    }

    public static String audiencesSetting() {
        return "google:an-older-client,"
                + NAMES.stream().map(name -> name + ":client-of-" + name).collect(Collectors.joining(","));
    }

    public String url(String name) {
        return "http://127.0.0.1:" + port + "/" + name + (name.equals("auth0") ? "/" : "");
    }

    public PublicJsonWebKey key(String name) {
        return keys.computeIfAbsent(name, absent -> {
            try {
                PublicJsonWebKey key = name.matches("supabase|rotating|flooded|down|slow|huge")
                        ? EcJwkGenerator.generateJwk(EllipticCurves.P256)
                        : RsaJwkGenerator.generateJwk(2048);
                key.setKeyId(UUID.randomUUID().toString());
                return key;
            } catch (JoseException e) {
                throw new IllegalStateException(e);
            }
        });
    }

    public void rotate(String name) {
        keys.remove(name);
    }

    public long keyFetches(String name) {
        return fetched.stream()
                .filter(path -> path.equals("/" + name + "/keys"))
                .count();
    }

    /** The claims of a good token, with these as JSON fields in their place. */
    public String claims(String name, String subject, String changes) {
        long now = Instant.now().getEpochSecond();
        ObjectNode claims = (ObjectNode) Reply.parse(("{" + changes + "}").replace('\'', '"'));
        ObjectNode whole = claims.objectNode()
                .put("iss", url(name))
                .put("aud", "client-of-" + name)
                .put("sub", subject)
                .put("iat", now)
                .put("exp", now + 600)
                .setAll(claims);
        return whole.removeNulls().toString();
    }

    public String token(String name, String subject, String changes) {
        PublicJsonWebKey key = key(name);
        return sign(
                claims(name, subject, changes),
                key.getKeyType().equals("EC") ? "ES256" : "RS256",
                key.getPrivateKey(),
                key.getKeyId());
    }

    /** The body of a request to sign in as this subject of Google's. */
    public String signIn(String subject) {
        return "{'idToken': '" + token("google", subject, "") + "'}";
    }

    public static String sign(String claims, String algorithm, Key key, String keyId) {
        JsonWebSignature signature = new JsonWebSignature();
        signature.setAlgorithmConstraints(AlgorithmConstraints.NO_CONSTRAINTS);
        signature.setAlgorithmHeaderValue(algorithm);
        signature.setKeyIdHeaderValue(keyId);
        signature.setKey(key);
        signature.setPayload(claims);
        try {
            return signature.getCompactSerialization();
        } catch (JoseException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void handle(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        String name = path.split("/", -1)[1];
        fetched.add(path);
        if (name.equals("slow")) {
            return;
        }
        String body = path.endsWith("/keys")
                ? new JsonWebKeySet(key(name)).toJson(JsonWebKey.OutputControlLevel.PUBLIC_ONLY)
                : "{\"issuer\": \"%s\", \"jwks_uri\": \"http://127.0.0.1:%s/%s/keys\"}"
                        .formatted(url(name), port, name);
        try (exchange) {
            exchange.sendResponseHeaders(name.equals("down") ? 500 : 200, 0);
            exchange.getResponseBody().write((" ".repeat(name.equals("huge") ? 300_000 : 0) + body).getBytes(UTF_8));
        }
    }
}
