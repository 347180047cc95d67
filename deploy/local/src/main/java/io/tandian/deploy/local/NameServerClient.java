package io.tandian.deploy.local;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.json.JsonMapper;

/** Just enough of RocketMQ's protocol to ask for a route, which keeps its client off the launcher's classpath. */
record NameServerClient(int port) {
    private static final int GET_ROUTE = 105;
    private static final int SUCCESS = 0;

    boolean answers() {
        return askForRoute("any").isPresent();
    }

    boolean knows(String topic) {
        return askForRoute(topic).equals(Optional.of(SUCCESS));
    }

    /** The code of the response. A frame is its length, the length of its JSON header, the header and a body. */
    private Optional<Integer> askForRoute(String topic) {
        var header =
                JsonMapper.shared().writeValueAsBytes(Map.of("code", GET_ROUTE, "extFields", Map.of("topic", topic)));
        try (var socket = Loopback.connect(port)) {
            var out = new DataOutputStream(socket.getOutputStream());
            out.writeInt(Integer.BYTES + header.length);
            out.writeInt(header.length);
            out.write(header);

            var in = new DataInputStream(socket.getInputStream());
            var frame = new byte[in.readInt() - Integer.BYTES];
            int headerLength = in.readInt();
            in.readFully(frame);
            return Optional.of(JsonMapper.shared()
                    .readTree(frame, 0, headerLength)
                    .path("code")
                    .asInt());
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
