package io.tandian.deploy.local;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * One address in front of a server and its standby. Like the name or the virtual IP of a hosted server, it decides only
 * where new connections go: those that are open stay with the server that they reached.
 */
final class Forwarder implements AutoCloseable {

    private final ServerSocket listener;
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        var thread = new Thread(task, "forwarder");
        thread.setDaemon(true);
        return thread;
    });
    private final AtomicInteger silencings = new AtomicInteger();
    private volatile int target;

    Forwarder(int target) {
        this.target = target;
        try {
            listener = new ServerSocket(0, 256, InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            throw new StackException("Cannot open a port to forward from", e);
        }
        threads.execute(this::acceptAll);
    }

    int port() {
        return listener.getLocalPort();
    }

    void sendNewConnectionsTo(int port) {
        target = port;
    }

    /** The connections that are open now stay open, and carry nothing from here on. */
    void silenceOpenConnections() {
        silencings.incrementAndGet();
    }

    @Override
    public void close() {
        try {
            listener.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void acceptAll() {
        while (!listener.isClosed()) {
            try {
                var client = listener.accept();
                threads.execute(() -> connect(client));
            } catch (IOException closed) {
                return;
            }
        }
    }

    private void connect(Socket client) {
        int silencingsBefore = silencings.get();
        try (client;
                var server = new Socket(InetAddress.getLoopbackAddress(), target)) {
            threads.execute(() -> copy(server, client, silencingsBefore));
            copy(client, server, silencingsBefore);
        } catch (IOException serverIsDown) {
            // The client sees its connection close.
        }
    }

    private void copy(Socket from, Socket to, int silencingsBefore) {
        var buffer = new byte[16 * 1024];
        try (to) {
            to.setTcpNoDelay(true);
            for (int count = from.getInputStream().read(buffer);
                    count >= 0;
                    count = from.getInputStream().read(buffer)) {
                if (silencings.get() == silencingsBefore) {
                    to.getOutputStream().write(buffer, 0, count);
                }
            }
        } catch (IOException oneEndClosed) {
            // Closing the other end passes that on.
        }
    }
}
