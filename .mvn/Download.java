import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;

/** For mvnw: {@code Download URL SHA512 FILE} writes the file only if its checksum is right. */
final class Download {
    public static void main(String[] args) throws Exception {
        try (InputStream in = URI.create(args[0]).toURL().openStream()) {
            byte[] content = in.readAllBytes();
            byte[] checksum = MessageDigest.getInstance("SHA-512").digest(content);
            if (!HexFormat.of().formatHex(checksum).equals(args[1])) {
                System.err.println(args[0] + " does not have the checksum pinned in mvnw.");
                System.exit(1);
            }
            Files.write(Path.of(args[2]), content);
        }
    }
}
