package io.tandian.deploy.local;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import tools.jackson.databind.json.JsonMapper;

/** Which processes are running. */
record Status(List<Row> rows) {

    record Row(Node node, Optional<Long> pid, int port) {}

    static Status of(Stack stack, Settings settings) {
        return new Status(settings.topology().nodes().stream()
                .map(node ->
                        new Row(node, stack.daemon(node).pid(), settings.ports().of(node)))
                .toList());
    }

    String json() {
        var json = JsonMapper.shared().createObjectNode();
        for (var row : rows) {
            json.putObject(row.node().id())
                    .put("pid", row.pid().orElse(null))
                    .put("port", row.port())
                    .put("up", row.pid().isPresent());
        }
        return json.toString();
    }

    String table() {
        var table = new StringJoiner("\n").add(line("NAME", "STATE", "PORT", "PID"));
        for (var row : rows) {
            var pid = row.pid().map(String::valueOf);
            table.add(line(row.node().id(), pid.isPresent() ? "up" : "down", row.port(), pid.orElse("-")));
        }
        return table.toString();
    }

    private static String line(String name, String state, Object port, String pid) {
        return "%-18s %-6s %-6s %s".formatted(name, state, port, pid);
    }
}
