package io.tandian.e2e.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.deploy.local.Part;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.OptionalInt;

/** A client of {@code GET /stream}, on a plain socket so that closing it is certain. */
public final class UnreadStream implements AutoCloseable {

    private final Socket socket;
    private final BufferedReader lines;
    private int latest = -1;

    public UnreadStream(String token) throws IOException {
        socket = new Socket(InetAddress.getLoopbackAddress(), Tandian.STACK.port(Part.GATEWAY));
        socket.setSoTimeout(60_000);
        socket.getOutputStream()
                .write(("GET /stream HTTP/1.1\r\nHost: tandian\r\nAuthorization: " + token + "\r\n\r\n")
                        .getBytes(UTF_8));
        lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8), 256);
        assertThat(lines.readLine()).isEqualTo("HTTP/1.1 200 OK");
    }

    /** The next number, or nothing if the stream ends first. */
    public OptionalInt next() throws IOException {
        long deadline = System.nanoTime() + Duration.ofMinutes(1).toNanos();
        // A line of "0" is the last chunk of the answer.
        for (String line = lines.readLine(); line != null && !line.equals("0"); line = lines.readLine()) {
            if (line.startsWith("data: ")) {
                return OptionalInt.of(Integer.parseInt(line.substring("data: ".length())));
            }
            assertThat(System.nanoTime())
                    .as("more than heartbeats comes in time")
                    .isLessThan(deadline);
        }
        return OptionalInt.empty();
    }

    /** Reads until the latest number is this one. */
    public void await(int number) throws IOException {
        while (latest != number) {
            latest = next().orElseThrow();
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
