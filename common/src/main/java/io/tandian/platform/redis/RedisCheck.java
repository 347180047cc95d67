package io.tandian.platform.redis;

import cn.hutool.core.exceptions.ExceptionUtil;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;

/** Stops a process from starting on a kind of Redis that cannot work. One that is merely down does not stop it. */
final class RedisCheck {

    private static final Logger log = LoggerFactory.getLogger(RedisCheck.class);

    private RedisCheck() {}

    static void run(Shards shards) {
        defectOf(shards).ifPresent(defect -> {
            throw new IllegalStateException("Refusing to start on this Redis: " + defect + ".");
        });
    }

    private static Optional<String> defectOf(Shards shards) {
        try {
            return shards.addresses().stream()
                    .flatMap(address -> shards.infoOf(address).defect(shards.isCluster()).stream())
                    .findFirst();
        } catch (DataAccessException e) {
            String causes = ExceptionUtil.stacktraceToString(e, -1);
            if (causes.contains("cluster support disabled")) {
                return Optional.of("it is not a cluster. Name it in TANDIAN_REDIS_HOST");
            }
            if (causes.contains("NOPERM") || causes.contains("unknown command")) {
                return Optional.of("it refuses a command by which a failover is noticed ("
                        + e.getMostSpecificCause().getMessage() + ")");
            }
            log.warn("Redis does not answer yet: {}", e.getMostSpecificCause().toString());
            return Optional.empty();
        }
    }
}
