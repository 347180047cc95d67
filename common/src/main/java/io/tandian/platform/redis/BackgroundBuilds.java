package io.tandian.platform.redis;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** Builds large indexes one at a time, off the request's thread. One that fails is asked for again by the next read. */
public final class BackgroundBuilds implements AutoCloseable {

    private static final Logger log = LoggerFactory.getLogger(BackgroundBuilds.class);

    private final ExecutorService thread = Executors.newSingleThreadExecutor(new CustomizableThreadFactory("build-"));
    private final Set<String> requested = ConcurrentHashMap.newKeySet();

    /** Does nothing if a build of this name is waiting or running. */
    public void request(String name, Runnable build) {
        if (requested.add(name)) {
            thread.execute(() -> {
                try {
                    build.run();
                } catch (RuntimeException e) {
                    log.warn("Could not build {}: {}", name, e.toString());
                } finally {
                    requested.remove(name);
                }
            });
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
