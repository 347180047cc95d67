package io.tandian.e2e.bench;

import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Loaded systems, which can be measured any number of times. */
record Trial(
        Options options, Tandian tandian, @Nullable Peer peer, Traffic traffic, LoadRounds load, List<String> notes) {

    private static final DateTimeFormatter NAME = DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT);

    /** Reads come before writes, so that both systems answer them from the very same data. */
    Run measure(Plan plan) throws SQLException {
        String name = NAME.format(LocalDateTime.now(ZoneId.systemDefault()));
        logIn(plan);
        if (!plan.among(List.of(Row.PUBLISH, Row.FANOUT)).isEmpty()) {
            Progress.say("Giving the star's followers inboxes");
            tandian.activateCrowd(traffic.data());
        }
        List<Measured> rows = new ArrayList<>(load.measure(plan.among(Row.READS), plan));
        logIn(plan);
        rows.addAll(load.measure(plan.among(Row.WRITES), plan));
        logIn(plan);
        PublishRounds publishing = new PublishRounds(tandian, peer, traffic.data(), plan);
        if (plan.rows().contains(Row.PUBLISH)) {
            rows.add(publishing.acknowledgement());
        }
        // Before feed-service is restarted, which would make it look small.
        Map<String, Double> memory = tandian.processes().residentMegabytes();
        if (plan.rows().contains(Row.FANOUT)) {
            rows.add(publishing.fanout());
        }
        rows.sort(Comparator.comparing(Measured::row));
        List<String> allNotes = new ArrayList<>(notes);
        allNotes.add("Rounds: %d, with turns of %d s on %d connections, after at least %d s of warm-up for each row"
                .formatted(plan.rounds(), plan.seconds(), Wrk.CONNECTIONS, plan.warmUp()));
        if (peer != null) {
            allNotes.add(Parity.of(tandian.processes(), peer.processes()));
        }
        return new Run(
                name,
                options.scale(),
                options.quick(),
                options.sources(),
                allNotes,
                jvms(),
                rows,
                memory,
                peer == null ? Map.of() : peer.processes().residentMegabytes());
    }

    Map<String, String> jvms() {
        Map<String, String> jvms = new LinkedHashMap<>();
        Processes ours = tandian.processes();
        ours.pids().keySet().forEach(part -> jvms.put(part, ours.jvmOptions(part)));
        if (peer != null) {
            jvms.put(Peer.APP, peer.processes().jvmOptions(Peer.APP));
        }
        jvms.values().removeIf(String::isEmpty);
        return jvms;
    }

    /** Before each group of rows, since the course's logins last only half an hour. */
    private void logIn(Plan plan) {
        DataSet data = traffic.data();
        for (Contender contender : load.contenders()) {
            contender.logIn(IntStream.concat(data.readers(), IntStream.of(data.star(), data.loner())));
            if (options.hold() || plan.rows().contains(Row.LIKES)) {
                contender.logIn(traffic.likers());
            }
        }
    }
}
