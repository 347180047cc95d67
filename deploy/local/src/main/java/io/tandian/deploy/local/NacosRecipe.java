package io.tandian.deploy.local;

import java.util.Map;
import java.util.Optional;

record NacosRecipe(Checkout checkout, Home home, Ports ports, boolean passwords) implements Recipe {

    private static final Node NODE = Node.first(Part.NACOS);
    private static final String CONFIG_FILE = "conf/application.properties";

    @Override
    public Launch launch() {
        var directory = home.directory(NODE);
        var command = new JavaCommand(directory, 256)
                .open("java.lang", "java.lang.reflect", "java.util")
                .property("nacos.standalone", true)
                // Derby makes its database within this time, and the default of 3 s is too short on a busy machine.
                .property("db.pool.config.connectionTimeout", 120_000)
                .property("nacos.functionMode", "naming")
                .property("nacos.home", directory)
                .property("nacos.logs.path", directory.resolve("logs"))
                .property("nacos.remote.grpc.listen.ip", Ports.LOOPBACK)
                .property("spring.config.additional-location", "file:conf/")
                .run("io.tandian.deploy.nacos.NacosServer");
        var config = Map.of(
                "nacos.server.main.port",
                ports.of(Part.NACOS),
                "server.address",
                Ports.LOOPBACK,
                "nacos.inetutils.ip-address",
                Ports.LOOPBACK,
                "nacos.core.auth.enabled",
                passwords,
                "nacos.core.auth.system.type",
                "nacos",
                "nacos.core.auth.plugin.nacos.token.secret.key",
                home.secret("nacos.token"),
                "nacos.core.auth.server.identity.key",
                "tandian",
                "nacos.core.auth.server.identity.value",
                home.secret("nacos.identity"),
                "management.elastic.metrics.export.enabled",
                false,
                "management.influx.metrics.export.enabled",
                false);
        return new Launch(
                command,
                Map.of("CLASSPATH", ClassData.join(checkout.classpath("deploy/nacos"))),
                Map.of(CONFIG_FILE, PropertiesFile.format(config)));
    }

    /** Services register again by themselves, and Raft's files would tie the server to its old port. */
    @Override
    public void prepare() {
        Disk.delete(home.data(NODE));
    }

    @Override
    public Optional<ClassData> classData() {
        return Optional.of(new ClassData(NODE, checkout, home, checkout.classpath("deploy/nacos")));
    }

    @Override
    public boolean isReady() {
        return Loopback.answersOk(ports.of(NODE), "/nacos/v3/admin/core/state/readiness")
                && (!passwords || hasAccount());
    }

    /** The first caller chooses the password of the user {@code nacos}. Later calls change nothing. */
    private boolean hasAccount() {
        var form = "username=nacos&password=" + home.secret("nacos");
        Loopback.accepts(ports.of(NODE), "/nacos/v3/auth/user/admin", form);
        return Loopback.accepts(ports.of(NODE), "/nacos/v3/auth/user/login", form);
    }
}
