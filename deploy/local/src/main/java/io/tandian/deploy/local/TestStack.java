package io.tandian.deploy.local;

import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Real processes for a test, on free ports and in a fresh home under the calling module's {@code target}.
 *
 * <p>Redis is a cluster of one node, limits are off, and there is no demo data. Only the parts that are named start.
 * They end with {@link #close} or with the JVM, and their logs stay.
 */
public final class TestStack implements AutoCloseable {
    private final Stack stack;
    private final Settings settings;

    private TestStack(Map<String, String> variables) {
        var home = new Home(Path.of(
                "target", "stacks", Long.toHexString(ThreadLocalRandom.current().nextLong())));
        stack = new Stack(Checkout.enclosing(), home, System.out::println);
        settings =
                new Settings(Ports.free(), Map.of(ServiceEnvironment.LIMITS_ENABLED, "false"), true).overlay(variables);
    }

    public static TestStack start(Part... parts) {
        return start(Map.of(), parts);
    }

    /** Returns when the parts are ready. The variables reach every service. */
    public static TestStack start(Map<String, String> variables, Part... parts) {
        var started = new TestStack(variables);
        Runtime.getRuntime().addShutdownHook(new Thread(started::close));
        try {
            started.stack.start(Part.matching(Arrays.asList(parts)::contains), started.settings);
        } catch (RuntimeException e) {
            started.close();
            throw e;
        }
        return started;
    }

    public int port(Part part) {
        return settings.ports().of(part);
    }

    public int managementPort(Part service) {
        return settings.ports().management(service);
    }

    public URI gateway() {
        return settings.ports().http(Part.GATEWAY);
    }

    public Path dataDirectory(Part part) {
        return stack.home().data(part);
    }

    public Path log(Part part) {
        return stack.home().log(part);
    }

    /** The variables that the service would get, whether or not it was started. */
    public Map<String, String> environment(Part service) {
        return new ServiceEnvironment(service, stack.home(), settings).variables();
    }

    /** The variables that point the course importer at this stack. */
    public Map<String, String> asImportTarget() {
        return LocalTarget.variables(stack.home(), settings);
    }

    /** A new connection to the service's schema, as its user. */
    public Connection database(Part service) throws SQLException {
        return Schema.of(service, stack.home()).connect(settings.ports());
    }

    /** Ends the process with SIGTERM, and waits until it has gone. */
    public void stop(Part part) {
        stack.stop(List.of(part));
    }

    /** Ends the process with SIGKILL, and waits until it has gone. */
    public void kill(Part part) {
        stack.daemon(part).kill();
    }

    /** Starts the part with the stack's own variables, and waits until it is ready. */
    public void resume(Part part) {
        resume(part, Map.of());
    }

    /** Brings every part of the whole product back to the stack's own variables, side by side as {@code up} does. */
    public void resumeAll() {
        stack.start(Part.all(), settings);
    }

    /** The extra variables hold for this run only. A part that is running with other variables is restarted. */
    public void resume(Part part, Map<String, String> extraVariables) {
        stack.start(List.of(part), settings.overlay(extraVariables));
    }

    /** Kills the processes, services first to keep errors out of their logs, and frees the disk of their data. */
    @Override
    public synchronized void close() {
        Part.matching(Part::isService).forEach(this::kill);
        for (var part : Part.all()) {
            kill(part);
            Disk.delete(dataDirectory(part));
            Disk.delete(stack.home().application(part));
        }
    }
}
