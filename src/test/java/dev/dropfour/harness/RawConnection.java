package dev.dropfour.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;

/** A bare connection to a service, for what an HTTP client is too well behaved to do. */
public final class RawConnection implements AutoCloseable {
    private static final int TRICKLE_MILLIS = 250;
    private static final int MOST_TRICKLES = 60;

    private final Socket socket = new Socket();

    public RawConnection(Service service) throws IOException {
        socket.setReceiveBufferSize(4096);
        socket.connect(new InetSocketAddress(
                InetAddress.getLoopbackAddress(), service.client().port().getAsInt()));
    }

    /** Writes the text, with HTTP's line ends. */
    public RawConnection write(String text) throws IOException {
        socket.getOutputStream().write(text.replace("\n", "\r\n").getBytes(UTF_8));
        return this;
    }

    /** All that comes until the service hangs up, while the text is written four times a second. Fails after 15 s. */
    public String readToEnd(String trickle) throws IOException {
        ByteArrayOutputStream received = new ByteArrayOutputStream();
        socket.setSoTimeout(TRICKLE_MILLIS);
        try {
            for (int i = 0; !readUntilSilent(received); i++) {
                if (i == MOST_TRICKLES) {
                    throw new AssertionError("The connection is still open, after " + received.size() + " bytes");
                }
                write(trickle);
            }
            return received.toString(UTF_8);
        } catch (SocketException reset) {
            return received.toString(UTF_8);
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }

    private boolean readUntilSilent(ByteArrayOutputStream received) throws IOException {
        try {
            socket.getInputStream().transferTo(received);
            return true;
        } catch (SocketTimeoutException silent) {
            return false;
        }
    }
}
