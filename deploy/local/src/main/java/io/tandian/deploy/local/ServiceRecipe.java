package io.tandian.deploy.local;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One of Tandian's own services. It runs from copies of the checkout's own jars, which a rebuild cannot disturb. They come after the libraries, so a rebuild keeps the {@link ClassData} too. */
record ServiceRecipe(Node service, Checkout checkout, Home home, Settings settings) implements Recipe {

    @Override
    public Launch launch() {
        // These hold streams, large photos and imports.
        boolean large =
                List.of(Part.GATEWAY, Part.BLOG_SERVICE, Part.GEO_SERVICE).contains(service.part());
        var name = service.part().id().replace("-service", "");
        var command = new JavaCommand(home.directory(service), large ? 384 : 256)
                .add(userOptions())
                .run("io.tandian.%s.%sApplication"
                        .formatted(name, Character.toUpperCase(name.charAt(0)) + name.substring(1)));
        var variables = new TreeMap<>(new ServiceEnvironment(service, home, settings).variables());
        var copies = ownJars().stream().map(jar -> copies().resolve(jar.getFileName()));
        variables.put(
                "CLASSPATH",
                ClassData.join(Stream.concat(libraries().stream(), copies).toList()));
        return new Launch(command, variables, Map.of());
    }

    @Override
    public void prepare() {
        if (!Files.exists(copies())) {
            Disk.delete(home.application(service));
            Disk.createOnce(
                    copies(),
                    draft -> ownJars()
                            .forEach(jar ->
                                    Disk.copy(jar, Disk.createDirectory(draft).resolve(jar.getFileName()))));
        }
    }

    @Override
    public Optional<ClassData> classData() {
        return Optional.of(new ClassData(service, checkout, home, libraries()));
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

    private List<Path> libraries() {
        return checkout.dependencies(service.part().id()).stream()
                .filter(jar -> !checkout.builds(jar))
                .toList();
    }

    private List<Path> ownJars() {
        var module = service.part().id();
        return checkout.classpath(module).stream().filter(checkout::builds).toList();
    }

    /** Named after the jars' content, so that a changed jar makes a changed launch. */
    private Path copies() {
        return home.application(service)
                .resolve(Digest.of(ownJars().stream().map(Digest::ofFile).collect(joining())));
    }
}
