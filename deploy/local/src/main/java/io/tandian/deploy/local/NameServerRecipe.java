package io.tandian.deploy.local;

import java.util.Map;
import java.util.Optional;

record NameServerRecipe(Checkout checkout, Home home, Ports ports) implements Recipe {
    private static final String CONFIG_FILE = "namesrv.properties";

    @Override
    public Launch launch() {
        var directory = home.directory(Node.first(Part.ROCKETMQ_NAMESRV));
        var command = new JavaCommand(directory, 96)
                .property("rocketmq.home.dir", directory)
                .run("org.apache.rocketmq.namesrv.NamesrvStartup", "-c", CONFIG_FILE);
        var config = Map.of("bindAddress", Ports.LOOPBACK, "listenPort", ports.of(Part.ROCKETMQ_NAMESRV));
        return new Launch(
                command,
                Map.of("CLASSPATH", ClassData.join(checkout.classpath("deploy/rocketmq"))),
                Map.of(CONFIG_FILE, PropertiesFile.format(config)));
    }

    @Override
    public Optional<ClassData> classData() {
        return Optional.of(new ClassData(
                Node.first(Part.ROCKETMQ_NAMESRV), checkout, home, checkout.classpath("deploy/rocketmq")));
    }

    @Override
    public boolean isReady() {
        return new NameServerClient(ports.of(Part.ROCKETMQ_NAMESRV)).answers();
    }
}
