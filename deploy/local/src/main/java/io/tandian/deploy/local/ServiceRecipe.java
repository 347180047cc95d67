package io.tandian.deploy.local;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** One of Tandian's own services. It runs from a copy of its jar, which a rebuild cannot disturb. */
record ServiceRecipe(Node service, Checkout checkout, Home home, Settings settings) implements Recipe {

    @Override
    public Launch launch() {
        var jar = checkout.jar(service.part());
        // These hold streams, large photos and imports.
        boolean large =
                List.of(Part.GATEWAY, Part.BLOG_SERVICE, Part.GEO_SERVICE).contains(service.part());
        var command = new JavaCommand(home.directory(service), large ? 384 : 256)
                .add(userOptions())
                .run("-jar", copyOf(jar).resolve(jar.getFileName()).toString());
        return new Launch(command, new ServiceEnvironment(service, home, settings).variables(), Map.of());
    }

    @Override
    public void prepare() {
        var jar = checkout.jar(service.part());
        var copy = copyOf(jar);
        if (!Files.exists(copy)) {
            Disk.delete(home.application(service));
            Disk.createOnce(
                    copy,
                    draft -> Commands.run(List.of(
                            JavaCommand.JAVA,
                            "-Djarmode=tools",
                            "-jar",
                            jar.toString(),
                            "extract",
                            "--destination",
                            draft.toString())));
        }
    }

    @Override
    public boolean isReady() {
        return isHealthy("readiness");
    }

    boolean findsPeers() {
        return isHealthy("peers");
    }

    private boolean isHealthy(String group) {
        return Loopback.answersOk(settings.ports().management(service), "/actuator/health/" + group);
    }

    private List<String> userOptions() {
        var options = settings.variables().getOrDefault("TANDIAN_JAVA_OPTS", "");
        return Arrays.stream(options.split("\\s+"))
                .filter(option -> !option.isEmpty())
                .toList();
    }

    /** Named after the jar's content, so that a changed jar makes a changed command. */
    private Path copyOf(Path jar) {
        return home.application(service).resolve(Digest.ofFile(jar));
    }
}
