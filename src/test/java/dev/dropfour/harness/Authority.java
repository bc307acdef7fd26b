package dev.dropfour.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** A private certificate authority, made with openssl in a folder of its own. */
public final class Authority {
    private static final String NEW_KEY = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";
    private static final String PASSWORD = "unused";

    private final Path folder;

    public Authority(Path parent, String name) throws IOException {
        folder = Files.createDirectory(parent.resolve(name));
        openssl("req -x509 " + NEW_KEY + " -subj /CN=" + name + " -days 2 -keyout ca.key -out ca.pem");
    }

    public Path certificate() {
        return folder.resolve("ca.pem");
    }

    /** For a server with a name such as {@code IP:127.0.0.1}. With 0 days, its certificate expires at once. */
    public SSLContext issue(String name, int days) throws IOException, GeneralSecurityException {
        Files.writeString(folder.resolve("names"), "subjectAltName=" + name);
        openssl("req " + NEW_KEY + " -subj /CN=server -keyout key.pem -out request.pem");
        openssl(
                "x509 -req -in request.pem -CA ca.pem -CAkey ca.key -CAcreateserial -extfile names -out server.pem -days "
                        + days);
        openssl("pkcs12 -export -in server.pem -inkey key.pem -out server.p12 -passout pass:" + PASSWORD);
        KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(
                KeyStore.getInstance(folder.resolve("server.p12").toFile(), PASSWORD.toCharArray()),
                PASSWORD.toCharArray());
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(keys.getKeyManagers(), null, null);
        return tls;
    }

    private void openssl(String arguments) throws IOException {
        Machine.run(List.of("sh", "-c", "cd \"$0\" && openssl " + arguments, folder.toString()));
    }
}
