package io.tandian.deploy.local;

import java.sql.SQLException;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** @param replicated whether there is a second server, which {@link Failovers} makes the standby of the first */
record MysqlRecipe(Node node, Checkout checkout, Home home, Ports ports, boolean replicated) implements Recipe {

    private static final String INIT_FILE = "init.sql";

    @Override
    public Launch launch() {
        var command = MysqlProgram.find(Tools.of(checkout))
                .command(
                        home.data(node),
                        "--bind-address=" + Ports.LOOPBACK,
                        "--port=" + ports.of(node),
                        // Relative to the data directory, because the path of a socket is limited to about 100 bytes.
                        "--socket=mysql.sock",
                        "--pid-file=mysql.pid",
                        "--init-file=" + home.directory(node).resolve(INIT_FILE),
                        "--skip-name-resolve",
                        "--character-set-server=utf8mb4",
                        // The default of 128 MB makes a large import slow down as its indexes outgrow it.
                        "--innodb-buffer-pool-size=512M",
                        "--loose-innodb-redo-log-capacity=256M",
                        "--performance-schema=OFF");
        if (!replicated) {
            return new Launch(command, Map.of(), Map.of(INIT_FILE, accounts()));
        }
        var replication = Stream.of(
                "--log-bin=binlog",
                "--server-id=" + node.number(),
                "--gtid-mode=ON",
                "--enforce-gtid-consistency",
                "--relay-log=relay");
        return new Launch(
                Stream.concat(command.stream(), replication).toList(),
                Map.of(),
                Map.of(INIT_FILE, "SET sql_log_bin = 0;\n" + accounts() + administrator()));
    }

    /** Initializing takes many times as long as copying, so a stack starts from a copy of one empty database. */
    @Override
    public void prepare() {
        var tools = Tools.of(checkout);
        var program = MysqlProgram.find(tools);
        var data = home.data(node);
        Disk.createOnce(data, draft -> {
            var template =
                    checkout.cache().resolve("mysql-" + Digest.of(program.version() + System.getProperty("user.name")));
            Disk.createOnce(template, empty -> program.initialize(empty, tools));
            Disk.copy(template, draft);
            // It holds the server's id, which a standby must not share.
            Disk.delete(draft.resolve("auto.cnf"));
        });
        program.requireOwnFormat(data);
        // A killed server leaves this behind, and the next one gives up if the id in it has been reused.
        Disk.delete(data.resolve("mysql.sock.lock"));
    }

    @Override
    public boolean isReady() {
        return schemas().allMatch(schema -> {
            try (var connection = schema.connect(ports.of(node))) {
                return connection.isValid(5);
            } catch (SQLException e) {
                return false;
            }
        });
    }

    /** The server runs this before it accepts a connection, so root is never open. */
    private String accounts() {
        return "ALTER USER 'root'@'localhost' IDENTIFIED BY '%s';\n".formatted(home.secret("mysql.root"))
                + schemas().map(Schema::creationScript).collect(Collectors.joining());
    }

    private String administrator() {
        var account = Schema.administrator(home);
        return account.creationScript() + "GRANT ALL ON *.* TO '%s'@'%s';\n".formatted(account.name(), Ports.LOOPBACK);
    }

    private Stream<Schema> schemas() {
        return Part.matching(Part::hasSchema).stream().map(service -> Schema.of(service, home));
    }
}
