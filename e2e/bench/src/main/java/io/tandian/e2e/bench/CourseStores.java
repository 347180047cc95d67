package io.tandian.e2e.bench;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import java.util.Properties;

/** Where the course's tables and keys are, in the forms that the importer takes. */
record CourseStores(String mysql, String user, String mysqlPassword, String redis, String redisPassword) {

    Connection database() throws SQLException {
        Properties properties = new Properties();
        properties.putAll(Map.of(
                "user", user,
                "password", mysqlPassword,
                "connectTimeout", "5000",
                "characterEncoding", "UTF-8",
                "allowPublicKeyRetrieval", "true",
                "rewriteBatchedStatements", "true"));
        return DriverManager.getConnection(
                "jdbc:mysql://" + mysql + (mysql.contains("?") ? "" : "?sslMode=DISABLED"), properties);
    }

    Redis connectRedis() {
        return new Redis(redis, redisPassword);
    }

    @Override
    public String toString() {
        return mysql + " and " + redis;
    }
}
