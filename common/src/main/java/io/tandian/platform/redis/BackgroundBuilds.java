package io.tandian.platform.redis;

import io.tandian.platform.failure.FailureLog;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** Builds large indexes one at a time, off the request's thread. One that fails is asked for again by the next read. */
public final class BackgroundBuilds implements AutoCloseable {

    private static final FailureLog failures = new FailureLog(BackgroundBuilds.class);

    private final ExecutorService thread = Executors.newSingleThreadExecutor(new CustomizableThreadFactory("build-"));
    private final Set<String> requested = ConcurrentHashMap.newKeySet();

    /** Does nothing if a build of this name is waiting or running. */
    public void request(String name, Runnable build) {
        if (requested.add(name)) {
            thread.execute(() -> {
                try {
                    build.run();
                } catch (RuntimeException e) {
                    failures.warn(e, "Could not build {}", name);
                } finally {
                    requested.remove(name);
                }
            });
        }
    }

    public boolean isWaitingOrRunning(String name) {
        return requested.contains(name);
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
