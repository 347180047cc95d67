package io.tandian.deploy.local;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/** A service's database, and the user of the same name who has rights on it alone. */
record Schema(String name, String password) {

    static Schema of(Part service, Home home) {
        if (!service.hasSchema()) {
            throw new IllegalArgumentException(service.id() + " has no database");
        }
        var name = "tandian_" + service.id().replace("-service", "").replace('-', '_');
        return new Schema(name, home.secret("mysql." + name));
    }

    /** The account that sets up replication and switches over. Only a stack with a standby has it. */
    static Schema administrator(Home home) {
        // Replication takes a password of at most 32 characters.
        return new Schema("tandian_admin", home.secret("mysql.admin").substring(0, 32));
    }

    /** Safe to repeat. The server reads it one statement to a line. */
    String creationScript() {
        // In a grant, an underscore is a wildcard unless it is escaped.
        return """
                CREATE DATABASE IF NOT EXISTS %1$s CHARACTER SET utf8mb4;
                CREATE USER IF NOT EXISTS '%1$s'@'%2$s' IDENTIFIED BY '%3$s';
                ALTER USER '%1$s'@'%2$s' IDENTIFIED BY '%3$s';
                GRANT ALL ON `%4$s`.* TO '%1$s'@'%2$s';
                """.formatted(name, Ports.LOOPBACK, password, name.replace("_", "\\_"));
    }

    Connection connect(Ports ports) throws SQLException {
        return connect(ports.forClients(Part.MYSQL));
    }

    Connection connect(int port) throws SQLException {
        return DriverManager.getConnection(url(port) + "&socketTimeout=60000", name, password);
    }

    String url(Ports ports) {
        return url(ports.forClients(Part.MYSQL));
    }

    private String url(int port) {
        return "jdbc:mysql://%s:%d/%s?sslMode=DISABLED&allowPublicKeyRetrieval=true"
                .formatted(Ports.LOOPBACK, port, name);
    }

    @Override
    public String toString() {
        return name;
    }
}
