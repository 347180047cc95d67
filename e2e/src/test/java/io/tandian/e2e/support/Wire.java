package io.tandian.e2e.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tandian.deploy.local.Part;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;

/** A connection to the gateway, for requests that an HTTP client would not send or finish. */
public final class Wire implements AutoCloseable {

    private final Socket socket;

    public Wire(String firstBytes) {
        try {
            socket = new Socket(InetAddress.getLoopbackAddress(), Tandian.STACK.port(Part.GATEWAY));
            socket.setSoTimeout(60_000);
            socket.getOutputStream().write(firstBytes.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String statusLine() throws IOException {
        return new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), UTF_8);
    }

    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
