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
        return DriverManager.getConnection(url(ports) + "&socketTimeout=60000", name, password);
    }

    String url(Ports ports) {
        return "jdbc:mysql://%s/%s?sslMode=DISABLED&allowPublicKeyRetrieval=true"
                .formatted(ports.address(Part.MYSQL), name);
    }

    @Override
    public String toString() {
        return name;
    }
}
