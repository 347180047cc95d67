package io.tandian.deploy.local;

import java.sql.SQLException;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

record MysqlRecipe(Checkout checkout, Home home, Ports ports) implements Recipe {

    private static final Node NODE = Node.first(Part.MYSQL);
    private static final String INIT_FILE = "init.sql";

    @Override
    public Launch launch() {
        var command = MysqlProgram.find(Tools.of(checkout))
                .command(
                        home.data(NODE),
                        "--bind-address=" + Ports.LOOPBACK,
                        "--port=" + ports.of(Part.MYSQL),
                        // Relative to the data directory, because the path of a socket is limited to about 100 bytes.
                        "--socket=mysql.sock",
                        "--pid-file=mysql.pid",
                        "--init-file=" + home.directory(NODE).resolve(INIT_FILE),
                        "--skip-name-resolve",
                        "--character-set-server=utf8mb4",
                        // The default of 128 MB makes a large import slow down as its indexes outgrow it.
                        "--innodb-buffer-pool-size=512M",
                        "--loose-innodb-redo-log-capacity=256M",
                        "--performance-schema=OFF");
        return new Launch(command, Map.of(), Map.of(INIT_FILE, accounts()));
    }

    /** Initializing takes many times as long as copying, so a stack starts from a copy of one empty database. */
    @Override
    public void prepare() {
        var tools = Tools.of(checkout);
        var program = MysqlProgram.find(tools);
        var data = home.data(NODE);
        Disk.createOnce(data, draft -> {
            var template =
                    checkout.cache().resolve("mysql-" + Digest.of(program.version() + System.getProperty("user.name")));
            Disk.createOnce(template, empty -> program.initialize(empty, tools));
            Disk.copy(template, draft);
        });
        program.requireOwnFormat(data);
        // A killed server leaves this behind, and the next one gives up if the id in it has been reused.
        Disk.delete(data.resolve("mysql.sock.lock"));
    }

    @Override
    public boolean isReady() {
        return schemas().allMatch(schema -> {
            try (var connection = schema.connect(ports)) {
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

    private Stream<Schema> schemas() {
        return Part.matching(Part::hasSchema).stream().map(service -> Schema.of(service, home));
    }
}
