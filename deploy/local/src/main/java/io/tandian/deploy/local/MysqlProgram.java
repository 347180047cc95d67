package io.tandian.deploy.local;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** An installed MySQL or MariaDB server, and the ways in which the two differ. */
record MysqlProgram(Path executable, String version) {

    static MysqlProgram find(Tools tools) {
        var executable = tools.find("mysqld", "mariadbd");
        return new MysqlProgram(executable, Commands.run(List.of(executable.toString(), "--no-defaults", "--version")));
    }

    /** The server on a data directory, deaf to the option files of any installation of the user's. */
    List<String> command(Path data, String... options) {
        var command = new ArrayList<>(List.of(executable.toString(), "--no-defaults", "--datadir=" + data));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--user=root");
        }
        command.addAll(
                isMariaDb()
                        ? List.of("--innodb-log-file-size=32M")
                        : List.of(
                                "--loose-innodb-redo-log-capacity=32M",
                                "--mysqlx=OFF",
                                "--skip-log-bin",
                                "--secure-file-priv=NULL"));
        command.addAll(List.of(options));
        return command;
    }

    void initialize(Path data, Tools tools) {
        Commands.run(
                isMariaDb()
                        ? List.of(
                                tools.find("mariadb-install-db").toString(),
                                "--no-defaults",
                                "--datadir=" + data,
                                "--auth-root-authentication-method=socket",
                                "--skip-test-db",
                                "--skip-name-resolve",
                                "--force",
                                "--innodb-log-file-size=32M")
                        : command(data, "--initialize-insecure"));
    }

    void requireOwnFormat(Path data) {
        boolean madeByMariaDb = !Files.exists(data.resolve("mysql.ibd"));
        if (madeByMariaDb != isMariaDb()) {
            throw new StackException("%s was made by %s, and %s cannot read it. Put that server first on PATH."
                    .formatted(data, madeByMariaDb ? "MariaDB" : "MySQL", executable));
        }
    }

    boolean isMariaDb() {
        return version.contains("MariaDB");
    }
}
