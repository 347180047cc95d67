package io.tandian.deploy.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Stands in for an operator's checker in a test. It passes everything until it is given another answer. */
public final class TestChecker {

    public static final Function<JsonNode, String> PASS = question -> "{\"verdict\":\"pass\"}";

    private final Queue<JsonNode> questions = new ConcurrentLinkedQueue<>();
    private final HttpServer server;
    private volatile Function<JsonNode, String> answer = PASS;

    public TestChecker() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(Executors.newCachedThreadPool());
        server.createContext("/", exchange -> {
            try (exchange) {
                var question = JsonMapper.shared().readTree(exchange.getRequestBody());
                questions.add(question);
                var body = answer.apply(question).getBytes(UTF_8);
                exchange.sendResponseHeaders(200, body.length);
                exchange.getResponseBody().write(body);
            }
        });
        server.start();
    }

    public String url() {
        return "http://" + Ports.LOOPBACK + ":" + server.getAddress().getPort();
    }

    /** The function gives the body of the answer, and may take its time. */
    public void answerWith(Function<JsonNode, String> answer) {
        this.answer = answer;
    }

    public List<JsonNode> questions() {
        return List.copyOf(questions);
    }
}
