package io.tandian.e2e.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** What Redis itself can take. The commands are encoded beforehand, since a client library would be the slower side. */
record RawZadd(int port, int database) {

    private static final int PIPELINE = 1_000;

    /** The time to add one entry to each of so many sorted sets that exist. */
    Duration time(int keys) {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.setTcpNoDelay(true);
            socket.setSoTimeout(60_000);
            InputStream in = new BufferedInputStream(socket.getInputStream());
            OutputStream out = socket.getOutputStream();
            exchange(in, out, List.of(new Batch(encode("SELECT", Integer.toString(database)), 1)));
            exchange(in, out, additions(keys, 1));
            List<Batch> timed = additions(keys, 2);
            long start = System.nanoTime();
            exchange(in, out, timed);
            Duration time = Duration.ofNanos(System.nanoTime() - start);
            exchange(in, out, List.of(new Batch(encode("FLUSHDB"), 1)));
            return time;
        } catch (IOException e) {
            throw new BenchException("Cannot measure Redis", e);
        }
    }

    private record Batch(String commands, int count) {}

    private static List<Batch> additions(int keys, int entry) {
        String score = Long.toString(1_700_000_000_000L + entry);
        String member = String.format(Locale.ROOT, "%016d", entry);
        return IntStream.iterate(0, first -> first < keys, first -> first + PIPELINE)
                .mapToObj(first -> new Batch(
                        IntStream.range(first, Math.min(first + PIPELINE, keys))
                                .mapToObj(key -> encode("ZADD", "raw:" + key, score, member))
                                .collect(joining()),
                        Math.min(PIPELINE, keys - first)))
                .toList();
    }

    private static String encode(String... words) {
        return Arrays.stream(words)
                .map(word -> "$" + word.length() + "\r\n" + word + "\r\n")
                .collect(joining("", "*" + words.length + "\r\n", ""));
    }

    /** Each of these commands is answered in one line of four or five bytes. */
    private static void exchange(InputStream in, OutputStream out, List<Batch> batches) throws IOException {
        for (Batch batch : batches) {
            out.write(batch.commands().getBytes(UTF_8));
            for (int lines = 0; lines < batch.count(); ) {
                int next = in.read();
                if (next < 0 || next == '-') {
                    throw new IOException("it refused a command");
                }
                lines += next == '\n' ? 1 : 0;
            }
        }
    }
}
