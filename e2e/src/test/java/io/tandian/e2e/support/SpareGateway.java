package io.tandian.e2e.support;

import java.util.Map;

/** A second gateway in front of the shared stack, with each switch the other way. */
public final class SpareGateway {

    public static final int READS = 60;
    public static final int WRITES = 20;
    public static final int UPLOADS = 2;
    public static final String LISTED_ORIGIN = "https://app.example.com";

    private static final int PORT = Tandian.STACK.startSpareGateway(Map.of(
            "TANDIAN_CLASSIC_CLIENT",
            "true",
            "TANDIAN_GATEWAY_ANSWERS",
            "false",
            "TANDIAN_CORS_ORIGINS",
            "http://localhost:5173, " + LISTED_ORIGIN,
            "TANDIAN_LIMITS_ENABLED",
            "true",
            // There, Boot believes forwarded headers unless it is told not to.
            "TANDIAN_JAVA_OPTS",
            "-Dspring.main.cloud-platform=kubernetes",
            "TANDIAN_LIMITS_READS",
            Integer.toString(READS),
            "TANDIAN_LIMITS_WRITES",
            Integer.toString(WRITES),
            "TANDIAN_LIMITS_UPLOADS",
            Integer.toString(UPLOADS)));

    private SpareGateway() {}

    /** As the course's pages send it. */
    public static Request classic(Request request) {
        return request.to(PORT);
    }

    /** As our own client sends it. */
    public static Request plain(Request request) {
        return request.to(PORT).header("X-Api-Style", "plain");
    }
}
