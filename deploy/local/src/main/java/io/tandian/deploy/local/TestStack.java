package io.tandian.deploy.local;

import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/**
 * Real processes for a test, on free ports and in a fresh home under the calling module's {@code target}.
 *
 * <p>Limits are off, and there is no demo data. Only the parts that are named start. They end with {@link #close} or
 * with the JVM, and their logs stay. What is done to a part is done to each of its processes.
 */
public final class TestStack implements AutoCloseable {

    private final Stack stack;
    private final Settings settings;
    private final Map<Part, Forwarder> forwarders = new EnumMap<>(Part.class);

    private TestStack(Topology topology, Map<String, String> variables) {
        var home = new Home(Path.of(
                "target", "stacks", Long.toHexString(ThreadLocalRandom.current().nextLong())));
        stack = new Stack(Checkout.enclosing(), home, System.out::println);
        var ports = Ports.free(withSpareReplica(topology));
        if (topology.isHosted()) {
            for (var part : List.of(Part.MYSQL, Part.REDIS)) {
                var forwarder = new Forwarder(ports.of(part));
                forwarders.put(part, forwarder);
                ports = ports.behind(part, forwarder.port());
            }
        }
        settings = new Settings(ports, Map.of(ServiceEnvironment.LIMITS_ENABLED, "false"), topology).overlay(variables);
    }

    public static TestStack start(Part... parts) {
        return start(Map.of(), parts);
    }

    public static TestStack start(Map<String, String> variables, Part... parts) {
        return start(Topology.STRICT, variables, parts);
    }

    /** Returns when the parts are ready. The variables reach every service. */
    public static TestStack start(Topology topology, Map<String, String> variables, Part... parts) {
        var started = new TestStack(topology, variables);
        Runtime.getRuntime().addShutdownHook(new Thread(started::close));
        try {
            started.stack.start(topology.nodes(List.of(parts)), started.settings);
        } catch (RuntimeException e) {
            started.close();
            throw e;
        }
        return started;
    }

    /** Whether a topology with S3 can run here. {@code ./tandian test} installs SeaweedFS where it can. */
    public static boolean hasSeaweedFs() {
        return Tools.of(Checkout.enclosing()).lookFor("weed").isPresent();
    }

    /** Whether a topology with a standby database can run here. It is set up in MySQL's way, which MariaDB does not share. */
    public static boolean canReplicateMysql() {
        return !MysqlProgram.find(Tools.of(Checkout.enclosing())).isMariaDb();
    }

    /** The folder in which libvips's programs are. */
    public static String vipsFolder() {
        return String.valueOf(Tools.of(Checkout.enclosing()).find("vips").getParent());
    }

    /** The port of the part's first process. */
    public int port(Part part) {
        return settings.ports().of(part);
    }

    public List<Integer> ports(Part part) {
        return nodes(part).stream().map(settings.ports()::of).toList();
    }

    public int managementPort(Part service) {
        return managementPorts(service).get(0);
    }

    public List<Integer> managementPorts(Part service) {
        return nodes(service).stream().map(settings.ports()::management).toList();
    }

    public List<Long> pids(Part part) {
        return daemons(part).flatMap(daemon -> daemon.pid().stream()).toList();
    }

    public URI gateway() {
        return settings.ports().http(Part.GATEWAY);
    }

    public List<Path> logs(Part part) {
        return nodes(part).stream().map(stack.home()::log).toList();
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

    /** Copies the data of a part that is stopped, for {@link #restoreSnapshot}. */
    public void takeSnapshot(Part part) {
        nodes(part).forEach(node -> overwrite(snapshot(node), stack.home().data(node)));
    }

    /** Gives a part that is stopped the data of its last snapshot. */
    public void restoreSnapshot(Part part) {
        nodes(part).forEach(node -> overwrite(stack.home().data(node), snapshot(node)));
    }

    /** Deletes the data of a part that is stopped. */
    public void erase(Part part) {
        nodes(part).forEach(node -> Disk.delete(stack.home().data(node)));
    }

    /** For a topology with standbys. */
    public Failovers failovers() {
        return new Failovers(stack, settings, forwarders);
    }

    /** Ends the part with SIGTERM, and waits until it has gone. */
    public void stop(Part part) {
        stack.stop(nodes(part));
    }

    /** Ends the part with SIGKILL, and waits until it has gone. */
    public void kill(Part part) {
        daemons(part).forEach(Daemon::kill);
    }

    /** Suspends the part with SIGSTOP: its connections stay open, and nothing answers. */
    public void freeze(Part part) {
        daemons(part).forEach(daemon -> daemon.signal("STOP"));
    }

    public void thaw(Part part) {
        daemons(part).forEach(daemon -> daemon.signal("CONT"));
    }

    /** Stops each of the part's processes in turn, and goes on when it is ready again. */
    public void restartOneByOne(Part part) {
        for (var node : nodes(part)) {
            stack.stop(List.of(node));
            stack.start(List.of(node), settings);
        }
    }

    /** Starts the part with the stack's own variables, and waits until it is ready. */
    public void resume(Part part) {
        resume(part, Map.of());
    }

    /** The extra variables hold for this run only. A part that is running with other variables is restarted. */
    public void resume(Part part, Map<String, String> extraVariables) {
        stack.start(nodes(part), settings.overlay(extraVariables));
    }

    /** The same with no orderly stop, which takes as long as half a start. */
    public void replace(Part part, Map<String, String> extraVariables) {
        kill(part);
        resume(part, extraVariables);
    }

    /** Starts one more gateway, with extra variables, and returns its port. What is done to the part leaves it alone. */
    public int startSpareGateway(Map<String, String> extraVariables) {
        stack.start(List.of(spareGateway()), settings.overlay(extraVariables));
        return settings.ports().of(spareGateway());
    }

    /** Brings every part of the whole product back to the stack's own variables, side by side as {@code up} does. */
    public void resumeAll() {
        stack.start(settings.topology().nodes(), settings);
    }

    /** Kills the processes, services first to keep errors out of their logs, and frees the disk of their data. */
    @Override
    public synchronized void close() {
        Part.matching(Part::isService).forEach(this::kill);
        forwarders.values().forEach(Forwarder::close);
        for (var node : withSpareReplica(settings.topology()).nodes()) {
            stack.daemon(node).kill();
            List.of(stack.home().data(node), stack.home().application(node), snapshot(node))
                    .forEach(Disk::delete);
        }
    }

    private Node spareGateway() {
        return new Node(Part.GATEWAY, settings.topology().replicas() + 1);
    }

    private static Topology withSpareReplica(Topology topology) {
        return new Topology(
                topology.replicas() + 1,
                topology.redisClusterNodes(),
                topology.s3(),
                topology.passwords(),
                topology.standbys());
    }

    private List<Node> nodes(Part part) {
        return settings.topology().nodes(part);
    }

    private Stream<Daemon> daemons(Part part) {
        return nodes(part).stream().map(stack::daemon);
    }

    private Path snapshot(Node node) {
        return stack.home().directory(node).resolve("snapshot");
    }

    private static void overwrite(Path target, Path source) {
        Disk.delete(target);
        Disk.copy(source, target);
    }
}
