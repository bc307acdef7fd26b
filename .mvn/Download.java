import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;

/** For mvnw and mvnw.cmd: {@code Download URL SHA512 FILE} writes the file only if its checksum is right. */
final class Download {
    private static final int SILENCE_MILLIS = 1000 * Integer.getInteger("timeout.seconds", 30);

    public static void main(String[] args) throws Exception {
        URLConnection connection = URI.create(args[0]).toURL().openConnection();
        connection.setConnectTimeout(SILENCE_MILLIS);
        connection.setReadTimeout(SILENCE_MILLIS);
        try (InputStream in = connection.getInputStream()) {
            byte[] content = in.readAllBytes();
            byte[] checksum = MessageDigest.getInstance("SHA-512").digest(content);
            if (!HexFormat.of().formatHex(checksum).equals(args[1])) {
                fail(args[0] + " does not have the checksum pinned in .mvn/maven.properties.");
            }
            Files.write(Path.of(args[2]), content);
        } catch (IOException e) {
            fail("Could not download " + args[0] + ": " + e + "\nTry again, or put Maven 3.9 or later on PATH.");
        }
    }

    private static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }
}
