package io.tandian.deploy.local;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Brings the processes of one home into the state that is asked for. */
record Stack(Checkout checkout, Home home, Consumer<String> progress) {

    /** Fails, having changed nothing, if another program holds a port that these processes need. */
    void requirePorts(Collection<Node> nodes, Ports ports) {
        var ours = nodes.stream()
                .flatMap(node -> daemon(node).heldPorts().stream())
                .collect(Collectors.toSet());
        ports.requireAvailable(nodes, ours);
    }

    /** Returns when these processes are ready. One that already runs in the way that is wanted is left alone. */
    void start(List<Node> nodes, Settings settings) {
        requirePorts(nodes, settings.ports());
        var outdated = new LinkedHashMap<Node, Launch>();
        for (var node : nodes) {
            var launch = recipe(node, settings).launch();
            if (!daemon(node).runs(launch)) {
                outdated.put(node, launch);
            }
        }
        stop(outdated.keySet());

        var ready = new HashSet<Node>();
        Consumer<Node> awaitOnce = node -> {
            if (ready.add(node)) {
                awaitReady(node, settings);
                progress.accept(
                        node.id() + " is ready on port " + settings.ports().of(node));
            }
        };
        outdated.forEach((node, launch) -> {
            nodes.stream().filter(other -> needs(node, other)).forEach(awaitOnce);
            progress.accept("Starting " + node.id());
            recipe(node, settings).prepare();
            recipe(node, settings).classData().ifPresent(ClassData::writeOptions);
            daemon(node).start(launch, settings.ports().usedBy(node));
        });
        nodes.forEach(awaitOnce);
        awaitReconnection(settings);
    }

    /** Makes the next start of the running processes faster. It costs minutes of CPU, more than a test would get back. */
    void archiveClasses(Settings settings) {
        ClassData.archiveInBackground(
                checkout,
                settings.topology().nodes().stream()
                        .filter(this::isRunning)
                        .flatMap(node -> recipe(node, settings).classData().stream())
                        .toList());
    }

    /** Stops processes side by side, but none before those that need it. */
    void stop(Collection<Node> nodes) {
        var remaining = new ArrayList<>(nodes);
        while (!remaining.isEmpty()) {
            var unneeded = remaining.stream()
                    .filter(node -> remaining.stream().noneMatch(other -> needs(other, node)))
                    .toList();
            for (var node : unneeded) {
                if (isRunning(node)) {
                    progress.accept("Stopping " + node.id());
                    daemon(node).terminate();
                }
            }
            unneeded.forEach(node -> daemon(node).awaitExit());
            remaining.removeAll(unneeded);
        }
    }

    Daemon daemon(Node node) {
        return new Daemon(node, home);
    }

    /** Waits for running processes to find those that have just started. Nothing waits for one that is stopped. */
    private void awaitReconnection(Settings settings) {
        var topology = settings.topology();
        for (var node : topology.nodes()) {
            if (isRunning(node) && areRunning(topology.nodes(node.part().prerequisites()))) {
                awaitReady(node, settings);
            }
        }
        var services = topology.nodes(Part.matching(Part::isService));
        if (isRunning(Node.first(Part.NACOS)) && areRunning(services)) {
            for (var service : services) {
                var recipe = new ServiceRecipe(service, checkout, home, settings);
                daemon(service).await("find the services that it calls", recipe::findsPeers);
            }
        }
    }

    private void awaitReady(Node node, Settings settings) {
        // A master that starts serves nothing until it has heard from most of the others.
        if (node.part() != Part.REDIS || areRunning(settings.topology().nodes(Part.REDIS))) {
            daemon(node).await("become ready", recipe(node, settings)::isReady);
        } else {
            daemon(node).await("start", () -> true);
        }
    }

    private static boolean needs(Node dependent, Node prerequisite) {
        return dependent.part().prerequisites().contains(prerequisite.part());
    }

    private boolean areRunning(List<Node> nodes) {
        return nodes.stream().allMatch(this::isRunning);
    }

    private boolean isRunning(Node node) {
        return daemon(node).isRunning();
    }

    private Recipe recipe(Node node, Settings settings) {
        return Recipe.of(node, checkout, home, settings);
    }
}
