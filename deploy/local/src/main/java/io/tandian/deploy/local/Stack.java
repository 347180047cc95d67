package io.tandian.deploy.local;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Brings the processes of one home into the state that is asked for. */
record Stack(Checkout checkout, Home home, Consumer<String> progress) {

    /** Fails, having changed nothing, if another program holds a port that these parts need. */
    void requirePorts(Collection<Part> parts, Ports ports) {
        var ours = parts.stream()
                .flatMap(part -> daemon(part).heldPorts().stream())
                .collect(Collectors.toSet());
        ports.requireAvailable(parts, ours);
    }

    /** Returns when these parts are ready. One that already runs in the way that is wanted is left alone. */
    void start(Collection<Part> parts, Settings settings) {
        requirePorts(parts, settings.ports());
        var outdated = new EnumMap<Part, Launch>(Part.class);
        for (var part : parts) {
            var launch = recipe(part, settings).launch();
            if (!daemon(part).runs(launch)) {
                outdated.put(part, launch);
            }
        }
        stop(outdated.keySet());

        var ready = EnumSet.noneOf(Part.class);
        Consumer<Part> awaitOnce = part -> {
            if (ready.add(part)) {
                awaitReady(part, settings);
                progress.accept(
                        part.id() + " is ready on port " + settings.ports().of(part));
            }
        };
        outdated.forEach((part, launch) -> {
            part.prerequisites().stream().filter(parts::contains).forEach(awaitOnce);
            progress.accept("Starting " + part.id());
            recipe(part, settings).prepare();
            daemon(part).start(launch, settings.ports().usedBy(part));
        });
        parts.forEach(awaitOnce);
        awaitReconnection(settings);
    }

    /** Stops parts side by side, but none before those that need it. */
    void stop(Collection<Part> parts) {
        var remaining = new ArrayList<>(parts);
        while (!remaining.isEmpty()) {
            var unneeded = remaining.stream()
                    .filter(part -> remaining.stream()
                            .noneMatch(other -> other.prerequisites().contains(part)))
                    .toList();
            for (var part : unneeded) {
                if (isRunning(part)) {
                    progress.accept("Stopping " + part.id());
                    daemon(part).terminate();
                }
            }
            unneeded.forEach(part -> daemon(part).awaitExit());
            remaining.removeAll(unneeded);
        }
    }

    Daemon daemon(Part part) {
        return new Daemon(part, home);
    }

    /** Waits for running parts to find those that have just started. Nothing waits for a part that is stopped. */
    private void awaitReconnection(Settings settings) {
        Part.matching(part -> isRunning(part) && part.prerequisites().stream().allMatch(this::isRunning))
                .forEach(part -> awaitReady(part, settings));

        var services = Part.matching(Part::isService);
        if (isRunning(Part.NACOS) && services.stream().allMatch(this::isRunning)) {
            for (var service : services) {
                var recipe = new ServiceRecipe(service, checkout, home, settings);
                daemon(service).await("find the services that it calls", recipe::findsPeers);
            }
        }
    }

    private void awaitReady(Part part, Settings settings) {
        daemon(part).await("become ready", recipe(part, settings)::isReady);
    }

    private boolean isRunning(Part part) {
        return daemon(part).isRunning();
    }

    private Recipe recipe(Part part, Settings settings) {
        return Recipe.of(part, checkout, home, settings);
    }
}
